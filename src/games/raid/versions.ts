import { stepsOf } from "../../combat/fighter/action-checks.js";
import { beforeTactics } from "../../combat/fighter/migrations.js";
import type { Fighter, Targets } from "../../combat/fighter/record.js";
import type { Item, RaidContent } from "./items.js";
import { FIRST_ITEM_FIELDS } from "./modifiers.js";
import { type Attack, type Defense, withoutData } from "./strategies.js";

/**
 * - In version 1, attacks and defenses carry no data, and items have only five numbers.
 * - In version 2, one with `adjust` carries no data, every boss without `targets` hits all, and nobody
 *   has tactics.
 */
export const LATEST_RULES = 3;

/** What differs from one version of the rules to the next. */
export interface Ruleset {
  /** The content as this version reads it. */
  readonly content: RaidContent;
  /** Whom a boss aims at if its record has no `targets`. */
  usualTargets(boss: Fighter): Targets;
  /** The record that today's engine plays as this version played the given one. */
  inTodaysTerms(fighter: Fighter): Fighter;
}

/** A boss that rolls to hit picks one member, as at a table. Any other hits them all, as the Ogre does. */
export function usualBossTargets(boss: Fighter): Targets {
  return [boss, ...stepsOf(boss)].some(({ attackBonus }) => attackBonus !== undefined) ? "random" : "all";
}

function asInVersion1(content: RaidContent): RaidContent {
  const plainItem = (item: Item): Item =>
    item.decorate
      ? item
      : {
          id: item.id,
          label: item.label,
          ...Object.fromEntries(FIRST_ITEM_FIELDS.map((field) => [field, item[field]])),
        };
  return {
    attacks: content.attacks.map(withoutData),
    defenses: content.defenses.map(withoutData),
    upgrades: content.upgrades.map(plainItem),
    equipment: content.equipment.map(plainItem),
    weapons: content.weapons.map(plainItem),
  };
}

function asInVersion2(content: RaidContent): RaidContent {
  const codeOrData = <Kind extends Attack | Defense>(tactic: Kind): Kind =>
    tactic.adjust ? withoutData(tactic) : tactic;
  return { ...content, attacks: content.attacks.map(codeOrData), defenses: content.defenses.map(codeOrData) };
}

export function rulesetOf(version: number, content: RaidContent): Ruleset {
  return {
    content: version === 1 ? asInVersion1(content) : version === 2 ? asInVersion2(content) : content,
    usualTargets: version < 3 ? () => "all" : usualBossTargets,
    inTodaysTerms: version < 3 ? beforeTactics : (fighter) => fighter,
  };
}
