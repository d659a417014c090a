import { alternativeTo } from "../combat/fighter/fields.js";
import { quote } from "../input/text.js";
import { classNamed, HERO_FIELDS } from "../srd/heroes.js";
import { hasAttackBonus } from "./cells/damage.js";
import { hasReadableAction } from "./cells/lists.js";
import { armorFieldOf, isPerRound } from "./column-doubts.js";
import { BY_NUMBER, COLUMN_FIELDS, headingKey, mappedColumns, meaningOf } from "./headings.js";
import type { Notes } from "./notes.js";
import { type Cell, isNothing, type Row, shownCell, type Table } from "./sheet.js";
import type { ColumnField, ReadOptions, RosterProblem } from "./types.js";
import { columnList, healthInDoubt, missingColumns, noteUnused } from "./unread-columns.js";

/** The fields that exclude this one. Mapping one settles it, so the others are no longer guessed. */
function alternativesTo(field: ColumnField): ColumnField[] {
  const other = alternativeTo(field === "minDamage" ? "maxDamage" : field);
  if (other === undefined) return [];
  return other === "maxDamage" ? ["minDamage", other] : [other];
}

/** Each column's name. One without a heading, or with the heading of an earlier one, is known by its number. */
function columnNames({ headings, rows, width }: Table): string[] {
  const isUsed = (index: number): boolean => rows.some(({ cells }) => cells[index] !== undefined);
  const seen = new Set<string>();
  const longest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from(
    { length: Math.max(headings.length, Math.min(width ?? longest, longest)) },
    (_, index) => {
      const heading = headings[index] ?? "";
      if (heading === "") return isUsed(index) ? `#${index + 1}` : "";
      const name = seen.has(heading) ? `${heading} #${index + 1}` : heading;
      seen.add(heading);
      return name;
    },
  );
}

/** The place of the column that a map names, or -1. */
export function findColumn(names: readonly string[], wanted: string): number {
  if (wanted === "") return -1;
  const exact = names.indexOf(wanted);
  const key = headingKey(wanted);
  if (exact >= 0 || key === "") return exact;
  const alike = names.findIndex((name) => headingKey(name) === key);
  return alike < 0 && BY_NUMBER.test(wanted) && names[Number(key) - 1] ? Number(key) - 1 : alike;
}

/** Which columns of a table hold which field. */
export class Columns {
  readonly names: string[];
  readonly problems: RosterProblem[] = [];
  /** A field has several columns only if they never disagree, as when some entries say `hp` and some `health`. */
  private readonly places = new Map<ColumnField, number[]>();
  private readonly optional = new Set<ColumnField>();

  constructor(
    readonly table: Table,
    map: ReadOptions["map"],
    notes: Notes,
  ) {
    this.names = columnNames(table);
    const settled = this.applyMap(map);
    const taken = new Set([...this.places.values()].flat());
    const meanings = table.headings.map((heading, index) =>
      taken.has(index) ? undefined : meaningOf(heading),
    );
    for (const field of COLUMN_FIELDS.filter((candidate) => !settled.has(candidate))) {
      for (const rank of ["usual", "kind", "loose"]) {
        // Bare "Min" and "Max" columns beside "Damage" are about something else.
        if (this.has(field) || (rank === "loose" && this.hasAlternativeTo(field))) break;
        const found = meanings.flatMap((it, index) => (it?.field === field && it.rank === rank ? index : []));
        if (found.length === 0) continue;
        this.places.set(field, found);
        this.checkAgreement(field, found);
        if (rank === "loose") notes.add(`The column ${quote(this.nameOf(field))} is read as ${field}`);
      }
    }
    const isEnough = this.has("name") && (this.has("damage") || this.has("maxDamage"));
    for (const [place, meaning] of meanings.entries()) {
      if (meaning?.rank !== "further") continue;
      const { field } = meaning;
      if (settled.has(field) || this.has(field) || this.hasAlternativeTo(field)) continue;
      this.places.set(field, [place]);
      if (isEnough) this.optional.add(field);
    }
    // Without a class and a level, "Weapon" may well hold the damage, and is left to be offered for that.
    if (!this.hasHeroes() && !isEnough)
      for (const field of HERO_FIELDS) if (!settled.has(field)) this.places.delete(field);
    if (this.hasActionsThatRead()) this.optional.delete("actions");
    if (!settled.has("attacks")) this.dropAttacksCountedInDamage(notes);
    if (!settled.has("armor") && !settled.has("armorClass")) this.settleArmor(notes);
    this.problems.push(...missingColumns(this), ...(settled.has("health") ? [] : healthInDoubt(this, notes)));
    noteUnused(this, notes);
  }

  /** Whether the file makes sense without a field's column, which nobody asked for. A bad cell there is only a note. */
  isOptional(field: ColumnField): boolean {
    return this.optional.has(field);
  }

  /** Whether any field is read from the column at a place. */
  isUsed(place: number): boolean {
    return [...this.places].some(([field, places]) => places.includes(place) && !this.isOptional(field));
  }

  /** Whether some row names one of the twelve classes, and so needs no figures of its own. */
  hasHeroes(): boolean {
    return this.has("level") && this.table.rows.some((row) => classNamed(this.cell("class", row)));
  }

  private hasAlternativeTo(field: ColumnField): boolean {
    return alternativesTo(field).some((other) => this.has(other));
  }

  /** The fields that have a column, in the record's order. */
  get fields(): ColumnField[] {
    return COLUMN_FIELDS.filter((field) => this.has(field));
  }

  has(field: ColumnField): boolean {
    return this.places.has(field);
  }

  /** The name of the column that holds a field, in one row or in general. */
  nameOf(field: ColumnField, row?: Row): string | undefined {
    return this.names[this.placeOf(field, row)];
  }

  cell(field: ColumnField, row: Row): Cell | undefined {
    return this.has(field) ? row.cells[this.placeOf(field, row)] : undefined;
  }

  private placeOf(field: ColumnField, row?: Row): number {
    const places = this.places.get(field) ?? [];
    const isThere = (place: number): boolean => row?.cells[place] !== undefined;
    return places.find((place) => !isNothing(row?.cells[place])) ?? places.find(isThere) ?? places[0] ?? -1;
  }

  private applyMap(map: ReadOptions["map"]): Set<ColumnField> {
    const settled = new Set<ColumnField>();
    for (const field of COLUMN_FIELDS) {
      const wanted = mappedColumns(map, field);
      const place = wanted.map((column) => findColumn(this.names, column)).find((index) => index >= 0);
      if (wanted.includes("")) settled.add(field);
      if (place === undefined) continue;
      this.places.set(field, [place]);
      for (const other of [field, ...alternativesTo(field)]) settled.add(other);
    }
    return settled;
  }

  private checkAgreement(field: ColumnField, places: readonly number[]): void {
    if (places.length === 1) return;
    for (const { number, cells } of this.table.rows) {
      const values = new Set(
        places.flatMap((place) => (isNothing(cells[place]) ? [] : shownCell(cells[place]))),
      );
      if (values.size < 2) continue;
      const choices = places.map((place) => this.names[place] ?? "");
      const message = `More than one column could be ${field}: ${columnList(choices)}. Row ${number} has ${columnList([...values])}.`;
      this.problems.push({ field, message, cure: "Choose one.", option: "map", choices });
      return;
    }
  }

  /** The places of the columns that no field is read from. */
  unused(): number[] {
    const used = new Set([...this.places.values()].flat());
    return this.names.flatMap((name, index) => (name === "" || used.has(index) ? [] : index));
  }

  textsAt(place: number): string[] {
    return this.table.rows.flatMap(({ cells }) => (isNothing(cells[place]) ? [] : shownCell(cells[place])));
  }

  /** If any action reads, the column is in Ogrefall's notation, and one that does not is a slip to be mended. */
  private hasActionsThatRead(): boolean {
    return (
      this.isOptional("actions") &&
      this.table.rows.some((row) => hasReadableAction(this.cell("actions", row)))
    );
  }

  private dropAttacksCountedInDamage(notes: Notes): void {
    const [damage = "", attacks] = [this.nameOf("damage"), this.nameOf("attacks")];
    if (attacks === undefined || !isPerRound(damage)) return;
    this.places.delete("attacks");
    notes.add(
      `${quote(damage)} is the damage of a whole round, so it is not multiplied by ${quote(attacks)}`,
    );
  }

  /** Beside a bonus to hit and no armor class, "Armor" may well be that. */
  private settleArmor(notes: Notes): void {
    const name = this.nameOf("armor");
    if (name === undefined || this.has("armorClass")) return;
    // Whoever spells both fields as the record does, as Ogrefall's own files do, means them.
    if (name === "armor" && this.nameOf("attackBonus") === "attackBonus") return;
    if (!this.has("attackBonus") && !this.textsAt(this.placeOf("damage")).some(hasAttackBonus)) return;
    const field = armorFieldOf(this.textsAt(this.placeOf("armor")));
    const [asClass, asArmor] = [notes.spelling.map("armorClass", name), notes.spelling.map("armor", name)];
    if (field === undefined) {
      this.problems.push({
        column: name,
        message: `${quote(name)} could be armor class (AC), or armor of which each full 10 takes 1 off a hit.`,
        cure: `For armor class, use ${asClass}. For armor, use ${asArmor}.`,
      });
    } else if (field === "armorClass") {
      this.places.set(field, this.places.get("armor") ?? []).delete("armor");
      notes.add(
        `${quote(name)} is read as armor class (AC), as attacks have a bonus to hit. If it is not, use ${asArmor}`,
      );
    }
  }
}
