// One attack on one target: its check, then its damage, and then what follows a hit.
import { EVERY_FACE } from "../chance/source.js";
import type { PlannedAttack, PlannedOutcome, PlannedStep } from "../plan/actions.js";
import type { PlannedRoll } from "../plan/rolls.js";
import { chooseAnswers } from "../tactics/choose-answers.js";
import { type Actor, STANDING } from "./actor.js";
import type { AdjustedHit, Combat } from "./combat.js";
import { afterArmor, type DamagePart, HALF, NO_PARTS, WHOLE } from "./damage.js";
import { giveEffect } from "./effects.js";
import type { D20Check } from "./events.js";
import { heal, healthAfter, inflict, landEffect, responsesTo, softened, takeDamage } from "./health.js";
import {
  type AttackResult,
  D20,
  dieKeptBy,
  type Landing,
  lowestHitOf,
  ORDINARY,
  resultOfD20,
} from "./hit.js";
import { evades, makeSave, rollBonusDice } from "./saves.js";
import { guardAmong, interrupt, stepsAtOnce, trigger } from "./triggers.js";

/** Whether a step is a spell that its target is immune to. The transcript then says so. */
export function shrugsOff(
  combat: Combat,
  actor: Actor,
  target: Actor,
  step: PlannedStep,
  cause: string,
): boolean {
  if (step.spellLevel > target.profile.spellImmunity) return false;
  combat.tell?.({ type: "unaffected", target: target.name, effect: cause }, actor);
  return true;
}

/** A target saves, if it may, and takes what that leaves. Returns whether the damage has been rolled by now. */
export function resolveOutcome(
  combat: Combat,
  actor: Actor,
  target: Actor,
  { save, damage, effect }: PlannedOutcome,
  cause: string,
  isRolled: boolean,
): boolean {
  const hasSaved = save !== undefined && makeSave(combat, target, save.dc, save.ability, cause, actor);
  const isEvading = save !== undefined && evades(target, save);
  const isHurt = damage !== undefined && (!hasSaved || (save.half && !isEvading));
  if (isHurt) {
    const planned = combat.against(damage, target.defense);
    const amount = combat.chance.sharedDamage(planned, hasSaved || isEvading ? HALF : WHOLE, isRolled);
    inflict(combat, actor, target, amount, planned, cause, false);
  }
  if (effect && !hasSaved) landEffect(combat, actor, target, effect);
  return isRolled || isHurt;
}

/** Uses a reaction that lifts the target's armor class past an attack's total, and returns what it adds, or 0. */
function parry(combat: Combat, actor: Actor, target: Actor, total: number): number {
  const { armorClass } = target.modifiers;
  const guard = guardAmong(combat, target, target.profile.actionsAt.parry, (each) => {
    const effect = stepsAtOnce(each) > 0 ? each.steps[0]?.effect : undefined;
    return armorClass + each.armorClass > total && !(effect && target.effectInSlot[effect.slot]);
  });
  if (!guard) return 0;
  interrupt(combat, target, guard, actor);
  const effect = stepsAtOnce(guard) > 0 ? guard.steps[0]?.effect : undefined;
  if (effect) giveEffect(combat, target, target, effect);
  return guard.armorClass;
}

/** The dice that the attacker's effects and reactions add to a hit. Undefined if there are none. */
function extraRolls(combat: Combat, actor: Actor, target: Actor): PlannedRoll[] | undefined {
  const rolls: PlannedRoll[] = [];
  if (actor.modifiers.changesRolls > 0)
    for (const borne of actor.effects) if (borne.effect.damageDice) rolls.push(borne.effect.damageDice);
  const { join } = actor.profile.actionsAt;
  for (const action of join.length > 0 ? chooseAnswers(combat, actor, join, target) : join) {
    interrupt(combat, actor, action, target);
    rolls.push((action.steps[0] as PlannedStep).attacks[0]?.roll as PlannedRoll);
  }
  return rolls.length > 0 ? rolls : undefined;
}

const hasNoType = ({ formula: { parts } }: PlannedRoll): boolean =>
  parts.length === 1 && parts[0]?.type === "";

/** A hit's damage with some extra rolls in it, before armor. Their typed parts are added to `parts`. */
function sumWithExtras(
  combat: Combat,
  target: Actor,
  roll: PlannedRoll,
  extras: readonly PlannedRoll[],
  landing: Landing,
  flatBonus: number,
  parts: DamagePart[],
): number {
  let sum = 0;
  let bonus = flatBonus;
  for (const extra of extras) {
    if (hasNoType(extra)) bonus += combat.chance.bonus(extra, landing.timesRolled);
    else {
      const planned = combat.against(extra, target.defense);
      sum += combat.chance.damageSum(planned, landing, 0);
      parts.push(...planned.damage.parts);
    }
  }
  return sum + combat.chance.damageSum(combat.against(roll, target.defense), landing, bonus);
}

function tellAttack(
  combat: Combat,
  actor: Actor,
  target: Actor,
  cause: string,
  result: AttackResult,
  check: D20Check | undefined,
  damage: number,
  parts: readonly DamagePart[],
): void {
  const healthLeft = healthAfter(target, damage);
  const responses = responsesTo(parts);
  const { name } = actor;
  combat.tell?.(
    {
      type: "attacked",
      actor: name,
      target: target.name,
      cause,
      result,
      check,
      damage,
      responses,
      healthLeft,
    },
    actor,
  );
}

function land(
  combat: Combat,
  actor: Actor,
  target: Actor,
  { roll, critical, dealsDamage }: PlannedAttack,
  cause: string,
  result: AttackResult,
  check: D20Check | undefined,
): void {
  const landing = result === "critical" ? critical : ORDINARY;
  const planned = combat.against(roll, target.defense);
  const bonus = dealsDamage ? actor.modifiers.damageBonus : 0;
  const mayAdd = dealsDamage && (actor.modifiers.changesRolls > 0 || actor.profile.actionsAt.join.length > 0);
  const extras = mayAdd ? extraRolls(combat, actor, target) : undefined;
  const parts = extras === undefined ? planned.damage.parts : [...planned.damage.parts];
  const sum =
    extras === undefined
      ? combat.chance.damageSum(planned, landing, bonus)
      : sumWithExtras(combat, target, roll, extras, landing, bonus, parts as DamagePart[]);
  let damage = afterArmor(planned.damage, sum);

  const adjusted = combat.code?.adjust(combat, actor, target, damage);
  if (adjusted !== undefined) damage = adjusted.damage;
  if (target.profile.reacts) damage = answerHit(combat, actor, target, damage);
  if (actor.profile.reacts) trigger(combat, actor, "hitting", target);
  if (combat.tell !== undefined) tellAttack(combat, actor, target, cause, result, check, damage, parts);
  takeDamage(combat, actor, target, damage, parts, result === "critical");
  if (adjusted !== undefined) healAfterHit(combat, adjusted);
}

function answerHit(combat: Combat, actor: Actor, target: Actor, damage: number): number {
  const { softenHit, softenDamage } = target.profile.actionsAt;
  const left = softened(
    combat,
    actor,
    target,
    softened(combat, actor, target, damage, softenHit),
    softenDamage,
  );
  trigger(combat, target, "hit", actor);
  return left;
}

function healAfterHit(combat: Combat, { heals }: AdjustedHit): void {
  for (const { actor, amount, cause } of heals)
    if (actor.status === STANDING) heal(combat, actor, actor, amount, cause);
}

export function attack(
  combat: Combat,
  actor: Actor,
  target: Actor,
  planned: PlannedAttack,
  step: PlannedStep,
  cause: string,
): void {
  if (shrugsOff(combat, actor, target, step, cause)) return;
  const { chance } = combat;
  const { attackBonus, accuracy, critOn, critChance } = planned.stats;
  const { evasion, actionsAt } = target.profile;
  let result: AttackResult = "hit";
  let check: D20Check | undefined;
  combat.spend(1);
  if (attackBonus !== undefined) {
    let bonus = attackBonus + actor.modifiers.attackBonus;
    if (actor.modifiers.changesRolls > 0) bonus += rollBonusDice(combat, actor, "attack");
    let { armorClass } = target.modifiers;
    const lowestHit = lowestHitOf(bonus, armorClass, critOn);
    const mayParry = actionsAt.parry.length > 0;
    const face = chance.face(
      D20,
      dieKeptBy(actor.modifiers, target.modifiers),
      mayParry ? EVERY_FACE : lowestHit,
      critOn,
    );
    result = resultOfD20(face, lowestHit, critOn);
    if (mayParry && result === "hit") {
      armorClass += parry(combat, actor, target, face + bonus);
      result = resultOfD20(face, lowestHitOf(bonus, armorClass, critOn), critOn);
    }
    if (combat.tell !== undefined) check = { face, bonus, needed: armorClass };
  } else if (accuracy !== undefined && !chance.happens(accuracy)) result = "miss";
  if (evasion !== undefined && result !== "miss" && chance.happens(evasion)) result = "evaded";
  if (result === "miss" || result === "evaded") {
    if (combat.tell !== undefined) tellAttack(combat, actor, target, cause, result, check, 0, NO_PARTS);
    return;
  }
  if (attackBonus === undefined && critChance !== undefined && chance.happens(critChance))
    result = "critical";
  // Damage that needs no roll, such as a magic missile's, finds no weak spot.
  if (target.modifiers.hitsAreCritical > 0 && (attackBonus !== undefined || accuracy)) result = "critical";
  land(combat, actor, target, planned, cause, result, check);
  if (step.effect !== undefined) landEffect(combat, actor, target, step.effect);
  if (step.onHit !== undefined && target.status === STANDING)
    resolveOutcome(combat, actor, target, step.onHit, cause, false);
}
