/**
 * The odds of any duel or raid: exact wherever they can be, and sampled from the real game where they cannot.
 * @module ogrefall/odds
 */
export type { Stat, StatOdds } from "./dial.js";
export { duelOdds } from "./duel-odds.js";
export type { DuelFight, Fight, RaidFight } from "./fights.js";
export { formatChance } from "./format.js";
export type { JobOptions } from "./job.js";
export { type Matrix, matrix } from "./matrix.js";
export { type OddsOptions, raidOdds } from "./raid-odds.js";
export type { Rank } from "./ranking.js";
export type { Findings, FirstStrike, HealthLeft, Odds, RoundChance } from "./result.js";
export { type SimulateOptions, simulate } from "./simulate.js";
export { type TuneOptions, type Tuning, tune } from "./tune.js";
export { TooMuchWork } from "./work.js";
