import { Composer, CST, Lexer, Parser } from "yaml";
import { lineAt } from "../../input/text.js";
import { checkLimit } from "../limits.js";
import { checkNoRepeats } from "./json.js";
import { invalidYaml, YamlValues } from "./yaml-values.js";

/** What a token counts for in the unpacked size. */
const TOKEN_BYTES = 8;
/** How many tokens gather before the finished entries among them become values. */
const BATCH = 5000;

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

/** Composes a document, and refuses it if it is wrong. */
function contentsOf(text: string, tokens: readonly CST.Token[]): unknown {
  // The library's check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, keepSourceTokens: true });
  const [document] = composer.compose(tokens);
  const [error] = document?.errors ?? [];
  if (error) throw invalidYaml(text, error.pos[0], error.message);
  return document?.contents;
}

/** Parses a token at a time, to stop at a limit and not at the end of the file. */
class YamlReading {
  readonly documents: unknown[] = [];
  readonly values: YamlValues;
  private readonly parser = new Parser();
  private directives: CST.Token[] = [];
  private heldTokens = 0;

  constructor(private readonly text: string) {
    this.values = new YamlValues(text);
    let lexemes = 0;
    for (const lexeme of new Lexer().lex(text)) {
      checkLimit("unpackedBytes", ++lexemes * TOKEN_BYTES);
      // A bracket opens a collection, which takes several times the room of a word.
      this.heldTokens += lexeme === "[" || lexeme === "{" ? 5 : 1;
      checkLimit("yamlTokens", this.heldTokens);
      for (const token of this.parser.next(lexeme)) this.take(token);
      this.checkStack();
      if (lexeme === "\n" && this.heldTokens > BATCH) this.releaseFinished();
    }
    for (const token of this.parser.end()) this.take(token);
  }

  private take(token: CST.Token): void {
    if (token.type === "error") throw invalidYaml(this.text, token.offset, token.message);
    if (token.type === "directive") checkLimit("sheets", this.directives.push(token));
    if (token.type !== "document") return;
    const contents = contentsOf(this.text, [...this.directives, token]);
    checkLimit("fighters", this.documents.push(this.values.value(contents)));
    this.directives = [];
    this.heldTokens = 0;
  }

  private checkStack(): void {
    const { stack } = this.parser;
    // The stack also holds the document and a scalar, and a collection may hold one unfinished item.
    checkLimit("nesting", stack.length - 2);
    for (const open of stack) if (CST.isCollection(open)) checkLimit("fighters", open.items.length - 1);
    const last = stack.at(-1);
    if (last?.type === "error") throw invalidYaml(this.text, last.offset, last.message);
  }

  /** The parser's tree takes some fifty times the room of its text, so finished entries leave it as values. */
  private releaseFinished(): void {
    const [document] = this.parser.stack;
    if (document?.type !== "document") return;
    for (const block of this.parser.stack) {
      if (block.type !== "block-map" && block.type !== "block-seq") continue;
      // The parser may yet add to the last entry, and a comment to the one before it.
      const isInnermost = block === this.parser.stack.findLast(CST.isCollection);
      const items = block.items.splice(0, block.items.length - (isInnermost ? 2 : 1));
      if (items.length === 0) continue;
      const part: CST.Document = { ...document, value: { ...block, items } as CST.Token };
      this.values.takeEarly(block, contentsOf(this.text, [...this.directives, part]));
      this.heldTokens = 0;
    }
  }
}

/** YAML in which every scalar stays text, so that `007`, `no` and `1.200` are read as a cell would be. */
export function parseYaml(text: string): unknown {
  // Text copied from a page has no-break spaces, which YAML does not take for spaces.
  const unix = text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  checkLimit("yamlLines", lineAt(unix, unix.length));
  checkBlockSizes(unix);
  const { documents, values } = new YamlReading(unix);
  checkNoRepeats(unix, values.repeats);
  const filled = documents.filter((value) => value !== null);
  return filled.length === 1 ? filled[0] : filled.flat();
}
