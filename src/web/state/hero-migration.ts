// Release 1.1 had four heroes, and knew them by their names alone.
import { actionsOf } from "../../combat/fighter/action-checks.js";
import type { NamedFighter } from "../../combat/fighter/record.js";
import { nameKey } from "../../input/text.js";
import { heroOf, isLevel } from "../../srd/heroes.js";

const OLD_NAME = /^(fighter|rogue|cleric|wizard) (\d+)$/;
const OLD_ACTION =
  /^(Second Wind|Action Surge|(Mass )?Healing Word|Heal|Sacred Flame|Spiritual Weapon|Flame Strike|Magic Missile|Scorching Ray|Fireball|Cone of Cold|Chain Lightning|Finger of Death|Meteor Swarm)$/;
/** What went with its class's old rules, such as a rogue's sneak attack in its damage. */
const REPLACED = ["name", "damage", "attacks", "attackBonus", "critOn", "saves", "initiative"];

function oldFigures(heroClass: string, level: number): { health: number; armorClass: number } {
  const reached = (...levels: number[]): number => levels.filter((each) => level >= each).length;
  const [hitDie = 6, armorClass = 15] =
    { fighter: [10, 18 + reached(6, 8)], rogue: [8, 14 + reached(3, 4, 8)], cleric: [8, 18] }[heroClass] ??
    [];
  return { health: hitDie + (level - 1) * (hitDie / 2 + 1) + 2 * level, armorClass };
}

/** The level of one of those heroes. Undefined for anyone else. */
export function oldHeroLevel({ name, class: heroClass }: NamedFighter): number | undefined {
  const level = Number(OLD_NAME.exec(nameKey(name))?.[2]);
  return heroClass === undefined && isLevel(level) ? level : undefined;
}

/** One of those heroes as today's of a level, with its changes to health and armor class, and all that was added to it. */
export function fromOldHero(old: NamedFighter, level: number): NamedFighter {
  const [, heroClass = "", oldLevel] = OLD_NAME.exec(nameKey(old.name)) ?? [];
  const [before, usual] = [oldFigures(heroClass, Number(oldLevel)), heroOf(heroClass, level)];
  const moved = (field: keyof typeof before): number =>
    Math.max(1, Number(usual[field]) + (old[field] ?? before[field]) - before[field]);
  return heroOf(heroClass, level, {
    ...Object.fromEntries(Object.entries(old).filter(([field]) => !REPLACED.includes(field))),
    health: moved("health"),
    armorClass: moved("armorClass"),
    actions: actionsOf(old).filter(({ name }) => !OLD_ACTION.test(name)),
  });
}
