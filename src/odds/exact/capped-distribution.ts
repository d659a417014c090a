import { Kernel, sumBetween, zeros } from "../../dice/convolution.js";
import type { Budget } from "../work.js";

/** A chance this small is dropped from either end of a distribution. */
export const NEGLIGIBLE = 1e-27;

/** A fight is followed until the chance that it is still going is this small. */
export const SETTLED = 1e-22;

/** The chances of a total of damage, against some health. They may add up to less than 1. */
export interface Tally {
  readonly low: number;
  /** The chances of `low`, `low + 1` and so on, all short of the health. */
  readonly chances: Float64Array;
  /** The chance of the health or more. */
  readonly reached: number;
}

export const NO_DAMAGE: Tally = { low: 0, chances: Float64Array.of(1), reached: 0 };

/** The chance of falling short of the health. */
export function shortOf({ chances }: Tally): number {
  return sumBetween(chances, 0, chances.length);
}

/** A tally without its negligible ends. */
export function trimmed({ low, chances, reached }: Tally): Tally {
  let [from, to] = [0, chances.length];
  while (from < to && (chances[from] as number) < NEGLIGIBLE) from++;
  while (to > from && (chances[to - 1] as number) < NEGLIGIBLE) to--;
  return { low: low + from, chances: chances.subarray(from, to), reached };
}

/** A tally made ready to be added to others. */
export class Addend {
  readonly kernel: Kernel;
  /** `atLeast[k]` is the chance of `low + k` or more. */
  readonly #atLeast: Float64Array;

  constructor(readonly tally: Tally) {
    const { chances, reached } = tally;
    this.kernel = new Kernel(chances);
    const atLeast = zeros(chances.length + 1);
    atLeast[chances.length] = reached;
    for (let k = chances.length - 1; k >= 0; k--)
      atLeast[k] = (atLeast[k + 1] as number) + (chances[k] as number);
    this.#atLeast = atLeast;
  }

  /** The chance that adding this takes an index of `source[from..to)` to `goal` or beyond. */
  reaching(source: Float64Array, from: number, to: number, goal: number): number {
    const { low, chances, reached } = this.tally;
    const near = Math.min(to, Math.max(from, goal - low - chances.length + 1));
    const atLeast = this.#atLeast;
    let chance = reached > 0 ? reached * sumBetween(source, from, near) : 0;
    const sure = Math.max(near, Math.min(to, goal - low)) | 0;
    const gap = (goal - low) | 0;
    for (let index = near | 0; index < sure; index++) {
      chance += (source[index] as number) * (atLeast[(gap - index) | 0] as number);
    }
    if (sure < to) chance += (atLeast[0] as number) * sumBetween(source, sure, to);
    return chance;
  }

  /** The tally of the sum of this and an independent other. */
  addTo(other: Tally, health: number, budget?: Budget): Tally {
    const { length } = other.chances;
    const low = other.low + this.tally.low;
    const width = Math.max(0, Math.min(length + this.tally.chances.length - 1, health - low));
    budget?.spend(Math.min(length, width) * this.kernel.passes + 3 * width + 200);
    const chances = zeros(width);
    this.kernel.spread(other.chances, 0, length, chances, 0, width);
    const reached =
      other.reached * (this.#atLeast[0] as number) +
      this.reaching(other.chances, 0, length, health - other.low);
    return trimmed({ low, chances, reached });
  }
}

/** The tally of the sum of two independent totals. */
export function add(a: Tally, b: Tally, health: number, budget?: Budget): Tally {
  const [short, long] = a.chances.length < b.chances.length ? [a, b] : [b, a];
  return new Addend(short).addTo(long, health, budget);
}

/** Adds `factor` times the chances of a tally to `out`, whose first entry stands for the total `low`. */
export function pour(tally: Tally, factor: number, out: Float64Array, low = 0): void {
  const { chances } = tally;
  const shift = tally.low - low;
  for (let k = 0; k < chances.length; k++) (out[k + shift] as number) += factor * (chances[k] as number);
}

/** Tallies of cases that exclude each other, each times the chance of its case. */
export function mixture(parts: readonly (readonly [chance: number, Tally])[]): Tally {
  let [low, end, reached] = [Infinity, 0, 0];
  for (const [chance, tally] of parts) {
    reached += chance * tally.reached;
    if (tally.chances.length === 0) continue;
    low = Math.min(low, tally.low);
    end = Math.max(end, tally.low + tally.chances.length);
  }
  low = Math.min(low, end);
  const chances = zeros(end - low);
  for (const [chance, tally] of parts) pour(tally, chance, chances, low);
  return trimmed({ low, chances, reached });
}
