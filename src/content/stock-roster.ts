import type { NamedFighter } from "../combat/fighter/record.js";
import { stockMonsters } from "../games/battle/monsters.js";
import { findBattleStock } from "../games/battle/stock.js";
import { stockFighters } from "../games/duel/content.js";
import { classicRaid } from "../games/raid/content.js";
import { findNamed } from "../input/text.js";

/** The duellists and the raid's five units. It is the roster of a matrix that is given none. */
export const stockRoster: readonly NamedFighter[] = [
  ...stockFighters,
  ...[...classicRaid.party, classicRaid.boss].map(({ fighter }) => fighter),
];

/**
 * Anyone who can fight without a roster. Where a name is both ours and the SRD's, as "Ogre" is, a battle takes the
 * SRD's, and a duel or a raid ours.
 */
export function findStock(name: string, isForBattle = false): NamedFighter | undefined {
  if (isForBattle) return findBattleStock(name) ?? findNamed(stockRoster, name);
  return findNamed([...stockRoster, ...stockMonsters], name) ?? findBattleStock(name);
}
