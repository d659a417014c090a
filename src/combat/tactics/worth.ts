// What an action is worth just now, in damage dealt. It rolls no dice, and reads nothing but the state.
import { chanceValue } from "../../dice/chance.js";
import type { PlannedAction, PlannedAttack, PlannedOutcome, PlannedStep } from "../plan/actions.js";
import { type Actor, STANDING } from "../rules/actor.js";
import type { Combat } from "../rules/combat.js";
import { chanceToReach, D20, dieKeptBy, lowestHitOf } from "../rules/hit.js";
import { isReady } from "../rules/uses.js";
import { turnsOf, worthOfEffect } from "./effect-worth.js";
import { exchangeRate, roundsLeft } from "./outlook.js";
import { canActOn, failureChance, meanCaught, pickTargets } from "./pick-targets.js";

/** Of a horde, this many stand for all. */
const MOST_WEIGHED = 6;
/** An effect is worth this share against one who can shrug it off, since that uses up a free save. */
const AGAINST_FREE_SAVES = 0.35;
/** One who is raised with a little health counts on this many more turns. */
const TURNS_RAISED = 1.5;
/** The worth of what can do something, however little that seems. */
const LEAST_WORTH = 1e-6;

/** The first of some reactions, if its fighter could use it now. */
function guardOf(target: Actor, guards: readonly PlannedAction[]): PlannedAction | undefined {
  const guard = guards.length > 0 ? (guards[0] as PlannedAction) : undefined;
  return guard && target.canAct && (target.slotsUsed & guard.slots) === 0 && isReady(target, guard)
    ? guard
    : undefined;
}

export function hitChance(
  actor: Actor,
  { stats: { attackBonus, accuracy, critOn } }: PlannedAttack,
  target: Actor,
): number {
  const { evasion } = target.profile;
  const unevaded = evasion ? 1 - chanceValue(evasion) : 1;
  if (attackBonus === undefined) return unevaded * (accuracy ? chanceValue(accuracy) : 1);
  const lowestHit = lowestHitOf(
    attackBonus + actor.modifiers.attackBonus,
    target.modifiers.armorClass + (guardOf(target, target.profile.actionsAt.parry)?.armorClass ?? 0),
    critOn,
  );
  return unevaded * chanceToReach(lowestHit, D20, dieKeptBy(actor.modifiers, target.modifiers));
}

function worthOfOutcome(
  combat: Combat,
  actor: Actor,
  { save, damage, effect }: PlannedOutcome,
  target: Actor,
): number {
  const { health, profile } = target;
  const failure = failureChance(target, save);
  let worth = 0;
  if (damage) {
    const { average } = combat.against(damage, target.defense);
    const evades = save?.half === true && profile.saveEvasion.includes(save.ability);
    const half = Math.min(health, average / 2);
    worth =
      failure * (evades ? half : Math.min(health, average)) +
      (save?.half && !evades ? (1 - failure) * half : 0);
  }
  if (!effect || worth >= health) return worth;
  const lands = save && target.freeSavesSpent < profile.freeSaves ? AGAINST_FREE_SAVES * failure : failure;
  return worth + lands * (1 - worth / health) * worthOfEffect(combat, actor, effect, target);
}

/** What a step is worth against one enemy, if all of its attacks could go there. No one blow counts past its health. */
function worthAgainst(combat: Combat, actor: Actor, step: PlannedStep, target: Actor): number {
  combat.spend(1);
  if (step.spellLevel <= target.profile.spellImmunity) return 0;
  if (step.kind === "save") return worthOfOutcome(combat, actor, step, target);
  const { unlikeAttacks, attacks, effect, onHit } = step;
  const { hits, joinedDamage } = actor.strength;
  const lands = hitChance(actor, unlikeAttacks[0] as PlannedAttack, target);
  const bonus = actor.modifiers.damageBonus + (joinedDamage > 0 && hits > 0 ? joinedDamage / hits : 0);
  let damage = 0;
  for (let index = 0; index < unlikeAttacks.length; index++) {
    const { average } = combat.against((unlikeAttacks[index] as PlannedAttack).roll, target.defense);
    if (average > 0) damage += Math.min(target.health, Math.max(0, average + bonus));
  }
  damage /= unlikeAttacks.length;
  const reduction = guardOf(target, target.profile.actionsAt.softenHit)?.reduction;
  if (reduction) damage *= 1 - chanceValue(reduction) / attacks.length;
  if (!effect && !onHit) return attacks.length * lands * damage;
  const follows =
    worthOfEffect(combat, actor, effect, target) + (onHit ? worthOfOutcome(combat, actor, onHit, target) : 0);
  return attacks.length * lands * (damage + (1 - damage / target.health) * follows);
}

/** The worth of a step that reaches `reach` of the enemies, picked with no regard to who they are. */
function worthAtRandom(combat: Combat, actor: Actor, step: PlannedStep, reach: number): number {
  const { standing, count } = actor.foes;
  let sum = 0;
  let fit = 0;
  let seen = 0;
  for (; seen < count && fit < MOST_WEIGHED; seen++) {
    const target = standing[seen] as Actor;
    const worth = worthAgainst(combat, actor, step, target);
    if (worth <= 0 && !canActOn(combat, actor, step, target, true)) continue;
    fit++;
    sum += worth;
  }
  if (seen > MOST_WEIGHED) combat.spend(seen >> 1);
  return fit === 0 ? 0 : Math.max(LEAST_WORTH, (sum / fit) * Math.min(reach, (fit * count) / seen));
}

function worthToEnemies(combat: Combat, actor: Actor, step: PlannedStep, aim: Actor | undefined): number {
  const { foes } = actor;
  const reach = step.isArea ? meanCaught(combat, step, foes.count) : step.maxTargets;
  const isAimed = aim?.allies === foes && aim.status === STANDING;
  let worth: number;
  if (reach > 1 || (!isAimed && (foes.count === 1 || typeof step.targeting === "string")))
    worth = worthAtRandom(combat, actor, step, reach);
  else {
    const isFit = isAimed
      ? canActOn(combat, actor, step, aim, true)
      : pickTargets(combat, actor, step, undefined, true) > 0;
    if (!isFit) return 0;
    const target = isAimed ? aim : (combat.picked[0] as Actor);
    worth = Math.max(LEAST_WORTH, worthAgainst(combat, actor, step, target));
    // The attacks that are left when it falls go to the others.
    if (step.attacks.length > 1 && worth > target.health)
      worth = target.health + (1 - target.health / worth) * worthAtRandom(combat, actor, step, 1);
  }
  return step.effect || step.onHit?.effect ? worth : Math.min(worth, foes.health);
}

function worthToAllies(combat: Combat, actor: Actor, step: PlannedStep): number {
  if (step.heal && !actor.allies.hasAnyAtMost(step.below)) return 0;
  const picks = pickTargets(combat, actor, step, undefined, true);
  let worth = 0;
  for (let index = 0; index < picks; index++) {
    const target = combat.picked[index] as Actor;
    if (step.heal)
      worth += exchangeRate(actor) * Math.min(step.heal.average, target.fullHealth - target.health);
    if (target.status === STANDING) worth += worthOfEffect(combat, actor, step.effect, target);
    // A life is worth the healer's turn, whatever the one who is raised can do.
    else worth += actor.strength.threat + target.strength.threat * Math.min(TURNS_RAISED, roundsLeft(actor));
  }
  return worth;
}

/** `aim` is the enemy whom a reaction would go to. */
export function worthOfAction(combat: Combat, actor: Actor, { steps }: PlannedAction, aim?: Actor): number {
  let worth = 0;
  let times = 1;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index] as PlannedStep;
    worth +=
      times *
      (step.isForAllies ? worthToAllies(combat, actor, step) : worthToEnemies(combat, actor, step, aim));
    // The step after such an effect is the one that it repeats.
    const { effect } = step;
    if (effect?.repeats && actor.effects[effect.slot]) return 0;
    times = effect?.repeats ? Math.max(1, turnsOf(effect, actor, actor)) : 1;
  }
  return worth;
}
