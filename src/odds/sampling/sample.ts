import { type Dice, type Seed, seededDice } from "../../dice/dice.js";
import { wholeNumber } from "../../input/checks.js";
import { wilsonInterval } from "../report/format.js";
import type { Solution } from "../report/result.js";
import { TooMuchWork } from "../work.js";
import { MOST_FIGHTS } from "./limits.js";
import type { FightEnd, FightPlayer } from "./players.js";

/** A sample's seed unless it is given one, so that the same question gets the same answer. */
export const USUAL_SEED = "odds";

/** Each batch of this many fights has dice of its own, so a sample is the same however it is shared out. */
const BATCH = 250;

/** The effort between two pauses: some tens of milliseconds. */
const EFFORT_A_SLICE = 500_000;

const QUICK_FIGHTS = 20_000;
const QUICK_EFFORT = 20_000_000;
const FEWEST_QUICK_FIGHTS = 100;

type Histogram = Map<number, number>;

/** What a number of fights came to. It is whole numbers only, so parts add up the same in any order. */
export interface Counts {
  fights: number;
  win: number;
  lose: number;
  stalemate: number;
  /** By rounds: the wins, then the losses. */
  readonly rounds: [Histogram, Histogram];
  /** For each fighter, by health: 0 counts its deaths, and the rest its side's wins. */
  readonly health: Histogram[];
}

export function checkFights(fights: unknown): number {
  return wholeNumber(fights, "fights", 1, MOST_FIGHTS);
}

export function noCounts(): Counts {
  return { fights: 0, win: 0, lose: 0, stalemate: 0, rounds: [new Map(), new Map()], health: [] };
}

function raise(histogram: Histogram, key: number, by: number): void {
  histogram.set(key, (histogram.get(key) ?? 0) + by);
}

function histogramAt(histograms: Histogram[], index: number): Histogram {
  histograms[index] ??= new Map();
  return histograms[index];
}

function count(counts: Counts, { result, turns, health }: FightEnd): void {
  counts.fights++;
  if (result === "win") counts.win++;
  else if (result === "lose") counts.lose++;
  else counts.stalemate++;
  const isDecided = result !== "stalemate";
  if (isDecided) raise(counts.rounds[result === "win" ? 0 : 1], Math.ceil(turns / 2), 1);
  for (let index = 0; index < health.length; index++) {
    const [left, histogram] = [health[index] as number, histogramAt(counts.health, index)];
    if (isDecided || left === 0) raise(histogram, left, 1);
  }
}

/** Adds `part` to `counts`. */
export function addCounts(counts: Counts, part: Counts): void {
  for (const key of ["fights", "win", "lose", "stalemate"] as const) counts[key] += part[key];
  for (const key of ["rounds", "health"] as const) {
    for (const [index, histogram] of part[key].entries()) {
      const sum = histogramAt(counts[key], index);
      for (const [value, times] of histogram) raise(sum, value, times);
    }
  }
}

/**
 * Plays batches of a sample of `fights` into `counts`, and yields the effort of each slice. Threads that share a
 * sample share `claimBatch`.
 */
export function* playFights(
  player: FightPlayer,
  { seed, fights }: { readonly seed: Seed; readonly fights: number },
  counts: Counts,
  claimBatch = (): number => Math.ceil(counts.fights / BATCH),
): Generator<number, void> {
  let effort = 0;
  for (let batch = claimBatch(); batch * BATCH < fights; batch = claimBatch()) {
    const dice = seededDice(`${seed}/${batch}`);
    for (let left = Math.min(BATCH, fights - batch * BATCH); left > 0; left--) {
      const ending = player.play(dice);
      count(counts, ending);
      effort += (ending.turns + 1) * player.effort;
      if (effort < EFFORT_A_SLICE) continue;
      yield effort;
      effort = 0;
    }
  }
}

/** Plays `fights` fights, or without that as many as fit in about a second. Refuses fights too long for that. */
export function quickSample(player: FightPlayer, seed: Seed, fights: number | undefined): Solution {
  const play = (dice: Dice): FightEnd =>
    player.play(dice, (turns) => {
      if (turns * player.effort * FEWEST_QUICK_FIGHTS <= QUICK_EFFORT) return;
      throw new TooMuchWork(
        "This raid is too large for exact odds, and too long for a quick sample. Lower the health, or use simulate.",
      );
    });
  const counts = noCounts();
  let spent = 0;
  for (const effort of playFights({ ...player, play }, { seed, fights: fights ?? QUICK_FIGHTS }, counts)) {
    spent += effort;
    if (fights === undefined && spent > QUICK_EFFORT) break;
  }
  return sampleSolution(counts);
}

/** Counts as shares of the sample. */
export function sampleSolution(counts: Counts): Solution {
  const { fights, health } = counts;
  const [wins, losses] = counts.rounds;
  const share = (times = 0): number => times / fights;
  return {
    sample: { fights, interval: wilsonInterval(share(counts.win), fights) },
    outcome: { win: share(counts.win), lose: share(counts.lose), stalemate: share(counts.stalemate) },
    rounds: () =>
      [...new Set([...wins.keys(), ...losses.keys()])]
        .sort((a, b) => a - b)
        .map((rounds) => ({ rounds, win: share(wins.get(rounds)), lose: share(losses.get(rounds)) })),
    healthLeft: () =>
      health.map((histogram) => {
        const chances: number[] = [];
        for (const [left, times] of histogram) chances[left] = share(times);
        return chances;
      }),
    deaths: () => health.map((histogram) => share(histogram.get(0))),
  };
}
