import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { actionsOf } from "../../src/combat/fighter/action-checks.js";
import { parseActions } from "../../src/combat/fighter/action-line.js";
import { fighterProblems } from "../../src/combat/fighter/checks.js";
import { stockFighter } from "../../src/games/battle/index.js";
import { stockMonsters } from "../../src/games/battle/monsters.js";
import { oftenText } from "../../src/odds/report/format.js";
import { verdictOf } from "../../src/odds/report/verdict.js";
import {
  asKind,
  EACH_TURN,
  EFFECT,
  KINDS,
  kindOf,
  LIMITS,
  NAME,
  ON_HIT,
  withRoll,
  withValueAt,
} from "../../src/web/fighters/actions/fields.js";
import { atLevel, levelsIn } from "../../src/web/fighters/heroes.js";
import { openEncounter, setupOf } from "../../src/web/screens/lab/battle/encounter.js";
import { differenceText } from "../../src/web/screens/lab/battle/sentence.js";
import { quickChanges } from "../../src/web/screens/lab/battle/what-if.js";

const GOBLIN = stockFighter("Goblin");

test.each([
  [{ win: 1, lose: 0, anyFalls: 0.02 }, "Safe", "seldom does anyone fall"],
  [{ win: 0.98, lose: 0.02, anyFalls: 0.34 }, "Bruising", "someone falls about 3 times in 10"],
  [{ win: 0.875, lose: 0.125, anyFalls: 0.6 }, "Risky", "loses about 1 time in 8"],
  [{ win: 0.52, lose: 0.48, anyFalls: 0.9 }, "Grim", "loses about half the time"],
  [{ win: 0.001, lose: 0.999, anyFalls: 1 }, "Hopeless", "wins less than 1 time in 100"],
  [{ win: 0, lose: 0, stalemate: 1, anyFalls: 0 }, "Endless", "nearly every time"],
])("the odds %j are called %s", (odds, grade, reason) => {
  expect(verdictOf({ stalemate: 0, ...odds })).toEqual([grade, expect.stringContaining(reason)]);
});

test("a chance in words is within five points of the chance", () => {
  for (let percent = 1; percent < 95; percent++) {
    const [, times = 1, of = 2] = /(\d+) times? in (\d+)/.exec(oftenText(percent / 100)) ?? [];
    expect(Math.abs((100 * times) / of - percent)).toBeLessThanOrEqual(5);
  }
});

test("a difference within the samples' noise is no clear change", () => {
  expect(differenceText({ chance: 0.5, fights: 500 }, { chance: 0.54, fights: 500 })).toBe("no clear change");
  expect(differenceText({ chance: 0.5, fights: 20_000 }, { chance: 0.54, fights: 20_000 })).toBe("+4 points");
  expect(differenceText({ chance: 0.5 }, { chance: 0.496 })).toBe("−0.4 points");
});

test("a hero at another level is the stock one, with the edits that a level does not touch", () => {
  for (const heroClass of ["Fighter", "Rogue", "Cleric", "Wizard"]) {
    for (const [from, to] of [
      [1, 20],
      [20, 1],
      [4, 5],
    ]) {
      const edited = { ...stockFighter(`${heroClass} ${from}`), resist: ["fire"] };
      expect(atLevel(edited, () => to)).toEqual({ ...stockFighter(`${heroClass} ${to}`), resist: ["fire"] });
    }
  }
});

test("a battle without enemies is kept, but not fought", () => {
  const encounter = openEncounter({
    party: [GOBLIN],
    enemies: [],
    next: [{ enemies: [{ damage: 1 }], rest: "25%" }],
  });
  expect(setupOf(encounter)).toEqual({ party: [GOBLIN], enemies: [{ name: "Enemy", damage: 1 }] });
  expect(setupOf({ ...encounter, party: [] })).toBeUndefined();
});

test("no suggested change passes a limit", () => {
  const party = [stockFighter("Wizard 20")];
  const enemies = [
    { ...GOBLIN, count: 1999 },
    { ...GOBLIN, name: "Titan", health: 1_000_000 },
  ];
  expect(quickChanges({ party, enemies }, -1).map(({ label }) => label)).toEqual(["Heroes a level down"]);
  expect(quickChanges({ party, enemies }, 1).map(({ label }) => label)).toEqual([
    "Goblin x1599",
    "Titan at 800,000 health",
  ]);
});

test("the form has a field for all that a stock action says, and can turn it into any kind", () => {
  const pathsOf = (record, prefix = "") =>
    Object.entries(record).flatMap(([key, value]) =>
      typeof value === "object" && !Array.isArray(value) ? pathsOf(value, `${prefix}${key}.`) : prefix + key,
    );
  const fighters = [
    ...stockMonsters,
    ...["Fighter 20", "Cleric 20", "Wizard 9", "Barbarian 20"].map(stockFighter),
  ];
  for (const action of fighters.flatMap(actionsOf)) {
    const fields = [NAME, ...KINDS[kindOf(action)].fields, ...LIMITS, ...EFFECT, ...EACH_TURN, ...ON_HIT];
    expect(fields.map(({ path }) => path)).toEqual(expect.arrayContaining(pathsOf(action)));
    for (const kind of Object.keys(KINDS)) {
      expect(kindOf(asKind(action, kind, {}))).toBe(kind);
      expect(fighterProblems({ actions: [asKind(action, kind, {})] })).toEqual([]);
    }
  }
});

test("emptying an effect's last field removes the effect", () => {
  const [action] = parseActions("Bite: 1d4, effect (2 turns, harmless)");
  expect(withValueAt(action, "effect.turns", undefined)).toEqual({ name: "Bite", damage: "1d4" });
});

test("a hero keeps its edits at another level, and still gains what that level brings", () => {
  const [third, fifth] = [stockFighter("Wizard 3"), stockFighter("Wizard 5")];
  const sting = { name: "Sting", damage: "1d4", uses: 1 };
  const edited = {
    ...third,
    health: third.health + 10,
    resist: ["fire"],
    actions: [sting, ...actionsOf(third)],
  };
  const raised = atLevel(edited, () => 5);
  expect(raised).toMatchObject({ name: "Wizard 5", health: fifth.health + 10, resist: ["fire"] });
  expect(raised.actions).toEqual(expect.arrayContaining([sting, ...actionsOf(fifth)]));
});

test("a new attack rolls to hit as its fighter does", () => {
  const heal = { name: "Mend", heal: "1d4" };
  expect(asKind(heal, "attack", { attackBonus: 9 }).attackBonus).toBe(9);
  expect(asKind(heal, "attack", { accuracy: "30%" })).toEqual({
    name: "Mend",
    accuracy: "30%",
    damage: "1d8+3",
  });
});

test.each([
  ["Jab: 1d6", 9],
  ["Jab: 1d6, +2 to hit", 2],
  ["Jab: 1d6, always hits", undefined],
  ["Jab: 1d6, never misses", undefined],
  ["Jab: 1d6, DC 12 dex", undefined],
])("the line %j, typed for a fighter who has +9 to hit, rolls with %s", (line, bonus) => {
  expect(withRoll(parseActions(line)[0], line, { attackBonus: 9 }).attackBonus).toBe(bonus);
});

test("the heroes of a version 2 encounter keep their figures until their level changes, and then their edits", () => {
  const { lab } = JSON.parse(
    readFileSync(new URL("../fixtures/v2/lab/saved-data.json", import.meta.url), "utf8"),
  );
  const { party } = openEncounter(lab.battle);
  expect(party).toEqual(lab.battle.party);
  expect(levelsIn(party)).toEqual([3]);
  for (const hero of party) {
    expect(atLevel(hero, () => 3)).toBe(hero);
    expect(atLevel(hero, () => 9)).toEqual(stockFighter(hero.name.replace("3", "9")));
  }
  const [, rogue] = party;
  const sting = { name: "Sting", damage: "1d4" };
  const edited = { ...rogue, health: rogue.health + 10, resist: ["fire"], actions: [sting], count: 2 };
  const usual = stockFighter("Rogue 4");
  expect(atLevel(edited, () => 4)).toEqual({
    ...usual,
    health: usual.health + 10,
    resist: ["fire"],
    actions: [...usual.actions, sting],
    count: 2,
  });
});
