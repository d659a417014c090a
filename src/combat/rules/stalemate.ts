// Tells, without playing on, that a fight can no longer end. When in doubt it says that it can.
import type { PlannedAction, PlannedStep } from "../plan/actions.js";
import type { Profile } from "../plan/profile.js";
import type { PlannedRoll } from "../plan/rolls.js";
import { type Actor, DOWN, FALLEN, STABLE, STANDING } from "./actor.js";
import type { Combat } from "./combat.js";
import { canLand } from "./hit.js";
import type { Side } from "./side.js";
import { usesLeft } from "./uses.js";

const standingOf = ({ standing, count }: Side): Actor[] => standing.slice(0, count);

function actionsLeft(actor: Actor): PlannedAction[] {
  return actor.base.actions.filter((action) => action.counter?.per === "turn" || usesLeft(actor, action) > 0);
}

function mayAddDamage(actor: Actor): boolean {
  const left = actionsLeft(actor);
  return (
    actor.effects.some((borne) => borne.effect.mayAddDamage) ||
    left.some(({ moment, effects }) => moment === "join" || effects.some((effect) => effect.mayAddDamage))
  );
}

function highestOfStep(combat: Combat, step: PlannedStep, { defense, evasion }: Profile): number {
  const highestOf = (roll: PlannedRoll | undefined): number =>
    roll ? combat.against(roll, defense).highest : 0;
  const times = step.attacks.length / step.unlikeAttacks.length;
  const attacks = step.unlikeAttacks.map(
    ({ roll, stats }) =>
      (canLand(stats.accuracy, evasion) ? highestOf(roll) : 0) + highestOf(step.onHit?.damage),
  );
  return attacks.reduce((sum, most) => sum + times * most, highestOf(step.damage));
}

/** Whether an attacker would ever aim at a target while nobody's health changes, since a rule then keeps picking the same one. */
export function isInReach(combat: Combat, { base }: Actor, target: Actor): boolean {
  if (!combat.plan.isPlain || base.isChoosy) return true;
  const rule = base.plainAttack?.steps[0]?.rule;
  return rule === undefined || target.allies.lowest(rule, STANDING) === target;
}

/** The most that one enemy can do to a target in a round. */
function highestFrom(combat: Combat, attacker: Actor, target: Actor): number {
  const bySlot = new Map<number | string, number>();
  for (const { moment, slots, index, steps } of actionsLeft(attacker)) {
    combat.spend(4 * steps.length);
    const most = steps.reduce((sum, step) => sum + highestOfStep(combat, step, target.base), 0);
    // A reaction can come any number of times.
    const times = moment === "turn" ? 1 : moment === "legendary" ? attacker.base.legendaryActions : Infinity;
    const slot = moment === "turn" ? slots || `free ${index}` : moment;
    if (most > 0) bySlot.set(slot, Math.max(times * most, bySlot.get(slot) ?? 0));
  }
  return [...bySlot.values()].reduce((sum, most) => sum + most, 0);
}

/** A fighter is safe if it outlasts the worst round without fleeing, and regenerates all of that. */
function isSafe(combat: Combat, target: Actor): boolean {
  const { regeneration, regenerationStoppedBy, fleesBelow } = target.base;
  const leavesAt = fleesBelow
    ? Math.floor((target.fullHealth * fleesBelow.numerator) / fleesBelow.denominator)
    : 0;
  const mayBeStopped = regenerationStoppedBy.some((type) => target.foes.damageTypes.has(type));
  let bearable = Math.min(mayBeStopped ? 0 : regeneration, target.health - leavesAt - 1);
  const { standing, count } = target.foes;
  for (let index = 0; index < count && bearable >= 0; index++) {
    const attacker = standing[index] as Actor;
    if (isInReach(combat, attacker, target)) bearable -= highestFrom(combat, attacker, target);
  }
  return bearable >= 0;
}

/** Whether somebody of a side may stand up again. */
function mayRise(side: Side): boolean {
  const has = (status: number): boolean => side.members.some((member) => member.status === status);
  if (has(DOWN)) return true;
  const heals = standingOf(side).flatMap((actor) =>
    actionsLeft(actor).flatMap(({ steps }) => steps.filter(({ heal }) => heal)),
  );
  return (has(STABLE) && heals.length > 0) || (has(FALLEN) && heals.some(({ revives }) => revives));
}

/** Whether no rolls can bring anybody down any more. */
export function nobodyCanFall(combat: Combat): boolean {
  const sides = [combat.party, combat.enemies];
  if (combat.code?.isActive(combat)) return false;
  if (!combat.plan.isPlain && sides.flatMap(standingOf).some(mayAddDamage)) return false;
  for (const side of sides) {
    if (side.count < side.members.length && mayRise(side)) return false;
    // The fighters of a horde are alike, so the first at each health stands for all, as it does for a rule.
    const tried = new Map<Profile, Set<number>>();
    for (const target of standingOf(side)) {
      const healths = tried.get(target.base) ?? new Set();
      if (healths.has(target.health)) continue;
      tried.set(target.base, healths.add(target.health));
      if (!isSafe(combat, target)) return false;
    }
  }
  return true;
}
