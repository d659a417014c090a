import type { NamedFighter } from "../../core/fighter.js";
import { nameKey } from "../../core/text.js";
import { classicRaid } from "./content.js";
import type { UnitSetup } from "./loadout.js";

/** Fighters as a raid's units. A classic one brings its own gear, and a second Wolf becomes "Wolf 2". */
export function distinctUnits(fighters: readonly NamedFighter[]): UnitSetup[] {
  const given = new Set(fighters.map(({ name }) => nameKey(name)));
  const used = new Set<string>();
  return fighters.map((fighter) => {
    let { name } = fighter;
    const isTaken = (): boolean =>
      used.has(nameKey(name)) || (name !== fighter.name && given.has(nameKey(name)));
    for (let copy = 2; isTaken(); copy++) name = `${fighter.name} ${copy}`;
    used.add(nameKey(name));
    const classic = [...classicRaid.party, classicRaid.boss].find((unit) => unit.fighter === fighter);
    return { ...classic, fighter: { ...fighter, name } };
  });
}
