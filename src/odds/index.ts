/**
 * The odds of any duel or raid: exact wherever they can be, and sampled from the real game where they cannot.
 * @module ogrefall/odds
 */
export { type Curve, type CurveOptions, oddsCurve } from "./curve.js";
export { type Point, type Stat, type StatOptions, statsOf } from "./dial.js";
export { duelOdds } from "./duel-odds.js";
export type { DuelFight, Fight, Raider, RaidFight } from "./fights.js";
export { formatChance } from "./format.js";
export type { JobOptions, Progress } from "./job.js";
export { type Matrix, matrix } from "./matrix.js";
export { type OddsOptions, raidOdds } from "./raid-odds.js";
export type { Rank, Scored } from "./ranking.js";
export type { Estimate, Findings, FirstStrike, HealthLeft, Odds, Outcome, RoundChance } from "./result.js";
export { type SimulateOptions, simulate } from "./simulate.js";
export { type TuneOptions, type Tuning, tune } from "./tune.js";
export { TooMuchWork } from "./work.js";
