import type { NamedFighter } from "../combat/fighter.js";
import { BATTLE_STOCK_NAMES, findBattleStock } from "../games/battle/stock.js";
import { InputError } from "../input/errors.js";
import { findNamed, quote, suggestion } from "../input/text.js";
import type { Roster } from "../roster/types.js";
import { stockRoster } from "../stock/roster.js";
import { writtenInPlace } from "./in-place.js";
import type { RosterOptions } from "./options.js";
import { note } from "./output.js";

/** Refuses a file's name where a fighter's belongs, as after `--roster a.csv b.csv`. */
export function refuseFile(text: string): void {
  if (!/^[^=]*\.(csv|tsv|xlsx|json|ya?ml)$/i.test(text)) return;
  throw new InputError(
    `${quote(text)} is a file, not a fighter. Load each file with a --roster of its own, then name its fighters.`,
  );
}

/** All that `--roster` names, as one roster. The reader loads only if there is a file. */
export async function rosterOf(options: RosterOptions): Promise<Roster> {
  if (options.roster) return (await import("./rosters.js")).loadRosters(options.roster, options);
  if (options.map || options.sheet !== undefined || options.skipBadRows)
    throw new InputError("--map, --sheet and --skip-bad-rows need a --roster to read.");
  return { fighters: [], notes: [], fighterNotes: [], skipped: [] };
}

/** Turns the command line's words for fighters into records. */
export class FighterFinder {
  private readonly noted = new Set<NamedFighter>();

  constructor(readonly roster: Roster) {}

  /** The fighter that a text names, writes out, or names and changes. One without a name is called `fallbackName`. */
  find(text: string, fallbackName: string): NamedFighter {
    const found = this.inRoster(text) ?? findNamed(stockRoster, text) ?? findBattleStock(text);
    if (found) return found;
    const [, name, changes = text] = /^([^=]+),(\s*\w+\s*=.*)$/s.exec(text) ?? [];
    if (name !== undefined) return writtenInPlace(changes, this.find(name, fallbackName));
    if (text.includes("=")) return writtenInPlace(text, { name: fallbackName });
    refuseFile(text);
    throw new InputError(`There is no fighter ${quote(text)}.${this.hintFor(text)}`);
  }

  /** Whether a text is just the name of a fighter. */
  has(name: string): boolean {
    return Boolean(findNamed([...this.roster.fighters, ...stockRoster], name) ?? findBattleStock(name));
  }

  private inRoster(name: string): NamedFighter | undefined {
    const { fighters, fighterNotes, skipped } = this.roster;
    const fighter = findNamed(fighters, name);
    if (!fighter) {
      const problem = findNamed(
        skipped.map(({ fighter: name = "", message }) => ({ name, message })),
        name,
      );
      // Otherwise the stock Ogre would stand in, unnoticed, for the user's own.
      if (problem) throw new InputError(`${quote(name)} was skipped in the roster: ${problem.message}`);
      return undefined;
    }
    // What was left out of a 5e monster is shown only for those that are picked, and once.
    const own = findNamed(fighterNotes, name);
    if (own && !this.noted.has(fighter)) note(`note: ${own.name}: ${own.note}`);
    this.noted.add(fighter);
    return fighter;
  }

  private hintFor(text: string): string {
    const nearest = suggestion(text, [
      ...[...this.roster.fighters, ...stockRoster].map(({ name }) => name),
      ...BATTLE_STOCK_NAMES,
    ]);
    return text.includes(",") ? `${nearest} Put spaces between fighters, not commas.` : nearest;
  }
}
