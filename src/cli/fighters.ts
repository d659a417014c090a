import { InputError } from "../core/errors.js";
import { checkNamedFighter, FIELD_RANGES, FIGHTER_FIELDS, type NamedFighter } from "../core/fighter.js";
import { nameKey, quote, suggestion } from "../core/text.js";
import { stockFighters } from "../games/duel/content.js";
import { classicRaid } from "../games/raid/content.js";
import type { RosterOptions } from "./options.js";
import { note } from "./output.js";

/** The duellists and the raid's five units. */
export const STOCK: readonly NamedFighter[] = [
  ...stockFighters,
  ...[...classicRaid.party, classicRaid.boss].map(({ fighter }) => fighter),
];

/** What was left out of each 5e monster. It is shown only for those that are picked. */
const ownNotes = new WeakMap<NamedFighter, string>();

/** The fighters of every `--roster`. The reader loads only if there is one. */
export async function rosterFighters(options: RosterOptions): Promise<NamedFighter[]> {
  if (!options.roster) {
    if (options.map || options.sheet !== undefined || options.skipBadRows)
      throw new InputError("--map, --sheet and --skip-bad-rows need a --roster to read.");
    return [];
  }
  const { fighters, fighterNotes } = await (await import("./rosters.js")).loadRosters(
    options.roster,
    options,
  );
  const byName = new Map(fighters.map((fighter) => [fighter.name, fighter]));
  for (const { name, note: text } of fighterNotes) {
    const fighter = byName.get(name);
    if (fighter) ownNotes.set(fighter, `note: ${name}: ${text}`);
  }
  return fighters;
}

function writtenInPlace(text: string, fallbackName: string): NamedFighter {
  const record: Record<string, unknown> = {};
  // A comma ends a value only before the next field, so a tag line may hold commas.
  for (const pair of text.split(/,(?=\s*\w+\s*=)/)) {
    const [, typed, value = ""] = /^\s*(\w+)\s*=(.*)$/s.exec(pair) ?? [];
    if (typed === undefined) throw new InputError(`${quote(pair)} is not of the form field=value.`);
    const field = FIGHTER_FIELDS.find((known) => nameKey(known) === nameKey(typed));
    if (!field)
      throw new InputError(`There is no field ${quote(typed)}.${suggestion(typed, FIGHTER_FIELDS)}`);
    if (field in record) throw new InputError(`${field} is given twice in ${quote(text)}.`);
    record[field] = field in FIELD_RANGES && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value.trim();
  }
  const fighter = { name: fallbackName, ...record };
  checkNamedFighter(fighter);
  return fighter;
}

/** The fighter that an argument names or writes out. One written without a name is called `fallbackName`. */
export function findFighter(
  text: string,
  roster: readonly NamedFighter[],
  fallbackName: string,
): NamedFighter {
  const known = [...roster, ...STOCK];
  const found = known.find(({ name }) => nameKey(name) === nameKey(text));
  if (found) {
    const ownNote = ownNotes.get(found);
    if (ownNote) note(ownNote);
    ownNotes.delete(found);
    return found;
  }
  if (text.includes("=")) return writtenInPlace(text, fallbackName);
  const names = known.map(({ name }) => name);
  throw new InputError(`There is no fighter ${quote(text)}.${suggestion(text, names)}`);
}
