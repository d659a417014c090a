import { parseChance } from "../../dice/chance.js";
import { quote } from "../../input/text.js";
import { Refusal } from "../problems.js";
import type { CellContext } from "./context.js";
import { decimalIn } from "./numbers.js";

/** One spelling for each chance: a number if a short decimal is exact, and a fraction otherwise. */
function plainChance(value: string | number): string | number {
  const { numerator, denominator } = parseChance(value, "accuracy");
  const number = numerator / denominator;
  return 1e10 % denominator === 0 || denominator > 1e6 ? number : `${numerator}/${denominator}`;
}

/** An accuracy cell: `45%`, `45`, `0,45` or `9/20`. */
export function readAccuracy(text: string, context: CellContext): string | number {
  if (/^always$/i.test(text)) return 1;
  if (/^[+-] ?\d+$/.test(text)) {
    throw new Refusal(
      `${quote(text)} looks like an attack bonus, not a chance.`,
      "Write a chance such as 45%, or read the column as attackBonus.",
    );
  }
  const bare = decimalIn(text);
  if (bare === undefined) return plainChance(text.replace(/^% ?(.+)/, "$1%").replace(/(\d),(?=\d)/, "$1."));
  if (bare > 1 || (context.accuracyScale === "percent" && bare > 0)) {
    if (bare > 100) return plainChance(text);
    if (context.accuracyScale !== "percent") context.note("An accuracy above 1 is read as a percentage");
    return plainChance(`${bare}%`);
  }
  if (context.accuracyScale === "mixed" && bare > 0) {
    throw new Refusal(
      `${quote(text)} could be ${bare}% or ${Number((bare * 100).toPrecision(12))}%, as other rows give percentages without the sign.`,
      "Write it with a % sign.",
    );
  }
  return plainChance(bare);
}

/** An accuracy as a cell shows it: a percentage where that is exact. */
export function accuracyText(value: string | number): string {
  const plain = plainChance(value);
  if (typeof plain === "string") return plain;
  const percent = `${Number((plain * 100).toFixed(8))}%`;
  return plainChance(percent) === plain ? percent : String(plain);
}
