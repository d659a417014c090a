import type { NamedLoss } from "../combat/fighter/losses.js";
import { lossesOf } from "../combat/fighter/losses.js";
import { sidesOf } from "../games/battle/setup.js";
import { geared } from "../games/raid/loadout.js";
import { InputError } from "../input/errors.js";
import { type AnyContent, type AnyFight, isBattle, isRaid, sideNamesOf } from "../odds/fights.js";
import { BATTLE_FLAGS, type BattleFlags } from "./battle-options.js";
import { battleSetup } from "./battle-setup.js";
import { loadGames } from "./content.js";
import { finderOf, refuseFile } from "./fighters.js";
import type { RaidOptions } from "./options.js";
import { duelSetup, raidSetup } from "./setups.js";

/** The flags that `odds`, `tune` and `simulate` share. */
export interface FightFlags extends RaidOptions, BattleFlags {
  readonly fights?: number;
  readonly seed?: string;
  readonly json?: boolean;
  readonly deaths?: boolean;
}

/** A fight that the command line asks about. */
export interface Question {
  readonly fight: AnyFight;
  readonly content: AnyContent;
  /** What to call the side whose chance is `win`, and the other. */
  readonly sides: readonly [string, string];
  readonly losses: readonly NamedLoss[];
  readonly isJson?: boolean;
}

/** The losses of everyone in a fight. */
function lossesIn(fight: AnyFight): NamedLoss[] {
  if (isBattle(fight)) return lossesOf(sidesOf(fight).flat());
  if (!isRaid(fight)) return lossesOf([fight.first, fight.second]);
  return lossesOf([...fight.party, fight.boss].map((unit) => geared(unit).fighter));
}

const spelt = (flag: string): string => `--${flag.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;

/** The duel that two arguments name, or the raid or battle that the flags do. With neither, the default duel. */
export async function questionOf(duellists: readonly string[], flags: FightFlags): Promise<Question> {
  const battleFlag = BATTLE_FLAGS.find((flag) => flags[flag] !== undefined);
  const raidFlag = (["party", "boss", "first", "give"] as const).find((flag) => flags[flag] !== undefined);
  const flag = battleFlag ?? raidFlag;
  if (flag && duellists[0] !== undefined) {
    refuseFile(duellists[0]);
    throw new InputError(
      `${spelt(flag)} is for a ${battleFlag ? "battle" : "raid"}, and fighters are named for a duel: keep one or the other.`,
    );
  }
  if (battleFlag && !flags.enemies && flags.fight === undefined)
    throw new InputError(`${spelt(battleFlag)} is for a battle: name its --enemies too.`);
  const games = await loadGames(flags);
  const { content } = battleFlag ? games.battle : games.raid;
  const finder = await finderOf(flags);
  const fight = battleFlag
    ? await battleSetup(flags, finder, games.battle.content)
    : raidFlag
      ? raidSetup(flags, finder, games.raid.content)
      : duelSetup(duellists, finder);
  return { fight, content, sides: sideNamesOf(fight), losses: lossesIn(fight), isJson: flags.json };
}
