import { readFileSync } from "node:fs";
import { recordingToLink } from "../../dist/index.js";
import { button, expect, expectAccessible, test } from "./app.js";
import { advance, holdFrames } from "./frames.js";
import { perfectRun, playOnKeys, startRun } from "./running.js";

const fixtureLink = (game) =>
  new URL(readFileSync(new URL(`../fixtures/v1/${game}.link`, import.meta.url), "utf8").trim()).hash;

const VIEWS = {
  "the home screen": ["#/"],
  "the credits": ["#/about"],
  "a wrong address": ["#/nowhere"],
  "a bad link": ["#/watch/1.x"],
  "the replays": ["#/watch"],
  "a duel's replay": [fixtureLink("duel"), "Step"],
  "a raid's replay": [fixtureLink("raid"), "Step"],
  "a Quest's replay": [fixtureLink("quest"), "Step"],
  "a run's replay": [recordingToLink(perfectRun("7", 1).recording()), "Pause"],
  "the runner's start": ["#/runner"],
  "the runner's options": ["#/runner", "Options"],
  "a duel's end": ["#/duel", "Fight", "Skip to end"],
  "a link's dialog": ["#/duel", "Fight", "Copy link"],
  "a raid": ["#/raid", "Combat", "Warrior Flees"],
  "a raid's end": ["#/raid", "Archer Flees", "Mage Flees", "Rogue Flees", "Warrior Flees"],
  "a unit's gear": ["#/raid", "Ogre Gear"],
  "the message box": ["#/raid", "Ogre Gear", "Remove Golden Ring from Ogre"],
  "the choice of party": ["#/raid", "Party and boss"],
  "the choice of battle": ["#/battle", "Battles"],
  "a chart's table": ["#/lab", "Table: Odds curve"],
  "a fighter saved from the Lab": ["#/lab", "Raid", "Save to roster"],
  "the Lab's battle": ["#/lab/battle", "Add a further battle", "Edit Cleric 3", "Add an action"],
  "the box for a stat block": ["#/lab/battle", "Paste a stat block"],
  "an empty roster": ["#/roster"],
  "the box to paste in": ["#/roster", "Paste"],
};

for (const [view, [address, ...presses]] of Object.entries(VIEWS)) {
  test(`${view} is accessible, and fits 320 px`, async ({ page }) => {
    await holdFrames(page);
    await page.goto(address);
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
    for (const name of presses) await button(page, name).click();
    await expectAccessible(page);
  });
}

test("a run and its end are accessible, and only what matters is announced", async ({ page }) => {
  await startRun(page);
  await playOnKeys(page, perfectRun("7", 1).commands);
  await expectAccessible(page);
  await expect(page.getByRole("status")).not.toContainText(/jump|earned|moving/);
  await advance(page, 15_000);
  await expect(page.getByRole("status")).toContainText("game over");
  await expectAccessible(page);
});

for (const screen of ["", "runner", "duel", "raid", "quest", "lab", "roster", "watch", "about"]) {
  test(`#/${screen} fits 1280x720, and Tab reaches every control with a visible focus`, async ({ page }) => {
    await holdFrames(page);
    await page.goto(`#/${screen}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    const controls = page.locator(
      ":is(a, button, select, input, summary, [tabindex='0']):not(:disabled):visible",
    );
    for (const control of await controls.all()) {
      await page.keyboard.press("Tab");
      expect(
        await control.evaluate((it) => [it === document.activeElement, getComputedStyle(it).outlineStyle]),
      ).toEqual([true, "solid"]);
    }
  });
}

test("on a phone on its side, each game's leading button is in view with its scene", async ({ page }) => {
  await holdFrames(page);
  await page.setViewportSize({ width: 667, height: 375 });
  for (const [game, name] of Object.entries({
    runner: "Start",
    duel: "Fight",
    raid: "Combat",
    quest: "Start",
  })) {
    await page.goto(`#/${game}`);
    await expect(page).toHaveTitle(new RegExp(game, "i"));
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
});
