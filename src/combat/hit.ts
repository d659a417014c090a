import type { Dice } from "../dice/dice.js";
import type { DiceTerm, Formula } from "../dice/notation.js";
import { damageText } from "../dice/notation.js";
import type { Combatant } from "./fighter.js";

/** What `rollAttack` returns for a miss. A hit that armor stops is 0. */
export const MISS = -1;

export const D20 = 20;

/** What armor takes off each hit. */
export function armorReduction(target: Combatant): number {
  return Math.floor(target.armor / 10);
}

/** All that is added to the dice of a hit: the flat parts, less armor. */
export function flatDamage(attacker: Combatant, formula: Formula, target: Combatant): number {
  return formula.flat + attacker.damageBonus - armorReduction(target);
}

/** The lowest d20 roll that lands. A 1 always misses and a 20 always lands. */
export function lowestLandingRoll(attackBonus: number, target: Combatant): number {
  return Math.min(D20, Math.max(2, target.armorClass - attackBonus));
}

/** How many attacks a fighter makes in a turn. Attack `n` uses formula `n % formulas.length`. */
export function attacksPerTurn(fighter: Combatant): number {
  return fighter.attacks * fighter.formulas.length;
}

/** A turn's damage in words: "2 x 1d8+3". */
export function turnText({ attacks, formulas, damageBonus }: Combatant): string {
  return `${attacks > 1 ? `${attacks} x ` : ""}${damageText(formulas, damageBonus)}`;
}

function rollKept(term: DiceTerm, dice: Dice): number {
  // A typed array sorts several times faster, which bounds how long a link full of such dice can take.
  const rolls = new Int32Array(term.count);
  for (let die = 0; die < term.count; die++) rolls[die] = dice.roll(term.low, term.high);
  rolls.sort();
  const kept = term.keepLowest ? rolls.subarray(0, term.keep) : rolls.subarray(-term.keep);
  return kept.reduce((sum, roll) => sum + roll);
}

function rollTerm(term: DiceTerm, dice: Dice): number {
  if (term.keep < term.count) return rollKept(term, dice);
  let sum = 0;
  for (let die = 0; die < term.count; die++) sum += dice.roll(term.low, term.high);
  return sum;
}

function rollDice(formula: Formula, dice: Dice): number {
  let sum = 0;
  for (let index = 0; index < formula.terms.length; index++) {
    const term = formula.terms[index] as DiceTerm;
    sum += term.sign * rollTerm(term, dice);
  }
  return sum;
}

/** How many times an attack rolls its dice: 0 for a miss, 2 for a natural 20. */
function timesRolled({ accuracy, attackBonus }: Combatant, target: Combatant, dice: Dice): 0 | 1 | 2 {
  if (attackBonus !== undefined) {
    const roll = dice.roll(1, D20);
    if (roll === D20) return 2;
    return roll >= lowestLandingRoll(attackBonus, target) ? 1 : 0;
  }
  return accuracy === undefined || dice.roll(1, accuracy.denominator) <= accuracy.numerator ? 1 : 0;
}

/** Rolls one attack: the damage that it does after armor, or `MISS`. */
export function rollAttack(attacker: Combatant, formula: Formula, target: Combatant, dice: Dice): number {
  const times = timesRolled(attacker, target, dice);
  if (times === 0) return MISS;
  const rolled = times === 2 ? rollDice(formula, dice) + rollDice(formula, dice) : rollDice(formula, dice);
  return Math.max(0, rolled + flatDamage(attacker, formula, target));
}

/** The most that one attack with this formula can do to this target. */
function highestHit(attacker: Combatant, formula: Formula, target: Combatant): number {
  if (attacker.accuracy?.numerator === 0) return 0;
  let best = 0;
  for (const { sign, keep, low, high } of formula.terms) best += sign * keep * (sign > 0 ? high : low);
  if (attacker.attackBonus !== undefined) {
    const onlyTwentiesLand = lowestLandingRoll(attacker.attackBonus, target) === D20;
    best = onlyTwentiesLand ? 2 * best : Math.max(best, 2 * best);
  }
  return Math.max(0, best + flatDamage(attacker, formula, target));
}

/** Whether any roll at all lets `attacker` hurt `target`. */
export function canHurt(attacker: Combatant, target: Combatant): boolean {
  return attacker.formulas.some((formula) => highestHit(attacker, formula, target) > 0);
}

/** Whom a boss that targets the `weakest` hits. Of equals, the first. */
export function weakestOf<Target>(targets: readonly Target[], healthOf: (target: Target) => number): Target {
  return targets.reduce((weakest, target) => (healthOf(target) < healthOf(weakest) ? target : weakest));
}
