import type { NamedFighter } from "../combat/fighter.js";
import { InputError } from "../input/errors.js";
import { findNamed, quote, suggestion } from "../input/text.js";
import type { FighterNote, Roster } from "../roster/types.js";
import { stockRoster } from "../stock/roster.js";
import { writtenInPlace } from "./in-place.js";
import { note } from "./output.js";
import type { RosterOptions } from "./roster-options.js";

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
  if (options.map || options.sheet !== undefined || options.skipBadRows || options.encoding !== undefined)
    throw new InputError("--map, --sheet, --encoding and --skip-bad-rows need a --roster to read.");
  return { fighters: [], notes: [], fighterNotes: [], skipped: [] };
}

/** Turns the command line's words for fighters into records. */
export class FighterFinder {
  private readonly found = new Set<NamedFighter>();

  constructor(private readonly roster: Roster) {}

  /** The fighter that a text names, writes out, or names and changes. One without a name is called `fallbackName`. */
  find(text: string, fallbackName: string): NamedFighter {
    const found = this.inRoster(text) ?? findNamed(stockRoster, text);
    if (found) return found;
    const [, name, changes = text] = /^([^=]+),(\s*\w+\s*=.*)$/s.exec(text) ?? [];
    if (name !== undefined) return writtenInPlace(changes, this.find(name, fallbackName));
    if (text.includes("=")) return writtenInPlace(text, { name: fallbackName });
    refuseFile(text);
    throw new InputError(`There is no fighter ${quote(text)}.${this.hintFor(text)}`);
  }

  /** What the fighters found so far have lost on import that would change a fight. */
  losses(): FighterNote[] {
    return [...this.found].flatMap(({ name }) => findNamed(this.roster.fighterNotes, name) ?? []);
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
    if (own && !this.found.has(fighter)) note(`note: ${own.name}: ${own.note}`);
    this.found.add(fighter);
    return fighter;
  }

  private hintFor(text: string): string {
    const nearest = suggestion(
      text,
      [...this.roster.fighters, ...stockRoster].map(({ name }) => name),
    );
    return text.includes(",") ? `${nearest} Put spaces between fighters, not commas.` : nearest;
  }
}
