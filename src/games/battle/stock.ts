import type { NamedFighter } from "../../combat/fighter/record.js";
import { noSuch } from "../../input/errors.js";
import { findNamed } from "../../input/text.js";
import { srdMonsters } from "../../srd/bestiary.js";
import { HERO_CLASSES, heroNamed } from "../../srd/heroes.js";
import { stockMonsters } from "./monsters.js";

/** Names to suggest for one that is not found. */
export const battleStockNames = (): string[] => [
  ...HERO_CLASSES.map((heroClass) => `${heroClass} 5`),
  ...[...stockMonsters, ...srdMonsters()].map(({ name }) => name),
];

/** The hero or monster of a name in any letter case, and the SRD's before ours. Refuses a level that no hero has. */
export function findBattleStock(name: string): NamedFighter | undefined {
  return heroNamed(name) ?? findNamed(srdMonsters(), name) ?? findNamed(stockMonsters, name);
}

/** A fresh copy of a ready-made record: a class with its level, as in `"Cleric 5"`, or a monster of the SRD or of the stock. */
export function stockFighter(name: string): NamedFighter {
  const found = findBattleStock(String(name));
  if (found) return JSON.parse(JSON.stringify(found));
  throw noSuch("stock hero or monster", name, battleStockNames());
}
