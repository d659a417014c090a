import { printParseErrorCode, visit } from "jsonc-parser";
import { lineAt, listed, quote } from "../../input/text.js";
import { checkLimit } from "../limits.js";
import { Refusal } from "../problems.js";

export interface RepeatedKey {
  readonly key: string;
  readonly position: number;
}

/** A parser keeps one of two equal keys, which would lose a fighter or a value without a word. */
export function checkNoRepeats(text: string, repeats: readonly RepeatedKey[]): void {
  if (repeats.length === 0) return;
  const most = 20;
  const places = repeats.map(({ key, position }, index) =>
    index < most ? `${quote(key)} on line ${lineAt(text, position)}` : "",
  );
  throw new Refusal(`A key comes twice: ${listed(places, most)}.`, "Rename or remove one of each pair.");
}

/** Reads the value that begins at `start`. `next` is where another one follows it, if one does. */
function readValue(text: string, start: number, repeats: RepeatedKey[]): { value: unknown; next?: number } {
  const root: unknown[] = [];
  // The open lists and objects, outermost first. An object gathers its keys and values side by side.
  const open: { keys?: Set<string>; values: unknown[] }[] = [];
  let next: number | undefined;
  const add = (value: unknown): void => void (open.at(-1)?.values ?? root).push(value);
  const close = (): void => {
    const { keys, values = [] } = open.pop() ?? {};
    add(keys ? Object.fromEntries(Array.from(keys, (key, index) => [key, values[index]])) : values);
    // Too long a list of fighters is refused here, without parsing the rest of it.
    if (keys?.has("name") && open.length <= 2) checkLimit("fighters", open.at(-1)?.values.length ?? 0);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: () => checkLimit("nesting", open.push({ keys: new Set(), values: [] })),
    onArrayBegin: () => checkLimit("nesting", open.push({ values: [] })),
    onObjectEnd: close,
    onArrayEnd: close,
    onLiteralValue: add,
    onObjectProperty(key, offset) {
      const keys = open.at(-1)?.keys ?? new Set();
      if (keys.has(key)) repeats.push({ key, position: start + offset });
      checkLimit("fighters", Math.max(keys.add(key).size, repeats.length));
    },
    onError(code, offset) {
      const reason = printParseErrorCode(code);
      if (reason === "EndOfFileExpected" && typeof root[0] === "object") {
        next = start + offset;
        return;
      }
      const words = reason.replace(/\B[A-Z]/g, " $&").toLowerCase();
      throw new Refusal(
        `The file is not valid JSON on line ${lineAt(text, start + offset)}: ${words}.`,
        "Mend it there, or export it again.",
      );
    },
  };
  visit(text.slice(start), visitor, { allowTrailingComma: true });
  return { value: root[0], next };
}

/** JSON, with or without comments and last commas. Several values in a row (JSON Lines) make a list. */
export function parseJson(text: string): unknown {
  const values: unknown[] = [];
  const repeats: RepeatedKey[] = [];
  for (let start: number | undefined = 0; start !== undefined; ) {
    const { value, next } = readValue(text, start, repeats);
    checkLimit("fighters", values.push(value));
    start = next;
  }
  checkNoRepeats(text, repeats);
  return values.length === 1 ? values[0] : values;
}
