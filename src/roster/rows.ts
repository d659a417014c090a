import { inFieldOrder, type NamedFighter, SOURCE_FIELDS } from "../combat/fighter/fields.js";
import type { Loss } from "../combat/fighter/record.js";
import { nameKey, quote } from "../input/text.js";
import { CHANCE_FIELDS } from "./cells/chances.js";
import { decimalIn, provenDecimalMark } from "./cells/numbers.js";
import type { Columns } from "./columns.js";
import { problemText, withoutRepeats } from "./error.js";
import { withNotesByName } from "./migrations.js";
import type { Notes } from "./notes.js";
import { type Conventions, LONGEST_VALUE, RowReading } from "./row-reading.js";
import { shownCell, type Table } from "./sheet.js";
import type { ColumnField, RosterProblem } from "./types.js";

/** Further cells that are not read are named in their fighters' own notes alone. */
const MOST_UNREAD = 20;
const TOTAL = /^(?:(?:grand )?totals?|sum|summe|average):?$/i;

/** How the file as a whole writes its numbers. */
function conventionsOf({ rows, separator }: Table, columns: Columns): Conventions {
  const textsOf = (field: ColumnField): string[] =>
    columns.has(field) ? rows.map((row) => shownCell(columns.cell(field, row)).slice(0, LONGEST_VALUE)) : [];
  const marks = new Set<string | undefined>();
  for (const field of columns.fields.filter(
    (it) => it !== "name" && it !== "tagLine" && !columns.isOptional(it),
  )) {
    for (const row of rows) {
      const cell = columns.cell(field, row);
      if (typeof cell === "string" && cell.length < LONGEST_VALUE) marks.add(provenDecimalMark(cell));
    }
  }
  const isPercent = (text: string): boolean => {
    const bare = decimalIn(text) ?? 0;
    return bare > 1 && bare <= 100;
  };
  const scales = CHANCE_FIELDS.map((field) => {
    const isHeadedSo = /%|percent|pct/i.test(columns.nameOf(field) ?? "");
    return [field, textsOf(field).some(isPercent) ? (isHeadedSo ? "percent" : "mixed") : undefined];
  });
  const point = marks.has(".");
  const comma = marks.has(",");
  return {
    decimalMark: point === comma ? undefined : point ? "." : ",",
    likelyThousandsMark: separator === ";" ? "." : ",",
    scales: Object.fromEntries(scales),
  };
}

/** A fighter with a loss for each cell of its row that would change a fight and could not be read. */
function withUnread(fighter: NamedFighter, unread: readonly RosterProblem[]): NamedFighter {
  const losses = unread
    // A column of "Tactics" that does not read is advice to the game master.
    .filter(({ field }) => field !== "tactics" && !SOURCE_FIELDS.some((each) => each === field))
    .map(
      ({ column, field, value, message }): Loss => ({
        feature: `The column ${quote(column)}`,
        text: value,
        lost: `the cell (${message.replace(/\.$/, "")})`,
        part: field,
      }),
    );
  return losses.length > 0 ? { ...fighter, losses: [...(fighter.losses ?? []), ...losses] } : fighter;
}

/** The fighters of the rows that are right, and the problems of the others. */
export function readRows(
  table: Table,
  columns: Columns,
  notes: Notes,
): { fighters: NamedFighter[]; problems: RosterProblem[] } {
  const last = table.rows.at(-1);
  const total = last && TOTAL.test(shownCell(columns.cell("name", last))) ? last : undefined;
  // A sum of chances is above 1, and would make the others look like percentages.
  const conventions = conventionsOf({ ...table, rows: table.rows.filter((row) => row !== total) }, columns);
  const fighters: NamedFighter[] = [];
  const problems: RosterProblem[] = [];
  const unread: RosterProblem[] = [];
  const firstRows = new Map<string, number>();
  if (!columns.has("health") && !columns.hasHeroes())
    notes.add("There is no health column, so everyone has 100 health");
  for (const row of table.rows) {
    const reading = new RowReading(row, columns, conventions);
    reading.checkWidth(table.width);
    const name = reading.values.name as string | undefined;
    if (row === total) {
      // Only a total that happens to be a whole fighter can be mistaken for one.
      const isFighter = reading.problems.length === 0;
      notes.add(
        isFighter ? "The last row may be a total, but is read as a fighter" : "A row of totals is not read",
        `row ${row.number}`,
      );
      if (!isFighter) continue;
    }
    if (name !== undefined) {
      const first = firstRows.get(nameKey(name));
      if (first === undefined) firstRows.set(nameKey(name), row.number);
      else
        reading.fail(
          "name",
          `${quote(name)} comes twice: it is also in row ${first}.`,
          "Rename or remove one.",
        );
    }
    for (const problem of reading.problems)
      problems.push({ row: row.number, fighter: name, ...problem, option: "skipBadRows" });
    if (reading.problems.length > 0 || name === undefined) continue;
    fighters.push(withUnread({ ...inFieldOrder(reading.values), name }, reading.unread));
    for (const note of reading.notes) notes.addForFighter(note, name);
    unread.push(...reading.unread.map((problem) => ({ row: row.number, fighter: name, ...problem })));
  }
  for (const problem of withoutRepeats(unread).slice(0, MOST_UNREAD))
    notes.addAside(`A cell is not read: ${problemText(problem, notes.spelling).replace(/\.$/, "")}`);
  return { fighters: table.oldNotes ? withNotesByName(fighters, table.oldNotes) : fighters, problems };
}
