import { InputError } from "./errors.js";
import { guess, quote, suggestion, withCommas } from "./text.js";

/** Whether a value is an object with fields, and not a list. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns `value` if it is a whole number from `min` to `max`, and refuses it otherwise. */
export function wholeNumber(value: unknown, what: string, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(
    `${what} must be a whole number from ${withCommas(min)} to ${withCommas(max)}, not ${quote(value)}.`,
  );
}

/** Returns `value` if it is one of `choices`, and refuses it otherwise. */
export function oneOf<const Choice>(value: unknown, what: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const meant =
    typeof value === "string"
      ? guess(value, choices.filter((each) => typeof each === "string") as string[])
      : "";
  throw new InputError(
    `${what} must be one of ${choices.map(quote).join(", ")}, not ${quote(value)}.${meant}`,
  );
}

/** Refuses a field that is not one of `known`. It would be passed over in silence, and then kept in a recording. */
export function checkFields(value: object, what: string, known: readonly string[]): void {
  for (const field in value) {
    if (known.includes(field) || Reflect.get(value, field) === undefined) continue;
    throw new InputError(`${what} has no field ${quote(field)}.${suggestion(field, known)}`);
  }
}

/** Refuses options that a function does not know. `call` is a right call of it, for one who passed something else. */
export function checkOptions(options: unknown, call: string, known: readonly string[]): void {
  if (!isObject(options))
    throw new InputError(`The options must be an object, not ${quote(options)}. Write ${call}.`);
  const unknown = Object.keys(options).find((key) => !known.includes(key) && options[key] !== undefined);
  if (unknown === undefined) return;
  const hint = guess(unknown, known) || ` Its options are ${known.join(", ")}, as in ${call}.`;
  throw new InputError(`${call.slice(0, call.indexOf("("))} has no option ${quote(unknown)}.${hint}`);
}

/** The item at an index that the caller knows to be in range. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
}
