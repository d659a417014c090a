import { averageOf } from "../../dice/distribution.js";
import { damageText, parseDamage } from "../../dice/notation.js";
import { quote } from "../../input/text.js";
import { Refusal } from "../problems.js";
import type { CellContext } from "./context.js";
import { numberIn, splitRemark } from "./numbers.js";

export const RANGE_NOTE = "A range is read as equally likely values, so 2-12 is not 2d6";
export const DATE_CURE =
  "A spreadsheet turns a range such as 2-12, or a fraction, into a date: format the column as text and type it again.";

const MONTH =
  "(?:jan|feb|f[eé]v|m[aä]r|mrz|a[pvb]r|ma[yi]|jun|jui|jul|aug|sep|o[ck]t|nov|d[eéi][cz]|ene|ago)[a-zé]{0,6}\\.?";
const DATE = new RegExp(
  `^(?:\\d{1,2}[-./ ]{1,2}${MONTH}(?:[-./ ]\\d{2,4})?|${MONTH}[-./ ]\\d{1,4}(?:,? \\d{4})?|` +
    "\\d{4}([-./])\\d\\d?\\1\\d\\d?|\\d\\d?([-./])\\d\\d?\\2(?:\\d\\d){1,2})(?:[ T]\\d\\d?:[\\d:.]+Z?)?$",
  "i",
);
const DAMAGE_TYPE =
  / (?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)\b/gi;
/** The numbers that a spreadsheet keeps for the dates of 2015 to 2040. */
const DATE_SERIALS = [42_005, 51_501] as const;

/** Refuses text that a spreadsheet has turned into a date. `2/12/2026` would pass for three attacks. */
export function checkNotDate(text: string): void {
  if (DATE.test(text)) throw new Refusal(`${quote(text)} is a date.`, DATE_CURE);
}

export { averageOf };

export function hasDice(text: string): boolean {
  return /(?:^|[\d +])[dw] ?\d/i.test(text);
}

/** Other spellings of dice and ranges, as the notation has them. */
export function notationOf(text: string, context: CellContext): string {
  return text
    .replace(/(\d) ?(?:to|\.\.\.?|…|~) ?(?=\d)/gi, "$1-")
    .replace(/(\d)w(?=\d)/gi, "$1d")
    .replace(/ plus /gi, " + ")
    .replace(/\d(?:[\d.,'’]| (?=\d{3})){0,30}/g, (digits) =>
      /\D/.test(digits) ? String(numberIn(digits, context) ?? digits) : digits,
    );
}

/** Of a stat block's `13 (2d8 + 4)`, the dice. */
function diceOfStatBlock(part: string, context: CellContext): string {
  const [main, remark] = splitRemark(part.trim());
  if (remark === undefined) return part;
  const [stated, dice] = hasDice(main) ? [remark, main] : [main, remark];
  if (!/^\d+(?:[.,]5)?$/.test(stated) || !hasDice(dice)) return part;
  const [formula] = parseDamage(notationOf(dice, context));
  const average = formula && averageOf(formula);
  if (average !== undefined && Math.abs(average - Number.parseInt(stated, 10)) >= 1)
    context.note("The dice are used, though the number beside them is not their average");
  return dice;
}

/** A damage cell in its plain spelling. */
export function readDamage(text: string, context: CellContext): string {
  const untyped = text.replace(DAMAGE_TYPE, "");
  if (untyped !== text) context.note("Damage types have no effect, and are left out");
  const dice = untyped
    .replace(/ (?:damage|dmg)\b/gi, "")
    .split(/(\/| plus )/i)
    .map((part) => diceOfStatBlock(part, context))
    .join("");
  const formulas = parseDamage(notationOf(dice, context));
  if (formulas.some(({ parts }) => parts[0]?.terms[0]?.isRange)) context.note(RANGE_NOTE);
  if (/\S\/\S/.test(text)) context.note('Damage with "/" is read as several attacks in one turn');
  if (Number(dice) >= DATE_SERIALS[0] && Number(dice) <= DATE_SERIALS[1])
    context.note("This damage is used as it is, but may be a range that became a date's number");
  return damageText(formulas);
}
