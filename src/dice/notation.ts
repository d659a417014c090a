import { InputError } from "../input/errors.js";
import { printable, quote, withCommas } from "../input/text.js";

/** The largest flat part, range or `maxDamage`. */
export const MOST_DAMAGE = 1_000_000;
const MOST_DICE = 100;
const MOST_SIDES = 1000;
const MOST_FORMULAS = 100;
export const LONGEST_NOTATION = 1000;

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
}

/** The damage of one attack: its dice and its flat part. */
export interface Formula {
  readonly terms: readonly DiceTerm[];
  readonly flat: number;
}

/** The formula `low-high`. */
export function rangeFormula(low: number, high: number): Formula {
  return { terms: [{ sign: 1, count: 1, low, high, keep: 1, keepLowest: false, isRange: true }], flat: 0 };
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
    const terms = this.leadingRange();
    let flat = 0;
    let sign = terms.length > 0 ? this.sign() : (this.sign() ?? 1);
    for (; sign !== undefined; sign = this.sign()) {
      const start = this.skipSpaces();
      const dice = this.take(/(\d*) *d *(\d*)/iy);
      if (dice) terms.push(this.diceTerm(sign, dice, start));
      else
        flat += sign * Number(this.take(/\d+/y)?.[0] ?? this.fail("expected a number, or dice such as 2d6"));
      if (Math.abs(flat) > MOST_DAMAGE)
        this.fail(`the flat part is at most ${withCommas(MOST_DAMAGE)}`, start);
    }
    return { terms, flat };
  }

  private leadingRange(): DiceTerm[] {
    const start = this.skipSpaces();
    // "3-1d4" is 3 less a die, not the range 3-1.
    const range = this.take(/(\d+) *- *(\d+)(?!\d| *d)/iy);
    if (!range) return [];
    const [low, high] = [Number(range[1]), Number(range[2])];
    if (low > high) this.fail(`a range goes from low to high, as in ${high}-${low}`, start);
    if (high > MOST_DAMAGE) this.fail(`a range goes up to ${withCommas(MOST_DAMAGE)} at most`, start);
    return [...rangeFormula(low, high).terms];
  }

  private diceTerm(sign: 1 | -1, [, digits, sides]: RegExpExecArray, start: number): DiceTerm {
    if (!sides) this.fail('expected the number of sides after "d"');
    const [count, high] = [Number(digits || 1), Number(sides)];
    this.diceSoFar += count;
    if (count < 1 || this.diceSoFar > MOST_DICE) this.fail(`use from 1 to ${MOST_DICE} dice in all`, start);
    if (high < 1 || high > MOST_SIDES) this.fail(`a die has 1 to ${withCommas(MOST_SIDES)} sides`, start);
    const keepStart = this.skipSpaces();
    const kept = this.take(/k([hl]) *(\d*)/iy);
    const keep = kept ? Number(kept[2] || 1) : count;
    if (keep < 1 || keep > count) this.fail(`keep from 1 to ${count} of these dice`, keepStart);
    return { sign, count, low: 1, high, keep, keepLowest: kept?.[1]?.toLowerCase() === "l", isRange: false };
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
  const kept = term.keep < term.count ? `k${term.keepLowest ? "l" : "h"}${term.keep}` : "";
  return `${term.count}d${term.high}${kept}`;
}

/** Formulas in their plain spelling, such as `1d6+4 / 2d6+4`, with `bonus` added to each flat part. */
export function damageText(formulas: readonly Formula[], bonus = 0): string {
  return formulas
    .map(({ terms, flat }) => {
      const parts = terms.map((term) => `${term.sign < 0 ? "-" : "+"}${termText(term)}`);
      const total = flat + bonus;
      if (total !== 0 || parts.length === 0) parts.push(total < 0 ? `${total}` : `+${total}`);
      return parts.join("").replace(/^\+/, "");
    })
    .join(" / ");
}
