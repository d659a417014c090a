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

/** For each roster, why each row that `--skip-bad-rows` left out was wrong, by its fighter's name. */
const skippedFrom = new WeakMap<readonly NamedFighter[], Map<string, string>>();

/** The fighters of every `--roster`. The reader loads only if there is one. */
export async function rosterFighters(options: RosterOptions): Promise<NamedFighter[]> {
  if (!options.roster) {
    if (options.map || options.sheet !== undefined || options.skipBadRows)
      throw new InputError("--map, --sheet and --skip-bad-rows need a --roster to read.");
    return [];
  }
  const { fighters, fighterNotes, skipped } = await (await import("./rosters.js")).loadRosters(
    options.roster,
    options,
  );
  const byName = new Map(fighters.map((fighter) => [fighter.name, fighter]));
  for (const { name, note: text } of fighterNotes) {
    const fighter = byName.get(name);
    if (fighter) ownNotes.set(fighter, `note: ${name}: ${text}`);
  }
  skippedFrom.set(
    fighters,
    new Map(skipped.map(({ fighter, message }) => [nameKey(fighter ?? ""), message])),
  );
  return fighters;
}

function writtenInPlace(text: string, base: Partial<NamedFighter>): NamedFighter {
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
  const fighter = { ...base, ...record };
  checkNamedFighter(fighter);
  return fighter;
}

/** The fighter that an argument names, writes out, or names and changes. One written without a name is called `fallbackName`. */
export function findFighter(
  text: string,
  roster: readonly NamedFighter[],
  fallbackName: string,
): NamedFighter {
  const known = [...roster, ...STOCK];
  const reason = skippedFrom.get(roster)?.get(nameKey(text));
  // Otherwise the stock Ogre would stand in, unnoticed, for the user's own.
  if (reason && !roster.some(({ name }) => nameKey(name) === nameKey(text))) {
    throw new InputError(`${quote(text)} was skipped in the roster: ${reason}`);
  }
  const found = known.find(({ name }) => nameKey(name) === nameKey(text));
  if (found) {
    const ownNote = ownNotes.get(found);
    if (ownNote) note(ownNote);
    ownNotes.delete(found);
    return found;
  }
  const [, name, changes = text] = /^([^=]+),(\s*\w+\s*=.*)$/s.exec(text) ?? [];
  if (name !== undefined) return writtenInPlace(changes, findFighter(name, roster, fallbackName));
  if (text.includes("=")) return writtenInPlace(text, { name: fallbackName });
  const names = known.map(({ name }) => name);
  let hint = suggestion(text, names);
  if (text.includes(",")) hint += " Put spaces between fighters, not commas.";
  if (/\.(csv|tsv|xlsx|json|ya?ml)$/i.test(text))
    hint = " Load a file with --roster, then name its fighters.";
  throw new InputError(`There is no fighter ${quote(text)}.${hint}`);
}
