import type { NamedFighter } from "../combat/fighter.js";
import { stockFighters } from "../games/duel/content.js";
import { classicRaid } from "../games/raid/content.js";

/** Everyone who can fight without a roster: the duellists and the raid's five units. */
export const stockRoster: readonly NamedFighter[] = [
  ...stockFighters,
  ...[...classicRaid.party, classicRaid.boss].map(({ fighter }) => fighter),
];
