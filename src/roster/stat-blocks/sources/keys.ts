import { isObject } from "../../../input/checks.js";
import { remembered } from "../../../input/remembered.js";
import { plainLines } from "./markup.js";

export type Fields = Record<string, unknown>;

const DEEPEST = 6;
const MOST_ITEMS = 200;
const LONGEST_TEXT = 50_000;

export const recordsIn = (value: unknown): Fields[] =>
  Array.isArray(value) ? value.slice(0, MOST_ITEMS).filter(isObject) : [];

/** A list or an object that a file keeps as JSON in a string. Anything else comes back as it is. */
function unpacked(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]\s*[{"\]]/.test(value.slice(0, 100))) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

// Fantasy Statblocks adds to a list under its key and a plus.
const plainKey = remembered((key) =>
  key
    .toLowerCase()
    .replace(/\+$/, "added")
    .replace(/[^a-z]/g, ""),
);

const keysIn = remembered((keys) => keys.split(" "));

/** Finds a record's value under the first of some keys that it has, however they are spelt: `hit_points`, `Hit Points`. */
export function lookup(record: unknown): (keys: string) => unknown {
  if (!isObject(record)) return () => undefined;
  const values = new Map<string, unknown>();
  for (const key in record) {
    const value = record[key];
    const plain = plainKey(key.slice(0, 60));
    if (value !== null && value !== "" && !values.has(plain)) values.set(plain, value);
  }
  return (keys) => unpacked(values.get(keysIn(keys).find((key) => values.has(key)) ?? keys));
}

export function numberOf(value: unknown): number | undefined {
  const digits =
    typeof value === "string" ? /^ ?[+-]?\d{1,7}(?![\d/])/.exec(value.replace("−", "-"))?.[0] : value;
  return typeof digits === "string" || Number.isInteger(digits) ? Number(digits) : undefined;
}

function rawText(value: unknown, depth: number): string {
  if (typeof value === "string" || typeof value === "number") return String(value).slice(0, LONGEST_TEXT);
  if (depth > DEEPEST) return "";
  if (Array.isArray(value))
    return value
      .slice(0, MOST_ITEMS)
      .map((item) => rawText(item, depth + 1))
      .join("\n");
  if (!isObject(value)) return "";
  const title = typeof value.name === "string" ? `${value.name.replace(/\.$/, "")}. ` : "";
  return title + rawText(value.entries ?? value.entry ?? value.items, depth + 1);
}

const MAY_BE_MARKED = /[^a-zA-Z\d.,'()+/;: -]|^[-: ]| {2}|::| $/;

const shown = remembered((raw) => {
  const text = MAY_BE_MARKED.test(raw) ? plainLines(raw).join("\n").trim() : raw;
  // One wide letter in a file makes V8 keep all its texts wide, and compile every pattern twice. This narrows them.
  return JSON.parse(JSON.stringify(text)) as string;
});

/** Text without its markup. 5etools' nested entries become lines, each after its title. */
export const textOf = (value: unknown): string => shown(rawText(value, 0).slice(0, LONGEST_TEXT));
