import { InputError, noSuch } from "./errors.js";
import { quote } from "./text.js";

/** One piece of content. Its own numbers, texts and flags are its tuning, which recordings carry. */
export interface Entry {
  /** Unique within its kind. Commands and recordings name the entry by it. */
  readonly id: string;
}

/** A game's content: ordered lists of entries, by kind. */
export type Content = { readonly [kind: string]: readonly Entry[] };

export const MOST_ENTRIES = 200;
const LONGEST_TEXT = 200;

/** Refuses entries without an id or with a repeated one. `check` adds the kind's own demands. */
export function checkEntries<Kind extends Entry>(
  entries: readonly Kind[],
  kind: string,
  check: (entry: Kind, what: string) => void,
): void {
  if (entries === undefined) {
    throw new InputError(`The content has no ${kind}. To add to the stock content, spread that into yours.`);
  }
  if (!Array.isArray(entries) || entries.length > MOST_ENTRIES) {
    throw new InputError(`${kind} must be a list of at most ${MOST_ENTRIES} entries.`);
  }
  const ids = new Set<string>();
  for (const entry of entries as readonly Kind[]) {
    const id = checkLabel(entry?.id, `The id of each entry in ${kind}`);
    if (ids.has(id)) throw new InputError(`The id ${quote(id)} is used twice in ${kind}.`);
    ids.add(id);
    check(entry, `${quote(id)} in ${kind}:`);
  }
}

/** Returns `value` if it is short text that is not blank, and refuses it otherwise. */
export function checkLabel(value: unknown, what: string): string {
  if (typeof value === "string" && value.trim() !== "" && value.length <= LONGEST_TEXT) return value;
  throw new InputError(`${what} must be text of 1 to ${LONGEST_TEXT} characters, not ${quote(value)}.`);
}

/** Refuses an entry that lacks a method. */
export function checkMethod(entry: Entry, name: string, what: string): void {
  if (typeof Reflect.get(entry, name) !== "function")
    throw new InputError(`${what} it needs a ${name}() method.`);
}

/** The entry with this id. `what` names the kind in an error. */
export function entryById<Kind extends Entry>(entries: readonly Kind[], id: unknown, what: string): Kind {
  for (const entry of entries) if (entry.id === id) return entry;
  throw noSuch(
    what,
    id,
    entries.map((entry) => entry.id),
  );
}

/** `base` with the entries of `extra` after its own. Kinds that `base` lacks are another game's. */
export function extendContent<Base extends Content>(base: Base, extra: Partial<Base>): Base {
  const lists = Object.entries(base).map(([kind, entries]) => [kind, [...entries, ...(extra[kind] ?? [])]]);
  return Object.fromEntries(lists) as Base;
}
