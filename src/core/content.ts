import { isObject } from "./checks.js";
import { InputError } from "./errors.js";
import type { Recording } from "./recording.js";
import { quote, suggestion } from "./text.js";

/** One piece of content. Its own numbers, texts and flags are its tuning, which recordings carry. */
export interface Entry {
  /** Unique within its kind. Commands and recordings name the entry by it. */
  readonly id: string;
}

/** A game's content: ordered lists of entries, by kind. */
export type Content = { readonly [kind: string]: readonly Entry[] };

type RecordedContent = Recording["content"];

const MOST_ENTRIES = 200;
const LONGEST_TEXT = 200;

function isTuning(value: unknown): value is string | number | boolean {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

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

/** The entry with this id. `what` names the kind in an error. */
export function entryById<Kind extends Entry>(entries: readonly Kind[], id: unknown, what: string): Kind {
  for (const entry of entries) if (entry.id === id) return entry;
  const ids = entries.map((entry) => entry.id);
  throw new InputError(`There is no ${what} ${quote(id)}.${suggestion(String(id), ids)}`);
}

/** `base` with the entries of `extra` after its own. Kinds that `base` lacks are another game's. */
export function extendContent<Base extends Content>(base: Base, extra: Partial<Base>): Base {
  const lists = Object.entries(base).map(([kind, entries]) => [kind, [...entries, ...(extra[kind] ?? [])]]);
  return Object.fromEntries(lists) as Base;
}

function tuningOf(entry: Entry): RecordedContent[string][number] {
  return Object.fromEntries([
    ["id", entry.id],
    ...Object.entries(entry).filter(([, value]) => isTuning(value)),
  ]);
}

/** The ids and tuning of all entries, in order. */
export function recordContent(content: Content): RecordedContent {
  return Object.fromEntries(Object.entries(content).map(([kind, entries]) => [kind, entries.map(tuningOf)]));
}

/** Today's entry with the recorded tuning in place of its own. Its methods then read the recorded numbers. */
function retuned(entry: Entry, recorded: Record<string, unknown>): Entry {
  const tuning = Object.entries(tuningOf(entry));
  const isAsRecorded = tuning.every(([field, value]) => recorded[field] === value);
  if (isAsRecorded && tuning.length === Object.keys(recorded).length) return entry;
  const fields: Record<string, unknown> = Object.fromEntries(
    Object.entries(entry).filter(([, value]) => value !== undefined && !isTuning(value)),
  );
  const copy = Object.assign(Object.create(Object.getPrototypeOf(entry)), fields);
  for (const [field, value] of Object.entries(recorded)) {
    const replacesCode = field in copy && field !== "id";
    if (!isTuning(value) || replacesCode) {
      throw new InputError(`The recording gives ${quote(entry.id)} a wrong ${quote(field)}.`);
    }
    Object.defineProperty(copy, field, { value, enumerable: true });
  }
  return copy;
}

/** The content that a recording was made with: its entries, order and tuning, and the code of `present`. */
export function restoreContent(present: Content, recorded: RecordedContent): Content {
  const restored: Record<string, Entry[]> = Object.fromEntries(
    Object.keys(present).map((kind) => [kind, []]),
  );
  const missing: string[] = [];
  for (const [kind, entries] of Object.entries(recorded)) {
    if (!Array.isArray(entries) || entries.length > MOST_ENTRIES || !entries.every(isObject)) {
      throw new InputError(`The recording's content is damaged at ${quote(kind)}.`);
    }
    for (const wanted of entries) {
      const entry = Object.hasOwn(present, kind) && present[kind]?.find(({ id }) => id === wanted.id);
      if (entry) restored[kind]?.push(retuned(entry, wanted));
      else missing.push(`${quote(wanted.id)} in ${quote(kind)}`);
    }
  }
  if (missing.length > 0) {
    throw new InputError(`The recording needs content that is not here: ${missing.slice(0, 20).join(", ")}.`);
  }
  return restored;
}
