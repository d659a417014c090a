const FORMULA_OR_PADDED = /^[=+\-@＝＋－＠\s]|\s$/;
// A spreadsheet would turn 2-12, 5/36 or May 5 into a date, and 007 or 1e3 into a number.
const NUMBER_OR_DATE =
  /^(?:[\d.,:/ -]+(?:e[+-]?\d+)?|true|false|(?:\d+[ /-])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[ /-]\d+)+|\d+[ /-][a-z]{3})$/i;
const NOTHING = /^(?:[-‐-―−]+|n\/?a|n\.a\.|null|none|nan|\\N)?$/i;

/** Whether a trimmed cell is one of the usual ways to write "nothing". */
export function meansNothing(text: string): boolean {
  return NOTHING.test(text);
}

// Apostrophes of the text's own are looked through, so that adding one can always be undone.
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return bare !== "" && (FORMULA_OR_PADDED.test(bare) || NUMBER_OR_DATE.test(bare) || meansNothing(bare));
}

/** The exact text of a cell that `csvText` guarded with an apostrophe. Undefined for any other, such as `'Tis`. */
export function guardedText(cell: string): string | undefined {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : undefined;
}

function csvCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = needsGuard(value) ? `'${value}` : value;
  return /[",;|\t\r\n]|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Rows as CSV, each ended by a line feed. Text that a spreadsheet would run as a formula, or turn into a
 * number or a date, gets a leading apostrophe; so pass numbers as numbers.
 */
export function csvText(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}
