import { isObject } from "../input/checks.js";
import { type Content, type Entry, MOST_ENTRIES } from "../input/entries.js";
import { InputError } from "../input/errors.js";
import { quote } from "../input/text.js";
import { fieldsWhere } from "../input/values.js";
import type { Recording } from "./recording.js";

type RecordedContent = Recording["content"];

function isTuning(value: unknown): value is string | number | boolean {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

function tuningOf(entry: Entry): RecordedContent[string][number] {
  return Object.assign(
    { id: entry.id },
    fieldsWhere(entry as object, (_, value) => isTuning(value)),
  );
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
  const fields = fieldsWhere(entry, (_, value) => value !== undefined && !isTuning(value));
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
      const entry = Object.hasOwn(present, kind)
        ? present[kind]?.find(({ id }) => id === wanted.id)
        : undefined;
      if (entry) restored[kind] = [...(restored[kind] ?? []), retuned(entry, wanted)];
      else missing.push(`${quote(wanted.id)} in ${quote(kind)}`);
    }
  }
  if (missing.length > 0) {
    throw new InputError(`The recording needs content that is not here: ${missing.slice(0, 20).join(", ")}.`);
  }
  return restored;
}
