import { expect, test } from "vitest";
import { fightersOf, notesOf, problemsOf, STYLE, workbook } from "./support.js";

const HEAD = ["Name", "HP", "Damage", "Accuracy"];
const styled = (style, value) => [`s="${STYLE[style]}"`, `<v>${value}</v>`];
const one = (...row) => workbook({ Roster: [HEAD, row] });

test("a cell counts as what the spreadsheet shows", async () => {
  const name = ['t="inlineStr"', "<is><r><t>A &amp; </t></r><r><t>B</t></r><rPh><t>x</t></rPh></is>"];
  const formula = ["", "<f>100*1.1</f><v>110.00000000000001</v>"];
  expect(await fightersOf(one(name, formula, styled("unit", 7), styled("percent", 0.07)))).toEqual([
    { name: "A & B", health: 110, damage: "7", accuracy: 0.07 },
  ]);
});

test.each([
  [styled("date", 46065), /2026-02-12" is a date/],
  [styled("customDate", 46065), /is a date/],
  [styled("percent", 1), /100%/],
  [['t="e"', "<f>1/0</f><v>#DIV/0!</v>"], /formula's error/],
  [["", "<f>1+1</f>"], /no saved result/],
])("a cell that only holds a number underneath, or nothing, is refused: %j", async (cell, message) => {
  expect(await problemsOf(one("A", cell, 1))).toMatchObject([
    { row: 2, column: "HP", message: expect.stringMatching(message) },
  ]);
});

test("a date in an unused column does no harm", async () => {
  expect(await fightersOf(one("A", 5, 1, "", styled("date", 46065)))).toHaveLength(1);
});

test("the one visible sheet that looks like a roster is read, and the others are named", async () => {
  const data = workbook({ Intro: [["Hello"]], Old: [HEAD, ["O", 1, 1]], Foes: [HEAD, ["F", 1, 1]] }, ["Old"]);
  expect((await fightersOf(data))[0].name).toBe("F");
  expect(await notesOf(data)).toMatch(/Only "Foes" is read, not "Intro", "Old"/);
});

test("between two rosters in a workbook the reader does not guess", async () => {
  const data = workbook({ Party: [HEAD, ["P", 1, 1]], Foes: [HEAD, ["F", 1, 1]] });
  expect(await problemsOf(data)).toMatchObject([{ option: "sheet", choices: ["Party", "Foes"] }]);
  expect((await fightersOf(data, { sheet: "foes" }))[0].name).toBe("F");
  expect((await problemsOf(data, { sheet: "Boss" }))[0].message).toMatch(/no sheet "Boss"/);
});

test("a row at the very bottom of a sheet keeps its number", async () => {
  const row = (number, ...texts) =>
    `<row r="${number}">${texts.map((text) => `<c t="str"><v>${text}</v></c>`).join("")}</row>`;
  const data = workbook({ Roster: row(1, "name", "damage") + row(1_048_576, "A", "x") });
  expect(await problemsOf(data)).toMatchObject([{ row: 1_048_576, value: "x" }]);
});

test("a workbook that is cut short is refused", async () => {
  const data = one("A", 5, 1);
  for (const length of [10, 200, data.length - 30])
    expect((await problemsOf(data.subarray(0, length)))[0].message).toMatch(/damaged/);
});
