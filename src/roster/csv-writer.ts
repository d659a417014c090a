import { needsGuard, tidied } from "./cell-text.js";

function csvCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = needsGuard(value) ? `'${value}` : value;
  return /[",;|\t\r\n]/.test(text) || tidied(text) !== text ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Rows as CSV, each ended by a line feed. Text that a spreadsheet would run as a formula, or turn into a
 * number or a date, gets a leading apostrophe; so pass numbers as numbers.
 */
export function csvText(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}
