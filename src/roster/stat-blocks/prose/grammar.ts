// Cuts a sentence into the phrases that some patterns know, and the words between them. No word is passed over.
import { remembered } from "../../../input/remembered.js";

/** A phrase of a known kind with its pattern's groups, or else words that no pattern knows. */
export interface Phrase<Kind extends string> {
  readonly kind: Kind | "unknown";
  readonly words: string;
  readonly groups: readonly (string | undefined)[];
  /** Where it starts in the sentence. */
  readonly at: number;
}

/** Books differ in their commas, and some files have lost them, so every space of a pattern may follow one. */
const withCommas = (pattern: string): string =>
  pattern.replace(/\[[^\]]*\]|\(\?<[=!][^)]*\)|(?<!,\??) (?!\?)/g, (part) => (part === " " ? ",? " : part));

/** Matches any of some patterns. */
export const anyOf = (patterns: readonly string[], flags = ""): RegExp =>
  new RegExp(withCommas(patterns.join("|")), flags);

/** Matches any of some patterns as whole words, wherever they stand. */
export const phrases = (...patterns: readonly string[]): RegExp =>
  anyOf([`(?<![\\w-])(?:${patterns.join("|")})(?!\\w)`], "g");

/**
 * Blanks out what a global pattern matches. Only for `replace` with a function does V8 compile a pattern straight to
 * machine code, which for a long one is many times as quick.
 */
export const without = (text: string, pattern: RegExp, mark = ""): string =>
  text.replace(pattern, () => mark);

/** The same test as a pattern's own, for a long one that is global. */
export const holds = (text: string, pattern: RegExp): boolean => without(text, pattern) !== text;

export class Grammar<Kind extends string> {
  private readonly pattern: RegExp;
  /** Each kind, and the range of its groups in the one pattern. */
  private readonly kinds: { kind: Kind; first: number; end: number }[] = [];

  /** Of two patterns that match at one place, the earlier wins. */
  constructor(patterns: Record<Kind, string>) {
    let first = 0;
    for (const [kind, pattern] of Object.entries<string>(patterns)) {
      const end = first + 1 + (pattern.replace(/\[[^\]]*\]/g, "").match(/(?<!\\)\((?!\?)/g)?.length ?? 0);
      this.kinds.push({ kind: kind as Kind, first, end });
      first = end;
    }
    this.pattern = phrases(...Object.values<string>(patterns).map((pattern) => `(${pattern})`));
  }

  /** The whole of a sentence, in order. Unknown words, which may be none, stand before and after each known phrase. */
  readonly cut = remembered((sentence): readonly Phrase<Kind>[] => this.phrasesOf(sentence));

  private phrasesOf(sentence: string): Phrase<Kind>[] {
    const found: Phrase<Kind>[] = [];
    let at = 0;
    // This too is a `replace` for the sake of compiling quickly.
    sentence.replace(this.pattern, (words: string, ...groups: (string | undefined)[]) => {
      const rule = this.kinds.find(({ first }) => groups[first] !== undefined);
      const start = Number(groups.at(-2));
      if (!rule) return "";
      found.push(
        { kind: "unknown", words: sentence.slice(at, start), groups: [], at },
        { kind: rule.kind, words, groups: groups.slice(rule.first + 1, rule.end), at: start },
      );
      at = start + words.length;
      return "";
    });
    return [...found, { kind: "unknown", words: sentence.slice(at), groups: [], at }];
  }
}
