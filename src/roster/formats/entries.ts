import { isObject } from "../../input/checks.js";
import { quote } from "../../input/text.js";
import { isListField } from "../cells/lists.js";
import { fieldNamed, type Recognizer } from "../headings.js";
import { checkLimit } from "../limits.js";
import { type Cell, type Row, type Table, tidyCell } from "../sheet.js";
import { place } from "./grid.js";

/** A fighter's fields, and the key that it stands under if the list is keyed by name. */
export type KeyedEntry = readonly [key: string | undefined, value: unknown];

interface Layout {
  readonly recognize: Recognizer;
  readonly isExact: boolean;
  /** The columns that a map names. Each may be a path into lists and objects, such as `params.0`. */
  readonly paths: readonly string[];
}

const DEEPEST_COLUMN = 3;
const LONGEST_HEADING = 200;
/** A short list of numbers is offered as columns, while there are few others. */
const LONGEST_OFFERED = 16;
const MOST_OFFERED = 48;
/** Where an object such as `{ "average": 9, "formula": "2d8" }` keeps its figure, likeliest first. */
const FIGURE_KEYS = ["average", "max", "value", "total", "base", "ac", "dice", "formula"];

export function cellOf(value: unknown, isExact: boolean): Cell | undefined {
  if (value === null || value === undefined || value === "") return undefined;
  if (typeof value === "number") return value;
  if (typeof value !== "object") return isExact ? { exact: String(value) } : tidyCell(String(value));
  return { shown: Array.isArray(value) ? "[…]" : "{…}", what: quote(value), data: value };
}

function valueAt(value: unknown, key: string): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  if (Object.hasOwn(value, key)) return Reflect.get(value, key);
  const own = isObject(value) && Object.keys(value).find((each) => each.toLowerCase() === key.toLowerCase());
  return own ? Reflect.get(value, own) : undefined;
}

/** The figure inside `[14]` or `{ "Value": 14, "Notes": "" }`. Anything else comes back as it is. */
export function figureIn(value: unknown): unknown {
  const only = Array.isArray(value) && value.length === 1 ? value[0] : value;
  if (!isObject(only)) return only;
  const figures = FIGURE_KEYS.map((key) => valueAt(only, key));
  return figures.find((figure) => typeof figure === "number" || typeof figure === "string") ?? value;
}

/** Lays out the entries of JSON or YAML as a table, with a column for each key or path. */
export function entriesTable(entries: readonly KeyedEntry[], { recognize, isExact, paths }: Layout): Table {
  const columns = new Map<string, number>();
  const offered = new Set<string>();
  const putCell = (cells: Row["cells"], heading: string, value: unknown): void => {
    if (!columns.has(heading)) checkLimit("columns", columns.set(heading, columns.size).size);
    place(cells, columns.get(heading) ?? 0, cellOf(value, isExact));
  };
  const offer = (cells: Row["cells"], heading: string, list: readonly unknown[]): void => {
    if (
      list.length > LONGEST_OFFERED ||
      !list.every((item) => /^-?\d+$/.test(quote(item).replaceAll('"', "")))
    )
      return;
    for (const [index, item] of list.entries()) {
      if (offered.size < MOST_OFFERED) offered.add(`${heading}.${index}`);
      if (offered.has(`${heading}.${index}`)) putCell(cells, `${heading}.${index}`, item);
    }
  };
  const put = (cells: Row["cells"], heading: string, value: unknown, depth: number): void => {
    const field = depth > 0 ? recognize(heading) : undefined;
    if (depth > 0 && isObject(value) && isListField(fieldNamed(heading) ?? "")) {
      putCell(cells, heading, value);
      return;
    }
    // "damage: { min: 1, max: 4 }" has a column for each.
    const isSpeltOut = isObject(value) && Object.keys(value).some((key) => recognize(`${heading}.${key}`));
    // A die with a bonus beside it is not the whole of a damage, so there only a lone figure will do.
    const isWhole = field !== "damage" || !isObject(value) || Object.keys(value).length === 1;
    const figure = field && !isSpeltOut && isWhole ? figureIn(value) : value;
    if (isObject(figure) && depth < DEEPEST_COLUMN) {
      for (const key of Object.keys(figure))
        put(cells, (depth ? `${heading}.${key}` : key).slice(0, LONGEST_HEADING), figure[key], depth + 1);
      // An object under "health" must not pass for no health at all.
      if (!field || isSpeltOut) return;
    }
    putCell(cells, heading, figure);
    if (!field && Array.isArray(figure)) offer(cells, heading, figure);
  };
  const rows = entries.flatMap(([key, value], index): Row[] => {
    const cells: Row["cells"] = [];
    const hasOwnName =
      isObject(value) && Object.keys(value).some((own) => /name$/i.test(own) && recognize(own));
    if (key !== undefined && !hasOwnName) put(cells, "name", key, 1);
    if (isObject(value)) put(cells, "", value, 0);
    else if (value !== null) put(cells, "name", value, 1);
    for (const path of paths) {
      const steps = path.split(/[.[\]]+/).filter(Boolean);
      const found = steps.length > 1 ? steps.reduce(valueAt, value) : undefined;
      if (found !== undefined) putCell(cells, path, figureIn(found));
    }
    return cells.length > 0 ? [{ number: index + 1, cells }] : [];
  });
  return { headings: [...columns.keys()], rows };
}
