import { FIELDS, type Fighter, kindOf } from "../../combat/fighter/fields.js";
import type { KindName } from "../../combat/fighter/kinds.js";
import { LONGEST_NOTATION } from "../../dice/notation.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { meansNothing } from "../cell-text.js";
import { withoutOldLosses } from "../migrations.js";
import { problemOf, Refusal } from "../problems.js";
import { type Cell, isNothing, shownCell, spreadsheetCell } from "../sheet.js";
import type { ColumnField } from "../types.js";
import { isChanceField, readChance } from "./chances.js";
import type { CellContext } from "./context.js";
import { readDamage } from "./damage.js";
import { checkNotDate } from "./dates.js";
import { readChallenge, readFlag, readHealth, readMultiplier, readWhole } from "./figures.js";
import { isListField, readData, readList } from "./lists.js";
import { decimalIn, plainText, plainWord } from "./numbers.js";

/** A field's value, or undefined for an empty cell. */
export type Value = Fighter[keyof Fighter];

const LONGEST_NUMBER = 100;

export const isFlagField = (field: string): boolean => kindOf(field) === "flag";

const CURES: { readonly [Field in ColumnField]?: string } = {
  name: "Write a short name.",
  tagLine: "Write a short line of text.",
  health: "Write a number such as 59, or dice such as 7d10+21.",
  damage: "Write a number, dice such as 2d6+3, or a range such as 3-18.",
  attackBonus: "Write a bonus such as +6. A chance belongs under accuracy.",
  critOn: "Write the lowest roll that is critical, such as 19.",
  critMultiplier: "Write a multiplier such as x2.",
  saves: "Write one bonus such as +2, or several such as dex +2, con +5.",
  challenge: "Write a rating such as 1/4 or 5.",
  losses: "Write what the fighter lacks, in words.",
  actions: 'Write a line such as "Mend: heal 2d4, 3 uses".',
};

const KIND_CURES: { readonly [Name in KindName]?: string } = {
  chance: "Write a chance from 0% to 100%.",
  flag: "Write yes or no.",
  choice: "Write one of these, or leave it empty.",
  text: "Write a short text.",
  words: "Write words with commas between them.",
};

function cureFor(field: ColumnField): string {
  return CURES[field] ?? KIND_CURES[kindOf(field) ?? "whole"] ?? "Write it in digits, or leave it empty.";
}

function readText(field: "name" | "tagLine", cell: Cell, context: CellContext): Value {
  const text = shownCell(cell);
  if (/[\r\n]/.test(text)) context.note("Text in quotation marks runs over several lines");
  if (typeof cell !== "string" || !meansNothing(cell)) return text;
  if (field === "tagLine" || !/\p{L}/u.test(cell)) return undefined;
  context.note("A name that could mean nothing is kept as a name");
  return text;
}

/** What cannot be understood comes back as it is, for the record's own check to refuse. */
function interpret(field: ColumnField, cell: Cell, context: CellContext): unknown {
  if (typeof cell === "object" && "what" in cell) {
    if (cell.data && isListField(field)) return readData(field, cell.data);
    throw new Refusal(`${quote(cell.shown)} is ${cell.what}.`, cell.cure ?? cureFor(field));
  }
  if (field === "name" || field === "tagLine") return readText(field, cell, context);
  if (field === "challenge") return isNothing(cell) ? undefined : readChallenge(shownCell(cell));
  if (field === "importNote") return withoutOldLosses(shownCell(cell)) || undefined;
  const kind = kindOf(field) ?? "whole";
  if (kind === "text") return isNothing(cell) ? undefined : shownCell(cell);
  if (typeof cell === "object" && "rounded" in cell && kind !== "chance" && kind !== "number") {
    context.note("A fraction that the workbook shows as a whole number is read as it is shown");
    return interpret(field, cell.rounded, context);
  }
  if (typeof cell === "number" && kind === "whole") return cell + 0;
  const written = shownCell(cell);
  if (isListField(field)) return isNothing(cell) ? undefined : readList(field, written, context);
  if (written.length > (kind === "dice" ? LONGEST_NOTATION : LONGEST_NUMBER)) return written;
  const text = plainText(written.trim());
  if (isNothing(text)) return undefined;
  if (typeof cell === "string") checkNotDate(text);
  if (isChanceField(field)) return readChance(field, text, context);
  if (kind === "flag") return readFlag(plainWord(text));
  if (kind === "choice") return plainWord(text).toLowerCase();
  if (field === "health") return readHealth(text, context);
  if (field === "critMultiplier") return readMultiplier(text);
  if (field === "critOn") return readWhole(text.replace(/(?<=\d)(?: ?- ?20|\+)$/, ""), context);
  if (field === "attacks")
    return readWhole(text.replace(/^[x×] ?(?=\d)|(?<=\d) ?(?:[x×]|attacks?)$/i, ""), context);
  if (kind === "number") return decimalIn(text) ?? text;
  if (kind !== "dice") return readWhole(text, context);
  return typeof cell === "number" && !Number.isInteger(cell) ? cell : readDamage(text, context);
}

function check(field: ColumnField, value: unknown): asserts value is Value {
  FIELDS[field === "minDamage" ? "maxDamage" : field].kind.check(value, field, []);
}

function noteDoubts(field: ColumnField, value: Value, context: CellContext): void {
  if (typeof value !== "number") return;
  if (field === "armor" && value >= 1 && value <= 9)
    context.note("An armor of 1 to 9 does nothing, as each full 10 takes 1 off a hit");
  if (field === "armorClass" && value < 0)
    context.note("A negative armor class suggests a system where lower is better, but here higher is better");
  if (field === "attackBonus" && value > 30)
    context.note("An attack bonus above 30 is added to a d20. A percentage belongs under accuracy");
}

/** A cell as a value that is right for its field. Throws a `Refusal` otherwise. */
export function readField(field: ColumnField, cell: Cell | undefined, context: CellContext): Value {
  if (cell === undefined) return undefined;
  try {
    const value = interpret(field, cell, context);
    if (value === undefined || (Array.isArray(value) && value.length === 0)) return undefined;
    check(field, value);
    noteDoubts(field, value, context);
    return value;
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof InputError)) throw error;
    // The notation's pointer to the place takes more lines, and a problem has one.
    throw new Refusal(error.message.split("\n")[0] ?? "", cureFor(field));
  }
}

/** A cell's value, which is undefined if it is empty, with what was assumed and implied; or what is wrong with it. */
export type CellReading =
  | { readonly ok: true; readonly value: Value; readonly implied: Fighter; readonly notes: string[] }
  | { readonly ok: false; readonly message: string; readonly cure: string };

/** Reads what someone typed for one field, as it would be read from a file. */
export function readCell(field: keyof Fighter, text: string): CellReading {
  const notes: string[] = [];
  const implied: Fighter = {};
  try {
    const value = readField(field, spreadsheetCell(text), {
      likelyThousandsMark: ",",
      note: (note) => notes.push(`${note}.`),
      imply: (fields) => Object.assign(implied, fields),
    });
    if (field === "name" && value === undefined) throw new Refusal("name is missing.", "Write a name.");
    return { ok: true, value, implied, notes };
  } catch (error) {
    return { ok: false, ...problemOf(error) };
  }
}
