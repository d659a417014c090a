import { quote } from "../../input/text.js";
import { Refusal } from "../problems.js";

export const DATE_CURE =
  "A spreadsheet turns a range such as 2-12, or a fraction, into a date: format the column as text and type it again.";

// In English, German, French and Spanish, and then in Turkish.
const MONTH =
  "(?:(?:jan|feb|f[eé]v|m[aä]r|mrz|a[pvb]r|ma[yi]|jun|jui|jul|aug|sep|o[ck]t|nov|d[eéi][cz]|ene|ago)[a-zé]{0,6}|ao[uû]t?|" +
  "ocak?|[şs]ub(?:at)?|nis(?:an)?|mayıs|haz(?:iran)?|tem(?:muz)?|a[ğg]u(?:stos)?|eyl(?:ül)?|ekim?|kas(?:ım)?|ara(?:lık)?)\\.?";
const DATE = new RegExp(
  `^(?:\\d{1,2}[-./ ]{1,2}${MONTH}(?:[-./ ]\\d{2,4})?|${MONTH}[-./ ]\\d{1,4}(?:,? \\d{4})?|` +
    "\\d{4}([-./])\\d\\d?\\1\\d\\d?|\\d\\d?([-./])\\d\\d?\\2(?:\\d\\d){1,2})(?:[ T]\\d\\d?:[\\d:.]+Z?)?$",
  "i",
);

/** Refuses text that a spreadsheet has turned into a date. `2/12/2026` would pass for three attacks. */
export function checkNotDate(text: string): void {
  if (DATE.test(text)) throw new Refusal(`${quote(text)} is a date.`, DATE_CURE);
}

/** Whether a number is one that a spreadsheet keeps for a date from 2015 to 2040. */
export const isDateSerial = (number: number): boolean => number >= 42_005 && number <= 51_501;
