// How rolled dice become lost health. Play, the sampler and the exact odds all call these functions.
import type { Chance } from "../../dice/chance.js";
import type { DiceTerm, Formula } from "../../dice/notation.js";

/** All that an attack or damage reads of its target. Targets that are equal here take the same from everything. */
export interface DefenseStats {
  /** What armor and soak together take off each hit. */
  readonly absorbs: number;
  readonly reduction: Chance | undefined;
  readonly evasion: Chance | undefined;
  readonly armorClass: number;
  readonly resist: readonly string[];
  readonly immune: readonly string[];
  readonly vulnerable: readonly string[];
}

/** One typed part of some damage, with how its target takes that type. */
export interface DamagePart {
  readonly terms: readonly DiceTerm[];
  readonly flat: number;
  readonly type: string;
  readonly isImmune: boolean;
  readonly isResistant: boolean;
  readonly isVulnerable: boolean;
}

/** A formula against one target. */
export interface Damage {
  readonly parts: readonly DamagePart[];
  readonly absorbs: number;
  readonly reduction: Chance | undefined;
}

/** What each part is multiplied by: a critical multiplier, the half for a save, or 1. */
export type Factor = Chance;

export const WHOLE: Factor = { numerator: 1, denominator: 1 };
export const HALF: Factor = { numerator: 1, denominator: 2 };

/** A target that stops nothing. Healing is rolled as damage against it. */
export const NO_DEFENSE: DefenseStats = {
  absorbs: 0,
  reduction: undefined,
  evasion: undefined,
  armorClass: 0,
  resist: [],
  immune: [],
  vulnerable: [],
};

export const NO_PARTS: readonly DamagePart[] = [];

/** Whether some damage of one of these types got through. */
export const hasType = (parts: readonly DamagePart[], types: readonly string[]): boolean =>
  parts.some(({ type, isImmune }) => !isImmune && types.includes(type));

/** Sets a formula against a target. `bonus` joins the first part. */
export function damageAgainst(formula: Formula, bonus: number, defense: DefenseStats): Damage {
  const parts = formula.parts.map(({ terms, flat, type }, index) => ({
    terms,
    flat: index === 0 ? flat + bonus : flat,
    type,
    isImmune: defense.immune.includes(type),
    isResistant: defense.resist.includes(type),
    isVulnerable: defense.vulnerable.includes(type),
  }));
  return { parts, absorbs: defense.absorbs, reduction: defense.reduction };
}

/** What one part does when its dice show `rolled`. Every step rounds down. */
export function partDamage(part: DamagePart, rolled: number, factor: Factor): number {
  if (part.isImmune) return 0;
  let damage = Math.max(0, rolled + part.flat);
  if (factor !== WHOLE) damage = Math.floor((damage * factor.numerator) / factor.denominator);
  if (part.isResistant) damage = Math.floor(damage / 2);
  return part.isVulnerable ? 2 * damage : damage;
}

/** What is left of the sum of the parts after armor and soak, and then after reduction. */
export function afterArmor({ absorbs, reduction }: Damage, sum: number): number {
  const left = absorbs === 0 ? sum : Math.max(0, sum - absorbs);
  return reduction === undefined ? left : reduced(left, reduction);
}

/** What is left of some damage when a share is taken off. */
export function reduced(damage: number, { numerator, denominator }: Chance): number {
  return Math.floor((damage * (denominator - numerator)) / denominator);
}
