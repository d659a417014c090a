import { checkNamedFighter, FIGHTER_FIELDS, type Fighter, type NamedFighter } from "../combat/fighter.js";
import { accuracyText } from "./cells/accuracy.js";
import { csvText } from "./csv-writer.js";

/** The `format` of JSON that Ogrefall wrote, whose text is read back letter for letter. */
export const JSON_FORMAT = "ogrefall-roster";

/** A field as a table shows it: empty if it is not given, and an accuracy as a percentage. */
export function cellText(fighter: Fighter, field: keyof Fighter): string {
  const value = fighter[field];
  if (value === undefined) return "";
  return field === "accuracy" ? accuracyText(value as string | number) : String(value);
}

/** The fields that anyone has, in the record's order. */
function usedFields(fighters: readonly Fighter[]): (keyof Fighter)[] {
  return FIGHTER_FIELDS.filter((field) => fighters.some((fighter) => fighter[field] !== undefined));
}

/** The columns of a table that is to be read: the fields in use, with the long tag line last. */
export function shownFields(fighters: readonly Fighter[]): (keyof Fighter)[] {
  return usedFields(fighters).sort((a, b) => Number(a === "tagLine") - Number(b === "tagLine"));
}

/** Fighters as CSV that reads back unchanged. Its byte order mark tells a spreadsheet that it is UTF-8. */
export function rosterCsv(fighters: readonly NamedFighter[]): string {
  for (const fighter of fighters) checkNamedFighter(fighter);
  const fields = fighters.length > 0 ? usedFields(fighters) : FIGHTER_FIELDS;
  const cell = (fighter: Fighter, field: keyof Fighter): string | number => {
    const text = cellText(fighter, field);
    return field !== "name" && field !== "tagLine" && /^-?\d+$/.test(text) ? Number(text) : text;
  };
  return `\ufeff${csvText([fields, ...fighters.map((fighter) => fields.map((field) => cell(fighter, field)))])}`;
}

/** Fighters as JSON that reads back unchanged, and that `schemas/roster.schema.json` describes. */
export function rosterJson(fighters: readonly NamedFighter[]): string {
  for (const fighter of fighters) checkNamedFighter(fighter);
  return `${JSON.stringify({ format: JSON_FORMAT, fighters }, ["format", "fighters", ...FIGHTER_FIELDS], 2)}\n`;
}
