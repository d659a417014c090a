// The one grammar for dice and damage: in a file's cell, on the command line, in a form and in the library.
import { InputError, unlessRefused } from "../input/errors.js";
import { remembered } from "../input/remembered.js";
import { signed, withCommas } from "../input/text.js";
import { sumOver } from "../input/values.js";
import { typeKey, whyNoType } from "./damage-type.js";
import { type DiceTerm, MOST_DICE, rangeTerm, takeDice, termText } from "./dice-term.js";
import { Scanner } from "./scanner.js";

export { typeKey } from "./damage-type.js";
export type { DiceTerm } from "./dice-term.js";

/** The largest flat part, range or `maxDamage`. */
export const MOST_DAMAGE = 1_000_000;
const MOST_FORMULAS = 100;
const MOST_PARTS = 20;
export const LONGEST_NOTATION = 1000;

/** An exploding die is rolled again at most this many times. */
export const MOST_EXPLOSIONS = 9;

/** One word of a damage type. A word that starts like a die, such as `d6`, is not one. */
const TYPE_WORD =
  /(?<= )(?![dw] *\d|(?:plus|damage|dmg)(?!\p{L}))\p{L}[\p{L}\p{M}]*(?:['-](?![dw] *\d)\p{L}[\p{L}\p{M}]*)*/iuy;
/** In `3(1d4+1)`, a number up to this that is not the average counts attacks. */
const USUAL_ATTACKS = 4;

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

/** The formula `low-high`. */
export function rangeFormula(low: number, high: number): Formula {
  return { parts: [{ terms: [rangeTerm(low, high)], flat: 0, type: "" }] };
}

type Sum = Pick<FormulaPart, "terms" | "flat">;

/** Told of each reading that the writer may not have meant. The text has no full stop. */
type OnDoubt = (text: string) => void;

interface ParseOptions {
  /** What an error calls the dice. The default is "damage". */
  readonly what?: string;
  readonly onDoubt?: OnDoubt;
  /** Reads what has two readings as it was once read, for a migration. */
  readonly isOld?: boolean;
}

/** After dice and a slash, this is a weapon's critical range far more often than it is a second attack. */
const CRITICAL_RANGE = /^1[2-9] ?- ?20(?!\d)/;

/** As a stat block works it out, which keeps every die. */
function plainAverage({ terms, flat }: Sum): number {
  return terms.reduce((sum, { sign, keep, low, high }) => sum + (sign * keep * (low + high)) / 2, flat);
}

const isAverage = (stated: number, sum: Sum): boolean => Math.abs(plainAverage(sum) - Math.floor(stated)) < 1;

class Parser extends Scanner {
  private diceSoFar = 0;
  private isInBrackets = false;

  constructor(
    text: string,
    private readonly options: ParseOptions,
  ) {
    super(text, options.what ?? "damage");
  }

  formulas(): Formula[] {
    const formulas: Formula[] = [];
    do {
      const start = this.skipSpaces();
      if (this.diceSoFar > 0 && formulas.length > 0 && !this.options.isOld) this.checkAfterSlash(start);
      const times = this.times();
      if (times < 1 || formulas.length + times > MOST_FORMULAS)
        this.fail(`a turn has ${times < 1 ? "from 1 to" : "at most"} ${MOST_FORMULAS} unlike attacks`, start);
      const diceBefore = this.diceSoFar;
      const formula = this.formula();
      this.countDice((times - 1) * (this.diceSoFar - diceBefore), start);
      for (let made = 0; made < times; made++) formulas.push(formula);
    } while (this.take(/\//y));
    if (!this.take(/$/y)) this.fail('expected "+", "-", "/" or the end');
    return formulas;
  }

  /** Refuses a further attack that may well have been meant as a divisor or a critical range. */
  private checkAfterSlash(start: number): void {
    const rest = this.text.slice(start);
    const [range] = CRITICAL_RANGE.exec(rest) ?? [];
    if (range)
      this.fail(
        `for a critical range, give critOn ${range.slice(0, 2)}. For a second attack, write "/ (${range})"`,
        start,
      );
    const [, divisor] = /^([2-9]|10)(?!\d| *(?:[-.…~(x×]|to\b|[dw] *[\d%]))/i.exec(rest) ?? [];
    if (divisor && !/ \/ +$/.test(this.text.slice(0, start)))
      this.fail(
        `"/${divisor}" could divide the dice, or be a second attack of ${divisor}. Dice cannot be divided, so use fewer. For a second attack, write " / ${divisor}" with spaces`,
        start,
      );
  }

  /** The count in `2 x 1d8+3` or `2(1d8+3)`. A stat block's `7(1d8+3)` has none, as 7 is the average. */
  private times(): number {
    const marked = this.take(/(\d+) *[x×](?= *[(\d]| *d\d)/iy);
    if (marked) return Number(marked[1]);
    const start = this.position;
    const [, digits, inside] = this.take(/(\d+)\(([^()]*)\)/y) ?? [];
    this.position = start;
    if (digits === undefined || inside === undefined) return 1;
    const parts = new Parser(inside, { ...this.options, onDoubt: undefined }).formula().parts;
    const sum = { terms: parts.flatMap(({ terms }) => terms), flat: sumOver(parts, ({ flat }) => flat) };
    const count = Number(digits);
    if (isAverage(count, sum) || count > Math.max(USUAL_ATTACKS, plainAverage(sum) / 2)) return 1;
    this.options.onDoubt?.("A number straight before dice in brackets is read as a count of attacks");
    this.position += digits.length;
    return count;
  }

  private formula(): Formula {
    // Brackets around a whole attack may hold damage types.
    const isWrapped = this.take(/\((?=[^()]*\) *(?:\/|$))/y) !== null;
    const parts = [this.part(undefined)];
    for (let sign = this.sign(); sign !== undefined; sign = this.sign()) {
      if (parts.length === MOST_PARTS) this.fail(`an attack has at most ${MOST_PARTS} damage types`);
      parts.push(this.part(sign));
    }
    if (isWrapped) this.closeBracket();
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
      const operand = this.operand(sign);
      terms.push(...operand.terms);
      flat += operand.flat;
      if (Math.abs(flat) > MOST_DAMAGE)
        this.fail(`the flat part is at most ${withCommas(MOST_DAMAGE)}`, start);
      if (terms.length > 0) this.checkAverage(this.take(/\( *(\d+(?:\.5)?) *\)/y)?.[1], { terms, flat });
      type = operand.type || this.type();
    }
    return { terms, flat, type };
  }

  /** Dice, a number, or dice in brackets. A stat block puts their average first, as in `13 (2d8 + 4)`. */
  private operand(sign: 1 | -1): FormulaPart {
    const start = this.skipSpaces();
    const bracket =
      sign === 1 && !this.isInBrackets && this.take(/(\d+(?:\.5)?)? *\((?=[^()]*[dw] *[\d%])/iy);
    if (bracket) {
      this.isInBrackets = true;
      const inside = this.part(undefined);
      this.closeBracket();
      this.checkAverage(bracket[1], inside);
      return inside;
    }
    const dice = takeDice(this, sign);
    if (dice) this.countDice(dice.count, start);
    if (dice) return { terms: [dice], flat: 0, type: "" };
    const [digits] = this.take(/\d+/y) ?? this.fail("expected a number, or dice such as 2d6");
    return { terms: [], flat: sign * Number(digits), type: "" };
  }

  private closeBracket(): void {
    if (!this.take(/\)/y)) this.fail('expected ")"');
    this.isInBrackets = false;
  }

  private checkAverage(stated: string | undefined, sum: Sum): void {
    if (stated !== undefined && !isAverage(Number(stated), sum))
      this.options.onDoubt?.("The dice are used, though the number beside them is not their average");
  }

  private countDice(count: number, start: number): void {
    this.diceSoFar += count;
    if (this.diceSoFar > MOST_DICE) this.fail(`use from 1 to ${MOST_DICE} dice in all`, start);
  }

  private type(): string {
    const start = this.skipSpaces();
    const quoted = this.take(/"([^"]+)"/y)?.[1];
    const words: string[] = [];
    for (let word = quoted ? null : this.take(TYPE_WORD); word; word = this.take(TYPE_WORD))
      words.push(word[0]);
    const type = typeKey(quoted ?? words.join(" "));
    const objection = !quoted && !this.options.isOld && whyNoType(type);
    if (objection) this.fail(objection, start);
    this.take(/(?<= )(?:damage|dmg)(?!\p{L})/iuy);
    return type;
  }

  private leadingRange(): DiceTerm[] {
    const start = this.skipSpaces();
    // "3-1d4" is 3 less a die, not the range 3-1.
    const range = this.take(/(\d+) *(?:-|to|\.{2,3}|…|~) *(\d+)(?!\d| *[dw](?!\p{L}))/iuy);
    if (!range) return [];
    const low = Number(range[1]);
    const high = Number(range[2]);
    if (low > high) this.fail(`a range goes from low to high, as in ${high}-${low}`, start);
    if (high > MOST_DAMAGE) this.fail(`a range goes up to ${withCommas(MOST_DAMAGE)} at most`, start);
    return [rangeTerm(low, high)];
  }

  private sign(): 1 | -1 | undefined {
    // A program that joins dice to a negative bonus writes 1d6+-1.
    if (this.take(/(?:\+ *)?-/y)) return -1;
    return this.take(/\+|plus(?!\p{L})/iuy) ? 1 : undefined;
  }
}

/** A roster has the same few dice thousands of times. */
const doubtless = remembered((notation): readonly Formula[] | undefined => {
  const doubts: string[] = [];
  const formulas = unlessRefused(() =>
    new Parser(notation, { onDoubt: (doubt) => doubts.push(doubt) }).formulas(),
  );
  return doubts.length === 0 ? formulas : undefined;
});

/** Reads dice notation into one formula for each unlike attack. An error's last two lines point at the place. */
export function parseDamage(notation: string, options: ParseOptions = {}): Formula[] {
  if (notation.length > LONGEST_NOTATION) {
    throw new InputError(
      `${options.what ?? "damage"} is longer than ${withCommas(LONGEST_NOTATION)} characters.`,
    );
  }
  // Only what is refused, or doubted, depends on the options.
  return [...((!options.isOld && doubtless(notation)) || new Parser(notation, options).formulas())];
}

/** Whether a type reads back without quotation marks. */
const isPlainType = remembered((type): boolean => {
  const isWords = ` ${type}`.replace(new RegExp(` ${TYPE_WORD.source}`, "giu"), "") === "";
  return isWords && !whyNoType(type);
});

function partText({ terms, flat, type }: FormulaPart, bonus: number): string {
  const pieces = terms.map((term) => `${term.sign < 0 ? "-" : "+"}${termText(term)}`);
  const total = flat + bonus;
  if (total !== 0 || pieces.length === 0) pieces.push(signed(total));
  return `${pieces.join("")}${type && ` ${isPlainType(type) ? type : `"${type}"`}`}`;
}

/** Formulas in their plain spelling, such as `1d6+4 / 2d6 fire`, with `bonus` added to the first part of each. */
export function damageText(formulas: readonly Formula[], bonus = 0): string {
  const formulaText = ({ parts }: Formula): string =>
    parts
      .map((part, index) => (index === 0 ? partText(part, bonus) : partText(part, 0).replace(/^./, "$& ")))
      .join(" ")
      .replace(/^\+/, "");
  return formulas
    .map(formulaText)
    .map((text, index) => (index > 0 && CRITICAL_RANGE.test(text) ? `(${text})` : text))
    .join(" / ");
}
