/** A text with `{placeholders}`. One that counts may have a form for each plural category of its language. */
export type Wording =
  string | ({ readonly [form in Intl.LDMLPluralRule]?: string } & { readonly other: string });

/** Texts by key, and the language whose plurals and numbers they follow. */
export interface Catalogue<Key extends string = string> {
  readonly language: string;
  readonly words: Readonly<Record<Key, Wording>>;
}

/** Splits a text so that the names of its placeholders lie at the odd places. */
export function splitAtPlaceholders(text: string): string[] {
  return text.split(/\{([^{}]*)\}/);
}

/** Words the texts of one catalogue. */
export class Translator<Key extends string> {
  private readonly plurals: Intl.PluralRules;
  private readonly plain: Intl.NumberFormat;
  private readonly compact: Intl.NumberFormat;

  constructor(private readonly catalogue: Catalogue<Key>) {
    this.plurals = new Intl.PluralRules(catalogue.language);
    this.plain = new Intl.NumberFormat(catalogue.language);
    this.compact = new Intl.NumberFormat(catalogue.language, {
      notation: "compact",
      maximumSignificantDigits: 3,
    });
  }

  /**
   * A text in pieces, with each value in its place. Numbers are written as the language writes them, and the one
   * called `count` picks the plural form. Other values, such as elements of a page, stay as they are.
   */
  pieces<Value>(
    key: Key,
    values: Readonly<Record<string, Value>> = {},
    spell = (score: bigint): string => this.score(score),
  ): (Value | string)[] {
    const wording = this.catalogue.words[key];
    const text =
      typeof wording === "string"
        ? wording
        : (wording[this.plurals.select(Number(values.count))] ?? wording.other);
    return splitAtPlaceholders(text).map((piece, index) => {
      const value = index % 2 === 0 ? piece : (values[piece] ?? "");
      if (typeof value === "bigint") return spell(value);
      return typeof value === "number" ? this.plain.format(value) : value;
    });
  }

  /** A score short enough for any screen: "98,760", "12.3M", "4.56e21". It is cut, never rounded up. */
  score(value: bigint): string {
    const digits = String(value);
    if (digits.length <= 6) return this.plain.format(value);
    const leading = digits.slice(0, 3);
    if (digits.length <= 15) return this.compact.format(Number(leading.padEnd(digits.length, "0")));
    return `${this.plain.format(Number(leading) / 100)}e${digits.length - 1}`;
  }

  /** A score with all its digits, up to 15. English has no commas here, as in a recording's own lines. */
  fullScore(value: bigint): string {
    if (value >= 10n ** 15n) return this.score(value);
    return /^en\b/i.test(this.catalogue.language) ? String(value) : this.plain.format(value);
  }
}
