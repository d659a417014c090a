import { type Seed, type SeededDice, samplingDice } from "../../dice/dice.js";
import { wholeNumber } from "../../input/checks.js";
import { type CountedSolution, type Counts, solutionOf } from "../report/counts.js";
import { wilsonInterval } from "../report/format.js";
import type { PlayableFight } from "../scenario.js";
import { MOST_FIGHTS } from "./limits.js";
import { EnginePlayer, type FightPlayer } from "./player.js";

/** A sample's seed unless it is given one, so that the same question gets the same answer. */
export const USUAL_SEED = "odds";

/** Each batch of this many fights has dice of its own, so a sample is the same however it is shared out. */
const BATCH = 250;

/** The effort between two pauses: some tens of milliseconds. */
export const EFFORT_A_SLICE = 500_000;

export const QUICK_FIGHTS = 20_000;
const QUICK_EFFORT = 6_000_000;

/** The most effort for one fight. A horde's battle is long however it ends, so one with a round limit may take more. */
const LONGEST_FIGHT = 200_000;
const LONGEST_LIMITED_FIGHT = 1_000_000;

/** A sample this many standard errors from a target is on the wrong side of it about once in 30,000 times. */
const SURE_ERRORS = 4;

/** The size and the seed of a sample. */
export interface SamplePlan {
  readonly seed: Seed;
  readonly fights: number;
}

/** How to sample a fight that cannot be solved exactly. */
export interface SampleOptions {
  /** How many fights to play if it has to be sampled. The default is 20,000, or fewer if they are long. */
  readonly fights?: number;
  /** The seed of that sample. The default is fixed, so the same question gets the same answer. */
  readonly seed?: Seed;
}

/** With `target`, a sample stops as soon as it shows on which side of that chance the true one lies. */
export type QuickOptions = SampleOptions & { readonly target?: number };

export function checkFights(fights: unknown): number {
  return wholeNumber(fights, "fights", 1, MOST_FIGHTS);
}

/** Refuses a wrong size or seed, even where the answer turns out to need no sample. */
export function checkSampleOptions({ fights, seed }: SampleOptions): void {
  if (fights !== undefined) checkFights(fights);
  if (seed !== undefined) samplingDice(seed);
}

/** Apart from the generator below, since engines optimise a loop in a plain function sooner. */
function playUntil(player: FightPlayer, dice: SeededDice, fights: number, effort: number): void {
  const { counts } = player;
  while (counts.fights < fights && player.effort < effort) player.play(dice);
}

/**
 * Plays batches of a sample into the player's counts, and pauses after each `slice` of effort. Threads that share a
 * sample share `claimBatch`.
 */
export function* playFights(
  player: FightPlayer,
  { seed, fights }: SamplePlan,
  slice = EFFORT_A_SLICE,
  claimBatch = (): number => Math.ceil(player.counts.fights / BATCH),
): Generator<void, void> {
  const { counts } = player;
  let pauseAt = player.effort + slice;
  for (let batch = claimBatch(); batch * BATCH < fights; batch = claimBatch()) {
    const dice = samplingDice(`${seed}/${batch}`);
    const end = counts.fights + Math.min(BATCH, fights - batch * BATCH);
    while (counts.fights < end) {
      playUntil(player, dice, end, pauseAt);
      if (player.effort < pauseAt) continue;
      yield;
      pauseAt = player.effort + slice;
    }
  }
}

function isClearOf({ win, fights }: Counts, target: number): boolean {
  const error = Math.sqrt((target * (1 - target)) / fights);
  // The extra wins keep a few fights from deciding against a target near 0 or 1.
  return Math.abs(win / fights - target) > SURE_ERRORS * (error + 1 / fights);
}

/** Plays the fights asked for, or else as many as fit in about half a second. Refuses fights too long for that. */
export function quickSample(
  fight: PlayableFight,
  { fights, seed = USUAL_SEED, target }: QuickOptions,
): CountedSolution {
  const player = new EnginePlayer(fight);
  player.longestFight = fight.order.roundLimit < Infinity ? LONGEST_LIMITED_FIGHT : LONGEST_FIGHT;
  for (const _ of playFights(player, { seed, fights: fights ?? QUICK_FIGHTS }, EFFORT_A_SLICE / 25)) {
    if (fights === undefined && player.effort > QUICK_EFFORT) break;
    if (target !== undefined && isClearOf(player.counts, target)) break;
  }
  return sampleSolution(player.counts);
}

/** A sample's counts as shares, with its size and its error. */
export function sampleSolution(counts: Counts): CountedSolution {
  const { fights, win } = counts;
  return { ...solutionOf(counts), sample: { fights, interval: wilsonInterval(win / fights, fights) } };
}
