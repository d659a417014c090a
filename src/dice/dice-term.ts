// One group of like dice in the notation, such as `4d6kh3`.
import { withCommas } from "../input/text.js";
import type { Scanner } from "./scanner.js";

export const MOST_DICE = 100;
const MOST_SIDES = 1000;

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

export function rangeTerm(low: number, high: number): DiceTerm {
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

/** `r<3`, `r<=2`, or `r1` for ones alone. `ro`, for "reroll once", is the same. */
function takeReroll(scanner: Scanner, sides: number): number {
  const start = scanner.skipSpaces();
  const [, comparison, digits] = scanner.take(/ro? *(<=?)? *(\d+)/iy) ?? [];
  if (digits === undefined) return 0;
  if (!comparison && digits !== "1") scanner.fail(`say which faces to reroll, as in r<=${digits}`, start);
  const below = Number(digits) + Number(comparison !== "<");
  if (below < 2 || below > sides)
    scanner.fail("reroll at least one face of the die, and not all of them", start);
  return below;
}

/** `kh3` or `k3` keeps the highest and `kl3` the lowest. `dl1` and `dh1` drop them. */
function takeKeep(scanner: Scanner, count: number): Pick<DiceTerm, "keep" | "keepLowest"> {
  const start = scanner.skipSpaces();
  const [, written, digits = "1"] = scanner.take(/([kd][hl]|k(?=\d))(?!\p{L})(?: *(\d+))?/iuy) ?? [];
  if (written === undefined) return { keep: count, keepLowest: false };
  const word = written.toLowerCase();
  const keep = word.startsWith("d") ? count - Number(digits) : Number(digits);
  if (keep < 1 || keep > count) scanner.fail(`keep from 1 to ${count} of these dice`, start);
  return { keep, keepLowest: word === "kl" || word === "dh" };
}

/** The dice that come next, if any do. `W` is the German letter for a die, and `d%` is a d100. */
export function takeDice(scanner: Scanner, sign: 1 | -1): DiceTerm | undefined {
  const start = scanner.skipSpaces();
  const [dice, digits, sides] = scanner.take(/(\d*) *[dw](?!\p{L})(?: *(\d+|%))?/iuy) ?? [];
  if (dice === undefined) return undefined;
  if (!sides) scanner.fail('expected the number of sides after "d"');
  const count = Number(digits || 1);
  const high = sides === "%" ? 100 : Number(sides);
  if (count < 1 || count > MOST_DICE) scanner.fail(`use from 1 to ${MOST_DICE} dice in all`, start);
  if (high < 1 || high > MOST_SIDES) scanner.fail(`a die has 1 to ${withCommas(MOST_SIDES)} sides`, start);
  const rerollBelow = takeReroll(scanner, high);
  const explodes = scanner.take(/!/y) !== null;
  if (explodes && high === 1) scanner.fail("a die of one side cannot explode", start);
  return { sign, count, low: 1, high, ...takeKeep(scanner, count), isRange: false, rerollBelow, explodes };
}

export function termText(term: DiceTerm): string {
  if (term.isRange) return `${term.low}-${term.high}`;
  const reroll = term.rerollBelow > 0 ? `r<${term.rerollBelow}` : "";
  const kept = term.keep < term.count ? `k${term.keepLowest ? "l" : "h"}${term.keep}` : "";
  return `${term.count}d${term.high}${reroll}${term.explodes ? "!" : ""}${kept}`;
}
