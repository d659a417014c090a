// What to say of the columns that no field is read from: one may hold what the file seems to lack.

import { listed, quote } from "../input/text.js";
import { hasDice } from "./cells/damage.js";
import { couldBeHealth } from "./column-doubts.js";
import type { Columns } from "./columns.js";
import { meaningOf } from "./headings.js";
import type { Notes } from "./notes.js";
import { type Row, shownCell } from "./sheet.js";
import type { ColumnField, RosterProblem } from "./types.js";

const MOST_LISTED = 60;
const MOST_SHOWN = 3;
const ROWS_SAMPLED = 20;

export const columnList = (names: readonly string[]): string =>
  listed(names.filter(Boolean).map(quote), MOST_LISTED);

const namesAt = ({ names }: Columns, places: readonly number[]): string[] =>
  places.map((place) => names[place] ?? "");

/** The problem of a field without a column. It offers those whose heading or whose cells fit. */
function missing(columns: Columns, field: ColumnField, fits: (text: string) => boolean): RosterProblem {
  const { names, table } = columns;
  const sample = table.rows.slice(0, ROWS_SAMPLED);
  const textsAt = (place: number): string[] => sample.map(({ cells }) => shownCell(cells[place]));
  const isLike = (place: number): boolean => {
    const fitting = textsAt(place).filter(fits);
    return (field === "name" ? new Set(fitting).size : fitting.length) > sample.length / 2;
  };
  const unused = columns.unused();
  const named = unused.filter((place) => meaningOf(names[place] ?? "")?.field === field);
  const likely = [...new Set([...named.filter(isLike), ...unused.filter(isLike), ...named])];
  const hasHeadings = table.headings.length > 0;
  // A column that is offered for the look of its cells is shown, so that nobody takes it on trust.
  const shown = (hasHeadings ? likely.slice(0, MOST_SHOWN) : unused.slice(0, MOST_LISTED)).map(
    (place) =>
      `${quote(names[place])} holds ${textsAt(place).filter(Boolean).slice(0, 2).map(quote).join(", ")}`,
  );
  const cause = hasHeadings
    ? `There is no ${field} column. The columns are ${columnList(names)}.`
    : `No headings were found, so there is no ${field} column.`;
  const message = shown.length > 0 ? `${cause} ${shown.join("; ")}.` : cause;
  const cure = `Say which one holds the ${field}, or add headings that name it.`;
  return { field, message, cure, option: "map", choices: namesAt(columns, likely) };
}

/** With actions in Ogrefall's own notation or records, damage is optional. */
function hasActionLines(columns: Columns, row: Row): boolean {
  const cell = columns.cell("actions", row);
  return typeof cell === "object"
    ? !("what" in cell) || Array.isArray(cell.data)
    : String(cell).includes(":");
}

/** A problem for the name, and one for the damage, if no column gives it. */
export function missingColumns(columns: Columns): RosterProblem[] {
  const isName = (text: string): boolean => /^\p{L}{2}/u.test(text) && !hasDice(text);
  const problems = columns.has("name") ? [] : [missing(columns, "name", isName)];
  if (columns.has("damage") || columns.has("maxDamage") || columns.hasHeroes()) return problems;
  if (columns.table.rows.some((row) => hasActionLines(columns, row))) return problems;
  if (columns.has("minDamage")) return [...problems, missing(columns, "maxDamage", () => false)];
  return [...problems, missing(columns, "damage", (text) => hasDice(text) || /^\d+-\d+$/.test(text))];
}

/** A problem if there is no health column, and an unread one could be it. */
export function healthInDoubt(columns: Columns, { spelling }: Notes): RosterProblem[] {
  if (columns.has("health") || columns.hasHeroes()) return [];
  const isLike = (place: number): boolean =>
    couldBeHealth(columns.names[place] ?? "", columns.textsAt(place));
  const choices = namesAt(columns, columns.unused().filter(isLike));
  const message = `There is no health column, but it could be ${columnList(choices)}.`;
  const cure = `For 100 health each, use ${spelling.map("health", "")}. Or say which column holds the health.`;
  return choices.length > 0 ? [{ field: "health", message, cure, option: "map", choices }] : [];
}

export function noteUnused(columns: Columns, notes: Notes): void {
  const names = namesAt(columns, columns.unused());
  if (names.length > 0) notes.add(`Unused columns: ${columnList(names)}`);
  const offered = new Set<ColumnField>(["damage"]);
  for (const name of names) {
    const { rank, field = "damage" } = meaningOf(name) ?? {};
    if (rank !== "doubtful" || offered.has(field) || columns.has(field)) continue;
    offered.add(field);
    notes.add(`${quote(name)} is not guessed. If it holds ${field}, use ${notes.spelling.map(field, name)}`);
  }
  const armor = columns.nameOf("armor") ?? "";
  if (meaningOf(armor)?.rank === "loose" && !columns.has("soak"))
    notes.add(
      `If ${quote(armor)} is taken off each hit one for one, use ${notes.spelling.map("soak", armor)}`,
    );
}
