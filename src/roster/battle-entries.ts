// A battle's set-up as people write it: with names such as "Goblin x3", and with keys and numbers spelt their own way.
import { isObject } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { findNamed, nameKey, quote } from "../input/text.js";
import { srdMonsters } from "../srd/bestiary.js";
import { HERO_CLASSES, withClass } from "../srd/heroes.js";
import { plainWord } from "./cells/numbers.js";
import { headingKey } from "./headings.js";
import {
  asNumber,
  changed,
  entryWritten,
  type Fields,
  fieldsOf,
  type Names,
  splitCount,
} from "./in-place.js";

/** The keys of a set-up that are not their own `headingKey`. */
const KEYS = new Map(
  Object.entries({
    party: "heroes players pcs",
    enemies: "enemy monsters foes",
    roundLimit: "roundlimit",
  }).flatMap(([key, others]) => others.split(" ").map((other) => [other, key])),
);

/** The keys whose value is one of a few words. */
const CHOICES = ["first", "surprised", "spacing", "rest"];

/** YAML's empty value counts as none. */
const givenIn = (record: object): [string, unknown][] =>
  Object.entries(record).filter(([, value]) => value !== null && value !== undefined);

function plainValue(key: string, value: unknown): unknown {
  if (key === "roundLimit") return asNumber(value);
  if (CHOICES.includes(key)) return typeof value === "string" ? plainWord(value).toLowerCase() : value;
  if (key === "next") return [value].flat().map(withPlainKeys);
  return key === "party" || key === "enemies" ? [value].flat().filter((entry) => entry !== null) : value;
}

/** A set-up, or one of its further battles, with its keys and plain values spelt as the library takes them. */
export function withPlainKeys(data: unknown): unknown {
  if (!isObject(data)) return data;
  const plain = new Map<string, unknown>();
  for (const [written, value] of givenIn(data)) {
    const key = KEYS.get(headingKey(written)) ?? headingKey(written);
    if (plain.has(key)) throw new InputError(`${key} is given twice, once as ${quote(written)}.`);
    plain.set(key, plainValue(key, value));
  }
  return Object.fromEntries(plain);
}

export const hasAttack = (record: object): boolean =>
  ["damage", "maxDamage", "actions"].some((field) => field in record);

function noteNamesake(name: string, fields: Fields, names: Names): void {
  if (!names.has(name) || Object.keys(changed(names.find(name), fields)).every((field) => field in fields))
    return;
  names.note?.(
    `${quote(name)} has a health and an attack of its own, so it takes nothing from its namesake. To change that fighter, write "${name},health=…,damage=…".`,
  );
}

/** A record with a known name changes that fighter, unless it has both a health and an attack of its own. */
function entryOf(given: unknown, names: Names): unknown {
  if (typeof given === "string") return entryWritten(given, names, "Fighter");
  if (!isObject(given)) return given;
  const written = fieldsOf(givenIn(given), names);
  const fields: Fields = { ...withClass(written) };
  const { name, ...changes } = fields;
  if (typeof name !== "string") return fields;
  if (hasAttack(fields) && "health" in fields) {
    if (!("class" in fields)) noteNamesake(name, fields, names);
    return fields;
  }
  const isOwn = (hasAttack(fields) || "health" in fields) && !names.has(splitCount(name, names).name);
  return isOwn ? fields : changed(entryWritten(name, names, name), changes);
}

/** A set-up with each entry of each side changed. What is wrong with its shape is left for the battle's own checks. */
export function withEachEntry(data: unknown, change: (entry: unknown) => unknown): unknown {
  const side = (holder: unknown, key: string): unknown => {
    const entries = isObject(holder) && holder[key];
    return Array.isArray(entries) ? { ...(holder as object), [key]: entries.map(change) } : holder;
  };
  const setup = side(side(data, "party"), "enemies");
  if (!isObject(setup) || !Array.isArray(setup.next)) return setup;
  return { ...setup, next: setup.next.map((battle) => side(battle, "enemies")) };
}

/** "Druid" is a class, and a monster of the SRD too. */
function refuseClassName(entry: unknown, names: Names): void {
  const isClass = typeof entry === "string" && HERO_CLASSES.some((name) => nameKey(name) === nameKey(entry));
  if (!isClass || !names.has(entry) || names.find(entry) !== findNamed(srdMonsters(), entry)) return;
  throw new InputError(
    `${quote(entry)} is both a class and a monster. Give the hero a level, as in "${entry} 5", or write "${entry},ally=true".`,
  );
}

/** A set-up with records in place of its names. The battle has yet to check it. */
export function withRecords(data: unknown, names: Names): unknown {
  for (const entry of isObject(data) && Array.isArray(data.party) ? data.party : [])
    refuseClassName(entry, names);
  return withEachEntry(data, (entry) => entryOf(entry, names));
}
