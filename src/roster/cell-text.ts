// What a cell's text may hide or be taken for. The reader and the writer share it, so that one undoes the other.
const FORMULA = /^[=+\-@＝＋－＠]/;
// A spreadsheet would turn 2-12, 5/36 or May 5 into a date, and 007 or 1e3 into a number, and would round 1.125%.
const NUMBER_OR_DATE =
  /^(?:[\d.,:/ -]+(?:e[+-]?\d+)?|\d+\.\d{3,}%|true|false|(?:\d+[ /-])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[ /-]\d+)+|\d+[ /-][a-z]{3})$/i;
const NOTHING = /^(?:[-‐-―−]+|n\/?a|n\.a\.|null|none|nan|\\N)?$/i;

/** Whether a trimmed cell is one of the usual ways to write "nothing". */
export function meansNothing(text: string): boolean {
  return NOTHING.test(text);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const DEBRIS = /\x1b\[[\d;]{0,20}m|[\0\x1a\u200b\u200e\u200f\u2060]/g;

/** Text without stray spaces, invisible marks or a terminal's colour codes. */
export function tidied(text: string): string {
  return text.replace(DEBRIS, "").trim();
}

// Apostrophes of the text's own are looked through, so that adding one can always be undone.
export function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  if (bare === "") return false;
  return FORMULA.test(bare) || NUMBER_OR_DATE.test(bare) || meansNothing(bare) || tidied(bare) !== bare;
}

/** The exact text of a cell that `csvText` guarded with an apostrophe. Undefined for any other, such as `'Tis`. */
export function guardedText(cell: string): string | undefined {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : undefined;
}
