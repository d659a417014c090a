import { sumBetween, zeros } from "../../dice/convolution.js";
import { type CappedDistribution, NEGLIGIBLE } from "./capped-distribution.js";
import type { TurnDamage } from "./turn-damage.js";

/** The damage that one attacker has done to one target, turn after turn. */
export class CumulativeDamage {
  /** The chance that the target still stands. */
  standing = 1;
  /** The chance that it fell in the last turn. */
  fell = 0;
  /** The chance that it has fallen. */
  fallen = 0;
  /** `totals[n]` is the chance of n damage so far. It holds from `from` up to `to`. */
  totals: Float64Array;
  from = 0;
  to = 1;
  #spare: Float64Array;
  #lastSum = 1;
  #turns = 0;
  readonly #isFlat: boolean;

  /** `health` may be lowered between turns, and the sum then goes on as if it had always been so. */
  constructor(
    private readonly turn: TurnDamage,
    public health: number,
  ) {
    this.totals = zeros(health);
    this.#spare = zeros(health);
    this.totals[0] = 1;
    this.#isFlat = turn.damage.kernel.isFlat;
  }

  /** The damage so far. It shares the memory of `totals`, and so holds only until the next turn. */
  get distribution(): CappedDistribution {
    return { low: this.from, chances: this.totals.subarray(this.from, this.to), reached: this.fallen };
  }

  /** Plays one more turn. */
  step(): void {
    const { totals, health } = this;
    const { damage } = this.turn;
    const { low, chances } = damage.distribution;
    const next = this.#spare;
    let from = Math.min(health, this.from + low);
    let to = Math.max(from, Math.min(health, this.to + low + chances.length - 1));
    this.#turns++;
    if (this.#isFlat) this.#slide(next, to - low);
    else damage.kernel.spread(totals, this.from, this.to, next.fill(0, from, to), low, to);
    this.fell = damage.reaching(totals, this.from, this.to, health);
    this.fallen += this.fell;
    while (from < to && (next[from] as number) < NEGLIGIBLE) from++;
    while (to > from && (next[to - 1] as number) < NEGLIGIBLE) to--;
    // Subtracting saves a pass, but loses digits as the chance shrinks, so it is added up afresh now and then.
    this.standing -= this.fell;
    if (this.standing < this.#lastSum / 32) this.standing = this.#lastSum = sumBetween(next, from, to);
    this.#spare = totals;
    this.totals = next;
    this.from = from;
    this.to = to;
  }

  /**
   * A turn of one plain die, as a window that slides over the totals up to `end`. Sums of such dice have one peak,
   * and a window that slides towards it from either side only grows, so taking out what it leaves loses no digits.
   */
  #slide(next: Float64Array, end: number): void {
    const { totals, from, to } = this;
    const { low, chances } = this.turn.damage.distribution;
    const sides = chances.length | 0;
    const chance = chances[0] as number;
    const peak = Math.min(end, Math.max(from, this.#turns * (low + (sides - 1) / 2) - low)) | 0;
    let window = 0;
    let top = from | 0;
    // First the stretches that need no look at the ends, which are nearly all of a long duel's work.
    for (const full = Math.min(peak, to, from + sides) | 0; top < full; top++) {
      window += totals[top] as number;
      next[(top + low) | 0] = window * chance;
    }
    // Two at a time, since each addition to the window must wait for the one before.
    for (const last = (Math.min(peak, to) - 1) | 0; top < last; top = (top + 2) | 0) {
      const first = (totals[top] as number) - (totals[(top - sides) | 0] as number);
      const second = (totals[(top + 1) | 0] as number) - (totals[(top + 1 - sides) | 0] as number);
      next[(top + low) | 0] = (window + first) * chance;
      window += first + second;
      next[(top + 1 + low) | 0] = window * chance;
    }
    for (; top < peak; top++) {
      const bottom = (top - sides) | 0;
      window += (top < to ? (totals[top] as number) : 0) - (bottom >= from ? (totals[bottom] as number) : 0);
      next[(top + low) | 0] = window * chance;
    }
    if (peak >= end) return;
    window = sumBetween(totals, Math.max(from, end - sides), Math.min(to, end));
    for (top = (end - 1) | 0; top >= peak; top--) {
      const bottom = (top - sides) | 0;
      next[(top + low) | 0] = window * chance;
      window += (bottom >= from ? (totals[bottom] as number) : 0) - (top < to ? (totals[top] as number) : 0);
    }
  }
}

/** A normal tail this many standard deviations out is below `NEGLIGIBLE`. */
const DEVIATIONS = 11;
const STEPS_A_TURN = 200;

/** Estimates, from the mean and the spread of a turn, how much work a `CumulativeDamage` will be. */
export class WorkForecast {
  readonly mean: number;
  readonly #deviation: number;

  constructor(
    private readonly turn: TurnDamage,
    private readonly health: number,
  ) {
    const { low, chances, reached } = turn.damage.distribution;
    let mean = reached * health;
    let square = mean * health;
    for (let index = 0; index < chances.length; index++) {
      mean += (chances[index] as number) * (low + index);
      square += (chances[index] as number) * (low + index) * (low + index);
    }
    this.mean = mean;
    this.#deviation = Math.sqrt(Math.max(0, square - mean * mean));
  }

  /** The turns after which a target all but surely has fallen. */
  turns(health = this.health): number {
    if (this.mean === 0) return Infinity;
    // After n turns the damage is at least n·mean − margin·√n. Setting that to the health is a quadratic in √n.
    const margin = DEVIATIONS * this.#deviation;
    const root = (margin + Math.sqrt(margin * margin + 4 * this.mean * health)) / (2 * this.mean);
    return Math.ceil(Math.min(root * root, health / this.turn.least));
  }

  /** How many totals are not negligible after so many turns. */
  width(turns: number): number {
    if (this.mean === 0) return 1;
    const { length } = this.turn.damage.distribution.chances;
    return Math.min(this.health, 2 * DEVIATIONS * this.#deviation * Math.sqrt(turns) + length);
  }

  /** The steps of work in so many turns. */
  steps(turns: number): number {
    // The width grows like √n, and so averages about 0.7 of its last value.
    return turns * (0.7 * this.width(turns) * (this.turn.damage.kernel.passes + 1) + STEPS_A_TURN);
  }
}
