import { InputError } from "../input/errors.js";
import { nameKey, printable, quote, withCommas } from "../input/text.js";

/** The largest flat part, range or `maxDamage`. */
export const MOST_DAMAGE = 1_000_000;
const MOST_DICE = 100;
const MOST_SIDES = 1000;
const MOST_FORMULAS = 100;
const MOST_PARTS = 20;
export const LONGEST_NOTATION = 1000;

/** An exploding die is rolled again at most this many times. */
export const MOST_EXPLOSIONS = 9;

/** A damage type: words after a space. A word that starts like a die, such as `d6`, is not one. */
const TYPE = / +(?!d *\d)\p{L}[\p{L}\p{M}]*(?:(?: +|['-])(?!d *\d)\p{L}[\p{L}\p{M}]*)*/iuy;

/** `count` like dice, each showing `low` to `high`. A range such as `3-18` is one die. */
export interface DiceTerm {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly low: number;
  readonly high: number;
  /** How many of the dice count. It equals `count` unless the term says `kh` or `kl`. */
  readonly keep: number;
  readonly keepLowest: boolean;
  readonly isRange: boolean;
  /** A die that shows less than this is rolled once more, and the new roll stands. 0 for none. */
  readonly rerollBelow: number;
  /** Whether a die that shows its highest face is rolled again and added. */
  readonly explodes: boolean;
}

/** Dice and a flat amount that share a damage type. */
export interface FormulaPart {
  readonly terms: readonly DiceTerm[];
  readonly flat: number;
  /** In lower case. Empty for untyped damage. */
  readonly type: string;
}

/** The damage of one attack. It has one part, unless damage types divide it. */
export interface Formula {
  readonly parts: readonly FormulaPart[];
}

function rangeTerm(low: number, high: number): DiceTerm {
  return {
    sign: 1,
    count: 1,
    low,
    high,
    keep: 1,
    keepLowest: false,
    isRange: true,
    rerollBelow: 0,
    explodes: false,
  };
}

/** The formula `low-high`. */
export function rangeFormula(low: number, high: number): Formula {
  return { parts: [{ terms: [rangeTerm(low, high)], flat: 0, type: "" }] };
}

/** Two damage types are the same type when their keys are equal. */
export function typeKey(type: string): string {
  return nameKey(type).replace(/\s+/g, " ");
}

class Parser {
  private position = 0;
  private diceSoFar = 0;

  constructor(private readonly text: string) {}

  formulas(): Formula[] {
    const formulas = [this.formula()];
    while (this.take(/\//y)) {
      if (formulas.length === MOST_FORMULAS) this.fail(`a turn has at most ${MOST_FORMULAS} unlike attacks`);
      formulas.push(this.formula());
    }
    if (!this.take(/$/y)) this.fail('expected "+", "-", "/" or the end');
    return formulas;
  }

  private formula(): Formula {
    const parts = [this.part(undefined)];
    for (let sign = this.sign(); sign !== undefined; sign = this.sign()) {
      if (parts.length === MOST_PARTS) this.fail(`an attack has at most ${MOST_PARTS} damage types`);
      parts.push(this.part(sign));
    }
    return { parts };
  }

  /** Terms up to a damage type, or to the end of the formula. `opening` is a sign that has been read already. */
  private part(opening: 1 | -1 | undefined): FormulaPart {
    const terms = opening === -1 ? [] : this.leadingRange();
    let flat = 0;
    let type = terms.length > 0 ? this.type() : "";
    let sign = terms.length === 0 ? (opening ?? this.sign() ?? 1) : type ? undefined : this.sign();
    for (; sign !== undefined; sign = type ? undefined : this.sign()) {
      const start = this.skipSpaces();
      const dice = this.take(/(\d*) *d(?!\p{L})(?: *(\d+))?/iuy);
      if (dice) terms.push(this.diceTerm(sign, dice, start));
      else
        flat += sign * Number(this.take(/\d+/y)?.[0] ?? this.fail("expected a number, or dice such as 2d6"));
      if (Math.abs(flat) > MOST_DAMAGE)
        this.fail(`the flat part is at most ${withCommas(MOST_DAMAGE)}`, start);
      type = this.type();
    }
    return { terms, flat, type };
  }

  private type(): string {
    // Looking for other tokens may have passed over the space that a type needs before it.
    while (this.text[this.position - 1] === " ") this.position--;
    TYPE.lastIndex = this.position;
    const [words = ""] = TYPE.exec(this.text) ?? [];
    this.position += words.length;
    return typeKey(words);
  }

  private leadingRange(): DiceTerm[] {
    const start = this.skipSpaces();
    // "3-1d4" is 3 less a die, not the range 3-1.
    const range = this.take(/(\d+) *- *(\d+)(?!\d| *d(?!\p{L}))/iuy);
    if (!range) return [];
    const [low, high] = [Number(range[1]), Number(range[2])];
    if (low > high) this.fail(`a range goes from low to high, as in ${high}-${low}`, start);
    if (high > MOST_DAMAGE) this.fail(`a range goes up to ${withCommas(MOST_DAMAGE)} at most`, start);
    return [rangeTerm(low, high)];
  }

  private diceTerm(sign: 1 | -1, [, digits, sides]: RegExpExecArray, start: number): DiceTerm {
    if (!sides) this.fail('expected the number of sides after "d"');
    const [count, high] = [Number(digits || 1), Number(sides)];
    this.diceSoFar += count;
    if (count < 1 || this.diceSoFar > MOST_DICE) this.fail(`use from 1 to ${MOST_DICE} dice in all`, start);
    if (high < 1 || high > MOST_SIDES) this.fail(`a die has 1 to ${withCommas(MOST_SIDES)} sides`, start);
    const rerollBelow = this.reroll(high);
    const explodes = this.take(/!/y) !== null;
    if (explodes && high === 1) this.fail("a die of one side cannot explode", start);
    const keepStart = this.skipSpaces();
    const kept = this.take(/k([hl])(?!\p{L})(?: *(\d+))?/iuy);
    const keep = kept ? Number(kept[2] || 1) : count;
    if (keep < 1 || keep > count) this.fail(`keep from 1 to ${count} of these dice`, keepStart);
    const keepLowest = kept?.[1]?.toLowerCase() === "l";
    return { sign, count, low: 1, high, keep, keepLowest, isRange: false, rerollBelow, explodes };
  }

  /** `r<3`, `r<=2`, or `r1` for ones alone. `ro`, for "reroll once", is the same. */
  private reroll(sides: number): number {
    const start = this.skipSpaces();
    const [, comparison, digits] = this.take(/ro? *(<=?)? *(\d+)/iy) ?? [];
    if (digits === undefined) return 0;
    if (!comparison && digits !== "1") this.fail(`say which faces to reroll, as in r<=${digits}`, start);
    const below = Number(digits) + Number(comparison !== "<");
    if (below < 2 || below > sides)
      this.fail("reroll at least one face of the die, and not all of them", start);
    return below;
  }

  private sign(): 1 | -1 | undefined {
    if (this.take(/\+/y)) return 1;
    return this.take(/-/y) ? -1 : undefined;
  }

  private skipSpaces(): number {
    while (this.text[this.position] === " ") this.position++;
    return this.position;
  }

  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.skipSpaces();
    const match = token.exec(this.text);
    if (match) this.position = token.lastIndex;
    return match;
  }

  private fail(reason: string, place = this.position): never {
    const from = Math.max(0, place - 30);
    const pointer = `  ${this.text.slice(from, place + 30)}\n  ${" ".repeat(place - from)}^`;
    throw new InputError(`damage ${quote(this.text)}, at character ${place + 1}: ${reason}.\n${pointer}`);
  }
}

/** Reads dice notation into one formula for each unlike attack. An error's last two lines point at the place. */
export function parseDamage(notation: string): Formula[] {
  if (notation.length > LONGEST_NOTATION) {
    throw new InputError(`damage is longer than ${withCommas(LONGEST_NOTATION)} characters.`);
  }
  return new Parser(printable(notation).replace(/\s/g, " ")).formulas();
}

function termText(term: DiceTerm): string {
  if (term.isRange) return `${term.low}-${term.high}`;
  const reroll = term.rerollBelow > 0 ? `r<${term.rerollBelow}` : "";
  const kept = term.keep < term.count ? `k${term.keepLowest ? "l" : "h"}${term.keep}` : "";
  return `${term.count}d${term.high}${reroll}${term.explodes ? "!" : ""}${kept}`;
}

function partText({ terms, flat, type }: FormulaPart, bonus: number): string {
  const pieces = terms.map((term) => `${term.sign < 0 ? "-" : "+"}${termText(term)}`);
  const total = flat + bonus;
  if (total !== 0 || pieces.length === 0) pieces.push(total < 0 ? `${total}` : `+${total}`);
  return `${pieces.join("")}${type && ` ${type}`}`;
}

/** Formulas in their plain spelling, such as `1d6+4 / 2d6 fire`, with `bonus` added to the first part of each. */
export function damageText(formulas: readonly Formula[], bonus = 0): string {
  const formulaText = ({ parts }: Formula): string =>
    parts
      .map((part, index) => (index === 0 ? partText(part, bonus) : partText(part, 0).replace(/^./, "$& ")))
      .join(" ")
      .replace(/^\+/, "");
  return formulas.map(formulaText).join(" / ");
}
