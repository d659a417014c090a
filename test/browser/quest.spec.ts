import { playQuest } from "../../bench/quest-players.mjs";
import { briefChance } from "../../dist/odds/report/format.js";
import { chanceOf } from "../../dist/quest/chance.js";
import { rivalOf } from "../../dist/quest/duel.js";
import { heroOf } from "../../dist/quest/party.js";
import { afterOffer, prospectOf } from "../../dist/quest/prospects.js";
import { recordingToLink } from "../../dist/recording/link.js";
import { Session } from "../../dist/recording/session.js";

import { button, expect, expectAccessible, holdWorkers, PHONE, saved, savedRecording, test } from "./app.js";
import { advance, advanceUntil, holdFrames, ticks } from "./frames.js";

const SEED = "3";
const whole = playQuest(SEED);
const quest = whole.game;

const named = (page, start) => page.getByRole("button", { name: new RegExp(`^${start}`) });
const offers = (page) => page.getByRole("list", { name: "Offers" }).getByRole("button");
const bar = (page) => page.getByRole("region", { name: "Chance against the Ogre" }).locator("b");
const oddsOf = (state) => briefChance(chanceOf(prospectOf(quest, state)));

/** Presses Enter on the button that has just been given the focus, after the time that it takes to read it. */
async function enter(page) {
  await page.evaluate(() => window.heldFrames.pass(400));
  await page.keyboard.press("Enter");
}

/** Makes one of the bot's moves as a player would, by the keyboard. */
async function act(page, state, command) {
  const { stage } = state;
  if (typeof command === "number") return ticks(page, command);
  if (command === "jump") return page.keyboard.press("Space");
  if (command === "run") {
    await expect(button(page, "Start")).toBeEnabled();
    return page.keyboard.down("d");
  }
  if (stage.type === "duel" && command.type === "blow") return undefined;
  if (stage.type === "run") {
    await page.keyboard.up("d");
    // The result waits for a pause in the jumping.
    await advance(page, 700);
  }
  // In a camp the bar stays where it was when the party came.
  const arrival = state.journal.findLast(({ cause }) => cause.type !== "bought");
  await expect(bar(page)).toHaveText(oddsOf(stage.type === "camp" ? arrival : state));
  await expect(page.getByRole("button", { name: /→|if won/ })).toHaveCount(0);
  if (command.type === "buy") return offers(page).nth(command.offer).press("Enter");
  if (command.type === "throw")
    return named(page, `Throw ${heroOf(quest, command.hero).name}`).press("Enter");
  if (command.type === "challenge") {
    const [hero, rival] = [heroOf(quest, command.hero).name, rivalOf(quest, command.rival).name];
    await named(page, `Send ${hero} against ${rival}`).press("Enter");
    await expect(button(page, "Skip to the end")).toBeFocused();
    return enter(page);
  }
  if (stage.type === "camp") {
    await named(page, "(Break camp|Face the Ogre)").press("Enter");
    await expect(named(page, "(Start$|Strike|Stand firm)")).toBeFocused();
    // A second Enter so soon starts no run and strikes no blow.
    return page.keyboard.press("Enter");
  }

  // The way on has the focus already.
  await expect(named(page, "(Meet the rivals|Make camp|Strike|Stand firm)")).toBeFocused();
  return enter(page);
}

/** Presses nothing until the horde, or with auto-run the fences, have ended the first run. */
async function idleThroughRun(page, press) {
  await press(button(page, "Start"));
  await advanceUntil(page, button(page, "Meet the rivals"));
  await advance(page, 700);
  await press(button(page, "Meet the rivals"));
}

test.beforeEach(({ page }) => holdFrames(page));

test("a whole Quest is played by the keyboard, with a reload in the middle @main", async ({ page }) => {
  await page.goto(`#/quest?seed=${SEED}`);
  const shadow = new Session(quest, {}, SEED);
  const checked = new Set();
  for (const command of whole.commands) {
    const { stage, chapter } = shadow.state;
    const view = stage.type + (stage.next ?? "");
    // A duel has been skipped to its end by now.
    if (!checked.has(view) && (stage.type !== "duel" || command.type === "onward")) {
      checked.add(view);
      await expect(bar(page)).toHaveText(oddsOf(shadow.state));
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
      if (view !== "ogreparty") await expectAccessible(page);
    }
    if (stage.type === "camp" && chapter === 1 && command.type === "onward") await page.reload();
    await act(page, shadow.state, command);
    shadow.play(command);
  }
  const story = page.getByRole("region", { name: "The story in odds" });
  await expect(story).toContainText(/It was (won|lost) in round \d+/);
  const review = page.getByRole("region", { name: "Review" });
  await expect(review).toBeFocused();
  await expect(review).toContainText(/Grade [A-D] Choices.*Your best Quest: won, \d+ gold/);
  expect((await savedRecording(page, "linked-quest")).digest).toBe(whole.digest);
  await expectAccessible(page);

  await button(page, "Start over").click();
  await expect(page.getByRole("heading", { name: "The Bamboo Road" })).toBeVisible();
});

test("a run comes back paused after a reload, and the daily Quest leaves it alone", async ({ page }) => {
  await page.goto("#/quest");
  await button(page, "Start").click();
  await ticks(page, 160);
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  await expect(page.getByText("+35 gold")).toBeVisible();
  const own = await saved(page, "quest");

  await page.goto("#/quest?daily");
  await idleThroughRun(page, (control) => control.click());
  expect((await savedRecording(page, "daily-quest")).seed).toMatch(/^daily-\d{4}-/);
  expect(await saved(page, "quest")).toEqual(own);
});

test("a link shows the Quest, and answers that come late never show for another moment", async ({ page }) => {
  await holdWorkers(page);
  const camped = playQuest(SEED, { until: ({ stage, chapter }) => stage.type === "camp" && chapter === 1 });
  await page.goto(recordingToLink(camped.recording()));
  const position = page.getByRole("slider", { name: "Position" });
  await expect(bar(page)).toHaveText("…");
  await position.press("End");
  await expect(offers(page)).toHaveCount(8);
  await page.evaluate(() => window.releaseQuestions());

  const { state } = camped;
  const effects = state.stage.offers.map((offer) => briefChance(chanceOf(afterOffer(quest, state, offer))));
  await expect(offers(page)).toContainText(effects.map((after) => `${oddsOf(state)} → ${after}`));
  await expect(bar(page)).toHaveText(oddsOf(state));
  await expect(position).toBeFocused();
  await position.press("Home");
  await expect(position).toHaveAttribute("aria-valuetext", /^0:00/);
  await position.press("PageUp");
  await expect(position).not.toHaveAttribute("aria-valuetext", /^0:0/);
});

test("the daily Quest is today's, and an earlier day's can be finished, here after a flight", async ({
  page,
}) => {
  const begun = playQuest("daily-2020-01-02", { until: ({ stage }) => stage.next === "boss" });
  const kept = JSON.stringify({ version: 1, data: [{ address: "daily=", recording: begun.recording() }] });
  await page.addInitScript((text) => {
    localStorage["ogrefall:/:daily-quest"] ??= text;
  }, kept);
  await page.goto("#/quest?daily");
  await expect(page.getByRole("heading", { name: /^Daily Quest (?!2020)/ })).toBeVisible();
  await page.getByRole("link", { name: "Finish the Quest of 2020-01-02" }).click();
  await expect(page.getByText("2020-01-02 · Chapter")).toBeVisible();
  await button(page, "Start over").click();
  await expectAccessible(page);
  await button(page, "Keep playing").click();

  await named(page, "Ember flees").press("Enter");
  await expect(named(page, "Stand firm")).toBeFocused();
  begun.play({ type: "flee", hero: "ember" });
  // A second Enter so soon was meant for the button that has gone.
  await page.keyboard.press("Enter");
  expect((await savedRecording(page, "daily-quest")).commands.at(-1).type).toBe("flee");
  for (; !begun.isOver; begun.play({ type: "blow" })) await enter(page);
  await expect(page.getByText(`${begun.state.stage.saved} gold comes home.`, { exact: true })).toBeVisible();
  await page.goto("#/quest?daily");
  await expect(page.getByRole("heading", { name: /^Daily Quest \d{4}/ })).toBeVisible();
  await expect(button(page, "Watch the last Quest")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps choose a duel, which plays itself, and make a purchase that can be taken back", async ({
    page,
  }) => {
    await page.goto(`#/quest?seed=${SEED}`);
    await idleThroughRun(page, (control) => control.tap());
    await named(page, "Send Tetsu").first().tap();
    await advanceUntil(page, button(page, "Make camp"));
    await expect(page.getByRole("status")).toContainText(/Tetsu (wins \d+ gold|is wounded)/);
    await button(page, "Make camp").tap();
    const purse = page.locator(".quest_purse");
    const before = await purse.textContent();
    await expect(offers(page).first()).not.toContainText("→");
    await button(page, "Peek ×3").tap();
    await expect(offers(page).first()).toContainText(/% → [\d.]+%/);
    await offers(page).and(page.locator("[aria-disabled=false]")).first().tap();
    await expect(purse).not.toHaveText(before);
    await button(page, "Take back").tap();
    await expect(purse).toHaveText(before);
  });
});
