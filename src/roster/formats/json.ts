import { messageOf } from "../../input/errors.js";
import { lineAt, quote } from "../../input/text.js";
import { checkLimit } from "../limits.js";
import { listed, Refusal } from "../problems.js";

/** A parser keeps one of two equal keys, which would lose a fighter or a value without a word. */
export function checkNoRepeats(text: string, repeats: readonly { key: string; position: number }[]): void {
  if (repeats.length === 0) return;
  const most = 20;
  const places = repeats.map(({ key, position }, index) =>
    index < most ? `${quote(key)} on line ${lineAt(text, position)}` : "",
  );
  throw new Refusal(`A key comes twice: ${listed(places, most)}.`, "Rename or remove one of each pair.");
}

function endOfString(text: string, open: number): number {
  let at = open + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}

function keyOf(literal: string): string {
  try {
    return literal.includes("\\") ? JSON.parse(literal) : literal.slice(1, -1);
  } catch {
    return literal;
  }
}

/** Checks what `JSON.parse` does not. Returns the text without comments or last commas, cut into its values. */
function scan(text: string): { plain: string; ends: number[] } {
  const open: (Set<string> | undefined)[] = [];
  const repeats: { key: string; position: number }[] = [];
  const blanks: [start: number, end: number][] = [];
  const ends: number[] = [];
  const token = /["{}[\],:]|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[^\s"{}[\],:/]+/g;
  let [lastStart, lastEnd] = [0, 0];
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const mark = match[0][0];
    if (mark === "/") {
      blanks.push([match.index, token.lastIndex]);
      continue;
    }
    if (mark === '"') token.lastIndex = endOfString(text, match.index);
    else if (mark === "{" || mark === "[") checkLimit("nesting", open.push(undefined));
    else if (mark === ":" && open.length > 0) {
      const key = keyOf(text.slice(lastStart, lastEnd));
      const keys = open.at(-1) ?? new Set();
      if (keys.has(key)) repeats.push({ key, position: lastStart });
      open[open.length - 1] = keys.add(key);
      checkLimit("fighters", Math.max(keys.size, repeats.length));
    } else if (mark === "}" || mark === "]") {
      if (text[lastStart] === ",") blanks.push([lastStart, lastEnd]);
      open.pop();
      if (open.length === 0) checkLimit("fighters", ends.push(token.lastIndex));
    }
    lastStart = match.index;
    lastEnd = token.lastIndex;
  }
  checkNoRepeats(text, repeats);
  let [plain, from] = ["", 0];
  for (const [start, end] of blanks.sort((a, b) => a[0] - b[0])) {
    plain += text.slice(from, start) + " ".repeat(end - start);
    from = end;
  }
  return { plain: plain + text.slice(from), ends };
}

/** JSON, with or without comments and last commas. Several values in a row (JSON Lines) make a list. */
export function parseJson(text: string): unknown {
  const { plain, ends } = scan(text);
  const starts = [0, ...ends.slice(0, -1)];
  const values = starts.map((start, index): unknown => {
    try {
      return JSON.parse(plain.slice(start, starts[index + 1]));
    } catch (error) {
      const reason = messageOf(error);
      const offset = /position (\d+)/.exec(reason)?.[1];
      const place = offset === undefined ? "" : ` on line ${lineAt(text, start + Number(offset))}`;
      throw new Refusal(
        `The file is not valid JSON${place}: ${reason.replace(/(?: in JSON)? at position.*| is not valid JSON$/, "")}.`,
        "Mend it there, or export it again.",
      );
    }
  });
  return values.length === 1 ? values[0] : values;
}
