import type { Chance } from "../../dice/chance.js";
import type { Dice } from "../../dice/dice.js";
import { rollTerms } from "../../dice/roll.js";
import type { PlannedDamage, PlannedDice, PlannedRoll } from "../plan/rolls.js";
import { afterArmor, type DamagePart, type Factor, partDamage } from "../rules/damage.js";
import type { Keep, Landing } from "../rules/hit.js";

/** In place of the faces at which a die's meaning changes: each face may have another. */
export const EVERY_FACE = Infinity;

/**
 * Where the turn function's chance comes from. This one rolls every die, in an order that recordings depend on. The
 * sampler's draws from tables, and the exact solver's follows every branch.
 */
export class DiceSource {
  /** What the dice of each part showed, for the further targets of a save. */
  readonly #rolled: number[] = new Array(4).fill(0);

  constructor(public dice: Dice) {}

  /** A whole number from `min` to `max`, each equally likely. */
  roll(min: number, max: number): number {
    return this.dice.roll(min, max);
  }

  happens({ numerator, denominator }: Chance): boolean {
    return this.dice.roll(1, denominator) <= numerator;
  }

  /** The face of the die that counts. The caller says which faces it compares it with, the lower first. */
  face(sides: number, keep: Keep, _passes: number, _excels: number): number {
    const face = this.roll(1, sides);
    if (keep === undefined) return face;
    const second = this.roll(1, sides);
    return keep === "higher" ? Math.max(face, second) : Math.min(face, second);
  }

  /** What some damage comes to before armor. `bonus` joins its first part. */
  damageSum(
    { dice, damage: { parts } }: PlannedDamage,
    { timesRolled, factor }: Landing,
    bonus: number,
  ): number {
    let sum = 0;
    for (let index = 0; index < parts.length; index++) {
      let rolled = this.rollDice(dice[index] as PlannedDice);
      if (timesRolled === 2) rolled += this.rollDice(dice[index] as PlannedDice);
      sum += partDamage(parts[index] as DamagePart, index === 0 ? rolled + bonus : rolled, factor);
    }
    return sum;
  }

  /** Damage whose dice several targets share, after armor. `isSameRoll` uses the last one's dice again. */
  sharedDamage({ dice, damage }: PlannedDamage, factor: Factor, isSameRoll: boolean): number {
    let sum = 0;
    for (let index = 0; index < dice.length; index++) {
      if (!isSameRoll) this.#rolled[index] = this.rollDice(dice[index] as PlannedDice);
      sum += partDamage(damage.parts[index] as DamagePart, this.#rolled[index] as number, factor);
    }
    return afterArmor(damage, sum);
  }

  /** A bonus in dice, which may be below 0. */
  bonus({ dice, formula: { parts }, bonus }: PlannedRoll, timesRolled = 1): number {
    let sum = bonus;
    for (let index = 0; index < dice.length; index++) {
      sum += parts[index]?.flat ?? 0;
      for (let left = timesRolled; left > 0; left--) sum += this.rollDice(dice[index] as PlannedDice);
    }
    return sum;
  }

  protected rollDice({ terms }: PlannedDice): number {
    return rollTerms(terms, this.dice);
  }
}
