import { Kernel, sumBetween, zeros } from "../../dice/convolution.js";
import type { Weighted } from "../../dice/weights.js";
import type { Budget } from "../work.js";

/** A chance this small is dropped from either end of a distribution. */
export const NEGLIGIBLE = 1e-27;

/** A fight is followed until the chance that it is still going is this small. */
export const SETTLED = 1e-22;

/** The chances of a total of damage, against some health. They may add up to less than 1. */
export interface CappedDistribution {
  readonly low: number;
  /** The chances of `low`, `low + 1` and so on, all short of the health. */
  readonly chances: Float64Array;
  /** The chance of the health or more. */
  readonly reached: number;
}

export const NO_DAMAGE: CappedDistribution = { low: 0, chances: Float64Array.of(1), reached: 0 };

/** A distribution of damage, set against some health. */
export function cappedAt({ low, weights }: Weighted<number>, health: number): CappedDistribution {
  const chances = zeros(Math.max(0, Math.min(weights.length, health - low)));
  let reached = 0;
  for (let index = 0; index < weights.length; index++) {
    if (index < chances.length) chances[index] = weights[index] as number;
    else reached += weights[index] as number;
  }
  return { low, chances, reached };
}

/** The chance of falling short of the health. */
export function shortOf({ chances }: CappedDistribution): number {
  return sumBetween(chances, 0, chances.length);
}

/** A distribution without its negligible ends. */
export function trimmed({ low, chances, reached }: CappedDistribution): CappedDistribution {
  let from = 0;
  let to = chances.length;
  while (from < to && (chances[from] as number) < NEGLIGIBLE) from++;
  while (to > from && (chances[to - 1] as number) < NEGLIGIBLE) to--;
  return { low: low + from, chances: chances.subarray(from, to), reached };
}

/** A distribution made ready to be added to others. */
export class Addend {
  readonly kernel: Kernel;
  /** `atLeast[k]` is the chance of `low + k` or more. */
  readonly #atLeast: Float64Array;

  constructor(readonly distribution: CappedDistribution) {
    const { chances, reached } = distribution;
    this.kernel = new Kernel(chances);
    const atLeast = zeros(chances.length + 1);
    atLeast[chances.length] = reached;
    for (let k = chances.length - 1; k >= 0; k--)
      atLeast[k] = (atLeast[k + 1] as number) + (chances[k] as number);
    this.#atLeast = atLeast;
  }

  /** The chance that adding this takes an index of `source[from..to)` to `goal` or beyond. */
  reaching(source: Float64Array, from: number, to: number, goal: number): number {
    const { low, chances, reached } = this.distribution;
    const near = Math.min(to, Math.max(from, goal - low - chances.length + 1));
    const atLeast = this.#atLeast;
    let chance = reached > 0 ? reached * sumBetween(source, from, near) : 0;
    const sure = Math.max(near, Math.min(to, goal - low)) | 0;
    const gap = (goal - low) | 0;
    let index = near | 0;
    // Two at a time, since each addition to `chance` must wait for the one before.
    for (; index + 1 < sure; index += 2) {
      chance +=
        (source[index] as number) * (atLeast[(gap - index) | 0] as number) +
        (source[(index + 1) | 0] as number) * (atLeast[(gap - index - 1) | 0] as number);
    }
    if (index < sure) chance += (source[index] as number) * (atLeast[(gap - index) | 0] as number);
    if (sure < to) chance += (atLeast[0] as number) * sumBetween(source, sure, to);
    return chance;
  }

  /** The distribution of the sum of this and an independent other. */
  addTo(other: CappedDistribution, health: number, budget?: Budget): CappedDistribution {
    const { length } = other.chances;
    const low = other.low + this.distribution.low;
    const width = Math.max(0, Math.min(length + this.distribution.chances.length - 1, health - low));
    budget?.spend(Math.min(length, width) * this.kernel.passes + 3 * width + 200);
    const chances = zeros(width);
    this.kernel.spread(other.chances, 0, length, chances, 0, width);
    const reached =
      other.reached * (this.#atLeast[0] as number) +
      this.reaching(other.chances, 0, length, health - other.low);
    return trimmed({ low, chances, reached });
  }
}

/** The distribution of the sum of two independent totals. */
export function add(
  a: CappedDistribution,
  b: CappedDistribution,
  health: number,
  budget?: Budget,
): CappedDistribution {
  const [short, long] = a.chances.length < b.chances.length ? [a, b] : [b, a];
  return new Addend(short).addTo(long, health, budget);
}

/** Adds `factor` times the chances of a distribution to `out`, whose first entry stands for the total `low`. */
export function addScaled(
  distribution: CappedDistribution,
  factor: number,
  out: Float64Array,
  low = 0,
): void {
  const { chances } = distribution;
  const shift = distribution.low - low;
  for (let k = 0; k < chances.length; k++) (out[k + shift] as number) += factor * (chances[k] as number);
}

/** Distributions of cases that exclude each other, each times the chance of its case. */
export function mixture(
  parts: readonly (readonly [chance: number, CappedDistribution])[],
): CappedDistribution {
  let low = Infinity;
  let end = 0;
  let reached = 0;
  for (const [chance, distribution] of parts) {
    reached += chance * distribution.reached;
    if (distribution.chances.length === 0) continue;
    low = Math.min(low, distribution.low);
    end = Math.max(end, distribution.low + distribution.chances.length);
  }
  low = Math.min(low, end);
  const chances = zeros(end - low);
  for (const [chance, distribution] of parts) addScaled(distribution, chance, chances, low);
  return trimmed({ low, chances, reached });
}
