import type { DiceTerm, Formula } from "../dice/notation.js";
import { overlay, type Scale, sumOf, totalOf, type Weighted } from "../dice/weights.js";
import { at } from "../input/checks.js";
import type { Combatant } from "./fighter.js";
import { D20, flatDamage, lowestLandingRoll } from "./hit.js";

const sidesOf = (term: DiceTerm): number => term.high - term.low + 1;

function powersOf<Weight>(base: Weight, most: number, scale: Scale<Weight>): Weight[] {
  const powers = [scale.of(1)];
  while (powers.length <= most) powers.push(scale.times(at(powers, powers.length - 1), base));
  return powers;
}

/**
 * The weights of the sum of the highest dice, from its least value up. It deals out the faces from the top:
 * `dealt[n][sum]` weighs the ways in which n dice, fewer than are kept, show the faces so far.
 */
function keptHighest<Weight>(term: DiceTerm, scale: Scale<Weight>): Weight[] {
  const { count, keep } = term;
  const { of, plus, times } = scale;
  const sides = sidesOf(term);
  const zeros = (dice: number): Weight[] => new Array<Weight>(dice * (sides - 1) + 1).fill(of(0));
  const choose = [[of(1)]];
  while (choose.length <= count) choose.push(scale.convolve(at(choose, choose.length - 1), [of(1), of(1)]));
  const alike = powersOf(scale.face(sides), count, scale);
  const dealt = Array.from({ length: keep + 1 }, (_, dice) => (dice === 0 ? [of(1)] : zeros(dice)));

  for (let face = sides - 1; face >= 0; face--) {
    const lower = powersOf(times(of(face), scale.face(sides)), count, scale);
    for (let dice = keep - 1; dice >= 0; dice--) {
      const [from, left] = [at(dealt, dice), count - dice];
      const showing = (more: number): Weight => times(at(at(choose, left), more), at(alike, more));
      // Once the kept dice are complete, the others need only show this face or less.
      let completing = of(0);
      for (let more = keep - dice; more <= left; more++) {
        completing = plus(completing, times(showing(more), at(lower, left - more)));
      }
      for (let more = 1; dice + more <= keep; more++) {
        const [to, weight] = [at(dealt, dice + more), dice + more === keep ? completing : showing(more)];
        for (let sum = dice * (face + 1); sum < from.length; sum++) {
          const place = sum + more * face;
          to[place] = plus(to[place] as Weight, times(weight, from[sum] as Weight));
        }
      }
    }
  }
  return at(dealt, keep);
}

/** What a formula adds up: each plain die by itself, and each group of kept dice as one. */
function addendsOf<Weight>(formula: Formula, scale: Scale<Weight>): Weighted<Weight>[] {
  const addends: Weighted<Weight>[] = [];
  for (const term of formula.terms) {
    const lowest = term.sign > 0 ? term.low : -term.high;
    if (term.keep === term.count) {
      const weights = new Array<Weight>(sidesOf(term)).fill(scale.face(sidesOf(term)));
      for (let die = 0; die < term.count; die++) addends.push({ low: lowest, weights });
    } else {
      const weights = keptHighest(term, scale);
      // Keeping the lowest mirrors the distribution, and so does subtracting it.
      if (term.keepLowest !== term.sign < 0) weights.reverse();
      addends.push({ low: term.keep * lowest, weights });
    }
  }
  return addends;
}

/** In how many equally likely ways an attack misses, lands, and lands with its dice rolled twice. */
function waysToRoll({ accuracy, attackBonus }: Combatant, target: Combatant): [number, number, number] {
  if (attackBonus !== undefined) {
    const lowest = lowestLandingRoll(attackBonus, target);
    return [lowest - 1, D20 - lowest, 1];
  }
  return accuracy ? [accuracy.denominator - accuracy.numerator, accuracy.numerator, 0] : [0, 1, 0];
}

/** The distribution of what `rollAttack` rolls. A miss counts as 0, and all above `cap` as `cap`. */
export function hitDistribution<Weight>(
  attacker: Combatant,
  formula: Formula,
  target: Combatant,
  cap: number,
  scale: Scale<Weight>,
): Weighted<Weight> {
  const { of, times } = scale;
  const [misses, hits, criticals] = waysToRoll(attacker, target);
  const add = (a: Weighted<Weight>, b: Weighted<Weight>): Weighted<Weight> => sumOf(a, b, scale);
  const nothing = { low: 0, weights: [of(1)] };
  const addends = addendsOf(formula, scale);
  const dice = addends.length > 0 ? addends.reduce(add) : nothing;
  const once = { low: dice.low + flatDamage(attacker, formula, target), weights: dice.weights };

  // An outcome that leaves dice unrolled stands for all that they could have shown.
  const anyRoll = totalOf(dice.weights, scale);
  const way = scale.face(misses + hits + criticals);
  const wayOfOneRoll = criticals > 0 ? times(way, anyRoll) : way;
  const parts: [Weight, Weighted<Weight>][] = [];
  if (misses > 0) parts.push([times(of(misses), times(wayOfOneRoll, anyRoll)), nothing]);
  if (hits > 0) parts.push([times(of(hits), wayOfOneRoll), once]);
  if (criticals > 0) parts.push([way, addends.reduce(add, once)]);
  return overlay(parts, cap, scale);
}

/** About how many multiplications `hitDistribution` takes, when adding a plain die takes `dieCost` a value. */
export function hitWork(attacker: Combatant, formula: Formula, dieCost: (sides: number) => number): number {
  let [work, width] = [0, 1];
  for (let rolls = attacker.attackBonus === undefined ? 1 : 2; rolls > 0; rolls--) {
    for (const term of formula.terms) {
      const { count, keep } = term;
      const sides = sidesOf(term);
      const span = keep * (sides - 1);
      if (keep === count) work += (count * width + ((count - 1) * span) / 2) * dieCost(sides) + span;
      else if (rolls === 1) work += (span * span * keep) / 12 + 4 * sides * keep * count + (width * span) / 4;
      else work += (width * span) / 4;
      width += span;
    }
  }
  // Laying out the result takes several passes, and a doubled range is no longer flat, which costs more later.
  return work + width * (attacker.attackBonus === undefined ? 5 : 30);
}
