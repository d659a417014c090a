// Losing health and regaining it. Every blow ends here, and so this is where being damaged and falling set things off.

import { typeKey } from "../../dice/notation.js";
import { nameKey } from "../../input/text.js";
import type { PlannedAction } from "../plan/actions.js";
import type { PlannedEffect } from "../plan/effects.js";
import type { PlannedDamage } from "../plan/rolls.js";
import { type Actor, DEAD, DOWN, FALLEN, FLED, STABLE, STANDING, STATUSES } from "./actor.js";
import type { Combat } from "./combat.js";
import { type DamagePart, hasType, reduced } from "./damage.js";
import { breakConcentration, endEffect, giveEffect } from "./effects.js";
import type { TypeResponse } from "./events.js";
import { D20 } from "./hit.js";
import { makeSave } from "./saves.js";
import { guardAmong, interrupt, trigger } from "./triggers.js";
import { isOpen } from "./uses.js";

type Parts = readonly DamagePart[];

const LEAST_CONCENTRATION_DC = 10;
const LOWEST_DEATH_SUCCESS = 10;
const DEATH_SAVES = 3;

/** The types of some damage that its target is immune, resistant or vulnerable to. */
export function responsesTo(parts: Parts): TypeResponse[] {
  return parts.flatMap(({ type, isImmune, isResistant, isVulnerable }): TypeResponse[] => {
    if (isImmune) return [{ type, response: "immune" }];
    return [
      ...(isResistant ? [{ type, response: "resistant" } as const] : []),
      ...(isVulnerable ? [{ type, response: "vulnerable" } as const] : []),
    ];
  });
}

/** The health that some damage would leave. */
export const healthAfter = ({ health, tempHealth }: Actor, damage: number): number =>
  Math.max(0, health - Math.max(0, damage - tempHealth));

/** The enemy who bears the effect that a guard passes damage to. */
const bearerFor = (giver: Actor, { passesTo }: PlannedAction): Actor | undefined =>
  giver.foes.members.find(({ effects }) =>
    effects.some((borne) => borne.giver === giver && nameKey(borne.effect.name) === passesTo),
  );

/** What is left of some damage once its target has used one of `guards` on it. */
export function softened(
  combat: Combat,
  source: Actor,
  target: Actor,
  damage: number,
  guards: readonly PlannedAction[],
): number {
  if (damage === 0 || guards.length === 0) return damage;
  const guard = guardAmong(combat, target, guards, (each) => !each.passesTo || !!bearerFor(target, each));
  if (!guard?.reduction) return damage;
  interrupt(combat, target, guard, source);
  const left = reduced(damage, guard.reduction);
  const bearer = guard.passesTo && bearerFor(target, guard);
  // What is passed on cannot be softened again, or two fighters could pass it back and forth for ever.
  if (bearer) deal(combat, target, bearer, damage - left, [], guard.name, false);
  return left;
}

/** Whether a fighter keeps 1 health after a blow that would fell it. It needs no action, so a stun does not stop it. */
export function survives(
  combat: Combat,
  source: Actor,
  target: Actor,
  damage: number,
  parts: Parts,
  isCritical: boolean,
): boolean {
  for (const action of target.profile.actionsAt.survive) {
    const { save, plusDamage, upTo = Infinity, unless = [] } = action.survives ?? {};
    const exceptions = unless.map(typeKey);
    if (damage > upTo || hasType(parts, exceptions) || (isCritical && exceptions.includes("critical")))
      continue;
    if (!isOpen(combat, target, action)) continue;
    interrupt(combat, target, action, source);
    const dc = (save?.dc ?? 0) + (plusDamage ? damage : 0);
    if (save && !makeSave(combat, target, dc, combat.plan.catalog.ability(save.ability), "falling", source))
      continue;
    combat.tell?.({ type: "survived", target: target.name, cause: action.name }, target);
    return true;
  }
  return false;
}

/** One who falls or flees loses its effects, and those that it concentrates on. */
export function leave(combat: Combat, actor: Actor): void {
  actor.removeEffects();
  if (actor.concentratesOn > 0) breakConcentration(combat, actor);
}

export function flee(combat: Combat, actor: Actor): void {
  actor.setHealth(actor.health, FLED);
  combat.tell?.({ type: "fled", actor: actor.name }, actor);
  leave(combat, actor);
}

/** `excess` is the damage that was left over at 0 health. */
function fall(combat: Combat, source: Actor, target: Actor, excess: number): void {
  const { deathSaves, reacts } = target.profile;
  const isKilled = deathSaves && excess >= target.fullHealth;
  target.setHealth(0, isKilled ? DEAD : deathSaves ? DOWN : FALLEN);
  target.hasFallen = true;
  target.hasDied ||= isKilled;
  combat.tell?.(
    { type: "fell", target: target.name, ...(deathSaves && { status: isKilled ? "dead" : "down" }) },
    source,
  );
  // A duel or a raid must have a winner, so it ends with the last fall.
  if (reacts && (combat.plan.isBattle || target.allies.count > 0)) trigger(combat, target, "falling", source);
  if (source.profile.reacts && source.allies !== target.allies) trigger(combat, source, "felling", target);
  leave(combat, target);
}

/** Gives an effect. One that fells its bearer is no damage, so nothing softens or survives it. */
export function landEffect(combat: Combat, giver: Actor, bearer: Actor, effect: PlannedEffect): void {
  giveEffect(combat, giver, bearer, effect);
  if (!effect.fells || bearer.status !== STANDING || bearer.effectInSlot[effect.slot]?.effect !== effect)
    return;
  (combat.dealt[giver.number] as number) += bearer.health;
  (combat.taken[bearer.number] as number) += bearer.health;
  fall(combat, giver, bearer, effect.kills ? Infinity : 0);
}

/** Returns what temporary health leaves of some damage. */
function absorb(combat: Combat, target: Actor, damage: number): number {
  const amount = Math.min(damage, target.tempHealth);
  target.tempHealth -= amount;
  combat.tell?.({ type: "absorbed", target: target.name, amount }, target);
  return damage - amount;
}

function onTakeDamage(combat: Combat, source: Actor, target: Actor, damage: number, parts: Parts): void {
  const { regenerationStoppedBy, reacts } = target.profile;
  if (regenerationStoppedBy.length > 0 && hasType(parts, regenerationStoppedBy))
    target.isRegenerationStopped = true;
  if (target.effectCount > 0) {
    for (const borne of target.effects) {
      const isUsedUp = borne.effect.tempHealth !== undefined && target.tempHealth === 0;
      if (borne.effect.endsOnDamage || isUsedUp) endEffect(combat, target, borne.effect);
    }
  }
  if (target.concentratesOn > 0) {
    const dc = Math.max(LEAST_CONCENTRATION_DC, Math.floor(damage / 2));
    if (!makeSave(combat, target, dc, combat.plan.catalog.constitution, "losing concentration", source))
      breakConcentration(combat, target);
  }
  if (reacts) trigger(combat, target, "damaged", source, parts);
}

/** Takes health from a fighter who stands. */
export function takeDamage(
  combat: Combat,
  source: Actor,
  target: Actor,
  damage: number,
  parts: Parts,
  isCritical: boolean,
): void {
  if (damage === 0) return;
  const before = target.health;
  const left = before - (target.tempHealth > 0 ? absorb(combat, target, damage) : damage);
  const mayCling =
    left <= 0 && target.profile.reacts && (!target.profile.deathSaves || -left < target.fullHealth);
  const after =
    mayCling && survives(combat, source, target, damage, parts, isCritical) ? 1 : Math.max(0, left);
  (combat.dealt[source.number] as number) += before - after;
  (combat.taken[target.number] as number) += before - after;
  if (after === 0) fall(combat, source, target, -left);
  else {
    target.setHealth(after);
    onTakeDamage(combat, source, target, damage, parts);
  }
}

/** Damage that comes without an attack roll. */
export function inflict(
  combat: Combat,
  source: Actor,
  target: Actor,
  rolled: number,
  { damage: { parts } }: PlannedDamage,
  cause: string,
  isOngoing: boolean,
): void {
  const { reacts, actionsAt } = target.profile;
  const damage = reacts ? softened(combat, source, target, rolled, actionsAt.softenDamage) : rolled;
  deal(combat, source, target, damage, parts, cause, isOngoing);
}

function deal(
  combat: Combat,
  source: Actor,
  target: Actor,
  damage: number,
  parts: Parts,
  cause: string,
  isOngoing: boolean,
): void {
  combat.tell?.(
    {
      type: "damaged",
      actor: source.name,
      target: target.name,
      cause,
      isOngoing,
      damage,
      responses: responsesTo(parts),
      healthLeft: healthAfter(target, damage),
    },
    isOngoing ? target : source,
  );
  takeDamage(combat, source, target, damage, parts, false);
}

/** Puts one who is down on its feet. */
export function raise(actor: Actor, health: number): void {
  actor.deathSuccesses = actor.deathFailures = 0;
  actor.setHealth(health);
}

/** Gives health back, up to the full. `cause` is empty for regeneration. */
export function heal(combat: Combat, source: Actor, target: Actor, rolled: number, cause: string): void {
  const before = target.health;
  const amount = Math.min(rolled, target.fullHealth - before);
  if (amount <= 0 || target.modifiers.noHealing > 0) return;
  (combat.healed[source.number] as number) += amount;
  raise(target, before + amount);
  combat.tell?.(
    {
      type: "healed",
      actor: source.name,
      target: target.name,
      cause,
      amount,
      isRevived: before === 0,
      healthLeft: before + amount,
    },
    source,
  );
}

/** The turn of one who is down: from 10 a success, a 1 two failures, and a 20 back on its feet. */
export function rollDeathSave(combat: Combat, actor: Actor): void {
  const face = combat.chance.roll(1, D20);
  if (face >= LOWEST_DEATH_SUCCESS) actor.deathSuccesses++;
  else actor.deathFailures = Math.min(DEATH_SAVES, actor.deathFailures + (face === 1 ? 2 : 1));
  const { deathSuccesses: successes, deathFailures: failures } = actor;
  if (face === D20) raise(actor, 1);
  else if (failures === DEATH_SAVES || successes === DEATH_SAVES) {
    actor.deathSuccesses = actor.deathFailures = 0;
    actor.hasDied ||= failures === DEATH_SAVES;
    actor.setHealth(0, failures === DEATH_SAVES ? DEAD : STABLE);
  }
  const status = STATUSES[actor.status] as "standing" | "down" | "stable" | "dead";
  combat.tell?.({ type: "deathSave", actor: actor.name, face, successes, failures, status }, actor);
}
