import type { Combatant } from "../../combat/combatant.js";
import { hitDistribution, hitWork } from "../../combat/hit-distribution.js";
import { Kernel, zeros } from "../../dice/convolution.js";
import type { Formula } from "../../dice/notation.js";
import type { Scale, Weighted } from "../../dice/weights.js";
import { at } from "../../input/checks.js";
import { Budget, MOST_METERED_STEPS } from "../work.js";
import { Addend, shortOf, type CappedDistribution } from "./capped-distribution.js";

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

/** What one fighter's turn does to one target. */
export interface TurnDamage {
  readonly damage: Addend;
  /** The least and the most that any rolls can do. Unlike the chances, they are never rounded. */
  readonly least: number;
  readonly most: number;
}

/** The steps that the distributions of one fighter's attacks take. */
export function diceSteps(attacker: Combatant): number {
  return attacker.formulas.reduce(
    (steps, formula) => steps + 4 * hitWork(attacker, formula, () => 2),
    10_000,
  );
}

/** The budget for the dice of one fight, with the hits of these attackers paid for: one entry for each target. */
export function diceBudget(attackers: readonly Combatant[]): Budget {
  const advice = "Use fewer or smaller dice, or use simulate.";
  const budget = new Budget(MOST_METERED_STEPS, "The exact odds of these dice", advice);
  for (const attacker of attackers) budget.spend(diceSteps(attacker));
  return budget;
}

/** The chances of one attack's damage, up to `cap`. */
export function hitChances(
  attacker: Combatant,
  formula: Formula,
  target: Combatant,
  cap: number,
  budget: Budget,
): Weighted<number> {
  const hit = hitDistribution(attacker, formula, target, cap, CHANCES);
  budget.spend(4 * hit.weights.length);
  return hit;
}

function cappedAt({ low, weights }: Weighted<number>, health: number): CappedDistribution {
  const chances = zeros(Math.min(weights.length, health - low));
  for (let index = 0; index < chances.length; index++) chances[index] = weights[index] as number;
  return { low, chances, reached: weights.length > chances.length ? at(weights, chances.length) : 0 };
}

/** Adds up the attacks of a turn. Those that are held back from a felled target would change no outcome. */
export function turnDamageOf(
  attacker: Combatant,
  target: Combatant,
  budget: Budget,
  health = target.health,
): TurnDamage {
  let turn: Addend | CappedDistribution | undefined;
  let [least, most] = [0, 0];
  for (const formula of attacker.formulas) {
    const hit = hitChances(attacker, formula, target, health, budget);
    least += attacker.attacks * hit.low;
    most += attacker.attacks * (hit.low + hit.weights.length - 1);
    const attack = new Addend(cappedAt(hit, health));
    for (let made = 0; made < attacker.attacks; made++) {
      turn = turn ? attack.addTo(turn instanceof Addend ? turn.distribution : turn, health, budget) : attack;
    }
  }
  return { damage: turn instanceof Addend ? turn : new Addend(turn as CappedDistribution), least, most };
}

/** The chance that a turn does no damage, the chance that it does some, and the turn of those that do. */
export function hurtingTurns(turn: TurnDamage): { idle: number; hurts: number; turn: TurnDamage } {
  const { low, chances, reached } = turn.damage.distribution;
  const skipped = low === 0 && chances.length > 0 ? 1 : 0;
  const rest = { low: low + skipped, chances: chances.subarray(skipped), reached };
  const hurts = shortOf(rest) + reached;
  const scaled = {
    low: rest.low,
    chances: rest.chances.map((chance) => chance / hurts),
    reached: reached / hurts,
  };
  return {
    idle: skipped ? at(chances, 0) : 0,
    hurts,
    turn: { damage: new Addend(scaled), least: Math.max(1, turn.least), most: turn.most },
  };
}
