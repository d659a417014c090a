import { findStock } from "../../dist/content/stock-roster.js";
import { packValue } from "../../dist/recording/link.js";
import { button, expect, linesOf, PHONE, pick, press, test } from "./app.js";
import { advance, holdFrames } from "./frames.js";

const corner = (page, label) => page.getByRole("group", { name: label });
const duelOf = (first, second) => `#/duel?seed=2&setup=${packValue({ first, second })}`;

async function type(page, label, name, damage) {
  const own = button(corner(page, label), "Type in your own");
  await corner(page, label).waitFor();
  if (await own.isVisible()) await own.click();
  await corner(page, label).getByRole("textbox", { name: "Name" }).fill(name);
  await corner(page, label).getByLabel("Maximum damage").fill(damage);
}

test.beforeEach(({ page }) => holdFrames(page));

test("typed fighters and their fight outlast a reload, a swap, a letter and a pick from the menu", async ({
  page,
}) => {
  await page.goto("#/duel");
  await type(page, "Strikes first", "Ada", "1,000");
  await type(page, "Strikes second", "Bo", "30");
  await press(page, "Fight", "Skip to end");
  const fight = await linesOf(page, "Transcript");
  expect(fight.at(-1)).toMatch(/ won\./);
  const name = corner(page, "Strikes first").getByRole("textbox", { name: "Name" });
  await page.reload();
  await expect(name).toHaveValue("Ada");

  for (const [slip, left] of [
    [() => press(page, "Swap sides"), "Bo"],
    [() => name.fill(""), ""],
    [() => press(page, "Fight"), "Ada"],
  ]) {
    await slip();
    await page.reload();
    await expect(name).toHaveValue(left);
    expect(await linesOf(page, "Transcript")).not.toEqual(fight);
    await press(page, "Undo");
    await expect(name).toHaveValue("Ada");
    expect(await linesOf(page, "Transcript")).toEqual(fight);
  }
  await press(page, "Redo");
  await expect(page.getByRole("log").locator("p")).toHaveCount(2);
  await pick(page, "Strikes first", "Hulk");
  await button(corner(page, "Strikes first"), "Type in your own").click();
  await expect(name).toHaveValue("Ada");
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("an error names the form's field and moves nothing, and the transcript is in view", async ({
      page,
    }) => {
      await page.goto("#/duel");
      await type(page, "Strikes first", "Ada", "12");
      await type(page, "Strikes second", "Bo", "30");
      const places = () =>
        page
          .locator(".duel_ringside :is(button, input)")
          .evaluateAll((controls) => controls.map((control) => [control.offsetLeft, control.offsetTop]));
      const before = await places();
      await type(page, "Strikes second", "Bo", "1,5");
      await corner(page, "Strikes second").getByLabel("Tag line").fill("x".repeat(5000));
      await expect(page.getByRole("alert")).toHaveText(
        /^Strikes second: Tag line is longer .+\sStrikes second: Maximum damage must be .+ not "1,5"\.$/,
      );
      expect(await places()).toEqual(before);

      await corner(page, "Strikes second").getByLabel("Tag line").fill("");
      await type(page, "Strikes second", "Bo", "15");
      await press(page, "Fight", "Skip to end");
      expect(await places()).toEqual(before);
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page.getByRole("log")).toBeInViewport({ ratio: 1 });
    });
  });
}

test("fighters with actions and regeneration are described, and a stalemate ends the duel", async ({
  page,
}) => {
  await page.goto(duelOf(findStock("Moss Troll"), findStock("Ember Drake")));
  await expect(corner(page, "Strikes first")).toContainText("regenerates 10");
  await expect(corner(page, "Strikes second")).toContainText("Ember Breath");
  await press(page, "Fight");
  await advance(page, 2500);
  await expect(page.getByRole("log")).toContainText(
    /Drake uses Ember Breath\..*Moss Troll cannot regenerate/,
  );
  await press(page, "Skip to end");
  await expect(page.getByRole("heading", { name: "Ember Drake wins" })).toBeVisible();

  await page.goto(duelOf(...["Gnat", "Moss"].map((name) => ({ name, damage: "1d20", regeneration: 19 }))));
  await expect(corner(page, "Strikes first")).toContainText("regenerates 19");
  await press(page, "Fight", "Skip to end");
  await expect(page.getByRole("heading", { name: "Stalemate" })).toBeVisible();
  await expect(button(page, "Skip to end")).toBeDisabled();
});
