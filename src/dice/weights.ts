import { at } from "../input/checks.js";
import { Kernel, zeros } from "./convolution.js";

/** The arithmetic of a distribution: chances in floating point, or counts of equally likely rolls. */
export interface Scale<Weight> {
  of(whole: number): Weight;
  /** The weight of one face of a die. */
  face(sides: number): Weight;
  plus(a: Weight, b: Weight): Weight;
  times(a: Weight, b: Weight): Weight;
  /** The weights of the sum of two independent values. */
  convolve(a: readonly Weight[], b: readonly Weight[]): Weight[];
}

/** The weights of `low`, `low + 1` and so on. Both ends can occur, and a chance is a share of the total. */
export interface Weighted<Weight> {
  readonly low: number;
  readonly weights: readonly Weight[];
}

/** The sum of all the weights. */
export function totalOf<Weight>(weights: readonly Weight[], scale: Scale<Weight>): Weight {
  return weights.reduce(scale.plus, scale.of(0));
}

/** The distribution of the sum of two independent values. */
export function sumOf<Weight>(
  a: Weighted<Weight>,
  b: Weighted<Weight>,
  scale: Scale<Weight>,
): Weighted<Weight> {
  return { low: a.low + b.low, weights: scale.convolve(a.weights, b.weights) };
}

/** The distribution of `change(value)`, where a larger value never gives a smaller result. */
export function mapped<Weight>(
  { low, weights }: Weighted<Weight>,
  change: (value: number) => number,
  scale: Scale<Weight>,
): Weighted<Weight> {
  const least = change(low);
  const result = new Array<Weight>(change(low + weights.length - 1) - least + 1).fill(scale.of(0));
  for (let index = 0; index < weights.length; index++) {
    const place = change(low + index) - least;
    result[place] = scale.plus(result[place] as Weight, weights[index] as Weight);
  }
  return { low: least, weights: result };
}

/** A distribution with everything above `cap` counted as `cap`. */
export function capped<Weight>(value: Weighted<Weight>, cap: number, scale: Scale<Weight>): Weighted<Weight> {
  return value.low + value.weights.length - 1 <= cap
    ? value
    : mapped(value, (each) => Math.min(cap, each), scale);
}

/** One of several cases, each with its weight and its own distribution. */
export function oneOfCases<Weight>(
  cases: readonly (readonly [weight: Weight, Weighted<Weight>])[],
  scale: Scale<Weight>,
): Weighted<Weight> {
  if (cases.length === 1) return at(cases, 0)[1];
  const low = Math.min(...cases.map(([, value]) => value.low));
  const end = Math.max(...cases.map(([, value]) => value.low + value.weights.length));
  const totals = cases.map(([, value]) => totalOf(value.weights, scale));
  const weights = new Array<Weight>(end - low).fill(scale.of(0));
  for (const [place, [weight, value]] of cases.entries()) {
    // Counts need a common denominator, so each case is multiplied by the totals of the others.
    const factor = totals.reduce(
      (soFar, total, other) => (other === place ? soFar : scale.times(soFar, total)),
      weight,
    );
    for (let index = 0; index < value.weights.length; index++) {
      const to = value.low + index - low;
      weights[to] = scale.plus(weights[to] as Weight, scale.times(factor, value.weights[index] as Weight));
    }
  }
  return { low, weights };
}

/** Chances in floating point. */
export const CHANCES: Scale<number> = {
  of: (whole) => whole,
  face: (sides) => 1 / sides,
  plus: (a, b) => a + b,
  times: (a, b) => a * b,
  convolve(a, b) {
    const sums = zeros(a.length + b.length - 1);
    new Kernel(new Float64Array(b)).spread(new Float64Array(a), 0, a.length, sums, 0, sums.length);
    const list = new Array<number>(sums.length);
    for (let index = 0; index < sums.length; index++) list[index] = sums[index] as number;
    return list;
  },
};

/** Exact counts of equally likely rolls. */
export const COUNTS: Scale<bigint> = {
  of: BigInt,
  face: () => 1n,
  plus: (a, b) => a + b,
  times: (a, b) => a * b,
  convolve(a, b) {
    const sums = new Array<bigint>(a.length + b.length - 1).fill(0n);
    for (const [i, left] of a.entries()) {
      for (const [j, right] of b.entries()) sums[i + j] = at(sums, i + j) + left * right;
    }
    return sums;
  },
};
