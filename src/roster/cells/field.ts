import { FIELD_RANGES, type Fighter, fighterProblems } from "../../combat/fighter.js";
import { LONGEST_NOTATION, parseDamage } from "../../dice/notation.js";
import { wholeNumber } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { meansNothing } from "../cell-text.js";
import { problemOf, Refusal } from "../problems.js";
import { type Cell, isNothing, shownCell, spreadsheetCell } from "../sheet.js";
import type { ColumnField } from "../types.js";
import { readAccuracy } from "./accuracy.js";
import type { CellContext } from "./context.js";
import { averageOf, checkNotDate, hasDice, notationOf, readDamage } from "./damage.js";
import { numberIn, plainText, splitRemark } from "./numbers.js";

/** A field's value, or undefined for an empty cell. */
export type Value = string | number | undefined;

const LONGEST_NUMBER = 100;

const CURES: { readonly [Field in ColumnField]?: string } = {
  name: "Write a short name.",
  tagLine: "Write a short line of text.",
  health: "Write a number such as 59, or dice such as 7d10+21.",
  damage: "Write a number, dice such as 2d6+3, or a range such as 3-18.",
  accuracy: "Write a chance from 0% to 100%.",
  attackBonus: "Write a bonus such as +6. A chance belongs under accuracy.",
  targets: "Write one of these, or leave it empty.",
};

function readText(field: "name" | "tagLine", cell: Cell, context: CellContext): Value {
  const text = shownCell(cell);
  if (/[\r\n]/.test(text)) context.note("Text in quotation marks runs over several lines");
  if (typeof cell !== "string" || !meansNothing(cell)) return text;
  if (field === "tagLine" || !/\p{L}/u.test(cell)) return undefined;
  context.note("A name that could mean nothing is kept as a name");
  return text;
}

function readHealth(text: string, context: CellContext): Value {
  const [main, remark = ""] = splitRemark(text.replace(/ ?(?:hp|hit points)\b/i, ""));
  const stated = numberIn(main, context) ?? (hasDice(main) ? numberIn(remark, context) : undefined);
  if (stated !== undefined) {
    if (remark && !hasDice(text)) context.note("A remark in brackets is left out");
    return stated;
  }
  const notation = notationOf(main, context);
  if (remark || !(hasDice(notation) || /^\d+ ?- ?\d+$/.test(notation))) return text;
  try {
    const [formula, other] = parseDamage(notation);
    const average = formula && !other ? averageOf(formula) : undefined;
    if (average === undefined) return text;
    context.note("Health given as dice or a range is the average, rounded down");
    return Math.max(1, Math.floor(average));
  } catch (error) {
    if (error instanceof InputError) return text;
    throw error;
  }
}

function readWhole(text: string, context: CellContext): Value {
  const [main, remark] = splitRemark(text.replace(/ to hit$/i, ""));
  const number = numberIn(main, context);
  if (number !== undefined && remark) context.note("A remark in brackets is left out");
  return number ?? text;
}

/** What cannot be understood comes back as it is, for the record's own check to refuse. */
function interpret(field: ColumnField, cell: Cell, context: CellContext): Value {
  if (field === "name" || field === "tagLine") return readText(field, cell, context);
  if (typeof cell === "object" && "rounded" in cell && field !== "accuracy") {
    context.note("A fraction that the workbook shows as a whole number is read as it is shown");
    return interpret(field, cell.rounded, context);
  }
  if (typeof cell === "number" && field !== "accuracy" && field !== "damage") return cell + 0;
  const written = shownCell(cell);
  if (written.length > (field === "damage" ? LONGEST_NOTATION : LONGEST_NUMBER)) return written;
  const text = plainText(written.trim());
  if (isNothing(text)) return undefined;
  if (typeof cell === "string") checkNotDate(text);
  if (field === "accuracy") return readAccuracy(text, context);
  if (field === "targets") return text.toLowerCase();
  if (field === "health") return readHealth(text, context);
  if (field === "attacks")
    return readWhole(text.replace(/^[x×] ?(?=\d)|(?<=\d) ?(?:[x×]|attacks?)$/i, ""), context);
  if (field !== "damage") return readWhole(text, context);
  return typeof cell === "number" && !Number.isInteger(cell) ? cell : readDamage(text, context);
}

function check(field: ColumnField, value: Value): void {
  if (field === "minDamage") wholeNumber(value, field, ...FIELD_RANGES.maxDamage);
  const isDamage = field === "damage" || field === "maxDamage";
  const [problem] = fighterProblems(isDamage ? { [field]: value } : { maxDamage: 0, [field]: value });
  if (problem) throw new InputError(problem.message);
}

/** A cell as a value that is right for its field. Throws a `Refusal` otherwise. */
export function readField(field: ColumnField, cell: Cell | undefined, context: CellContext): Value {
  if (cell === undefined) return undefined;
  const cure = CURES[field] ?? "Write it in digits, or leave it empty.";
  if (typeof cell === "object" && "what" in cell)
    throw new Refusal(`${quote(cell.shown)} is ${cell.what}.`, cell.cure ?? cure);
  try {
    const value = interpret(field, cell, context);
    if (value !== undefined) check(field, value);
    if (field === "armor" && Number(value) >= 1 && Number(value) <= 9)
      context.note("An armor of 1 to 9 does nothing, as each full 10 takes 1 off a hit");
    if (field === "armorClass" && Number(value) < 0)
      context.note(
        "A negative armor class suggests a system where lower is better, but here higher is better",
      );
    if (field === "attackBonus" && Number(value) > 30)
      context.note("An attack bonus above 30 is added to a d20. A percentage belongs under accuracy");
    return value;
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof InputError)) throw error;
    // The notation's pointer to the place takes more lines, and a problem has one.
    throw new Refusal(error.message.split("\n")[0] ?? "", cure);
  }
}

/** A cell's value, which is undefined if it is empty, with what was assumed; or what is wrong with it. */
export type CellReading =
  | { readonly ok: true; readonly value: string | number | undefined; readonly notes: string[] }
  | { readonly ok: false; readonly message: string; readonly cure: string };

/** Reads what someone typed for one field, as it would be read from a file. */
export function readCell(field: keyof Fighter, text: string): CellReading {
  const notes: string[] = [];
  try {
    const context: CellContext = { likelyThousandsMark: ",", note: (note) => notes.push(`${note}.`) };
    const value = readField(field, spreadsheetCell(text), context);
    if (field === "name" && value === undefined) throw new Refusal("name is missing.", "Write a name.");
    return { ok: true, value, notes };
  } catch (error) {
    return { ok: false, ...problemOf(error) };
  }
}
