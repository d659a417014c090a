import { type Actor, DOWN, STATUSES } from "../../combat/rules/actor.js";
import type { Combat } from "../../combat/rules/combat.js";
import { isReady, usesLeft } from "../../combat/rules/uses.js";
import { at } from "../../input/checks.js";
import type { FighterStatus } from "./state.js";

/** How one of the engine's fighters stands. */
export function statusOf(combat: Combat, actor: Actor): FighterStatus {
  const { name, base, health, fullHealth, tempHealth, deathSuccesses, deathFailures } = actor;
  const limited = base.actions.filter(
    ({ counter, moment }) => counter && counter.per !== "turn" && moment !== "resting",
  );
  return {
    name,
    group: base.combatant.name,
    side: actor.allies === combat.party ? "party" : "enemies",
    status: at(STATUSES, actor.status),
    ...(actor.status === DOWN && { deathSaves: { successes: deathSuccesses, failures: deathFailures } }),
    health,
    fullHealth,
    tempHealth,
    isConcentrating: actor.concentratesOn > 0,
    effects: actor.effects.map(({ effect, turnsLeft }) => ({
      name: effect.name,
      turns: turnsLeft || undefined,
    })),
    actions: limited.map((action) => {
      const left = usesLeft(actor, action);
      return {
        name: action.name,
        usesLeft: left < Infinity ? left : undefined,
        isReady: isReady(actor, action),
      };
    }),
  };
}
