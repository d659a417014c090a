import { fighterProblems, inFieldOrder, type NamedFighter } from "../combat/fighter.js";
import { nameKey, quote } from "../input/text.js";
import type { CellContext } from "./cells/context.js";
import { RANGE_NOTE } from "./cells/damage.js";
import { readField, type Value } from "./cells/field.js";
import { decimalIn, provenDecimalMark } from "./cells/numbers.js";
import type { Columns } from "./columns.js";
import { COLUMN_FIELDS } from "./headings.js";
import type { Notes } from "./notes.js";
import { problemOf } from "./problems.js";
import { type Row, shownCell, type Table } from "./sheet.js";
import type { ColumnField, RosterProblem } from "./types.js";

type Values = { [Field in ColumnField]?: Value };
type Conventions = Omit<CellContext, "note">;

const LONGEST_VALUE = 200;
const TOTAL = /^(?:(?:grand )?totals?|sum|summe|average):?$/i;

/** How the file as a whole writes its numbers. */
function conventionsOf({ rows, separator }: Table, columns: Columns): Conventions {
  const textsOf = (field: ColumnField): string[] =>
    columns.has(field) ? rows.map((row) => shownCell(columns.cell(field, row)).slice(0, LONGEST_VALUE)) : [];
  const marks = new Set<string | undefined>();
  for (const field of COLUMN_FIELDS.filter(
    (it) => it !== "name" && it !== "tagLine" && columns.has(it) && !columns.isOptional(it),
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
  const scale = /%|percent|pct/i.test(columns.nameOf("accuracy") ?? "") ? "percent" : "mixed";
  const point = marks.has(".");
  const comma = marks.has(",");
  return {
    decimalMark: point === comma ? undefined : point ? "." : ",",
    likelyThousandsMark: separator === ";" ? "." : ",",
    accuracyScale: textsOf("accuracy").some(isPercent) ? scale : undefined,
  };
}

/** Reads one row, and gathers everything that is wrong with it. */
class RowReading {
  readonly values: Values = {};
  readonly problems: RosterProblem[] = [];
  readonly notes = new Set<string>();
  private readonly failed = new Set<ColumnField>();

  constructor(
    private readonly row: Row,
    private readonly columns: Columns,
    conventions: Conventions,
  ) {
    const context = { ...conventions, note: (text: string) => this.notes.add(text) };
    for (const field of COLUMN_FIELDS) {
      try {
        this.values[field] = readField(field, columns.cell(field, row), context);
      } catch (error) {
        const { message, cure } = problemOf(error);
        this.fail(field, message, cure);
      }
    }
    this.joinRange();
    this.checkWhole();
  }

  fail(field: ColumnField, message: string, cure: string): void {
    this.failed.add(field);
    const value = shownCell(this.columns.cell(field, this.row)).slice(0, LONGEST_VALUE);
    this.problems.push({ column: this.columns.nameOf(field, this.row), field, value, message, cure });
  }

  checkWidth(width: number | undefined): void {
    if (width === undefined) return;
    if ((this.row.width ?? width) < this.columns.names.length)
      this.notes.add("Rows with fewer cells than there are headings are read from the left");
    if (this.row.cells.length <= width) {
      // An unquoted 1,200 pushes an empty last cell past the headings, and nothing else shows it.
      if ((this.row.width ?? width) > width)
        this.notes.add(
          "Rows have more separators than the headings do, so check that no cell was split in two",
        );
      return;
    }
    // Only words can spill from the last column. A figure there was pushed out of a column further left.
    const spilt = Array.from(this.row.cells.slice(width - 1), shownCell);
    const isWords = spilt.every((text) => /^\p{L}{2}/u.test(text));
    if (isWords && !this.columns.isUsed(width - 1)) {
      this.notes.add("Text in the last column has separators in it, and what follows them is not read");
      return;
    }
    const value = shownCell(this.row.cells.at(-1)).slice(0, LONGEST_VALUE);
    this.problems.push({
      column: `#${this.row.cells.length}`,
      value,
      message: `${quote(value)} is past the last heading, so the row's cells may be shifted.`,
      cure: "Put quotation marks around any cell that holds the separator, or add a heading.",
    });
  }

  private joinRange(): void {
    const { minDamage: low, maxDamage: high, damage } = this.values;
    if (low === undefined) {
      if (high !== undefined && this.columns.has("minDamage")) this.notes.add("An empty minimum damage is 0");
    } else if (high === undefined) {
      if (!this.failed.has("maxDamage") && (this.columns.has("maxDamage") || damage !== undefined))
        this.fail("minDamage", `The minimum damage ${low} has no maximum.`, "Give both, or neither.");
    } else if (low > high) {
      this.fail("minDamage", `The minimum damage ${low} is above the maximum ${high}.`, "Swap them.");
    } else if (damage === undefined) {
      Object.assign(this.values, { damage: `${low}-${high}`, maxDamage: undefined });
      this.notes.add(RANGE_NOTE);
    }
  }

  private checkWhole(): void {
    const { values, columns, failed } = this;
    if (values.name === undefined && columns.has("name") && !failed.has("name"))
      this.fail("name", "name is missing.", "Write a name, or remove the row.");
    if (values.health === undefined && columns.has("health")) this.notes.add("An empty health is 100");
    const aims = (["accuracy", "attackBonus"] as const).filter((field) => columns.has(field));
    if (aims.length > 0 && aims.every((field) => values[field] === undefined))
      this.notes.add("With no accuracy or attack bonus, every attack lands");
    for (const { field, message } of fighterProblems(values)) {
      if (field !== "damage") {
        this.fail(field, message, `Empty this cell (${quote(values[field])}), or map the column to use.`);
        continue;
      }
      const isAlone = this.row.cells.filter((cell) => cell !== undefined).length === 1;
      const titleCure = isAlone ? " If the row is only a title, end it with a colon." : "";
      const source = (["damage", "maxDamage"] as const).find((it) => columns.has(it));
      if (source && !failed.has("damage") && !failed.has("maxDamage") && !failed.has("minDamage"))
        this.fail(
          source,
          "damage is missing.",
          `Write it, as in 2d6+3, or 0 for a fighter who does no harm.${titleCure}`,
        );
    }
  }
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
  const firstRows = new Map<string, number>();
  if (!columns.has("health")) notes.add("There is no health column, so everyone has 100 health");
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
    fighters.push({ ...inFieldOrder(reading.values), name });
    for (const note of reading.notes) notes.add(note, quote(name));
  }
  return { fighters, problems };
}
