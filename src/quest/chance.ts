import { duelOdds } from "../odds/duel-odds.js";
import { raidOdds } from "../odds/raid-odds.js";
import type { Prospect } from "./prospects.js";

/** The exact chance that the hero or the party wins. */
export function chanceOf(prospect: Prospect): number {
  if (typeof prospect === "number") return prospect;
  if ("party" in prospect) return raidOdds(prospect.party, prospect.boss, { first: prospect.first }).win;
  return duelOdds(prospect.first, prospect.second).win;
}
