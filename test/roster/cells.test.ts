import { expect, test } from "vitest";
import { readCell } from "../../src/roster/cells/field.js";
import { fightersOf, notesOf, problemsOf } from "./support.js";

test.each([
  ["health", "1,200", 1200],
  ["health", "1.200", 1200],
  ["health", "1\u202f200", 1200],
  ["health", "1'200", 1200],
  ["health", "1.000.000", 1e6],
  ["health", "1,200.00", 1200],
  ["health", "12,0", 12],
  ["health", "1.2E+03", 1200],
  ["health", "59 (7d10 + 21)", 59],
  ["health", "7d10+21 (59)", 59],
  ["health", "7d10 + 21", 59],
  ["health", "1d4 − 3", 1],
  ["health", "40 hp", 40],
  ["damage", "2D6 + 3", "2d6+3"],
  ["damage", "2W6", "2d6"],
  ["damage", "2 – 12", "2-12"],
  ["damage", "2 to 12", "2-12"],
  ["damage", "1,000-1,500", "1000-1500"],
  ["damage", "1 200", "1200"],
  ["damage", "12.0", "12"],
  ["damage", "2..12", "2-12"],
  ["damage", "2d6, slashing", "2d6 slashing"],
  ["damage", "7 slashing (1d8+3)", "1d8+3"],
  ["damage", "1d4 piercing - 1", "1d4-1"],
  ["damage", "13 (2d8 + 4) bludgeoning damage", "2d8+4 bludgeoning"],
  ["damage", "7 (1d8 + 3) piercing plus 3 (1d6) fire", "1d8+3 piercing + 1d6 fire"],
  ["damage", "10 (1d10 + 5) / 14 (2d8 + 5)", "1d10+5 / 2d8+5"],
  ["accuracy", "92,5 %", 0.925],
  ["accuracy", "85", 0.85],
  ["accuracy", "0,85", 0.85],
  ["accuracy", "1", 1],
  ["accuracy", "10/72", "5/36"],
  ["attacks", "x2", 2],
  ["attacks", "3 ×", 3],
  ["attacks", "2 attacks", 2],
  ["attackBonus", "+6 to hit", 6],
  ["attackBonus", "−1", -1],
  ["armorClass", "11 (hide armor)", 11],
  ["armor", "—", undefined],
  ["armor", "n/a", undefined],
  ["targets", " Random ", "random"],
  ["tagLine", "NA", undefined],
  ["tagLine", "'Tis but a scratch", "'Tis but a scratch"],
  ["name", "Nan", "Nan"],
])("%s %j reads as %j", (field, text, value) => {
  expect(readCell(field, text)).toMatchObject({ ok: true, value });
});

test.each([
  ["health", "ten", /whole number/],
  ["health", "12.5", /whole number/],
  ["health", "12.000", /could be 12000 or 12/],
  ["health", "30/45", /whole number/],
  ["health", "0", /from 1 to/],
  ["health", "50%", /whole number/],
  ["damage", "12-Feb", /is a date/],
  ["damage", "12. Feb", /is a date/],
  ["damage", "2/12/2026", /is a date/],
  ["damage", "2026-02-12", /is a date/],
  ["damage", "5-1", /low to high/],
  ["damage", "2,5", /expected/],
  ["damage", "1d8 (1d10)", /expected/],
  ["accuracy", "May-36", /is a date/],
  ["accuracy", "+6", /attack bonus/],
  ["accuracy", "150", /must be a chance/],
  ["attackBonus", "65%", /whole number/],
  ["name", " ", /missing/],
])("%s %j is refused, with a cure", (field, text, message) => {
  expect(readCell(field, text)).toMatchObject({
    ok: false,
    message: expect.stringMatching(message),
    cure: expect.stringMatching(/\w/),
  });
});

test.each([
  ["health", "2d6", /average, rounded down/],
  ["damage", "2-12", /equally likely.*not 2d6/],
  ["damage", "20 (1d6)", /not their average/],
  ["damage", "46065", /date/],
  ["damage", "2/12", /several attacks/],
  ["armor", "9", /does nothing/],
  ["armorClass", "-2", /lower is better/],
  ["accuracy", "85", /percentage/],
])("%s %j is read with a note", (field, text, note) => {
  expect(readCell(field, text).notes.join()).toMatch(note);
});

test("the file's other numbers settle whether a point groups thousands", async () => {
  const roster = (accuracy) => `name\thp\tdamage\taccuracy\nA\t12.000\t1\t${accuracy}`;
  expect((await fightersOf(roster("0,5")))[0].health).toBe(12000);
  expect((await fightersOf(roster("0.5")))[0].health).toBe(12);
  expect(await problemsOf(roster("50%"))).toMatchObject([{ row: 2, column: "hp", value: "12.000" }]);
});

test("among percentages without a sign, 1 is ambiguous unless the heading says %", async () => {
  const roster = (heading) => `name,damage,${heading}\nA,1,85\nB,1,1`;
  expect(await problemsOf(roster("accuracy"))).toMatchObject([
    { row: 3, message: expect.stringMatching(/1% or 100%/) },
  ]);
  expect((await fightersOf(roster("Hit %"))).map(({ accuracy }) => accuracy)).toEqual([0.85, 0.01]);
});

test("an assumption about 300 rows is one note", async () => {
  const rows = Array.from({ length: 300 }, (_, index) => `F${index},2d6,1`);
  const notes = await notesOf(`name,hp,damage\n${rows.join("\n")}`);
  expect(notes).toMatch(/^Health given as dice[^\n]*"F0"[^\n]*and 294 more\.$/);
});
