import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogueOf } from "../../src/site/words/catalogue.js";
import { Browser } from "./browser-model.js";

const rewards = Array.from({ length: 14 }, (_, index) => ({
  cleared: index + 1,
  text: `Reward ${index + 1}.`,
}));
const SITE = { brand: { rewards }, modules: [], saves: "/", catalogue: catalogueOf({}) };
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** Every piece of work that is saved, in the form of the marks that `page.ts` gives. */
function marksIn({ localStorage, database }) {
  const marks = [];
  const collect = (_, value) => {
    if (value?.commands)
      marks.push(`${value.seed}:${value.commands.map((each) => JSON.stringify(each)).join()},`);
    for (let score = Number(value?.score?.value ?? 0); score > 0; score--) marks.push(`best ${score},`);
    if (typeof value === "string") marks.push(value);
    return value;
  };
  for (const text of Object.values(localStorage)) JSON.parse(text, collect);
  JSON.stringify(database.get("ogrefall:/:roster")?.fighters, collect);
  return marks.join("\n");
}

const DEEDS = ["edit", "edit", "edit", "edit", "visit", "reload", "hear", "reopen", "backUp", "restore"];
const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...DEEDS)), { minLength: 8, maxLength: 14 });

const GAMES = ["duel", "raid", "battle", "quest", "run"];
const OTHERS = ["records", "goals", "rewards", "settings", "lab", "encounters", "studio", "roster"];

test.each([...GAMES, ...OTHERS])(
  "over two tabs, reloads and a restore, looking at the %s writes nothing and no work is lost",
  async (kind) => {
    const property = fc.asyncProperty(steps, async (script) => {
      const browser = new Browser();
      const tabs = [browser.openTab(SITE), browser.openTab(SITE)];
      const look = async (tab) => {
        const before = browser.contents;
        tab.screen = await tab.page.SCREENS[kind]();
        await settled();
        expect(browser.contents).toBe(before);
      };
      for (const tab of tabs) await look(tab);
      let work = [];
      let backup = { text: await tabs[0].page.backupText(), work };

      for (const [index, [place, deed]] of script.entries()) {
        if (deed === "reopen") tabs[place] = browser.openTab(SITE);
        const tab = tabs[place];
        if (deed === "edit") work = [...work, tab.screen.edit(index + 1)];
        if (deed === "hear") tab.hear();
        if (deed === "backUp") backup = { text: await tab.page.backupText(), work };
        if (deed === "restore") {
          await (await tab.page.prepareRestore(backup.text))();
          work = backup.work;
        }
        if (["reload", "restore"].includes(deed)) tab.load();
        if (["visit", "reload", "reopen", "restore"].includes(deed)) await look(tab);
        await settled();
        const kept = marksIn(browser);
        expect(work.filter((mark) => !kept.includes(mark))).toEqual([]);
      }
    });
    await fc.assert(property, { numRuns: 25 });
  },
);

test("two tabs that make the same moves keep one game, and two that differ keep two", async () => {
  const browser = new Browser();
  const games = () => JSON.parse(browser.localStorage["ogrefall:/:raid"]).data[0].games.length;
  const first = browser.openTab(SITE).page.SCREENS.raid();
  first.edit(1);
  const second = browser.openTab(SITE).page.SCREENS.raid();
  for (const raid of [first, first, second]) raid.edit(1);
  expect(games()).toBe(1);
  second.edit(2);
  expect(games()).toBe(2);
});

test("a full shelf makes room without dropping either side of a disagreement", () => {
  const browser = new Browser();
  const slot = () => JSON.parse(browser.localStorage["ogrefall:/:raid"]).data[0];
  const first = browser.openTab(SITE).page.SCREENS.raid();
  first.edit(1);
  const second = browser.openTab(SITE).page.SCREENS.raid();
  for (let others = 0; others < 10; others++) {
    const raid = browser.openTab(SITE).page.SCREENS.raid();
    raid.restart();
    raid.edit(1);
  }
  const marks = [first.edit(1), second.edit(2)];
  expect(slot().games).toHaveLength(11);
  for (const mark of marks) expect(marksIn(browser)).toContain(mark);
});

test("Undo of a rename keeps another tab's later edit, and a new tab can undo what a closed one did", async () => {
  const browser = new Browser();
  const roster = async (tab) => {
    await settled();
    tab.hear();
    await tab.page.loadFighters();
    await settled();
    return tab.page.ownRoster.value;
  };
  const [first, second] = [browser.openTab(SITE), browser.openTab(SITE)];
  first.page.saveFighter({ name: "Imp", health: 5, damage: "1d4" });
  const [imp] = await roster(first);
  first.page.saveFighter({ ...imp, name: "Quasit" }, imp);
  const [quasit] = await roster(second);
  second.page.saveFighter({ ...quasit, health: 9 }, quasit);
  await roster(first);
  first.page.undoChange();
  expect(await roster(first)).toEqual([{ ...imp, health: 9 }]);

  first.page.deleteFighters(await roster(first));
  const later = browser.openTab(SITE);
  expect(await roster(later)).toEqual([]);
  later.page.undoChange();
  expect(await roster(later)).toEqual([{ ...imp, health: 9 }]);
});

test("a reward that two tabs reach is won once", () => {
  const browser = new Browser();
  for (const tab of [browser.openTab(SITE), browser.openTab(SITE)]) tab.page.SCREENS.rewards().edit(14);
  expect(JSON.parse(browser.localStorage["ogrefall:/:rewards"]).data).toHaveLength(1);
});
