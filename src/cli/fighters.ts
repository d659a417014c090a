import { checkNamedFighter } from "../combat/fighter/checks.js";
import type { NamedFighter } from "../combat/fighter/fields.js";
import { findStock, stockRoster } from "../content/stock-roster.js";
import { battleStockNames } from "../games/battle/stock.js";
import { InputError } from "../input/errors.js";
import { findNamed, guess, nameKey, quote } from "../input/text.js";
import { entryWritten, type Names } from "../roster/in-place.js";
import { ROSTER_FILE_NAME } from "../roster/limits.js";
import type { RosterReport } from "../roster/types.js";
import { HERO_CLASSES } from "../srd/heroes.js";
import { hasRosterFlags, type RosterOptions } from "./options.js";
import { note } from "./output.js";

/** Refuses a file's name where a fighter's belongs, as after `--roster a.csv b.csv`. */
export function refuseFile(text: string): void {
  if (!ROSTER_FILE_NAME.test(text) || text.includes("=")) return;
  throw new InputError(
    `${quote(text)} is a file, not a fighter. Load each file with a --roster of its own, then name its fighters.`,
  );
}

type Known = Pick<RosterReport, "fighters" | "skipped" | "rowNotes">;

/** All that `--roster` names, as one roster. The reader loads only if there is a file. */
export async function rosterOf(options: RosterOptions, rows: "all" | "picked" = "all"): Promise<Known> {
  if (options.roster) return (await import("./rosters.js")).loadRosters(options.roster, options, rows);
  if (!hasRosterFlags(options)) return { fighters: [], skipped: [], rowNotes: [] };
  throw new InputError(
    "--map, --sheet, --encoding, --area-targets and --skip-bad-rows need a --roster to read.",
  );
}

export const finderOf = async (options: RosterOptions): Promise<FighterFinder> =>
  new FighterFinder(await rosterOf(options, "picked"));

/** Turns the command line's words for fighters into records. */
export class FighterFinder {
  private readonly found = new Set<NamedFighter>();

  constructor(readonly roster: Known) {}

  /** The roster's fighters, and then the stock. */
  namesFor(isForBattle: boolean): Names {
    return {
      has: (name) => Boolean(findNamed(this.roster.fighters, name) ?? findStock(name)),
      find: (name) => {
        const found = this.inRoster(name) ?? findStock(name, isForBattle);
        if (found) return found;
        refuseFile(name);
        throw new InputError(`There is no fighter ${quote(name)}.${this.hintFor(name)}`);
      },
      note: (text) => note(`note: ${text}`),
    };
  }

  /** The one fighter that a text names, writes out, or names and changes. One without a name is called `fallbackName`. */
  find(typed: string, fallbackName: string): NamedFighter {
    const fighter = entryWritten(typed, this.namesFor(false), fallbackName);
    if ("count" in fighter)
      throw new InputError(
        `${quote(typed)} has a count, which is for a battle: name it among the --enemies.`,
      );
    checkNamedFighter(fighter);
    return fighter;
  }

  private inRoster(name: string): NamedFighter | undefined {
    const { fighters, skipped } = this.roster;
    const fighter = findNamed(fighters, name);
    if (!fighter) {
      const problem = skipped.find((each) => nameKey(each.fighter ?? "") === nameKey(name));
      // Otherwise the stock Ogre would stand in, unnoticed, for the user's own.
      if (problem) throw new InputError(`${quote(name)} was skipped in the roster: ${problem.message}`);
      return undefined;
    }
    if (!this.found.has(fighter)) this.printNotesOn(fighter);
    this.found.add(fighter);
    return fighter;
  }

  /** What was assumed in reading a fighter. What it lost goes beside the answer instead. */
  private printNotesOn({ name, importNote }: NamedFighter): void {
    const ofRow = this.roster.rowNotes
      .filter(({ names }) => names.includes(name))
      .map(({ text }) => `${text}.`);
    for (const text of [importNote, ...ofRow]) if (text) note(`note: ${name}: ${text}`);
  }

  private hintFor(text: string): string {
    const [, name = "", number] = /^(.*\D) (\d+)$/s.exec(text) ?? [];
    if (number && this.namesFor(true).has(name))
      return ` For ${number} of them in a battle, write ${quote(`${name} x${number}`)}.`;
    const nearest = guess(text, [
      ...[...this.roster.fighters, ...stockRoster].map(({ name }) => name),
      ...battleStockNames(),
    ]);
    if (text.includes(",")) return `${nearest} Name each fighter apart, with no commas between them.`;
    if (nearest) return `${nearest} Monsters outside the SRD need a --roster.`;
    const own = "Load your own with --roster, or write one out, as in name=Imp,health=9,damage=1d6.";
    return number ? ` The stock heroes are ${HERO_CLASSES.join(", ")}. ${own}` : ` ${own}`;
  }
}
