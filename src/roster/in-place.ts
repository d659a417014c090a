// A fighter that is written in place, as in `Hulk,health=200` or `{ name: Hulk, hp: 200 }`, and not in a roster.
import { fighterProblems } from "../combat/fighter/checks.js";
import { alternativeTo, type Fighter, kindOf, type NamedFighter } from "../combat/fighter/fields.js";
import { InputError } from "../input/errors.js";
import { quote, singularsOf } from "../input/text.js";
import { changeHero, HERO_FIELDS, withClass } from "../srd/heroes.js";
import { readCell } from "./cells/field.js";
import { isListField, withTypes } from "./cells/lists.js";
import { fieldNamed, headingKey } from "./headings.js";

/** Fields that a record's own check has yet to pass. */
export type Fields = Record<string, unknown>;

/** Finds fighters by name. */
export interface Names {
  has(name: string): boolean;
  /** Refuses a name that it does not know. */
  find(name: string): NamedFighter;
  /** Told of what was assumed. */
  note?(text: string): void;
}

const COUNT_KEYS = ["count", "number", "quantity", "qty"];

/** A word that is no field comes back as it is, for the record's own check to refuse. */
const keyNamed = (word: string): string =>
  COUNT_KEYS.includes(headingKey(word)) ? "count" : (fieldNamed(word) ?? word);

/** PowerShell turns the commas of an unquoted `name=Knight,health=80` into spaces. */
export function withCommasRestored(text: string): string {
  if (text.includes(",")) return text;
  return text.replace(/ (\w+)=/g, (whole, word: string) =>
    fieldNamed(word) || keyNamed(word) === "count" ? `,${word}=` : whole,
  );
}

/** Digits in quotation marks, or from YAML, as the number that they spell. */
export const asNumber = (value: unknown): unknown =>
  typeof value === "string" && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value;

/** A value that the record takes stays as it was given. Any other is read as a sheet's cell is. */
function fieldsFrom(key: string, given: unknown, names: Names): Fields {
  const value = kindOf(key) === "whole" || key === "count" ? asNumber(given) : given;
  const field = key as keyof Fighter;
  if (typeof value === "object") return { [field]: isListField(field) ? withTypes(field, value) : value };
  if (!fighterProblems({ [field]: value }).some((problem) => problem.field === field))
    return { [field]: value };
  const cell = readCell(field, String(given));
  if (!cell.ok && isListField(field) && field !== "actions")
    throw new InputError(`${field}: ${cell.message}`);
  // The record's own check names the fighter, and points at the place in dice.
  if (!cell.ok || given === "") return { [field]: value };
  const notes = cell.value === undefined ? ["It counts as empty, so the field has its default."] : cell.notes;
  for (const text of notes) names.note?.(`${field} ${quote(given)}: ${text}`);
  return { ...cell.implied, [field]: cell.value };
}

/** The fields that pairs of a heading and a value give. */
export function fieldsOf(pairs: readonly (readonly [string, unknown])[], names: Names): Fields {
  const given = new Set<string>();
  const fields = new Map<string, unknown>();
  for (const [heading, value] of pairs) {
    const key = keyNamed(heading);
    if (given.has(key)) throw new InputError(`${key} is given twice.`);
    for (const [each, read] of Object.entries(fieldsFrom(key, value, names)))
      if (!given.has(each)) fields.set(each, read);
    given.add(key);
  }
  return Object.fromEntries(fields);
}

/** A record with some fields changed. A hero follows its new level or weapon, and a new damage takes the place of the maxDamage that it had. */
export function changed(base: Fighter, changes: Fields): Fields {
  const basis = Object.entries(changes).filter(([field]) => HERO_FIELDS.some((each) => each === field));
  const rebuilt = basis.length > 0 ? changeHero(base, Object.fromEntries(basis)) : base;
  const kept = Object.entries(rebuilt).filter(([field]) => !((alternativeTo(field) ?? "") in changes));
  return withClass({ ...Object.fromEntries(kept), ...changes }) as Fields;
}

function pairsIn(text: string): [string, string][] {
  // A comma ends a value only before the next field, so a tag line may hold commas.
  return text.split(/,(?=\s*\w+\s*=)/).map((pair) => {
    const [, heading, value = ""] = /^\s*(\w+)\s*=(.*)$/s.exec(pair) ?? [];
    if (heading === undefined) throw new InputError(`${quote(pair)} is not of the form field=value.`);
    return [heading, value.trim()];
  });
}

/** The name and the count in `Goblin x3`, `3x Goblin` or `3 goblins`. */
export function splitCount(text: string, names: Names): { name: string; count?: number } {
  if (names.has(text)) return { name: text };
  const [, before, after] = /^(.*\S)(?: x| ?[×*]) ?(\d+)$/is.exec(text) ?? [];
  const [, count, name] =
    before === undefined ? (/^(\d+) ?[x×*]? (.+)$/is.exec(text) ?? []) : ["", after, before];
  if (name === undefined) return { name: text };
  return { name: singularsOf(name).find((each) => names.has(each)) ?? name, count: Number(count) };
}

function countedFighter(text: string, names: Names): Fighter & { count?: number } {
  const { name, count } = splitCount(text, names);
  return count === undefined ? names.find(name) : { ...names.find(name), count };
}

/** The entry that a text names, writes out, or names and changes. One without a name is called `fallbackName`. */
export function entryWritten(typed: string, names: Names, fallbackName: string): Fighter {
  if (names.has(typed)) return names.find(typed);
  const text = withCommasRestored(typed.trim());
  if (!text.includes("=")) return countedFighter(text, names);
  const [, name, changes = text] = /^([^=]+),(\s*\w+\s*=.*)$/s.exec(text) ?? [];
  const base = name === undefined ? {} : countedFighter(name.trim(), names);
  return { name: fallbackName, ...changed(base, fieldsOf(pairsIn(changes), names)) };
}
