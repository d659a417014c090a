import { InputError } from "../input/errors.js";
import { quote } from "../input/text.js";

/** A chance as a fraction in lowest terms, so that dice and exact odds can both honour it exactly. */
export interface Chance {
  readonly numerator: number;
  readonly denominator: number;
}

const FINEST = 1e15;
const NUMBER = /^(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?$/i;

/** The first continued-fraction convergent that equals `value`, so that 0.45 is 9/20 and 5 / 36 is 5/36. */
export function simplestFraction(value: number): Chance {
  let previous = { numerator: 1, denominator: 0 };
  let current = { numerator: Math.floor(value), denominator: 1 };
  for (let rest = value % 1; rest > 0 && current.numerator / current.denominator !== value; ) {
    const whole = Math.floor(1 / rest);
    const next = {
      numerator: whole * current.numerator + previous.numerator,
      denominator: whole * current.denominator + previous.denominator,
    };
    if (!(next.denominator <= FINEST)) break;
    previous = current;
    current = next;
    rest = 1 / rest - whole;
  }
  return current;
}

function numberIn(text: string): number {
  const number = (part = ""): number => (NUMBER.test(part.trim()) ? Number(part) : Number.NaN);
  // Moving the point in the text keeps 92.5% the very same number as 0.925.
  if (text.endsWith("%")) return Number(`${number(text.slice(0, -1)).toFixed(13)}e-2`);
  const parts = text.split("/");
  return parts.length === 2 ? number(parts[0]) / number(parts[1]) : number(text);
}

/** Reads `45%`, `0.45` or `5/36`. `what` names the value in an error. */
export function parseChance(value: unknown, what: string): Chance {
  const chance = typeof value === "string" && value.length < 100 ? numberIn(value.trim()) : value;
  if (typeof chance === "number" && chance >= 0 && chance <= 1) return simplestFraction(chance + 0);
  const meantPercent =
    typeof chance === "number" && chance > 1 && chance <= 100 && NUMBER.test(String(value));
  const cure = meantPercent ? ` For a percentage, write ${chance}%.` : "";
  throw new InputError(`${what} must be a chance such as 45%, 0.45 or 5/36, not ${quote(value)}.${cure}`);
}

/** A chance as a number from 0 to 1. */
export function chanceValue({ numerator, denominator }: Chance): number {
  return numerator / denominator;
}
