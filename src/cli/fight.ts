import type { RaidContent } from "../games/raid/items.js";
import { InputError } from "../input/errors.js";
import type { Fight } from "../odds/fights.js";
import { sidesOf } from "../odds/fights.js";
import { loadGames } from "./content.js";
import { refuseFile } from "./fighters.js";
import type { RaidOptions } from "./options.js";
import { duelSetup, raidSetup } from "./setups.js";

/** The flags that `odds`, `tune` and `simulate` share. */
export interface FightFlags extends RaidOptions {
  readonly fights?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

/** A fight that the command line asks about. */
export interface Question {
  readonly fight: Fight;
  readonly content: RaidContent;
  /** What to call the side whose chance is `win`, and the other. */
  readonly sides: readonly [string, string];
}

/** The duel that two arguments name, or the raid that the flags do. With neither, the default duel. */
export async function questionOf(
  first: string | undefined,
  second: string | undefined,
  flags: FightFlags,
): Promise<Question> {
  const raidFlag = (["party", "boss", "first", "give"] as const).find((flag) => flags[flag] !== undefined);
  if (raidFlag && first !== undefined) {
    refuseFile(first);
    throw new InputError(
      `--${raidFlag} is for a raid, and fighters are named for a duel: keep one or the other.`,
    );
  }
  const { content } = (await loadGames(flags)).raid;
  const fight = await (raidFlag ? raidSetup(flags, content) : duelSetup(first, second, flags));
  return { fight, content, sides: sidesOf(fight) };
}
