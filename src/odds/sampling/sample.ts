import { type Seed, type SeededDice, samplingDice } from "../../dice/dice.js";
import { wholeNumber } from "../../input/checks.js";
import type { Progress } from "../job.js";
import { type CountedSolution, type Counts, solutionOf } from "../report/counts.js";
import { wilsonInterval } from "../report/format.js";
import type { PlayableFight } from "../scenario.js";
import { finished } from "../work.js";
import { MOST_FIGHTS } from "./limits.js";
import { EnginePlayer, type FightPlayer } from "./player.js";

/** A sample's seed unless it is given one, so that the same question gets the same answer. */
export const USUAL_SEED = "odds";

/** Each batch of this many fights has dice of its own, so a sample is the same however it is shared out. */
const BATCH = 250;

/** The effort between two pauses: some tens of milliseconds. */
const EFFORT_A_SLICE = 250_000;

export const QUICK_FIGHTS = 20_000;

/** A quick sample stops after about a third of a second, or goes on for a few if it has too few fights to say anything. */
export const QUICK_EFFORT = 2_500_000;
const MOST_QUICK_EFFORT = 30_000_000;
export const FEWEST_TELLING = 100;

/** The most effort for one fight. A horde's battle is long however it ends, so one with a round limit may take more. */
const LONGEST_FIGHT = 400_000;
export const LONGEST_LIMITED_FIGHT = 20_000_000;

/** A sample this many standard errors from a target is on the wrong side of it about once in 30,000 times. */
const SURE_ERRORS = 4;

/** The size and the seed of a sample. */
export interface SamplePlan {
  readonly seed: Seed;
  readonly fights: number;
  /** How many of those have been played already. It is a multiple of 250. */
  readonly played?: number;
  /** The effort between two pauses. */
  readonly slice?: number;
  /** Threads that share a sample share this, which hands out the number of each batch once. */
  readonly claimBatch?: () => number;
}

/** How to sample a fight that cannot be solved exactly. */
export interface SampleOptions {
  /** How many fights to play if it has to be sampled. The default is 20,000, or fewer if they are long. */
  readonly fights?: number;
  /** The seed of that sample. The default is fixed, so the same question gets the same answer. */
  readonly seed?: Seed;
}

/** When a sample is good enough: its 95% interval is `within` this either way, after at least these fights. */
export interface Sharpness {
  readonly within: number;
  readonly fights: number;
  /** It applies only to fights that take at least this effort each. */
  readonly longerThan: number;
}

export interface QuickOptions extends SampleOptions {
  /** Unless `fights` is given, the sample stops as soon as it is this sharp. */
  readonly sharp?: Sharpness;
  /** The sample stops as soon as it shows on which side of this chance the true one lies. */
  readonly target?: number;
  /** The effort after which it stops, however few fights it has. */
  readonly mostEffort?: number;
  readonly onProgress?: (progress: Progress) => void;
}

export function checkFights(fights: unknown): number {
  return wholeNumber(fights, "fights", 1, MOST_FIGHTS);
}

/** Refuses a wrong size or seed, even where the answer turns out to need no sample. */
export function checkSampleOptions({ fights, seed }: SampleOptions): void {
  if (fights !== undefined) checkFights(fights);
  if (seed !== undefined) samplingDice(seed);
}

export type Stop = (player: FightPlayer) => boolean;

/** Apart from the generator below, since engines optimise a loop in a plain function sooner. Returns whether it stopped. */
function playUntil(
  player: FightPlayer,
  dice: SeededDice,
  fights: number,
  effort: number,
  stop?: Stop,
): boolean {
  const { counts } = player;
  while (counts.fights < fights && player.effort < effort) {
    player.play(dice);
    if (stop?.(player)) return true;
  }
  return false;
}

/** The one sampler. It plays fights into the player's counts until it has them all or `stop` says so, and pauses now and then. */
export function* sample(player: FightPlayer, plan: SamplePlan, stop?: Stop): Generator<void, void> {
  const { seed, fights, played = 0, slice = EFFORT_A_SLICE } = plan;
  const { counts } = player;
  let unclaimed = played / BATCH;
  const claimBatch = plan.claimBatch ?? ((): number => unclaimed++);
  let pauseAt = player.effort + slice;
  for (let batch = claimBatch(); batch * BATCH < fights; batch = claimBatch()) {
    const dice = samplingDice(`${seed}/${batch}`);
    const end = counts.fights + Math.min(BATCH, fights - batch * BATCH);
    while (counts.fights < end) {
      if (playUntil(player, dice, end, pauseAt, stop)) return;
      if (player.effort < pauseAt) continue;
      yield;
      pauseAt = player.effort + slice;
    }
  }
}

/** A sample without its pauses. */
export function sampleAtOnce(
  player: FightPlayer,
  plan: SamplePlan,
  stop?: Stop,
  onPause?: () => void,
): Counts {
  finished(sample(player, plan, stop), onPause);
  return player.counts;
}

function isClearOf({ win, fights }: Counts, target: number): boolean {
  const error = Math.sqrt((target * (1 - target)) / fights);
  // The extra wins keep a few fights from deciding against a target near 0 or 1.
  return Math.abs(win / fights - target) > SURE_ERRORS * (error + 1 / fights);
}

function isSharp({ counts: { win, fights }, effort }: FightPlayer, sharp: Sharpness): boolean {
  if (fights < sharp.fights || effort < fights * sharp.longerThan || fights % FEWEST_TELLING !== 0)
    return false;
  const [low, high] = wilsonInterval(win / fights, fights);
  return high - low <= 2 * sharp.within;
}

/** Plays the fights asked for, or else as many as fit in a moment. Refuses fights that are too long for that. */
export function quickSample(fight: PlayableFight, options: QuickOptions): CountedSolution {
  const { fights, seed = USUAL_SEED, target, sharp, onProgress } = options;
  const usualEffort = target === undefined ? MOST_QUICK_EFFORT : QUICK_EFFORT;
  const mostEffort = options.mostEffort ?? (fights === undefined ? usualEffort : Infinity);
  const longest = fight.order.roundLimit < Infinity ? LONGEST_LIMITED_FIGHT : LONGEST_FIGHT;
  const player = new EnginePlayer(fight, Math.min(longest, mostEffort));
  const total = fights ?? QUICK_FIGHTS;
  const isEnough: Stop = ({ counts, effort }) =>
    effort > mostEffort ||
    (fights === undefined && effort > QUICK_EFFORT && counts.fights >= FEWEST_TELLING) ||
    (fights === undefined && sharp !== undefined && isSharp(player, sharp)) ||
    (target !== undefined && counts.fights % FEWEST_TELLING === 0 && isClearOf(counts, target));
  player.onLongFight = () => onProgress?.({ done: player.counts.fights, total });
  const counts = sampleAtOnce(player, { seed, fights: total }, isEnough, player.onLongFight);
  return { ...sampleSolution(counts), effort: player.effort };
}

/** A sample's counts as shares, with its size and its error. */
export function sampleSolution(counts: Counts): CountedSolution {
  const { fights, win } = counts;
  return { ...solutionOf(counts), sample: { fights, interval: wilsonInterval(win / fights, fights) } };
}
