// Whether an action can be used, and what using it spends.
import type { Counter, PlannedAction } from "../plan/actions.js";
import type { Actor } from "./actor.js";
import type { Combat } from "./combat.js";

const D6 = 6;

/** How often an action can still be used: Infinity without a limit. */
export function usesLeft(actor: Actor, { counter, cost }: PlannedAction): number {
  return counter ? Math.floor((counter.uses - (actor.spent[counter.index] as number)) / cost) : Infinity;
}

/** Whether an action waits for its fighter to be hurt more. */
export const isTooHealthy = (actor: Actor, { whenBelow }: PlannedAction): boolean =>
  whenBelow !== undefined && !actor.isAtMost(whenBelow);

/** Whether an action has a use left, and is not waiting for a recharge, a wound or an effect. */
export function isReady(actor: Actor, action: PlannedAction): boolean {
  const { counter, grantedBy } = action;
  if (isTooHealthy(actor, action)) return false;
  if (grantedBy !== undefined) return actor.effectInSlot[grantedBy.slot]?.effect === grantedBy;
  if (counter === undefined) return true;
  return (
    (actor.spent[counter.index] as number) + action.cost <= counter.uses && !actor.isCharging[counter.index]
  );
}

/** Whether a fighter that acts by itself may use an action now. This is where an action's `chance` is rolled. */
export function isOpen(combat: Combat, actor: Actor, action: PlannedAction): boolean {
  if ((actor.slotsUsed & action.slots) !== 0 || !isReady(actor, action)) return false;
  // The last enemy may have fallen to the blow that a reaction answers.
  if (action.minEnemies > 1 && actor.foes.count < action.minEnemies) return false;
  return action.chance === undefined || combat.chance.happens(action.chance);
}

export function countUse(combat: Combat, actor: Actor, { index }: PlannedAction): void {
  // An effect in code can give a plain attack to a fighter who has no place to count one.
  if (index < actor.base.actions.length) (combat.used[actor.firstAction + index] as number)++;
}

/** Takes an action's slots and a use of it. */
export function spend(combat: Combat, actor: Actor, action: PlannedAction): void {
  const { counter } = action;
  actor.slotsUsed |= action.slots;
  actor.legendarySpent += action.legendaryCost;
  countUse(combat, actor, action);
  if (counter !== undefined) {
    if (counter.uses < Infinity) (actor.spent[counter.index] as number) += action.cost;
    if (counter.recharge > 0) actor.isCharging[counter.index] = true;
  }
  if (combat.tell !== undefined && action.name !== "") tellUse(combat, actor, action);
}

function tellUse(combat: Combat, actor: Actor, action: PlannedAction): void {
  const { counter, name } = action;
  const left = counter?.per === "turn" ? Infinity : usesLeft(actor, action);
  const event = {
    type: "used",
    actor: actor.name,
    action: name,
    usesLeft: left < Infinity ? left : undefined,
  } as const;
  const isReaction = action.moment !== "turn" && action.moment !== "resting" && action.moment !== "starting";
  combat.tell?.(
    isReaction ? { ...event, as: action.moment === "legendary" ? "legendary" : "reaction" } : event,
    actor,
  );
}

/** At the start of a fighter's turn, its slots and its uses per turn come back. */
export function refresh(actor: Actor): void {
  actor.slotsUsed = 0;
  actor.legendarySpent = 0;
  const { turnCounters } = actor.base;
  for (let place = 0; place < turnCounters.length; place++)
    actor.spent[(turnCounters[place] as Counter).index] = 0;
}

export function rollRecharges(combat: Combat, actor: Actor): void {
  for (const { index, name, recharge, uses } of actor.base.recharging) {
    if (!actor.isCharging[index] || actor.spent[index] === uses) continue;
    const face = combat.chance.face(D6, undefined, recharge, recharge);
    actor.isCharging[index] = face < recharge;
    combat.tell?.(
      { type: "recharged", actor: actor.name, action: name, face, isReady: face >= recharge },
      actor,
    );
  }
}
