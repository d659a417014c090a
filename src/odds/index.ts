/**
 * The odds of any duel or raid: exact wherever they can be, and sampled from the real game where they cannot.
 * @module ogrefall/odds
 */
export { duelOdds } from "./duel-odds.js";
export type { DuelFight, Fight, Raider, RaidFight } from "./fights.js";
export { formatChance } from "./format.js";
export { type OddsOptions, raidOdds } from "./raid-odds.js";
export type { Estimate, FirstStrike, HealthLeft, Odds, Outcome, RoundChance } from "./result.js";
export { TooMuchWork } from "./work.js";
