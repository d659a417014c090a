import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { assembleSite } from "../../dist/cli/site/assemble.js";
import { stockEncounters } from "../../dist/games/battle/encounters.js";
import { Battle, stockFighter } from "../../dist/games/battle/index.js";
import { dailyBattle } from "../../dist/odds/daily-battle.js";
import { packValue } from "../../dist/recording/link.js";
import { Session } from "../../dist/recording/session.js";
import { button, expect, expectAccessible, host, linesOf, PHONE, test } from "./app.js";
import { advance, holdFrames } from "./frames.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const linkTo = (setup, more = "") => `#/battle?setup=${packValue(setup)}${more}`;
const many = (name, count) => ({ ...stockFighter(name), count });

const turn = (page) => page.getByRole("region", { name: "This turn" });
const targets = (page) => page.getByRole("group", { name: /^Target of/ }).getByRole("button");
const review = (page) => page.getByRole("region", { name: "Review" });
const transcript = (page) => linesOf(page, "Transcript");
const settled = (page) => expect(page.locator("[aria-busy=true]")).toHaveCount(0);

async function open(page, address) {
  await holdFrames(page);
  await page.goto(address);
  await expect(turn(page)).toBeVisible();
}

/** Lets the enemies take their turns, up to the party's next choice or the end. */
async function playOn(page) {
  while (await page.locator(".battle_battle-waiting").count()) await advance(page, 1500);
}

async function skip(page) {
  await button(page, "Skip to end").click();
  await advance(page, 100);
}

/** A battle as the library plays it by itself. */
function playedOut(setup, seed) {
  const session = new Session(new Battle(), setup, seed);
  const events = [...session.opening];
  while (!session.isOver) events.push(...session.play("turn"));
  return { outcome: session.state.outcome, lines: events.flatMap(session.game.lines) };
}

/** The hero kills one, and must then survive one attack of the other. */
const DILEMMA = {
  party: [{ name: "Hero", health: 1, damage: 1 }],
  enemies: [
    { name: "Sharp", health: 1, damage: 1, accuracy: "80%" },
    { name: "Blunt", health: 1, damage: 1, accuracy: "10%" },
  ],
  first: "party",
};

const SKIRMISH = {
  party: [stockFighter("Wizard 3"), stockFighter("Fighter 3")],
  enemies: [many("Goblin", 3), many("Marsh Shaman", 1)],
  first: "party",
};

test("a battle from the Lab shows each choice's chance, and its review leads back to the worst one", async ({
  page,
}) => {
  await open(page, linkTo(DILEMMA, "&seed=1"));
  await settled(page);
  await expect(targets(page)).toHaveText([/^Sharp.*100% to hit.*★≈(89|90|91)%$/, /^Blunt[^★]*(19|20|21)%$/]);
  await expect(page.getByText("Chance of winning").first()).toContainText(/5[3-7]%/);
  await targets(page).last().click();
  // With one enemy left there is nothing to ask.
  await playOn(page);
  await expect(review(page)).toContainText("Grade F with Coach");
  await expect(review(page)).toContainText(
    /Attack on Blunt\. Better by (6[7-9]|7[0-3]) points: Attack on Sharp/,
  );
  await expect(turn(page)).toContainText(/turn in round 1 took the chance of winning from/);
  await expectAccessible(page);

  await page.reload();
  await button(page, "Retry worst turn").click();
  await targets(page).first().click();
  await playOn(page);
  await expect(review(page)).toContainText("Grade A with Coach and Undo");
});

test("a stock battle hides each choice's chance, but for three peeks that a reload does not give back", async ({
  page,
}) => {
  await open(page, "#/battle/ford?seed=1");
  const chances = turn(page).locator(".battle_choice-chance");
  for (const left of [3, 2, 1]) {
    await playOn(page);
    await expect(chances).toHaveCount(0);
    await button(page, `Peek ×${left}`).press("Enter");
    await expect(chances.first()).toContainText("%");
    await page.reload();
    await expect(chances.first()).toBeVisible();
    await targets(page).first().press("Enter");
  }
  await playOn(page);
  await expect(turn(page)).toContainText(/left you about \d+% to win/);
  await button(page, "Peek ×0").dispatchEvent("click");
  await expect(chances).toHaveCount(0);
  await button(page, "Coach: off").click();
  await expect(chances.first()).toBeVisible();
});

test("the daily battle is the library's, keeps its first result, and adds to the streak", async ({
  page,
}) => {
  const dayAt = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  const earlier = Object.fromEntries(
    [1, 3].map((days) => [dayAt(days), { isWon: true, grade: "B", marks: [] }]),
  );
  await page.addInitScript(
    (text) => {
      localStorage["ogrefall:/:results"] ??= text;
    },
    JSON.stringify({ version: 2, data: { battle: earlier, quest: {} } }),
  );
  await open(page, "#/battle/daily");
  await skip(page);
  const { lines } = playedOut(dailyBattle(dayAt(0)), `daily-${dayAt(0)}`);
  expect(await transcript(page)).toEqual(lines.slice(-200));
  await expect(review(page)).toContainText("Streak: 2 days", { timeout: 90_000 });
  const shared = await page.getByText(/^Ogrefall daily battle/).textContent();
  expect(shared).toMatch(/: (won|lost)(, grade [A-F])?\. http\S+#\/battle\/daily\?daily=[\d-]{10}$/);
  await expectAccessible(page);

  await button(page, "Start again").click();
  await skip(page);
  await expect(review(page)).toContainText("with Undo");
  await expect(review(page)).toContainText(shared);
});

test("a settled battle offers to finish", async ({ page }) => {
  await open(page, linkTo({ ...DILEMMA, party: [{ name: "Hero", health: 9, damage: 1 }] }));
  await expect(turn(page)).toContainText("as good as won");
  await button(page, "Finish").click();
  await advance(page, 100);
  await expect(review(page)).toContainText("None made a clear difference.");
});

test("choices that the sample cannot tell apart show the same chance, and no star", async ({ page }) => {
  const twins = ["Left", "Right"].map((name, index) => ({
    name,
    health: 1,
    damage: 1,
    accuracy: `50.${index}%`,
  }));
  await open(page, linkTo({ ...DILEMMA, enemies: twins }));
  await settled(page);
  const shown = await turn(page).locator(".battle_choice-chance").allTextContents();
  expect(shown).toEqual(new Array(4).fill(shown[0]));
  expect(shown[0]).toMatch(/^≈(49|50|51)%$/);
});

test("a turn is an action and a target, and Undo, Redo and a new try all outlast a reload @main", async ({
  page,
}) => {
  await open(page, linkTo(SKIRMISH, "&seed=2"));
  const opening = await transcript(page);
  await page.getByRole("button", { name: /^Magic Missile/ }).click();
  await targets(page).filter({ hasText: "Marsh Shaman" }).click();
  await expect(page.getByRole("log")).toContainText("hits Marsh Shaman with Magic Missile");
  await expect(page.getByRole("list", { name: "Party" })).toContainText("level 1 slots ×2");
  await expect(page.getByRole("status")).toContainText("Choose for Fighter 3.");
  const played = await transcript(page);

  await page.keyboard.press("Control+z");
  await page.reload();
  await expect.poll(() => transcript(page)).toEqual(opening);
  await button(page, "Redo").click();
  expect(await transcript(page)).toEqual(played);

  await button(page, "Start again").click();
  await targets(page).first().click();
  const newer = await transcript(page);
  await page.reload();
  for (const _ of [1, 2]) await button(page, "Undo").click();
  expect(await transcript(page)).toEqual(played);
  for (const _ of [1, 2]) await button(page, "Redo").click();
  expect(await transcript(page)).toEqual(newer);
});

test("a tab that only looks erases nothing, and a finished battle is still there on return", async ({
  page,
  context,
}) => {
  await open(page, "#/battle/ford");
  await expect(turn(page)).toBeVisible();
  await page.goto("#/about");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  const other = await context.newPage();
  await open(other, "#/battle/ford");
  await skip(other);
  const lines = await transcript(other);
  await page.getByRole("link", { name: "Battle", exact: true }).click();
  await expect(page.getByRole("heading", { name: /Victory|Defeat/ })).toBeVisible();
  expect(await transcript(page)).toEqual(lines);
});

test("a link to watch plays the library's battle of that seed, and costs no battle in progress", async ({
  page,
}) => {
  await open(page, linkTo(SKIRMISH, "&seed=3"));
  await page.getByRole("button", { name: /^Magic Missile/ }).click();
  await targets(page).last().click();
  const mine = await transcript(page);
  await page.goto(linkTo(SKIRMISH, "&seed=3&watch=1"));
  await expect(button(page, "Take over")).toBeVisible();
  await playOn(page);
  expect(await transcript(page)).toEqual(playedOut(SKIRMISH, 3).lines);
  await page.goBack();
  await expect.poll(() => transcript(page)).toEqual(mine);
});

test("the home screen leads to the first battle, a win to the next, and each keeps its own game", async ({
  page,
}) => {
  await holdFrames(page);
  await page.goto("#/");
  await page
    .getByRole("main")
    .getByRole("link", { name: /^Battle/ })
    .click();
  await expect(page).toHaveURL(/#\/battle\/ford$/);
  await playOn(page);
  await targets(page).first().click();
  const mine = await transcript(page);

  const seed = [1, 2, 3, 4, 5].find((each) => playedOut(stockEncounters[0].setup, each).outcome === "party");
  await page.goto(`#/battle/ford?seed=${seed}`);
  await expect(button(page, "Undo")).toBeDisabled();
  await skip(page);
  await page.getByRole("link", { name: "Next battle" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Humming Grove");
  await button(page, "Battles").click();
  await page.getByRole("link", { name: /Ambush at the Ford Won/ }).click();
  await expect.poll(() => transcript(page)).toEqual(mine);
});

test("a battle's replay shows the same lines, and Back returns to its end", async ({ page }) => {
  await open(page, linkTo(SKIRMISH, "&seed=2"));
  await targets(page).last().click();
  await skip(page);
  const lines = await transcript(page);
  await button(page, "Watch replay").click();
  await button(page, "Step").click();
  await expectAccessible(page);
  await page.getByRole("slider").press("End");
  expect(await transcript(page)).toEqual(lines);
  await page.goBack();
  await expect(page.getByRole("heading", { name: /Victory|Defeat/ })).toBeVisible();
});

test("a content module's rule and effect are sampled, played and replayed", async ({ page }) => {
  const site = await host((await assembleSite({ content: [inProject("examples/battle-rules.mjs")] })).files);
  // Only Stoneskin, which halves the hero's blow, lets the hag live to strike second.
  const harden = "Harden: bonus, on self, effect (id stoneskin), 1 use";
  const hag = { name: "Hag", health: 4, damage: 1, targets: "softest", actions: harden };
  const hero = { name: "Hero", health: 2, damage: "4 slashing" };
  await open(page, site.url + linkTo({ party: [hero], enemies: [hag], first: "enemies" }));
  await expect(page.getByText("Chance of winning").first()).toContainText(/<0\.\d+%$/);
  await playOn(page);
  await expect(page.getByRole("list", { name: "Enemies" }).locator("mark")).toHaveText("Harden");
  await button(page, "Watch replay").click();
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("log")).toContainText("resists slashing");
  site.close();
});

test("a horde is listed as a group, can be picked in the scene, and is played to its end", async ({
  page,
}) => {
  await open(
    page,
    linkTo({ party: [stockFighter("Rogue 9")], enemies: [many("Goblin", 500)], first: "party" }, "&seed=1"),
  );
  await expect(page.getByRole("list", { name: "Enemies" }).getByRole("listitem")).toHaveText([
    /500 of 500 stand/,
  ]);
  await expect(targets(page)).toHaveText([/\+499 alike/]);
  await advance(page, 100);
  const { width, height } = await page.locator("canvas").boundingBox();
  await page.locator("canvas").click({ position: { x: 0.7 * width, y: 0.6 * height } });
  await expect(page.getByRole("log")).toContainText(/Rogue 9 (hits|misses) Goblin 1 /);
  await skip(page);
  await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
  await settled(page);
});

test("a keyboard reaches every control and plays a turn, and the screen fits 1280x720", async ({ page }) => {
  await open(page, "#/battle/throne?seed=2");
  await playOn(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  for (const control of await page.locator(":is(a, button, [tabindex='0']):not(:disabled):visible").all()) {
    await page.keyboard.press("Tab");
    expect(
      await control.evaluate((it) => [it === document.activeElement, getComputedStyle(it).outlineStyle]),
    ).toEqual([true, "solid"]);
  }
  await expectAccessible(page);
  await targets(page).first().press("Enter");
  await playOn(page);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: /^Peek/ })).toBeFocused();
});

test("a wrong link says what is wrong with it", async ({ page }) => {
  await page.goto("#/battle/fjord");
  await expect(page.getByRole("alert")).toContainText(/no battle "fjord".*ford/);
  await page.goto(linkTo({ ...DILEMMA, enemies: [] }));
  await expect(page.getByRole("alert")).toContainText("enemies must be a list");
});

test("saved battles of version 2 open whole", async ({ page }) => {
  const data = JSON.parse(readFileSync(inProject("test/fixtures/v2/battle-saved-data.json"), "utf8"));
  await holdFrames(page);
  await page.goto("#/about");
  await page.evaluate((texts) => Object.assign(localStorage, texts), data);
  await page.goto("#/battle");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Humming Grove");
  await expect(button(page, "Redo")).toBeEnabled();
  await button(page, "Undo").click();
  await expect(page.getByRole("heading", { name: /Victory|Defeat/ })).toBeVisible();
  await page.goto(
    `#/battle?${new URLSearchParams({ setup: JSON.parse(data["ogrefall:/:linked-battle"]).data[0].address })}`,
  );
  await expect(page.getByRole("log")).toContainText("Sharp falls.");
});

test("a saved daily battle opens with its aids and its day's result", async ({ page }) => {
  const data = JSON.parse(readFileSync(inProject("test/fixtures/v3/daily-saved-data.json"), "utf8"));
  await page.clock.setFixedTime("2027-01-01T12:00Z");
  await page.goto("#/about");
  await page.evaluate((texts) => Object.assign(localStorage, texts), data);
  await page.goto("#/battle/daily?daily=2026-12-31");
  await expect(review(page)).toContainText("2026-12-31: lost, grade D, with 1 peek.");
  await expect(review(page)).toContainText("Streak: 1 day");
  await expect(review(page)).toContainText(/Grade . with 1 peek/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the menu's groups open, the choices are in view, and a double tap takes one turn", async ({
    page,
  }) => {
    await holdFrames(page);
    await page.goto("#/about");
    await button(page, "Make").tap();
    await expect(page.getByRole("navigation").getByRole("link")).toHaveText([
      "Lab",
      "Roster",
      "Studio",
      "About",
    ]);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await button(page, "Play").tap();
    await page.getByRole("link", { name: "Battle" }).tap();
    await expect(turn(page)).toBeVisible();
    await expect(button(page, "Play")).toHaveAttribute("aria-expanded", "false");

    await page.goto(
      linkTo({ party: [many("Rogue 1", 2)], enemies: [many("Moss Troll", 1)], first: "party" }),
    );
    await expect(targets(page)).toHaveText([/Moss Troll/]);
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
    const { x, y } = await targets(page).boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 20, y + 10);
    await expect(turn(page).getByRole("heading")).toHaveText("Rogue 1 2's turn");
  });
});

test("a high-level caster's actions come one spell level at a time, and never scroll", async ({ page }) => {
  await open(page, linkTo({ ...SKIRMISH, party: [stockFighter("Wizard 20")] }, "&seed=1"));
  const actions = page.getByRole("group", { name: "Action", exact: true });
  for (const viewport of [page.viewportSize(), PHONE.viewport]) {
    await page.setViewportSize(viewport);
    for (let index = 0; index < 10; index++) {
      await actions.getByRole("combobox").selectOption({ index });
      expect(await actions.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    }
  }
  await expect(actions.getByRole("button")).toHaveText([/^Meteor Swarm/, /^Disintegrate/]);
  await targets(page).first().click();
  expect((await transcript(page)).join()).toContain("Meteor Swarm");
});
