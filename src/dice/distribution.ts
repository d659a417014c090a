// The distribution of what `rollTerms` rolls.
import { at } from "../input/checks.js";
import { type DiceTerm, type Formula, MOST_EXPLOSIONS } from "./notation.js";
import { highestFace } from "./roll.js";
import { CHANCES, type Scale, sumOf, type Weighted } from "./weights.js";

function powersOf<Weight>(base: Weight, most: number, scale: Scale<Weight>): Weight[] {
  const powers = [scale.of(1)];
  while (powers.length <= most) powers.push(scale.times(at(powers, powers.length - 1), base));
  return powers;
}

/** The weights of one die of a term, from its lowest face up. */
function dieWeights<Weight>(term: DiceTerm, scale: Scale<Weight>): Weight[] {
  const { of, times } = scale;
  const sides = term.high - term.low + 1;
  const face = scale.face(sides);
  let weights = new Array<Weight>(sides).fill(face);
  if (term.rerollBelow > 0) {
    // Of the sides² pairs of rolls, a face comes second after each rerolled face, and first if it is kept.
    const rerolled = term.rerollBelow - term.low;
    weights = weights.map((_, index) =>
      times(of(rerolled + (index < rerolled ? 0 : sides)), times(face, face)),
    );
  }
  if (!term.explodes) return weights;

  // A roll that is not made stands for all that it could have shown, which keeps one denominator for counts.
  const unmade = powersOf(times(of(sides), face), MOST_EXPLOSIONS, scale);
  const exploded: Weight[] = [];
  for (let left = MOST_EXPLOSIONS; left > 0; left--) {
    for (const weight of weights.slice(0, -1)) exploded.push(times(weight, at(unmade, left)));
    exploded.push(of(0));
    weights = new Array<Weight>(sides).fill(times(at(weights, sides - 1), face));
  }
  return [...exploded, ...weights];
}

/**
 * The weights of the sum of the highest dice, from its least value up. It deals out the faces from the top:
 * `dealt[n][sum]` weighs the ways in which n dice, fewer than are kept, show the faces so far.
 */
function keptHighest<Weight>(
  { count, keep }: DiceTerm,
  die: readonly Weight[],
  scale: Scale<Weight>,
): Weight[] {
  const { of, plus, times } = scale;
  const zeros = (dice: number): Weight[] => new Array<Weight>(dice * (die.length - 1) + 1).fill(of(0));
  const choose = [[of(1)]];
  while (choose.length <= count) choose.push(scale.convolve(at(choose, choose.length - 1), [of(1), of(1)]));
  const below = [of(0)];
  for (const weight of die) below.push(plus(at(below, below.length - 1), weight));
  const dealt = Array.from({ length: keep + 1 }, (_, dice) => (dice === 0 ? [of(1)] : zeros(dice)));

  for (let face = die.length - 1; face >= 0; face--) {
    const alike = powersOf(at(die, face), count, scale);
    const lower = powersOf(at(below, face), count, scale);
    for (let dice = keep - 1; dice >= 0; dice--) {
      const from = at(dealt, dice);
      const left = count - dice;
      const showing = (more: number): Weight => times(at(at(choose, left), more), at(alike, more));
      // Once the kept dice are complete, the others need only show this face or less.
      let completing = of(0);
      for (let more = keep - dice; more <= left; more++) {
        completing = plus(completing, times(showing(more), at(lower, left - more)));
      }
      for (let more = 1; dice + more <= keep; more++) {
        const to = at(dealt, dice + more);
        const weight = dice + more === keep ? completing : showing(more);
        for (let sum = dice * (face + 1); sum < from.length; sum++) {
          const place = sum + more * face;
          to[place] = plus(to[place] as Weight, times(weight, from[sum] as Weight));
        }
      }
    }
  }
  return at(dealt, keep);
}

/** What some terms add up: each die by itself, and each group of kept dice as one. */
export function addendsOf<Weight>(terms: readonly DiceTerm[], scale: Scale<Weight>): Weighted<Weight>[] {
  const addends: Weighted<Weight>[] = [];
  for (const term of terms) {
    const lowest = term.sign > 0 ? term.low : -highestFace(term);
    const die = dieWeights(term, scale);
    if (term.keep === term.count) {
      const weights = term.sign > 0 ? die : die.reverse();
      for (let made = 0; made < term.count; made++) addends.push({ low: lowest, weights });
      continue;
    }
    // The lowest dice are the highest of the mirrored die, and subtracting mirrors the sum once more.
    const weights = keptHighest(term, term.keepLowest ? die.reverse() : die, scale);
    if (term.keepLowest !== term.sign < 0) weights.reverse();
    addends.push({ low: term.keep * lowest, weights });
  }
  return addends;
}

/** The distribution of the sum of independent values, which is 0 for none. */
export function sumOfAll<Weight>(
  addends: readonly Weighted<Weight>[],
  scale: Scale<Weight>,
): Weighted<Weight> {
  if (addends.length === 0) return { low: 0, weights: [scale.of(1)] };
  return addends.reduce((sum, addend) => sumOf(sum, addend, scale));
}

/** How many values one die of a term can span. */
export function sidesOf(term: DiceTerm): number {
  return highestFace(term) - term.low + 1;
}

/** The mean of a formula before any defense. Undefined if it keeps only some of its dice. */
export function averageOf({ parts }: Formula): number | undefined {
  const meanOfDie = (term: DiceTerm): number =>
    term.explodes || term.rerollBelow > 0
      ? dieWeights(term, CHANCES).reduce((sum, chance, index) => sum + chance * (term.low + index), 0)
      : (term.low + term.high) / 2;
  const terms = parts.flatMap((part) => part.terms);
  if (terms.some(({ keep, count }) => keep < count)) return undefined;
  const flat = parts.reduce((sum, part) => sum + part.flat, 0);
  return terms.reduce((sum, term) => sum + term.sign * term.count * meanOfDie(term), flat);
}
