import { expect, test } from "vitest";
import { Battle, stockFighter } from "../../src/games/battle/index.js";
import { Avenger, Session } from "../../src/index.js";
import {
  battleOdds,
  duelOdds,
  formatChance,
  matrix,
  raidOdds,
  simulate,
  tune,
} from "../../src/odds/index.js";
import { readRoster } from "../../src/roster/index.js";
import { simulate as simulateInNode } from "../../src/threads/index.js";

const imp = { name: "Imp", health: 6, damage: "1d8" };
const toad = { name: "Toad", health: 6, damage: "1d8" };
const raid = { party: [imp], boss: toad };
const TUNING = { stat: "health", target: "50%" };

test.each(
  Object.entries({
    duelOdds: (options) => duelOdds(imp, toad, options),
    raidOdds: (options) => raidOdds([imp], toad, options),
    battleOdds: (options) => battleOdds({ party: [imp], enemies: [toad] }, options),
    simulate: (options) => simulate(raid, options),
    "simulate in Node": (options) => simulateInNode(raid, options),
    tune: (options) => tune(raid, options),
    matrix: (options) => matrix([imp, toad], options),
    readRoster: (options) => readRoster("name,damage\nImp,1", options),
    fight: (options) => new Avenger("A", 9).fight(new Avenger("B", 9), options),
  }),
)("%s refuses an option that it does not know, and shows the right call", async (title, call) => {
  const [name] = title.split(" ");
  await expect(async () => call({ colour: 1 })).rejects.toThrow(`${name} has no option "colour"`);
  for (const wrong of ["boss", [toad], null])
    await expect(async () => call(wrong)).rejects.toThrow(`Write ${name}(`);
});

test.each([
  [() => raidOdds(raid), "Write raidOdds(party, boss"],
  [() => duelOdds({ first: imp, second: toad }), "Write duelOdds(first, second"],
  [() => formatChance(duelOdds(imp, toad)), "Write formatChance(odds.win, odds)"],
  [() => new Session(Battle, {}, 7), "Write new Session(game, setup, seed)"],
  [() => formatChance(45), "from 0 to 1"],
  [() => readRoster("foes.csv"), "Write readRoster(await readFile("],
  [() => tune(raid, { ...TUNING, figths: 9 }), 'Did you mean "fights"?'],
  [() => simulate({ first: imp, second: toad }, { first: "boss" }), "swap the two fighters"],
])("a wrong call is told the right one: %#", async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});

test("simulate and tune take first as raidOdds does", async () => {
  const { win } = raidOdds([imp], toad, { first: "boss" });
  expect(win).toBeLessThan(0.35);
  for (const play of [simulate, simulateInNode])
    expect((await play(raid, { first: "boss", fights: 4000 })).win).toBeCloseTo(win, 1);
  expect(await tune(raid, { ...TUNING, first: "boss" })).toEqual(
    await tune({ ...raid, first: "boss" }, TUNING),
  );
});

test.each(["Marsh Shaman", "Cleric 5"])("each stockFighter(%j) is a fresh record", (name) => {
  const before = JSON.stringify(stockFighter(name));
  Object.assign(stockFighter(name), { health: 500 }).actions.pop?.();
  expect(JSON.stringify(stockFighter(name))).toBe(before);
});
