// Apart from the record's checks, so that a game without fighters does not load those.

import { InputError } from "../../input/errors.js";
import { givenFields } from "../../input/values.js";
import type { Fighter } from "./record.js";

/** Whether an object was made by a class, and not written as `{ … }`. */
export function isInstance(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype !== null && Object.getPrototypeOf(prototype) !== null;
}

/** The names of the getters that an object has from its classes. */
function gettersOf(value: object): string[] {
  if (!isInstance(value)) return [];
  const prototype = Object.getPrototypeOf(value);
  const members = Object.entries(Object.getOwnPropertyDescriptors(prototype));
  return [...members.filter(([, { get }]) => get).map(([name]) => name), ...gettersOf(prototype)];
}

/**
 * A fighter as a plain record. An instance of a class gives its fields and getters. One that also keeps other state,
 * as a subclass of `Avenger` may, gives its record through a `toFighter()` method.
 */
export function plainRecord(source: { readonly [Field in keyof Fighter]?: unknown }): Fighter {
  if (!isInstance(source)) return givenFields(source) as Fighter;
  if ("toFighter" in source && typeof source.toFighter === "function") return { ...source.toFighter() };
  if ("fighter" in source && typeof source.fighter === "function")
    throw new InputError("A Unit is no record. unit.fighter() gives its numbers, without any adjust().");
  const fields = [...Object.keys(source), ...gettersOf(source)].map((key) => [key, Reflect.get(source, key)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined && typeof value !== "function"));
}
