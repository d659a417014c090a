// How an event calls for a reaction. One that changes the event is used at once, and the rest of it comes after.
import type { Trigger } from "../fighter/record.js";
import type { PlannedAction } from "../plan/actions.js";
import type { Actor } from "./actor.js";
import type { Combat } from "./combat.js";
import { NO_PARTS } from "./damage.js";
import { isOpen, spend } from "./uses.js";

/** Lets a fighter answer an event once the present blow has landed. Only a fall answers another answer. */
export function trigger(
  combat: Combat,
  actor: Actor,
  cause: Trigger,
  other: Actor | undefined,
  parts = NO_PARTS,
): void {
  if (!actor.profile.triggers.includes(cause) || (combat.isAnswering && cause !== "falling")) return;
  combat.pending.push({ actor, other, cause, parts });
}

/** The first of some guards that a fighter can use and that `helps`. */
export function guardAmong(
  combat: Combat,
  actor: Actor,
  guards: readonly PlannedAction[],
  helps?: (guard: PlannedAction) => boolean,
): PlannedAction | undefined {
  if (guards.length === 0 || !actor.canAct) return undefined;
  for (const guard of guards) if ((helps?.(guard) ?? true) && isOpen(combat, actor, guard)) return guard;
  return undefined;
}

/** How many of an action's steps are done on the spot, because they change the blow. */
export function stepsAtOnce({ moment, steps }: PlannedAction): number {
  return Number(moment === "join" || (moment === "parry" && steps[0]?.kind === "aid"));
}

/** Spends an action that changes a blow. What else it does comes after that blow. */
export function interrupt(
  combat: Combat,
  actor: Actor,
  action: PlannedAction,
  other: Actor | undefined,
): void {
  spend(combat, actor, action);
  if (action.steps.length > stepsAtOnce(action) && !combat.isAnswering)
    combat.pending.push({ actor, other, cause: action, parts: NO_PARTS });
}
