// Carries out an action that has been chosen, and the answers that it sets off.
import type { PlannedAction, PlannedAttack, PlannedStep } from "../plan/actions.js";
import { chooseAnswers } from "../tactics/choose-answers.js";
import { canActOn, pickTargets } from "../tactics/pick-targets.js";
import { type Actor, STANDING } from "./actor.js";
import { attack, resolveOutcome, shrugsOff } from "./attack.js";
import type { Combat, Pending } from "./combat.js";
import { hasType } from "./damage.js";
import { breakConcentration } from "./effects.js";
import { heal, landEffect } from "./health.js";
import { ORDINARY } from "./hit.js";
import { stepsAtOnce } from "./triggers.js";
import { countUse, spend } from "./uses.js";

/** One use of an action. */
interface Use {
  readonly actor: Actor;
  readonly action: PlannedAction;
  /** Whom it is aimed at first. */
  readonly aim: Actor | undefined;
  /** Whether it passes over those whom it can do nothing to. */
  readonly isChoosy: boolean;
}

const isStoppedByAnother = (actor: Actor): boolean =>
  actor.effects.some(({ giver, effect }) => giver !== actor && effect.modifiers.skip > 0);

/** Whether a fighter can go on with what it has begun. An enemy's answer can stop it, but not its own effect. */
export function keepsActing(actor: Actor): boolean {
  return actor.status === STANDING && (actor.modifiers.skip === 0 || !isStoppedByAnother(actor));
}

/** An answer to a fall goes on although its fighter is out. */
const goesOn = ({ actor, action }: Use): boolean => action.moment === "falling" || keepsActing(actor);

/** Each target takes all the attacks of a step that reaches everyone. */
function attackEveryone(combat: Combat, { actor, action }: Use, step: PlannedStep, picks: number): void {
  const { attacks } = step;
  for (let index = 0; index < picks; index++) {
    const target = combat.picked[index] as Actor;
    for (let made = 0; made < attacks.length && target.status === STANDING; made++)
      attack(combat, actor, target, attacks[made] as PlannedAttack, step, action.name);
  }
}

/** Each attack picks its targets anew. */
function makeAttacks(combat: Combat, use: Use, step: PlannedStep, firstPicks: number): void {
  const { actor, action, aim, isChoosy } = use;
  const { attacks } = step;
  for (let made = 0, picks = firstPicks; picks > 0; picks = pickTargets(combat, actor, step, aim, isChoosy)) {
    for (let index = 0; index < picks; index++)
      attack(combat, actor, combat.picked[index] as Actor, attacks[made] as PlannedAttack, step, action.name);
    if (++made === attacks.length) return;
    if (combat.pending.length > 0) answerPending(combat);
    if (!goesOn(use)) return;
  }
}

/** The turn of a fight in which nobody does more than attack. Returns whether there was anybody to attack. */
export function makePlainAttack(combat: Combat, actor: Actor, action: PlannedAction): boolean {
  const { isChoosy } = actor.profile;
  const step = action.steps[0] as PlannedStep;
  const picks = pickTargets(combat, actor, step, undefined, isChoosy);
  if (picks === 0) return false;
  countUse(combat, actor, action);
  (step.reachesAll ? attackEveryone : makeAttacks)(
    combat,
    { actor, action, aim: undefined, isChoosy },
    step,
    picks,
  );
  return true;
}

/** Carries out a step on the first `picks` of `combat.picked`. A save's damage, or a heal, is rolled once for all. */
function performStep(combat: Combat, use: Use, step: PlannedStep, picks: number): void {
  const { actor, action } = use;
  if (step.kind === "attack") (step.reachesAll ? attackEveryone : makeAttacks)(combat, use, step, picks);
  else {
    const healing = step.heal ? combat.chance.damageSum(combat.against(step.heal), ORDINARY, 0) : 0;
    let isRolled = false;
    for (let index = 0; index < picks; index++) {
      const target = combat.picked[index] as Actor;
      if (step.kind === "save" && shrugsOff(combat, actor, target, step, action.name)) continue;
      if (step.kind === "save") isRolled = resolveOutcome(combat, actor, target, step, action.name, isRolled);
      else {
        heal(combat, actor, target, healing, action.name);
        if (step.effect) landEffect(combat, actor, target, step.effect);
      }
    }
  }
  if (combat.pending.length > 0) answerPending(combat);
}

/** Performs the steps from `first` on. Unless the action `isSpent` already, that happens once a step finds a target. */
function performSteps(combat: Combat, use: Use, first: number, isSpent: boolean): boolean {
  const { actor, action, aim, isChoosy } = use;
  let isUsed = isSpent;
  for (let index = first; index < action.steps.length; index++) {
    if (index > first && (actor.foes.count === 0 || !goesOn(use))) break;
    // An earlier step may have put an effect in code on the fighter itself.
    const current = combat.plan.hasCodedEffects ? (actor.profile.actions[action.index] ?? action) : action;
    const step = current.steps[index] as PlannedStep;
    const picks = pickTargets(combat, actor, step, aim, isChoosy);
    // A script's action hangs on its first step.
    if (picks === 0 && !isUsed && !isChoosy) break;
    if (picks === 0) continue;
    if (!isUsed) {
      spend(combat, actor, action);
      if (action.needsConcentration) breakConcentration(combat, actor);
    }
    isUsed = true;
    performStep(combat, use, step, picks);
  }
  return isUsed;
}

/** Uses an action, unless it has nobody to act on. Returns whether it did. */
export function useAction(
  combat: Combat,
  actor: Actor,
  action: PlannedAction,
  aim: Actor | undefined,
  isChoosy: boolean,
): boolean {
  return performSteps(combat, { actor, action, aim, isChoosy }, 0, false);
}

/** A blow back at one fighter is not turned on another. */
function hasLostItsMark(combat: Combat, { actor, action, aim }: Use, first: number): boolean {
  const step = action.steps[first];
  if (!step || step.isForAllies || step.maxTargets > 1 || !aim || action.moment === "felling") return false;
  return aim.allies !== actor.foes || !canActOn(combat, actor, step, aim, false);
}

function answer(combat: Combat, { actor, other, cause, parts }: Pending): void {
  if (cause !== "falling" && !actor.canAct) return;
  const { isChoosy, actionsAt } = actor.profile;
  const isBegun = typeof cause !== "string";
  const options = isBegun ? [] : actionsAt[cause].filter(({ by }) => !by || hasType(parts, by));
  for (const action of isBegun ? [cause] : chooseAnswers(combat, actor, options, other)) {
    const first = stepsAtOnce(action);
    // A heal goes to whoever needs it, and a blow to the other fighter in the event.
    const use = { actor, action, aim: other?.allies === actor.foes ? other : undefined, isChoosy };
    if (!hasLostItsMark(combat, { ...use, aim: other }, first)) performSteps(combat, use, first, isBegun);
  }
}

/** Lets everybody answer what has happened, in its order. An answer may add to the list, but does not break into it. */
export function answerPending(combat: Combat): void {
  if (combat.isAnswering) return;
  combat.isAnswering = true;
  for (const pending of combat.pending) answer(combat, pending);
  combat.pending.length = 0;
  combat.isAnswering = false;
}
