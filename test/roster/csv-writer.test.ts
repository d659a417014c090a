import { expect, test } from "vitest";
import { guardedText } from "../../src/roster/cell-text.js";
import { csvText } from "../../src/roster/csv-writer.js";

test.each(["=1+1", "+1", "-", "@SUM(A1)", " =1", "'=x", "007", "2-12", "5/36", "12-Feb", "NA", "1e3"])(
  "%j, which a spreadsheet or the reader would change, is written behind an apostrophe",
  (text) => {
    expect(csvText([[text]])).toBe(`'${text}\n`);
    expect(guardedText(`'${text}`)).toBe(text);
  },
);

test("numbers and ordinary text are written as they are", () => {
  expect(csvText([["Zoë", -3, 0.5, "2d6+3", "85%", "'Tis", ""]])).toBe("Zoë,-3,0.5,2d6+3,85%,'Tis,\n");
  expect(guardedText("'Tis")).toBeUndefined();
});

test("a cell that holds any separator, a quote or a line end is quoted", () => {
  expect(csvText([["a,b", "a;=1", 'a"b', "a\nb"]])).toBe('"a,b","a;=1","a""b","a\nb"\n');
});

test("a percentage that a spreadsheet would round is kept as text", () => {
  expect(csvText([["12.345%", "12.34%"]])).toBe("'12.345%,12.34%\n");
});
