import type { Dice } from "../../dice/dice.js";
import { isObject, wholeNumber } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";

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

/** One hit from a fighter's `generateDamage`, which may be anybody's code. */
export function damageFrom<Max>(striker: {
  readonly name?: string;
  readonly maxDamage?: Max;
  generateDamage(max: Max): number;
}): number {
  const damage = striker.generateDamage(striker.maxDamage as Max);
  return wholeNumber(damage, `The damage from ${quote(striker.name)}`, 0, Number.MAX_SAFE_INTEGER);
}

/** Refuses one object on both sides of a duel: it has only one health to lose. */
export function refuseSelfFight(first: { readonly name?: string }, second: object): void {
  if (first !== second) return;
  throw new InputError(
    `${quote(first.name)} cannot fight itself. For a mirror match, make a second Avenger.`,
  );
}
