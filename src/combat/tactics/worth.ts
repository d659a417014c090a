// What an action is worth just now, in damage dealt. It rolls no dice, and reads nothing but the state.
import { chanceValue } from "../../dice/chance.js";
import { clamp } from "../../input/values.js";
import type { PlannedAction, PlannedAttack, PlannedOutcome, PlannedStep } from "../plan/actions.js";
import { type Actor, STANDING } from "../rules/actor.js";
import type { Combat } from "../rules/combat.js";
import { chanceToReach, D20, dieKeptBy, lowestHitOf } from "../rules/hit.js";
import { evades } from "../rules/saves.js";
import { isReady } from "../rules/uses.js";
import { turnsOf, worthOfEffect } from "./effect-worth.js";
import { canActOn, failureChance, meanCaught, pickTargets } from "./pick-targets.js";

/** Of a horde, this many stand for all. */
const MOST_WEIGHED = 6;
/** An effect is worth this share against one who can shrug it off, since that uses up a free save. */
const AGAINST_FREE_SAVES = 0.35;
/** One who is raised with a little health counts on this many more turns. */
const TURNS_RAISED = 1.5;
/** Health given back is worth this share of damage prevented, since much of it goes in a last blow. It won more than 1 did. */
const HEALING = 0.75;
/** The worth of what can do something, however little that seems. */
const LEAST_WORTH = 1e-6;

/** The first of some reactions, if its fighter could use it now. */
function guardOf(target: Actor, guards: readonly PlannedAction[]): PlannedAction | undefined {
  if (guards.length === 0) return undefined;
  const guard = guards[0] as PlannedAction;
  return target.canAct && (target.slotsUsed & guard.slots) === 0 && isReady(target, guard)
    ? guard
    : undefined;
}

export function hitChance(actor: Actor, { stats }: PlannedAttack, target: Actor): number {
  const { attackBonus, accuracy, critOn } = stats;
  const { evasion, reacts, actionsAt } = target.profile;
  const unevaded = evasion === undefined ? 1 : 1 - chanceValue(evasion);
  if (attackBonus === undefined) return accuracy === undefined ? unevaded : unevaded * chanceValue(accuracy);
  const parry = reacts ? (guardOf(target, actionsAt.parry)?.armorClass ?? 0) : 0;
  const lowestHit = lowestHitOf(
    attackBonus + actor.modifiers.attackBonus,
    target.modifiers.armorClass + parry,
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
  if (damage !== undefined) {
    const { average } = combat.against(damage, target.defense);
    const whole = Math.min(average, health);
    const half = Math.min(average / 2, health);
    if (save === undefined || !save.half) worth = failure * whole;
    else worth = evades(target, save) ? failure * half : failure * whole + (1 - failure) * half;
  }
  if (effect === undefined || worth >= health) return worth;
  const lands = save && target.freeSavesSpent < profile.freeSaves ? AGAINST_FREE_SAVES * failure : failure;
  return worth + lands * (1 - worth / health) * worthOfEffect(combat, actor, effect, target);
}

/** What a step's attacks are worth, if all of them could go to one enemy. No one blow counts past its health. */
function worthOfAttacks(combat: Combat, actor: Actor, step: PlannedStep, target: Actor): number {
  const { unlikeAttacks, attacks, effect, onHit } = step;
  const { health, profile } = target;
  const lands = hitChance(actor, unlikeAttacks[0] as PlannedAttack, target);
  const bonus = actor.modifiers.damageBonus + actor.strength.joinedDamage;
  let damage = 0;
  for (let index = 0; index < unlikeAttacks.length; index++) {
    const { average } = combat.against((unlikeAttacks[index] as PlannedAttack).roll, target.defense);
    if (average > 0) damage += clamp(average + bonus, 0, health);
  }
  if (unlikeAttacks.length > 1) damage /= unlikeAttacks.length;
  const reduction = profile.reacts ? guardOf(target, profile.actionsAt.softenHit)?.reduction : undefined;
  if (reduction !== undefined) damage *= 1 - chanceValue(reduction) / step.attacksInAction;
  if (effect === undefined && onHit === undefined) return attacks.length * lands * damage;
  const follows =
    worthOfEffect(combat, actor, effect, target) + (onHit ? worthOfOutcome(combat, actor, onHit, target) : 0);
  return attacks.length * lands * (damage + (1 - damage / health) * follows);
}

function worthAgainst(combat: Combat, actor: Actor, step: PlannedStep, target: Actor): number {
  combat.spend(1);
  if (step.spellLevel <= target.profile.spellImmunity) return 0;
  return step.kind === "save"
    ? worthOfOutcome(combat, actor, step, target)
    : worthOfAttacks(combat, actor, step, target);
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

/** The worth of a step that goes to an enemy whom its fighter picks, or to `aim`. */
function worthIfAimed(combat: Combat, actor: Actor, step: PlannedStep, aim: Actor | undefined): number {
  const isFit =
    aim === undefined
      ? pickTargets(combat, actor, step, undefined, true) > 0
      : canActOn(combat, actor, step, aim, true);
  if (!isFit) return 0;
  const target = aim ?? (combat.picked[0] as Actor);
  const worth = Math.max(LEAST_WORTH, worthAgainst(combat, actor, step, target));
  // The attacks that are left when it falls go to the others.
  return step.attacks.length > 1 && worth > target.health
    ? target.health + (1 - target.health / worth) * worthAtRandom(combat, actor, step, 1)
    : worth;
}

function worthToEnemies(combat: Combat, actor: Actor, step: PlannedStep, aim: Actor | undefined): number {
  const { foes } = actor;
  const isAimed = aim !== undefined && aim.allies === foes && aim.status === STANDING;
  let worth = foes.count === 1 && !isAimed ? worthAgainst(combat, actor, step, foes.standing[0] as Actor) : 0;
  if (worth < LEAST_WORTH) {
    const reach = step.isArea ? meanCaught(combat, step, foes.count) : step.maxTargets;
    worth =
      reach > 1 || (!isAimed && (foes.count === 1 || step.rule === undefined))
        ? worthAtRandom(combat, actor, step, reach)
        : worthIfAimed(combat, actor, step, isAimed ? aim : undefined);
  }
  return worth > foes.health && !step.effect && !step.onHit?.effect ? foes.health : worth;
}

function worthToAllies(combat: Combat, actor: Actor, step: PlannedStep): number {
  if (step.heal && !actor.allies.hasAnyAtMost(step.below)) return 0;
  const picks = pickTargets(combat, actor, step, undefined, true);
  let worth = 0;
  for (let index = 0; index < picks; index++) {
    const target = combat.picked[index] as Actor;
    if (step.heal)
      worth +=
        HEALING *
        combat.outlook.exchangeRate *
        Math.min(step.heal.average, target.fullHealth - target.health);
    if (target.status === STANDING) worth += worthOfEffect(combat, actor, step.effect, target);
    // A life is worth the healer's turn, whatever the one who is raised can do.
    else
      worth +=
        actor.strength.threat + target.strength.threat * Math.min(TURNS_RAISED, combat.outlook.roundsLeft);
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
    times = 1;
    // The step after such an effect is the one that it repeats.
    const { effect } = step;
    if (effect === undefined || !effect.repeats) continue;
    if (actor.effectInSlot[effect.slot]) return 0;
    times = Math.max(1, turnsOf(combat, effect, actor));
  }
  return worth;
}
