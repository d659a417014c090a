// How a fight looks to one fighter, from the two sides' health and the damage that they deal in a round.
import { clamp } from "../../input/values.js";
import type { Counter, PlannedAction } from "../plan/actions.js";
import type { PlannedBattle } from "../plan/plan.js";
import type { Actor } from "../rules/actor.js";
import type { Combat } from "../rules/combat.js";

/** In a fight that is as good as won, a limited use must gain this share of what it can do, or it is kept. */
const THRIFT = 0.15;
/** A use is taken to be worth at least this many of its fighter's usual rounds, since an effect has no damage to go by. */
const LEAST_ROUNDS = 1.2;

/** It is taken afresh before a fighter weighs anything. */
export class Outlook {
  /** The rounds that the fighter's side needs to win, over those that its enemies need. */
  danger = Number.NaN;
  /** About how many more rounds the battle lasts. */
  roundsLeft = Number.NaN;
  /** The damage dealt that a point of damage prevented is worth. */
  exchangeRate = Number.NaN;

  take({ allies, foes }: Actor): void {
    const roundsToWin = foes.health / allies.threat;
    const roundsToLose = allies.health / foes.threat;
    this.danger = roundsToWin / roundsToLose;
    // A side that is losing counts on holding out a little longer.
    this.roundsLeft = clamp(Math.min(roundsToWin, 1.5 * roundsToLose), 0.5, 10);
    // Preventing a round of the enemies' damage buys the side a round of its own. A side that fights with effects is
    // stronger than its damage shows, hence the floor. Any higher, and dodging for ever would beat a weak attack.
    const ratio = allies.threat / foes.threat;
    this.exchangeRate = clamp(ratio, Math.min(0.8, 2.5 * ratio), 2);
  }
}

/** Whether a use is one of those that the party means for its later battles. */
function isReserved(combat: Combat, actor: Actor, { index, per, uses }: Counter, cost: number): boolean {
  if (actor.allies !== combat.party || (per !== "day" && per !== "rest")) return false;
  const { kept } = combat.plan.enemies[combat.battle] as PlannedBattle;
  const share = per === "day" ? kept.day : kept.rest;
  return uses - (actor.spent[index] as number) - cost < Math.round(share * uses);
}

/**
 * What a fighter gives up by spending a use now. One that is meant for a later battle costs all that it could do there.
 * Both prices fall to nothing as the danger of losing this battle grows.
 */
export function priceOf(
  combat: Combat,
  actor: Actor,
  { counter, cost, index, spendsUses }: PlannedAction,
): number {
  if (counter === undefined || !spendsUses || counter.per === "battle" || actor.allies.count === 0) return 0;
  const { danger } = combat.outlook;
  const isLast = combat.battle + 1 === combat.plan.enemies.length;
  const share =
    !isLast && isReserved(combat, actor, counter, cost) ? 1 - danger * danger : THRIFT * (1 - 2 * danger);
  if (share <= 0) return 0;
  const { potentials, threat } = actor.strength;
  return share * Math.max(potentials[index] as number, LEAST_ROUNDS * threat);
}
