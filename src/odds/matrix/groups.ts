import type { Combatant } from "../../combat/combatant.js";
import { armorReduction, lowestLandingRoll } from "../../combat/hit.js";
import { at } from "../../input/checks.js";

/** A fighter, and its row and column in the matrix. */
export interface Entrant {
  readonly index: number;
  readonly combatant: Combatant;
}

/** Fighters who are solved together. */
export type Group = readonly Entrant[];

/** Bounds a tile's memory: a group's size times the health that an attacker's walks against a group cover. */
const TILE_HEALTH = 300_000;
const [LEAST_GROUP_HEALTH, MOST_GROUP_HEALTH] = [3000, 50_000];

/** Two targets with the same key take the same damage from this attacker. */
export function defenseKey({ attackBonus }: Combatant, target: Combatant): number {
  return (
    armorReduction(target) * 32 + (attackBonus === undefined ? 0 : lowestLandingRoll(attackBonus, target))
  );
}

/** Sorts like defenses together and cuts them into groups. Giants stand alone, and first, in case one is refused. */
export function groupsOf(combatants: readonly Combatant[]): Group[] {
  const usesD20 = combatants.some(({ attackBonus }) => attackBonus !== undefined);
  const byDefense = ({ combatant: a }: Entrant, { combatant: b }: Entrant): number =>
    armorReduction(a) - armorReduction(b) || (usesD20 ? a.armorClass - b.armorClass : 0);
  const entrants = combatants.map((combatant, index) => ({ index, combatant }));
  entrants.sort((a, b) => b.combatant.health - a.combatant.health);
  const usualHealth = at(entrants, Math.floor(entrants.length / 50)).combatant.health;
  const mostHealth = Math.min(MOST_GROUP_HEALTH, Math.max(LEAST_GROUP_HEALTH, usualHealth));
  const giants = entrants.filter(({ combatant }) => combatant.health > mostHealth);

  const groups: Entrant[][] = [];
  let health = 0;
  for (const entrant of entrants.slice(giants.length).sort(byDefense)) {
    const group = groups.at(-1) ?? [];
    const last = group.at(-1);
    if (!last || byDefense(last, entrant) !== 0) health += entrant.combatant.health;
    if (last && health <= mostHealth && group.length * mostHealth < TILE_HEALTH) group.push(entrant);
    else {
      groups.push([entrant]);
      health = entrant.combatant.health;
    }
  }
  return [...giants.map((giant) => [giant]), ...groups];
}

/** How many of a group share the total of this attacker against this target. */
export function sharing(attacker: Combatant, target: Combatant, group: Group): number {
  return group.filter(({ combatant }) => defenseKey(attacker, combatant) === defenseKey(attacker, target))
    .length;
}
