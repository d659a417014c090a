import { fighterProblems } from "../combat/fighter/checks.js";
import { alternativeTo, type Fighter } from "../combat/fighter/fields.js";
import type { Loss } from "../combat/fighter/record.js";
import { migratedFighter } from "../combat/fighter/word-migration.js";
import { quote } from "../input/text.js";
import { classNamed, withClass } from "../srd/heroes.js";
import type { CellContext } from "./cells/context.js";
import { RANGE_NOTE } from "./cells/damage.js";
import { readField, type Value } from "./cells/field.js";
import type { Columns } from "./columns.js";
import { cellOf } from "./formats/entries.js";
import { problemOf } from "./problems.js";
import { type Cell, type Row, shownCell } from "./sheet.js";
import type { ColumnField, RosterProblem } from "./types.js";

type Values = { [Field in ColumnField]?: Value };
export type Conventions = Omit<CellContext, "note" | "imply">;

export const LONGEST_VALUE = 200;
const DAMAGE_FIELDS = ["damage", "maxDamage", "minDamage"] as const;

const oldCell = (old: Fighter, field: ColumnField): Cell | undefined =>
  field === "damage" || field === "actions" ? cellOf(old[field], true) : undefined;

/** Reads one row, and gathers everything that is wrong with it. */
export class RowReading {
  readonly values: Values = {};
  readonly problems: RosterProblem[] = [];
  /** Bad cells in columns that the file can do without. */
  readonly unread: RosterProblem[] = [];
  readonly notes = new Set<string>();
  private readonly failed = new Set<ColumnField>();

  constructor(
    private readonly row: Row,
    private readonly columns: Columns,
    conventions: Conventions,
  ) {
    const implied: Fighter = {};
    const context: CellContext = {
      ...conventions,
      note: (text) => this.notes.add(text),
      imply: (fields) => Object.assign(implied, fields),
    };
    // Only the CSV that release 1.1 wrote has this heading, and its words are as that release read them.
    const old = columns.nameOf("losses") === "importLoss" ? this.migratedCells() : {};
    for (const field of columns.fields) {
      try {
        this.values[field] = readField(field, oldCell(old, field) ?? columns.cell(field, row), context);
      } catch (error) {
        const { message, cure } = problemOf(error);
        this.fail(field, message, cure);
      }
    }
    for (const field of Object.keys(implied) as (keyof Fighter)[])
      if (this.values[alternativeTo(field) ?? field] === undefined) this.values[field] ??= implied[field];
    if (old.losses) this.values.losses = [...((this.values.losses ?? []) as readonly Loss[]), ...old.losses];
    this.joinRange();
    this.addClass();
    this.checkWhole();
  }

  private migratedCells(): Fighter {
    const textOf = (field: ColumnField): string | undefined =>
      shownCell(this.columns.cell(field, this.row)) || undefined;
    return migratedFighter({ damage: textOf("damage"), actions: textOf("actions") });
  }

  fail(field: ColumnField, message: string, cure: string): void {
    this.failed.add(field);
    const value = shownCell(this.columns.cell(field, this.row)).slice(0, LONGEST_VALUE);
    const list = this.columns.isOptional(field) ? this.unread : this.problems;
    list.push({ column: this.columns.nameOf(field, this.row), field, value, message, cure });
    if (list === this.unread) this.values[field] = undefined;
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
    } else if (Number(low) > Number(high)) {
      this.fail("minDamage", `The minimum damage ${low} is above the maximum ${high}.`, "Swap them.");
    } else if (damage === undefined) {
      Object.assign(this.values, { damage: `${low}-${high}`, maxDamage: undefined });
      this.notes.add(RANGE_NOTE);
    }
  }

  private addClass(): void {
    if (this.problems.length > 0 || !classNamed(this.values.class)) return;
    try {
      Object.assign(this.values, withClass(this.values as Fighter));
    } catch (error) {
      const { message } = problemOf(error);
      this.failed.add("damage");
      this.problems.push({ message, cure: "Mend the hero's row." });
    }
  }

  private checkWhole(): void {
    const { values, columns, failed } = this;
    if (values.name === undefined && columns.has("name") && !failed.has("name"))
      this.fail("name", "name is missing.", "Write a name, or remove the row.");
    if (values.health === undefined && columns.has("health")) this.notes.add("An empty health is 100");
    const aims = (["accuracy", "attackBonus"] as const).filter((field) => columns.has(field));
    if (aims.length > 0 && values.actions === undefined && aims.every((field) => values[field] === undefined))
      this.notes.add("With no accuracy or attack bonus, every attack lands");
    // The actions have been checked, and matter here only if they stand in for damage.
    const rest = values.damage === undefined ? values : { ...values, actions: undefined };
    for (const { field, message } of fighterProblems(rest)) {
      if (field !== "damage") {
        this.fail(field, message, `Empty this cell (${quote(values[field])}), or map the column to use.`);
        continue;
      }
      const isAlone = this.row.cells.filter((cell) => cell !== undefined).length === 1;
      const titleCure = isAlone ? " If the row is only a title, end it with a colon." : "";
      const source = (["damage", "maxDamage", "actions"] as const).find((it) => columns.has(it));
      const [action] = this.unread.filter((problem) => problem.field === "actions");
      // Without damage, the actions were all that the fighter had.
      if (action) this.problems.push(action);
      else if (source && ![source, ...DAMAGE_FIELDS].some((each) => failed.has(each)))
        this.fail(
          source,
          "damage is missing.",
          `Write it, as in 2d6+3, or 0 for a fighter who does no harm.${titleCure}`,
        );
    }
  }
}
