// Whether an attack misses, hits or is critical, and what a critical hit does. Nothing else decides these.
import type { Chance } from "../../dice/chance.js";
import type { Formula } from "../../dice/notation.js";
import { highestRoll } from "../../dice/roll.js";
import {
  afterArmor,
  type Damage,
  type DefenseStats,
  damageAgainst,
  type Factor,
  partDamage,
  WHOLE,
} from "./damage.js";
import type { Modifiers } from "./modifiers.js";

export const D20 = 20;

/** How an attack came out. */
export type AttackResult = "miss" | "evaded" | "hit" | "critical";

/** All that an attack reads of the one who makes it. */
export interface AttackStats {
  /** Undefined when every attack lands, or when `attackBonus` decides. */
  readonly accuracy: Chance | undefined;
  readonly attackBonus: number | undefined;
  readonly damageBonus: number;
  readonly advantage: boolean;
  readonly disadvantage: boolean;
  readonly critOn: number;
  readonly critChance: Chance | undefined;
  readonly critMultiplier: Factor;
}

/** Which of two dice counts, or undefined if one is rolled. */
export type Keep = "higher" | "lower" | undefined;

/** The d20 of an attack that has an attack bonus. */
export interface D20Roll {
  readonly lowestHit: number;
  readonly lowestCritical: number;
  readonly keep: Keep;
}

/** How a landed attack rolls its damage. */
export interface Landing {
  readonly timesRolled: 1 | 2;
  readonly factor: Factor;
}

/** One attack against one target, as plain numbers. Equal hits have equal odds. */
export interface Hit {
  readonly d20: D20Roll | undefined;
  readonly accuracy: Chance | undefined;
  readonly evasion: Chance | undefined;
  /** The chance that a hit without a d20 is critical. */
  readonly critChance: Chance | undefined;
  readonly critical: Landing;
  readonly damage: Damage;
}

export const ORDINARY: Landing = { timesRolled: 1, factor: WHOLE };
const DICE_TWICE: Landing = { timesRolled: 2, factor: WHOLE };

/** Any advantage and any disadvantage cancel. */
function dieKept(hasAdvantage: boolean, hasDisadvantage: boolean): Keep {
  if (hasAdvantage === hasDisadvantage) return undefined;
  return hasAdvantage ? "higher" : "lower";
}

/** Which of two d20 counts when one fighter attacks another, under their effects. */
export function dieKeptBy(attacker: Modifiers, target: Modifiers): Keep {
  return dieKept(attacker.advantage + target.exposed > 0, attacker.disadvantage + target.elusive > 0);
}

/** The lowest d20 that hits. A 1 always misses, and a critical roll always lands. */
export function lowestHitOf(attackBonus: number, armorClass: number, critOn: number): number {
  return Math.min(critOn, Math.max(2, armorClass - attackBonus));
}

/** What the d20 that counts makes of an attack, before evasion. */
export function resultOfD20(face: number, lowestHit: number, critOn: number): "miss" | "hit" | "critical" {
  if (face >= critOn) return "critical";
  return face >= lowestHit ? "hit" : "miss";
}

/** The chance that the die which counts shows `needed` or more. */
export function chanceToReach(needed: number, sides: number, keep: Keep): number {
  const short = Math.min(sides, Math.max(0, needed - 1)) / sides;
  if (keep === undefined) return 1 - short;
  return keep === "higher" ? 1 - short * short : (1 - short) * (1 - short);
}

/** A critical d20 rolls the dice twice, and any other critical hit is multiplied. */
export function criticalLanding({ attackBonus, critMultiplier }: AttackStats): Landing {
  return attackBonus === undefined ? { timesRolled: 1, factor: critMultiplier } : DICE_TWICE;
}

/** Sets an attack against a target that bears no effect. */
export function hitOf(attack: AttackStats, formula: Formula, defense: DefenseStats): Hit {
  const { attackBonus, critOn } = attack;
  const d20 =
    attackBonus === undefined
      ? undefined
      : {
          lowestHit: lowestHitOf(attackBonus, defense.armorClass, critOn),
          lowestCritical: critOn,
          keep: dieKept(attack.advantage, attack.disadvantage),
        };
  return {
    d20,
    accuracy: attack.accuracy,
    evasion: defense.evasion,
    critChance: d20 ? undefined : attack.critChance,
    critical: criticalLanding(attack),
    damage: damageAgainst(formula, attack.damageBonus, defense),
  };
}

/** Whether some roll lands an attack of this accuracy on a target of this evasion. */
export const canLand = (accuracy: Chance | undefined, evasion: Chance | undefined): boolean =>
  accuracy?.numerator !== 0 && !isCertain(evasion);

const isCertain = (chance: Chance | undefined): boolean =>
  chance !== undefined && chance.numerator === chance.denominator;

/** The ways in which some rolls can land this attack. */
function possibleLandings({ d20, accuracy, evasion, critChance, critical }: Hit): Landing[] {
  if (!canLand(accuracy, evasion)) return [];
  const mayBeOrdinary = d20 ? d20.lowestHit < d20.lowestCritical : !isCertain(critChance);
  return [...(mayBeOrdinary ? [ORDINARY] : []), ...(d20 || critChance ? [critical] : [])];
}

/** The most that some damage can do. */
export function highestDamage(damage: Damage, { timesRolled, factor }: Landing = ORDINARY): number {
  const parts = damage.parts.map((part) => partDamage(part, timesRolled * highestRoll(part.terms), factor));
  return afterArmor(
    damage,
    parts.reduce((sum, part) => sum + part, 0),
  );
}

/** The most that one attack can do. */
export function highestHit(hit: Hit): number {
  return Math.max(0, ...possibleLandings(hit).map((landing) => highestDamage(hit.damage, landing)));
}
