import { type CST, isAlias, isMap, isScalar, isSeq, type YAMLMap, type YAMLSeq } from "yaml";
import { isObject } from "../../input/checks.js";
import { lineAt, quote } from "../../input/text.js";
import { checkLimit } from "../limits.js";
import { Refusal } from "../problems.js";
import type { RepeatedKey } from "./json.js";

/** What a value counts for in the unpacked size, besides its text. */
const NODE_BYTES = 8;

export function invalidYaml(text: string, position: number, reason: string): Refusal {
  return new Refusal(
    `The file is not valid YAML on line ${lineAt(text, position)}: ${reason}.`,
    "Mend it there. Indent with spaces, and quote text that has a colon or starts with a sign.",
  );
}

/** The entries of a list or a map that have become values so far. A list's keys are their places. */
interface Entries {
  readonly values: Map<string | number, unknown>;
  size: number;
}

/**
 * Turns YAML's nodes into values. The library's `toJS` searches the whole document for each alias: with two aliases
 * in each fighter it took 0.1 s for 1,000 fighters and 34 s for 10,000. It also needs the whole document at once.
 */
export class YamlValues {
  readonly repeats: RepeatedKey[] = [];
  private readonly anchors = new Map<string, { value: unknown; size: number }>();
  private readonly begun = new Map<CST.Token | undefined, Entries>();
  private size = 0;

  constructor(private readonly text: string) {}

  /** Takes the first entries of a block that is still being parsed. They join the rest when `block` is complete. */
  takeEarly(block: CST.Token, part: unknown): void {
    if (isMap(part) || isSeq(part)) this.begun.set(block, this.withEntries(part, this.begun.get(block)));
  }

  value(node: unknown): unknown {
    if (isAlias(node)) {
      const anchor = this.anchors.get(node.source);
      const reason = `no anchor ${quote(node.source)} ends before it`;
      if (!anchor) throw invalidYaml(this.text, node.range?.[0] ?? 0, reason);
      this.grow(anchor.size);
      return anchor.value;
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    let value: unknown;
    let size = NODE_BYTES;
    if (isScalar(node)) {
      const text = String(node.value ?? "");
      value = node.type === "PLAIN" && /^(?:~|null|)$/.test(text) ? null : text;
      size += text.length;
      this.grow(size);
    } else {
      const entries = this.withEntries(node, this.begun.get(node.srcToken));
      this.begun.delete(node.srcToken);
      value = isSeq(node) ? [...entries.values.values()] : merged(entries.values);
      size += entries.size;
      this.grow(NODE_BYTES);
    }
    if (node.anchor) this.anchors.set(node.anchor, { value, size });
    return value;
  }

  private grow(bytes: number): void {
    this.size += bytes;
    checkLimit("unpackedBytes", this.size);
  }

  private withEntries(node: YAMLMap | YAMLSeq, entries: Entries = { values: new Map(), size: 0 }): Entries {
    const before = this.size;
    const { values } = entries;
    if (isSeq(node)) for (const item of node.items) values.set(values.size, this.value(item));
    else {
      for (const pair of node.items) {
        const name = this.value(pair.key);
        const position = (isScalar(pair.key) ? pair.key : node).range?.[0] ?? 0;
        if (typeof name === "object" && name !== null)
          throw invalidYaml(this.text, position, "a key must be text");
        const key = String(name ?? "");
        if (values.has(key)) this.repeats.push({ key, position });
        values.set(key, this.value(pair.value));
      }
    }
    checkLimit("fighters", values.size);
    entries.size += this.size - before;
    return entries;
  }
}

/** A map's own entries, and then those that it takes from others with `<<`. */
function merged(own: Entries["values"]): Record<string, unknown> {
  const sources = [own.get("<<")].flat().filter(isObject);
  own.delete("<<");
  for (const [key, value] of sources.flatMap(Object.entries)) if (!own.has(key)) own.set(key, value);
  return Object.fromEntries(own);
}
