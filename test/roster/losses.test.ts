import { expect, test } from "vitest";
import { checkFighter } from "../../src/combat/fighter/checks.js";
import { withoutMended } from "../../src/combat/fighter/mending.js";
import { verdictOf } from "../../src/odds/report/verdict.js";
import { withNotesByName } from "../../src/roster/migrations.js";

const GAZE = { feature: "Gaze", lost: "all of it" };
const WARD = { feature: "Resistances", lost: "sonic", part: "resist" };
const HAG = { name: "Hag", damage: "1d6", resist: ["cold"], losses: [GAZE, WARD] };

test("writing the part that a loss names clears that loss alone", () => {
  expect(withoutMended(HAG, { ...HAG, actions: "gaze: 2d6 psychic" }).losses).toEqual([WARD]);
  expect(withoutMended(HAG, { ...HAG, resist: ["cold", "sonic"] }).losses).toEqual([GAZE]);
});

test("a rename, another edit, or deleting the part mends nothing", () => {
  for (const edit of [{ name: "Meg" }, { health: 9 }, { resist: undefined }, { actions: "Nip: 1d4" }])
    expect(withoutMended(HAG, { ...HAG, ...edit }).losses).toEqual([GAZE, WARD]);
});

test("older notes join their fighters, and never replace a fighter's own losses", () => {
  const notes = [
    { name: "wolf", note: "Uses Bite. Left out: Pack Tactics." },
    { name: "Hag", note: "", lost: "old" },
  ];
  expect(withNotesByName([{ name: "Wolf" }, HAG, { name: "Rat" }], notes)).toEqual([
    { name: "Wolf", importNote: "Uses Bite.", losses: [{ lost: "Pack Tactics" }] },
    HAG,
    { name: "Rat" },
  ]);
});

test("a loss with a misspelt field, or without what was lost, is refused", () => {
  expect(() => checkFighter({ damage: 1, losses: [{ lost: "a", minr: true }] })).toThrow(/minr/);
  expect(() => checkFighter({ damage: 1, losses: [{ feature: "Gaze" }] })).toThrow(/lost/);
});

test("the Lab gives no verdict while a loss may decide the fight", () => {
  const odds = { win: 1, lose: 0, stalemate: 0, anyFalls: 0 };
  expect(verdictOf(odds)[0]).not.toBe("No verdict");
  expect(verdictOf(odds, "Hag's Gaze")).toEqual(["No verdict", expect.stringContaining("Hag's Gaze")]);
});
