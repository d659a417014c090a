/**
 * The odds of any duel or raid: exact wherever they can be, and sampled from the real game where they cannot.
 * @module ogrefall/odds
 */

export { duelOdds } from "./duel-odds.js";
export type { DuelFight, Fight, RaidFight } from "./fights.js";
export type { JobOptions } from "./job.js";
export { type Matrix, matrix } from "./matrix/matrix.js";
export type { Rank } from "./matrix/ranking.js";
export { type OddsOptions, raidOdds } from "./raid-odds.js";
export { formatChance } from "./report/format.js";
export type { Findings, FirstStrike, HealthLeft, Odds, RoundChance } from "./report/result.js";
export { type SimulateOptions, simulate } from "./sampling/simulate.js";
export type { Stat, StatOdds } from "./tuning/tunable-stat.js";
export { type TuneOptions, type Tuning, tune } from "./tuning/tune.js";
export { TooMuchWork } from "./work.js";
