// What follows from the table of fields.

import { withoutFields } from "../../input/values.js";
import { type FieldFacts, TABLE } from "./field-table.js";
import type { Kind, KindName, Range } from "./kinds.js";
import type { Fighter } from "./record.js";

export { TARGETS } from "./kinds.js";
export type { Fighter, NamedFighter, Targets } from "./record.js";

type Table = typeof TABLE;

/** The fields whose entries have some facts. */
export type FieldWith<Facts> = {
  [Field in keyof Table]: Table[Field] extends Facts ? Field : never;
}[keyof Table];

export const FIELDS: Readonly<Record<keyof Fighter, FieldFacts>> = TABLE;

/** Every field of the record, in the order that files list them. */
export const FIGHTER_FIELDS = Object.keys(FIELDS) as readonly (keyof Fighter)[];

export const isField = (key: string): key is keyof Fighter => Object.hasOwn(FIELDS, key);

/** The name of a field's kind. Undefined for a word that is no field. */
export const kindOf = (key: string): KindName | undefined =>
  isField(key) ? FIELDS[key].kind.name : undefined;

/** One fact of each field that has it. */
export function byField<Fact>(factOf: (facts: FieldFacts) => Fact | undefined): {
  [Field in keyof Fighter]?: Fact;
} {
  const facts = FIGHTER_FIELDS.map((field) => [field, factOf(FIELDS[field])]);
  return Object.fromEntries(facts.filter(([, fact]) => fact !== undefined));
}

export const FIELD_DEFAULTS = byField((facts) => facts.default) as {
  readonly [Field in FieldWith<{ default: unknown }>]: NonNullable<Fighter[Field]>;
};

/** The least and the most that each whole-number field may be. */
export const FIELD_RANGES = byField(({ kind }) => (kind.name === "whole" ? kind.range : undefined)) as {
  readonly [Field in FieldWith<{ kind: Kind<"whole"> }>]: Range;
};

/** The fields that make a fighter more than its plain attack. */
export const TURN_FIELDS = FIGHTER_FIELDS.filter((field) => FIELDS[field].reach === "turn");

/** The fields that tell of a fighter's rating and its source. */
export const SOURCE_FIELDS = FIGHTER_FIELDS.filter((field) => FIELDS[field].reach === "none");

/** Whether all that a fighter does is its plain attack, turn after turn. */
export function isPlain(record: Fighter): boolean {
  return TURN_FIELDS.every((field) => {
    const value = record[field];
    return !value || (Array.isArray(value) && value.length === 0);
  });
}

/** Pairs of fields of which a record may have only one. */
export const ALTERNATIVES = [
  ["damage", "maxDamage"],
  ["accuracy", "attackBonus"],
] as const;

/** The field that a record cannot have together with this one. */
export function alternativeTo(field: string): keyof Fighter | undefined {
  return ALTERNATIVES.find((pair) => pair.some((each) => each === field))?.find((each) => each !== field);
}

/** A record with one field set, in place of its alternative, or emptied. */
export function withValue<Entry extends object>(record: Entry, field: string, value: unknown): Entry {
  return withoutFields({ ...record, [field]: value }, [
    value === undefined ? field : (alternativeTo(field) ?? ""),
  ]);
}

/** The fields of the record that something has, in the order that files list them, and nothing else of it. */
export function inFieldOrder(source: { readonly [Field in keyof Fighter]?: unknown }): Fighter {
  const given = FIGHTER_FIELDS.filter((field) => source[field] !== undefined);
  return Object.fromEntries(given.map((field) => [field, source[field]]));
}
