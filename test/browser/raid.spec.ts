import { findStock } from "../../dist/content/stock-roster.js";
import { classicRaid } from "../../dist/games/raid/index.js";
import { packValue } from "../../dist/recording/link.js";
import { button, expect, linesOf, PHONE, pick, press, savedRecording, test } from "./app.js";
import { advance, holdFrames } from "./frames.js";

const card = (page, name) => page.getByRole("group", { name, exact: true });
const raidOf = (party, boss = classicRaid.boss) => `#/raid?seed=2&setup=${packValue({ party, boss })}`;
const expectRound = (page, round) =>
  expect(page.getByRole("heading", { name: `Feedback Round ${round}` })).toBeVisible();

test.beforeEach(({ page }) => holdFrames(page));

test("Undo and Redo go through turns and raids, and outlast a reload", async ({ page }) => {
  await page.goto("#/raid");
  await press(page, "Combat", "Combat", "Combat", "New raid");
  await page.reload();
  await press(page, "Ogre Deal Damage", "Ogre Deal Damage", "Undo", "Undo", "Undo");
  await expectRound(page, 3);
  await press(page, "Undo");
  await page.reload();
  await expectRound(page, 2);
  await press(page, "Redo", "Redo");
  await expectRound(page, 0);
  await press(page, "Redo", "Redo");
  await expect(card(page, "Archer")).toContainText("60 hp");
  await expect(button(page, "Redo")).toBeDisabled();
});

test("Party and boss keeps the leader and the gear, offers another leader, and outlasts a reload", async ({
  page,
}) => {
  await page.goto("#/raid");
  await press(page, "Party and boss");
  const adder = page.getByRole("combobox", { name: "Another member" });
  const place = await adder.boundingBox();
  for (const _ of [1, 2, 3]) await pick(page, "Another member", "Warrior");
  expect(await adder.boundingBox()).toEqual(place);
  await page.reload();
  await button(page, "Remove Warrior 2").dblclick({ delay: 20 });
  await expect(page.getByRole("radio")).toHaveCount(6);
  await press(page, "Start this raid");
  const recording = await savedRecording(page, "raid");

  await page.reload();
  await press(page, "Party and boss", "Start this raid");
  expect((await savedRecording(page, "raid")).setup).toEqual(recording.setup);
  await expect(page.getByText("Warrior leads the party.")).toBeVisible();
  await expect(card(page, "Warrior 2")).toContainText("Golden Ring ×3");

  await press(page, "Party and boss");
  await page.getByRole("radio", { name: "Mage leads" }).check();
  await press(page, "Remove Archer", "Start this raid");
  await expect(page.getByText("Mage leads the party.")).toBeVisible();
  await press(page, "Undo");
  await expect(card(page, "Archer")).toBeVisible();
});

test("strategies show their effects in the Gear dialog and on the card, and a delegate cries", async ({
  page,
}) => {
  await page.goto("#/raid");
  await press(page, "Warrior Gear", "Heavy swing", "Parry", "Tactician");
  await expect(button(page, "Heavy swing")).toContainText("+8 damage, lands 70%");
  await expect(button(page, "Done")).toBeInViewport({ ratio: 1 });
  await press(page, "Done", "Combat");
  await expect(card(page, "Warrior")).toContainText("16 = 10 base + 8 Heavy swing − 2 Parry");
  await expect(card(page, "Warrior")).toContainText("Heavy swing: lands 70% · Parry: evades 30%");
  await expect(page.getByRole("list", { name: /^Feedback/ })).toContainText("Warrior : Keep formation!");
});

test("with five members the panels stay in view and count their hidden lines, and no names overlap", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const half = this.measureText(text).width / 2;
      window.written[text] = [x - half, x + half];
      fillText.call(this, text, x, y);
    };
  });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(
    raidOf([1, 2, 3, 4, 5].map((copy) => ({ name: `Woolly Mammoth ${copy}`, damage: 5, attacks: 2 }))),
  );
  await expectRound(page, 0);
  await advance(page, 100);
  const spans = (await page.evaluate(() => Object.values(window.written))).sort(([a], [b]) => a - b);
  expect(spans).toHaveLength(6);
  expect(spans.flat()).toEqual(spans.flat().sort((a, b) => a - b));

  await press(page, "Combat");
  const feedback = page.locator(".raid_panels .panel").first();
  await expect(page.locator(".raid_panels")).toBeInViewport({ ratio: 1 });
  await expect(card(page, "Ogre")).toBeInViewport();
  await expect(feedback).toContainText("5 more ↓");
  await feedback.getByRole("list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(feedback).not.toContainText("more ↓");
});

test("cards with long lists fit 1280x720, and name the effects that their units bear", async ({ page }) => {
  const hexer = {
    name: "Hexer",
    health: 5000,
    actions: "Hex: 1d4, always hits, effect Hexed (3 turns, disadvantage)",
  };
  await page.goto(
    raidOf(
      ["Fighter 9", "Rogue 9", "Cleric 9", "Wizard 9"].map((name) => findStock(name)),
      hexer,
    ),
  );
  await press(page, "Hexer Deal Damage");
  await expect(page.getByRole("group", { name: "Units" }).locator("mark").first()).toHaveText("Hexed");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("a raid with actions has a transcript in order, and one that nobody can win is called off", async ({
  page,
}) => {
  await page.goto(raidOf([findStock("Moss Troll")], findStock("Ember Drake")));
  await expect(card(page, "Moss Troll")).toContainText("regenerates 10");
  await expect(card(page, "Ember Drake")).toContainText("Ember Breath");
  await press(page, "Ember Drake Deal Damage", "Combat");
  await expect(page.getByRole("log")).toContainText(
    /Drake uses Ember Breath\..*Troll takes.*Troll cannot regenerate/,
  );
  const lines = await linesOf(page, "Transcript");
  await press(page, "Combat", "Undo");
  await page.reload();
  await expect.poll(() => linesOf(page, "Transcript")).toEqual(lines);
  await expect(button(page, "Call a stalemate")).toHaveCount(0);

  const [gnat, moss] = ["Gnat", "Moss"].map((name) => ({ name, damage: 1, regeneration: 9 }));
  await page.goto(raidOf([gnat], moss));
  await press(page, "Call a stalemate");
  await expect(page.getByRole("heading", { name: /^Stalemate/ })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a flight far down the page shows that the party is leaderless, and moves no card", async ({
    page,
  }) => {
    await page.goto("#/raid");
    await press(page, "Combat", "Archer Flees", "Mage Flees");
    await button(page, "Warrior Flees").scrollIntoViewIfNeeded();
    const placeOfOgre = () => card(page, "Ogre").evaluate(({ offsetTop }) => offsetTop);
    const before = await placeOfOgre();
    await button(page, "Warrior Flees").tap();
    await expect(page.getByRole("main").getByText("The party is leaderless.")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("canvas")).not.toBeInViewport();
    expect(await placeOfOgre()).toBe(before);
  });
});
