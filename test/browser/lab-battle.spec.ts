import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Battle, heroOf, stockFighter } from "../../dist/games/battle/index.js";
import { Session } from "../../dist/index.js";
import { battleOdds, formatChance } from "../../dist/odds/index.js";
import { packValue, unpackValue } from "../../dist/recording/link.js";
import { button, expect, expectAccessible, holdWorkers, PHONE, savedRoster, test } from "./app.js";
import { holdFrames } from "./frames.js";
import { card, chance, field, store, tableOf } from "./lab.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/v2/lab/${name}`, import.meta.url), "utf8").trim();

const heroes = (level, ...classes) => classes.map((each) => stockFighter(`${each} ${level}`));
const several = (name, count) => ({ ...stockFighter(name), count });
/** Small, so that the page and the test each work it out quickly. */
const SMALL = { party: heroes(2, "Fighter", "Wizard"), enemies: [several("Goblin", 5)] };

const BANDIT = `Road Bandit
Medium humanoid, chaotic neutral
Armor Class 12 (leather armor)
Hit Points 11 (2d8 + 2)
Speed 30 ft.
STR DEX CON INT WIS CHA
11 (+0) 12 (+1) 12 (+1) 10 (+0) 10 (+0) 10 (+0)
Challenge 1/8 (25 XP)
Actions
Scimitar. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 4 (1d6 + 1) slashing damage.
Reactions
Riposte. When a creature misses the bandit with a melee attack, that creature takes 3 (1d6) piercing damage.`;

const open = (page, setup) => page.goto(`#/lab?battle=${packValue(setup)}`);
const side = (page, name) => page.getByRole("region", { name, exact: true });

/** The three chances come to be those that the library gives. */
async function expectOdds(page, setup) {
  const odds = battleOdds(setup, { fights: 20_000 });
  await expect(side(page, "Odds")).toHaveAttribute("aria-busy", "false");
  await expect(side(page, "Odds").locator("b")).toHaveText(
    [odds.win, odds.anyDies, odds.wipe].map((each) => formatChance(each, odds)),
  );
  return odds;
}

async function add(page, where, search) {
  await side(page, where).getByRole("combobox", { name: /^Add/ }).fill(search);
  await page.keyboard.press("Enter");
}

test("a game master builds a day of two battles, saves it, shares it and downloads it @main", async ({
  page,
  browser,
}) => {
  await store(page, "roster", [{ name: "Zoë", health: 20, damage: "1d8+2" }]);
  await page.goto("#/lab");
  await button(page, "Battle").click();
  await button(page, "Clear the enemies").click();
  await expect(page.getByText("Add an enemy.")).toBeVisible();
  for (const name of ["Rogue 3", "Cleric 3", "Wizard 3"]) await button(page, `Remove ${name}`).click();
  await page.getByLabel("Level of all heroes").selectOption("2");
  await add(page, "Party", "cleric");
  await page.getByLabel("Level of Cleric").selectOption("1");
  await add(page, "Party", "zo");
  await add(page, "Enemies", "2 dusk wolves");
  await button(page, "One more Dusk Wolf").click();
  await button(page, "Add a further battle").click();
  await page.getByLabel("Before battle 2").selectOption("50%");
  await add(page, "Battle 2", "goblin x2");
  await add(page, "Battle 2", "gob");
  await button(page, "Situation").click();
  await page.getByLabel("Order of turns").selectOption("party");
  await button(page, "Done").click();
  const day = {
    party: [
      stockFighter("Fighter 2"),
      stockFighter("Cleric 1"),
      { name: "Zoë", health: 20, damage: "1d8+2" },
    ],
    enemies: [several("Dusk Wolf", 3)],
    first: "party",
    next: [{ enemies: [several("Goblin", 3)], rest: "50%" }],
  };
  const odds = await expectOdds(page, day);
  expect((await tableOf(page, "Health over the rounds")).map(([round]) => round)).toContain(
    "Battle 2: Start",
  );

  await button(page, "Save or open").click();
  await page.getByLabel("Name for this encounter").fill("<i>Old Road");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "<i>Old Road" })).toBeVisible();
  await button(page, "Remove battle 1").click();
  await page.reload();
  await button(page, "Save or open").click();
  await button(page, "Save").click();
  await expect(page.getByRole("alertdialog")).toContainText("already: Dusk Wolf x3, then Goblin x3");
  await button(page, "Cancel").click();
  await expectAccessible(page);
  await button(page, "Open <i>Old Road").click();
  await expectOdds(page, day);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(download.suggestedFilename()).toBe("i-old-road.json");
  const command = ["dist/bin/ogrefall.js", "odds", "--fight", await download.path(), "--json"];
  expect(JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })).win).toBe(odds.win);
  await button(page, "Save or open").click();
  await page.getByLabel("Or open a battle's file").setInputFiles(await download.path());
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await button(page, "Copy link").click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(chance(friend)).toHaveText(formatChance(odds.win, odds));
  await expect(friend.getByRole("heading", { name: "<i>Old Road" })).toBeVisible();
  await friend.close();
});

test("each chart has its table, and a pin shows what tuning a count changed", async ({ page }) => {
  await open(page, SMALL);
  const odds = await expectOdds(page, SMALL);
  const [fighter, wizard, ...goblins] = odds.fighters();
  expect((await tableOf(page, "Health over the rounds"))[0]).toEqual([
    "Start",
    "100% (100 to 100)",
    "100% (100 to 100)",
  ]);
  expect((await tableOf(page, "Who falls")).map((row) => row.slice(0, 2))).toEqual(
    [wizard, fighter].map(({ name, falls }) => [name, formatChance(falls, odds)]),
  );
  const dealt = String(Math.round(goblins.reduce((sum, each) => sum + each.dealt, 0)));
  expect((await tableOf(page, "Who does the damage")).map((row) => row.slice(0, 3))).toContainEqual([
    "Goblin x5",
    "Enemies",
    dealt,
  ]);
  const { enemiesSpread, enemiesFocus, partyFirst, enemiesFirst } = odds.sensitivity();
  expect((await tableOf(page, "The party's chance if")).map(([, text]) => text)).toEqual(
    expect.arrayContaining(
      [enemiesSpread, enemiesFocus, partyFirst, enemiesFirst].map((each) => formatChance(each.win, each)),
    ),
  );

  await button(page, "Pin this answer").click();
  const withGoblins = (count) => ({ ...SMALL, enemies: [several("Goblin", count)] });
  const target = battleOdds(withGoblins(3)).win;
  await page
    .getByRole("form", { name: "Tune" })
    .getByRole("textbox")
    .fill((100 * target).toFixed(1));
  await button(page, "Tune").click();
  await button(page, "Use 3").click();
  await page.reload();
  await expectOdds(page, withGoblins(3));
  await expect(side(page, "Odds")).toContainText(`+${Math.round(100 * (target - odds.win))} points`);
  await expect(page.getByText("Since then: Goblin count from 5 to 3.")).toBeVisible();

  await button(page, "Back to the pin").click();
  const harder = battleOdds(withGoblins(6), { fights: 5000 });
  await button(page, `Goblin x6 ≈${Math.round(100 * harder.win)}%`).click();
  await expect(field(page, "Goblin", "Count of Goblin")).toHaveValue("6");
});

test("an action's form and its line follow each other, and a wrong one changes nothing", async ({ page }) => {
  await open(page, SMALL);
  await button(page, "Edit Goblin").click();
  await button(page, "Add an action").click();
  const action = card(page, "Actions");
  const line = action.getByRole("textbox", { name: "As one line" });
  const box = (name) => action.getByRole("textbox", { name, exact: true });
  await box("Action name").fill("Fire Pot");
  await action.getByLabel("It is").selectOption("A save");
  await box("Damage").fill("1d4 fire");
  await box("Save DC").fill("11");
  await action.getByText("When it is used").click();
  await box("Uses").fill("1");
  await expect(line).toHaveValue("Fire Pot: 1d4 fire, DC 11 dex half, 1 use");

  const actions = "Fire Pot: 1d4 fire, DC 9 con, 2 targets, 1 use";
  await line.fill(actions);
  await expect(box("Ability")).toHaveValue("con");
  await expect(action.getByLabel("Half on a save")).not.toBeChecked();
  await box("Save DC").fill("hard");
  await expect(line).toHaveAccessibleDescription(/whole number.*"hard"/);
  await line.fill("Fire Pot: 9d6, twice");
  await expect(line).toHaveAccessibleDescription(/"twice" is not understood/);
  await expectOdds(page, { ...SMALL, enemies: [{ ...several("Goblin", 5), actions }] });

  await button(page, "Remove Fire Pot").click();
  await expect(action.getByRole("group")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(action).toContainText("DC 9 con");
});

test("a pasted monster's loss stands beside the headline, under a new name and in a link", async ({
  page,
}) => {
  await open(page, { ...SMALL, enemies: [] });
  await button(page, "Paste a stat block").click();
  const box = page.getByRole("dialog").getByRole("textbox");
  await box.fill("Dear diary");
  await expect(page.getByRole("dialog")).toContainText("No stat block was found");
  await box.fill(BANDIT);
  await page.getByLabel("Keep it on my roster too").uncheck();
  await button(page, "Add to the battle").click();
  await expect(card(page, "Road Bandit")).toContainText("11 health · AC 12");
  await expect(page.getByText(/Not in these odds: Road Bandit's Riposte/).first()).toBeInViewport();
  await button(page, "Edit Road Bandit").click();
  await page.getByText("More fields").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Red Meg");
  await page.keyboard.press("Tab");
  await button(page, "Copy link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto("#/about");
  await page.goto(link);
  await expect(page.getByText(/Not in these odds: Red Meg's Riposte/).first()).toBeInViewport();
  expect((await savedRoster(page)) ?? []).toEqual([]);
});

test("there is no verdict until a loss that may decide the fight is mended", async ({ page }) => {
  const odd = "If the moon is full, the target also takes 21 (6d6) cold damage.";
  const fang = "Fang. Melee Weapon Attack: +5 to hit, one target. Hit: 6 (1d6 + 3) piercing damage.";
  await open(page, { ...SMALL, enemies: [] });
  await button(page, "Paste a stat block").click();
  await page
    .getByRole("dialog")
    .getByRole("textbox")
    .fill(`Gloomcat\nArmor Class 13\nHit Points 9\nActions\n${fang} ${odd}`);
  await button(page, "Add to the battle").click();
  await expect(page.getByText("No verdict").first()).toBeVisible();
  await button(page, "Edit Gloomcat").click();
  await page.getByText("More fields, and what is left out").click();
  await expect(page.getByRole("blockquote")).toHaveText(odd);
  await expect(page.getByText(/^Read as: .*1d6\+3 piercing/)).toBeVisible();
  await page.getByRole("textbox", { name: "Damage", exact: true }).fill("1d6+3 piercing + 6d6 cold");
  await page.keyboard.press("Tab");
  await expect(page.getByText(/No verdict|Not in these odds/)).toHaveCount(0);
});

test("two pasted blocks are both added, and a corrected one takes the place of its namesake", async ({
  page,
}) => {
  const paste = async (text) => {
    await button(page, "Paste a stat block").click();
    await page.getByRole("dialog").getByRole("textbox").fill(text);
    await button(page, "Add to the battle").click();
  };
  await open(page, { ...SMALL, enemies: [] });
  await paste(`${BANDIT}\n\n${BANDIT.replace("Road Bandit", "River Pirate")}`);
  await button(page, "One more Road Bandit").click();
  await paste(BANDIT.replace("11 (2d8 + 2)", "22 (4d8 + 4)"));
  await expect(side(page, "Enemies").getByRole("group")).toHaveText([
    /^Road Bandit CR 1\/8 · 22 health/,
    /^River Pirate CR 1\/8 · 11 health/,
  ]);
  await expect(field(page, "Road Bandit", "Count of Road Bandit")).toHaveValue("2");
});

test("one press watches a win, a close call or a wipe, and one plays the battle", async ({ page }) => {
  await holdFrames(page);
  await open(page, SMALL);
  const battle = new Battle();
  const watch = async (label) => {
    await button(page, `Watch ${label}`).click();
    await expect(page).toHaveTitle(/^Battle/);
    const params = new URLSearchParams(page.url().split("?")[1]);
    expect(params.get("watch")).toBe("1");
    const session = new Session(battle, unpackValue(params.get("setup")), params.get("seed"));
    while (!session.isOver) session.play("turn");
    await page.goBack();
    const party = battle.fighters(session.state).filter((each) => each.side === "party");
    return party.reduce((sum, { health }) => sum + health, 0);
  };
  const typical = await watch("a typical win");
  const close = await watch("a close call");
  expect(close).toBeGreaterThan(0);
  expect(close).toBeLessThan(typical);
  expect(await watch("a wipe")).toBe(0);
  await button(page, "Play this fight").click();
  await expect(page).toHaveTitle(/^Battle/);
  await expect(page.getByRole("main")).toContainText("Wizard 2");
  expect(page.url()).not.toContain("watch");
});

test("a horde never holds up the next answer, and a stale answer never replaces a newer one", async ({
  page,
}) => {
  await open(page, {
    party: [{ ...stockFighter("Fighter 5"), count: 300 }],
    enemies: [several("Goblin", 2000)],
  });
  await expect(chance(page)).toHaveText(/%/);
  await button(page, "One more Goblin").click({ force: true });
  await expect(field(page, "Goblin", "Count of Goblin")).toHaveValue("2000");
  await field(page, "Fighter 5", "Count of Fighter 5").fill("1");
  await field(page, "Goblin", "Count of Goblin").fill("4");
  await expectOdds(page, { party: heroes(5, "Fighter"), enemies: [several("Goblin", 4)] });

  // Each further pair of goblins lowers the chance by far more than a rough sample's error.
  const shown = await field(page, "Goblin", "Count of Goblin").evaluate(async (box) => {
    const figure = document.querySelector(".lab_headline b");
    const seen = [];
    const note = () => seen.push(Number(/[\d.]+/.exec(figure.textContent)));
    new MutationObserver(note).observe(figure, { subtree: true, characterData: true, childList: true });
    for (const count of [6, 8, 10, 12]) {
      box.value = String(count);
      box.dispatchEvent(new Event("input"));
      await new Promise((resume) => setTimeout(resume, 20));
    }
    while (document.querySelector("[aria-busy=true]")) await new Promise((resume) => setTimeout(resume, 20));
    return seen;
  });
  expect(shown.length).toBeGreaterThan(0);
  expect(Math.max(...shown.map((each, index) => each - Math.min(...shown.slice(0, index + 1))))).toBeLessThan(
    6,
  );
  await expectOdds(page, { party: heroes(5, "Fighter"), enemies: [several("Goblin", 12)] });
});

test("the keyboard reaches every control, and picks from the search", async ({ page }) => {
  await open(page, SMALL);
  await expect(page.locator(".lab_headline")).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await button(page, "Duel").focus();
  const controls = page.locator("main :is(a, button, select, input, summary):not(:disabled):visible");
  for (const control of (await controls.all()).slice(1)) {
    await page.keyboard.press("Tab");
    expect(
      await control.evaluate((it) => [it === document.activeElement, getComputedStyle(it).outlineStyle]),
    ).toEqual([true, "solid"]);
  }
  await button(page, "Pin this answer").press("Enter");
  const search = page.getByRole("combobox", { name: "Add an enemy" });
  for (const key of ["ArrowDown", "ArrowDown"]) await search.press(key);
  await expect(page.getByRole("listbox").getByRole("option", { selected: true })).toContainText("Acolyte");
  await expectAccessible(page);
  await search.press("Enter");
  await expect(search).toBeFocused();
  await button(page, "Remove Acolyte").press("Enter");
  await expect(side(page, "Enemies")).toBeFocused();
});

test("a file of names opens, and a wrong file or link is refused by its cause", async ({ page }) => {
  await page.goto("#/lab/battle");
  await button(page, "Save or open").click();
  const choose = (text) =>
    page
      .getByLabel("Or open a battle's file")
      .setInputFiles({ name: "camp.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  await choose("party: [Fighter 2]\nenemies: [Gobln]");
  await expect(page.getByRole("alert")).toContainText(
    'camp.yaml: nobody on your roster is called "Gobln". Did you mean "Goblin"?',
  );
  await choose("\ufeffparty: [Fighter 2, wizard 2]\r\nenemies: [Goblin x5]\r\n");
  await expect(page.getByRole("heading", { name: "camp" })).toBeVisible();
  await expectOdds(page, SMALL);

  for (const [setup, cause] of [
    [[1], "not a battle"],
    [{ ...SMALL, enemies: [several("Goblin", 0)] }, "count must be"],
    [{ ...SMALL, next: [{ enemies: [], rest: "long" }] }, "Battle 2: rest"],
  ]) {
    await open(page, setup);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a version 2 link and saved encounters open whole", async ({ page }) => {
  for (const [key, data] of Object.entries(JSON.parse(fixture("saved-data.json"))))
    await store(page, key, data);
  const expectWhole = async () => {
    await expect(page.getByRole("heading", { name: "The old road" })).toBeVisible();
    await expect(page.getByLabel("Before battle 2")).toHaveValue("25%");
    await expect(page.getByLabel("Level of Cleric")).toHaveValue("3");
    await expect(field(page, "Road Bandit", "Count of Road Bandit")).toHaveValue("4");
    await expect(page.getByText(/Road Bandit's Riposte/).first()).toBeVisible();
  };
  await page.goto(fixture("battle.link"));
  await expectWhole();
  await page.goto("#/lab");
  await expectWhole();
  await button(page, "Remove battle 2").click();
  await button(page, "Save or open").click();
  await button(page, "Open The old road").click();
  await expectWhole();
  await button(page, "Save or open").click();
  await button(page, "Delete The old road").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Encounters and parties that you save are listed here.")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing moves as the answers arrive, and a double tap removes one fighter", async ({ page }) => {
    await holdWorkers(page);
    await open(page, { ...SMALL, party: heroes(2, "Fighter", "Rogue", "Wizard") });
    const places = () =>
      Promise.all(
        ["Edit Goblin", "Table: Who falls", "Tune"].map((name) => button(page, name).boundingBox()),
      );
    const before = await places();
    await page.evaluate(() => window.releaseQuestions());
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect(await places()).toEqual(before);

    await button(page, "Remove Fighter 2").dblclick();
    await expect(side(page, "Party").getByRole("group")).toHaveCount(2);
    await button(page, "Tune").scrollIntoViewIfNeeded();
    await expect(chance(page)).toBeInViewport();
  });
});

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test(`five heroes meet two fire giants, and then a suggested fight, at ${width}x${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto("#/lab/battle");
    await button(page, "Clear the party").click();
    const classes = ["Paladin", "Barbarian", "Warlock", "Druid", "Bard"];
    for (const heroClass of classes) await add(page, "Party", heroClass);
    await page.getByLabel("Level of all heroes").selectOption("6");
    await button(page, "Clear the enemies").click();
    await add(page, "Enemies", "2 fire giants");
    const party = classes.map((heroClass) => stockFighter(`${heroClass} 6`));
    await expect(page.getByText("10,000 XP, Deadly (2014), Beyond High (2024)")).toBeVisible();
    await expectOdds(page, { party, enemies: [several("Fire Giant", 2)] });

    await button(page, "Find me a fight").click();
    await page.getByLabel("Type").selectOption("undead");
    await page.getByRole("button", { name: /^Use / }).first().click();
    await expect(side(page, "Enemies")).not.toContainText("Fire Giant");
    await expect(side(page, "Odds").locator("b").first()).toHaveText(/about (8[5-9]|9[0-4])/);
  });
}

test("a hero's own figures survive a level, and a saved party meets any encounter", async ({ page }) => {
  await open(page, { party: [stockFighter("Paladin 4")], enemies: [stockFighter("Ogre")] });
  await button(page, "Edit Paladin 4").click();
  await page.getByLabel("Weapon", { exact: true }).fill("mall");
  await expect(page.getByText('Did you mean "maul"?')).toBeVisible();
  await page.getByLabel("Weapon", { exact: true }).fill("maul");
  await page.getByLabel("Name", { exact: true }).fill("Aria");
  await page.getByLabel("Level of Aria").selectOption("5");
  await button(page, "Situation").click();
  await page.getByLabel("The heroes have magic weapons").uncheck();
  await page.getByLabel("Surprise").selectOption("party");
  await button(page, "Done").click();
  const party = [heroOf("Paladin", 5, { name: "Aria", weapon: "maul", magicItems: false })];
  await expectOdds(page, { party, enemies: [stockFighter("Ogre")], surprised: "party" });

  await button(page, "Save or open").click();
  await page.getByLabel("Name for this encounter").fill("Tuesday");
  await button(page, "Save the party alone").click();
  await open(page, { party: [stockFighter("Bard 1")], enemies: [stockFighter("Owlbear")] });
  await button(page, "Save or open").click();
  await button(page, "Open Tuesday").click();
  await expectOdds(page, { party, enemies: [stockFighter("Owlbear")] });
});
