// The battle of a day, which its date alone decides.
import { partyCanHurtAll } from "../combat/tactics/warnings.js";
import { samplingDice } from "../dice/dice.js";
import { NO_BATTLE_CONTENT } from "../games/battle/content.js";
import type { BattleSetup } from "../games/battle/setup.js";
import { at } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { heroOf } from "../srd/heroes.js";
import { playableBattle } from "./scenario.js";
import { suggestions } from "./suggest.js";

/** A party has one of each: a front line, a skirmisher, a healer and a caster. */
const ROLES = [
  ["Fighter", "Barbarian", "Paladin"],
  ["Rogue", "Monk", "Ranger"],
  ["Cleric", "Druid", "Bard"],
  ["Wizard", "Sorcerer", "Warlock"],
];
const LEVELS = [3, 5] as const;

/** A fight with two kinds of enemy has a choice of targets, as long as every hero can hurt them. */
function mixedEnemies(party: BattleSetup["party"], seed: string): BattleSetup["enemies"] | undefined {
  try {
    for (const found of suggestions({ party }, { target: 0.5, seed })) {
      const enemies = found?.enemies ?? [];
      if (enemies.length > 1 && partyCanHurtAll(playableBattle({ party, enemies }, NO_BATTLE_CONTENT).plan))
        return enemies;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return undefined;
}

/** Four heroes, and monsters of the SRD that auto-play beats about half the time. `date` is as in `2027-01-31`. */
export function dailyBattle(date: string): BattleSetup {
  const dice = samplingDice(`daily-${date}`);
  for (let tries = 0; tries < 20; tries++) {
    const level = dice.roll(...LEVELS);
    const party = ROLES.map((classes) => {
      const name = at(classes, dice.roll(0, classes.length - 1));
      return { ...heroOf(name, level), name };
    });
    const enemies = mixedEnemies(party, `${date}/${tries}`);
    if (enemies) return { party, enemies };
  }
  throw new InputError(`No battle was found for ${date}.`);
}
