// What a monster can do, between its sentences and the record's actions.

import type { Action, ActionStep } from "../../combat/fighter/record.js";
import { averageOf } from "../../dice/distribution.js";
import { damageText, parseDamage } from "../../dice/notation.js";
import { remembered } from "../../input/remembered.js";

/** When an action can be used, and how it guards its fighter. */
export type Limit = Omit<Action, keyof ActionStep | "name" | "also">;

export interface Move {
  readonly name: string;
  /** The title of the feature that it was read from. */
  readonly feature: string;
  /** It has none if it only does what a fight cannot show, as a grapple does. */
  readonly steps: readonly ActionStep[];
  readonly limit: Limit;
  readonly isAttack?: boolean;
  readonly isRanged?: boolean;
  readonly spellLevel?: number;
  /** What its target must be first, such as `prone`. */
  readonly needs?: string;
  /** Whether a hit grapples its target, or clings to it. */
  readonly holds?: boolean;
  /** Its damage once the monster is at half health. */
  readonly whenHurt?: string;
  /** The attack of the routine that it stands in for, as a charge does. */
  readonly replaces?: Move;
  /** It has a limit that was not understood. */
  readonly isBarred?: boolean;
}

/** How often a move is open that needs a held target, or an earlier hit. */
export const SOMETIMES = "50%";
export const ONCE_A_BATTLE: Limit = { uses: 1, per: "battle" };

/** Whether a move cannot be made on every turn. */
export const isLimited = ({ limit }: Move): boolean =>
  [limit.uses, limit.recharge, limit.chance, limit.whenBelow].some((each) => each !== undefined);

/** A bestiary has the same few dice thousands of times. */
const averageIn = remembered((damage) =>
  parseDamage(damage).reduce((sum, formula) => sum + (averageOf(formula) ?? 0), 0),
);

export const averageDamage = (damage: string | number = 0): number => averageIn(String(damage));

/** The damage of some steps to one target, if all of it lands. */
export const damageOf = (steps: readonly ActionStep[]): number =>
  steps.reduce(
    (sum, { attacks = 1, damage, onHit }) =>
      sum + attacks * (averageDamage(damage) + averageDamage(onHit?.damage)),
    0,
  );

/** By how much a ranged attack counts for less, as it is made with an enemy at hand. */
const AT_CLOSE_QUARTERS = 0.75;

/** The damage of some moves, as a fighter would compare them that stands next to its enemy. */
export const damageUpClose = (moves: readonly Move[]): number =>
  moves.reduce((sum, { steps, isRanged }) => sum + damageOf(steps) * (isRanged ? AT_CLOSE_QUARTERS : 1), 0);

/** Damage added together. Untyped dice go first, so that they take the type of the weapon. */
export function plus(...parts: readonly (string | number | undefined)[]): string {
  const isTyped = (part: unknown): number => Number(/[a-z]{3}/.test(String(part)));
  const sum = parts.filter(Boolean).sort((a, b) => isTyped(a) - isTyped(b));
  return sum.length > 1 ? damageText(parseDamage(sum.join(" + "))) : sum.join();
}

/** The first of the items that score highest. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Like attacks in a row as one step that is made several times. */
function merged(steps: readonly ActionStep[]): ActionStep[] {
  const result: ActionStep[] = [];
  const keyOf = (step: ActionStep): string => JSON.stringify({ ...step, attacks: undefined });
  for (const step of steps) {
    const last = result.at(-1);
    if (last && step.attackBonus !== undefined && keyOf(last) === keyOf(step))
      result.splice(-1, 1, { ...last, attacks: (last.attacks ?? 1) + (step.attacks ?? 1) });
    else result.push(step);
  }
  return result;
}

export function actionOf({ name, steps, limit }: Move): Action {
  const [first, ...also] = merged(steps);
  return { name, ...limit, ...first, ...(also.length > 0 && { also }) };
}
