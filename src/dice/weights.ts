import { at } from "../input/checks.js";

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

/** Distributions laid over each other, each times its factor, with every value held between 0 and `cap`. */
export function overlay<Weight>(
  parts: readonly (readonly [factor: Weight, Weighted<Weight>])[],
  cap: number,
  scale: Scale<Weight>,
): Weighted<Weight> {
  const held = (value: number): number => Math.min(cap, Math.max(0, value));
  let [low, high] = [cap, 0];
  for (const [, part] of parts) {
    low = Math.min(low, held(part.low));
    high = Math.max(high, held(part.low + part.weights.length - 1));
  }
  const weights = new Array<Weight>(high - low + 1).fill(scale.of(0));
  for (const [factor, part] of parts) {
    for (let index = 0; index < part.weights.length; index++) {
      const place = held(part.low + index) - low;
      weights[place] = scale.plus(
        weights[place] as Weight,
        scale.times(factor, part.weights[index] as Weight),
      );
    }
  }
  return { low, weights };
}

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
