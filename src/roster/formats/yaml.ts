import { Composer, CST, isAlias, isMap, isScalar, isSeq, Lexer, Parser, type YAMLMap } from "yaml";
import { isObject } from "../../input/checks.js";
import { lineAt, quote } from "../../input/text.js";
import { checkLimit } from "../limits.js";
import { Refusal } from "../problems.js";
import { checkNoRepeats } from "./json.js";

/** What a token or a value counts for in the unpacked size, besides its text. */
const NODE_BYTES = 8;

function invalid(text: string, position: number, reason: string): Refusal {
  return new Refusal(
    `The file is not valid YAML on line ${lineAt(text, position)}: ${reason}.`,
    "Mend it there. Indent with spaces, and quote text that has a colon or starts with a sign.",
  );
}

/** Counts the entries of each block by indentation, as parsing 10 MB only to refuse it takes many seconds. */
function checkBlockSizes(text: string): void {
  const blocks: { depth: number; entries: number }[] = [];
  for (const [, spaces = "", dash] of text.matchAll(/^( *)(?:(-)|[^\s#:][^\n:]{0,200}:)(?: |$)/gm)) {
    // A list may stand at the indentation of its own key.
    const depth = spaces.length + (dash ? 0.5 : 0);
    while ((blocks.at(-1)?.depth ?? -1) > depth) blocks.pop();
    const block = blocks.at(-1);
    if (block?.depth === depth) checkLimit("fighters", ++block.entries);
    else blocks.push({ depth, entries: 1 });
  }
}

/** Feeds the parser a token at a time, to stop at a limit and not at the end of the file. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    checkLimit("unpackedBytes", ++lexemes * NODE_BYTES);
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") throw invalid(text, token.offset, token.message);
      yield token;
    }
    // The stack also holds the document and a scalar, and a collection may hold one unfinished item.
    checkLimit("nesting", parser.stack.length - 2);
    for (const open of parser.stack)
      if (CST.isCollection(open)) checkLimit("fighters", open.items.length - 1);
    const last = parser.stack.at(-1);
    if (last?.type === "error") throw invalid(text, last.offset, last.message);
  }
  yield* parser.end();
}

/** Turns nodes into values. The library's own way searches the whole document for each alias. */
class Converter {
  readonly repeats: { key: string; position: number }[] = [];
  private readonly anchors = new Map<string, { value: unknown; size: number }>();
  private size = 0;

  constructor(private readonly text: string) {}

  value(node: unknown): unknown {
    if (isAlias(node)) {
      const anchor = this.anchors.get(node.source);
      if (!anchor)
        throw invalid(this.text, node.range?.[0] ?? 0, `no anchor ${quote(node.source)} ends before it`);
      this.size += anchor.size;
      checkLimit("unpackedBytes", this.size);
      return anchor.value;
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    const before = this.size;
    this.size += NODE_BYTES;
    let value: unknown;
    if (isSeq(node)) value = node.items.map((item) => this.value(item));
    else if (isMap(node)) value = this.record(node);
    else {
      const text = String(node.value ?? "");
      this.size += text.length;
      value = node.type === "PLAIN" && /^(?:~|null|)$/.test(text) ? null : text;
    }
    if (node.anchor) this.anchors.set(node.anchor, { value, size: this.size - before });
    return value;
  }

  private record(map: YAMLMap): Record<string, unknown> {
    const own = new Map<string, unknown>();
    let merged: unknown[] = [];
    for (const pair of map.items) {
      const name = this.value(pair.key);
      const position = (isScalar(pair.key) ? pair.key : map).range?.[0] ?? 0;
      if (typeof name === "object" && name !== null) throw invalid(this.text, position, "a key must be text");
      const key = String(name ?? "");
      if (own.has(key)) this.repeats.push({ key, position });
      own.set(key, this.value(pair.value));
      if (key === "<<") merged = [own.get(key)].flat();
    }
    own.delete("<<");
    for (const [key, value] of merged.filter(isObject).flatMap(Object.entries))
      if (!own.has(key)) own.set(key, value);
    return Object.fromEntries(own);
  }
}

/** YAML in which every scalar stays text, so that `007`, `no` and `1.200` are read as a cell would be. */
export function parseYaml(text: string): unknown {
  // Text copied from a page has no-break spaces, which YAML does not take for spaces.
  const unix = text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  checkLimit("yamlLines", lineAt(unix, unix.length));
  checkBlockSizes(unix);
  const converter = new Converter(unix);
  const values: unknown[] = [];
  // The library's check for repeated keys takes quadratic time.
  for (const document of new Composer({ schema: "failsafe", uniqueKeys: false }).compose(tokensOf(unix))) {
    const [error] = document.errors;
    if (error) throw invalid(unix, error.pos[0], error.message);
    const value = converter.value(document.contents);
    checkLimit("fighters", values.push(value));
  }
  checkNoRepeats(unix, converter.repeats);
  const filled = values.filter((value) => value !== null);
  return filled.length === 1 ? filled[0] : filled.flat();
}
