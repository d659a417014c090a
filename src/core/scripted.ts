import { isObject } from "./checks.js";
import type { Dice } from "./dice.js";

/** Where `Avenger` keeps its `AvengerHooks`. The odds lie further in, and cannot import it. */
export const AVENGER_HOOKS = Symbol.for("ogrefall.avenger");

const METHODS = ["generateDamage", "fight"] as const;

/** `Avenger`'s own methods, to tell overrides from, and a way to seed its dice. */
export interface AvengerHooks extends Record<(typeof METHODS)[number], unknown> {
  /** Gives an Avenger other dice, and returns those that it had. */
  swapDice(avenger: object, dice: Dice): Dice;
}

/** Undefined for anything but an Avenger. */
export function hooksOf(fighter: object): AvengerHooks | undefined {
  return (fighter as { [AVENGER_HOOKS]?: AvengerHooks })[AVENGER_HOOKS];
}

/** Whether a fighter has code of its own in place of this method of `Avenger`. */
export function overrides(fighter: unknown, method: (typeof METHODS)[number]): boolean {
  return (
    isObject(fighter) &&
    typeof fighter[method] === "function" &&
    fighter[method] !== hooksOf(fighter)?.[method]
  );
}

/** The method through which a fighter's own code decides a duel, if there is one. */
export function overriddenMethod(fighter: unknown): string | undefined {
  return METHODS.find((method) => overrides(fighter, method));
}
