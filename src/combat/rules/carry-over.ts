import { at } from "../../input/checks.js";
import type { Combat } from "./combat.js";

/** Gives a fresh fight the state of one whose fighters had other gear. What the new plan no longer has is dropped. */
export function carryOver(from: Combat, to: Combat): void {
  for (const before of from.actors) {
    const actor = at(to.actors, before.number);
    actor.setHealth(before.health, before.status);
    actor.freeSavesSpent = before.freeSavesSpent;
    actor.legendarySpent = before.legendarySpent;
    actor.slotsUsed = before.slotsUsed;
    actor.isRegenerationStopped = before.isRegenerationStopped;
    for (const { index, name, uses, recharge } of actor.base.counters) {
      const kept = before.base.counters.find((counter) => counter.name === name);
      actor.spent[index] = kept ? Math.min(uses, at(before.spent, kept.index)) : 0;
      actor.isCharging[index] = kept !== undefined && recharge > 0 && at(before.isCharging, kept.index);
    }
    for (const borne of before.effects) {
      const effect = to.plan.catalog.effects.find(({ key }) => key === borne.effect.key);
      if (!effect) continue;
      actor.addEffect(effect, at(to.actors, borne.giver.number), borne.turnsLeft);
      if (effect.tempHealth) actor.tempHealth = before.tempHealth;
    }
  }
}
