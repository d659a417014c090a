// The turn function. Every duel, raid and battle is a series of calls to it, whether played, sampled or solved.
import { type Choice, chooseLegendary, firstAction, nextAction } from "../tactics/choose.js";
import { type Actor, DOWN, FALLEN, STANDING } from "./actor.js";
import type { Combat } from "./combat.js";
import { afterArmor } from "./damage.js";
import { countEffectsDown } from "./effects.js";
import { flee, heal, inflict, rollDeathSave, survives } from "./health.js";
import { ORDINARY } from "./hit.js";
import { answerPending, keepsActing, makePlainAttack, useAction } from "./perform.js";
import { trigger } from "./triggers.js";
import { refresh, rollRecharges } from "./uses.js";

/** Whether anything happens at a fighter's place in the round. */
export const takesTurn = ({ status, isSurprised }: Actor): boolean => status <= DOWN && !isSurprised;

/** Whether a fighter would leave if its turn began now. */
export function isFleeing(actor: Actor): boolean {
  const { fleesBelow } = actor.profile;
  return fleesBelow !== undefined && actor.canAct && actor.isAtMost(fleesBelow);
}

/** Lets everybody use what waits for the start of a battle. */
export function startFight(combat: Combat): void {
  if (combat.plan.isPlain) return;
  for (const { members } of [combat.party, combat.enemies])
    for (const actor of members) if (actor.profile.reacts) trigger(combat, actor, "starting", undefined);
  if (combat.pending.length > 0) answerPending(combat);
}

function takeOngoingDamage(combat: Combat, actor: Actor): void {
  for (const borne of actor.effects) {
    // The damage of an earlier effect may have ended this one.
    if (borne.effect.damage === undefined || actor.effectInSlot[borne.effect.slot] !== borne) continue;
    const planned = combat.against(borne.effect.damage, actor.defense);
    const damage = afterArmor(planned.damage, combat.chance.damageSum(planned, ORDINARY, 0));
    combat.spend(1);
    inflict(combat, borne.giver, actor, damage, planned, borne.effect.name, true);
  }
  if (combat.pending.length > 0) answerPending(combat);
}

function regenerate(combat: Combat, actor: Actor): void {
  if (actor.isRegenerationStopped) combat.tell?.({ type: "regenerationStopped", actor: actor.name }, actor);
  else heal(combat, actor, actor, actor.profile.regeneration, "");
  actor.isRegenerationStopped = false;
}

/** Uses what the tactics choose, one action after another, and a player's choice among them. Returns whether any was used. */
function useChosenActions(combat: Combat, actor: Actor, choice: Choice | undefined): boolean {
  const { isChoosy } = actor.profile;
  let hasActed = false;
  for (
    let action = firstAction(combat, actor, choice);
    action !== undefined;
    action = nextAction(combat, actor, choice, action)
  ) {
    const isChosen = action.index === choice?.action;
    // A player may aim where the tactics would not.
    if (useAction(combat, actor, action, isChosen ? choice.target : undefined, isChoosy && !isChosen))
      hasActed = true;
    if (actor.foes.count === 0 || !keepsActing(actor)) break;
  }
  return hasActed;
}

/** With nothing that can do anything, a fighter still swings, and the transcript shows why it is in vain. */
function actInVain(combat: Combat, actor: Actor): void {
  const { plainAttack, isChoosy } = actor.profile;
  if (plainAttack && isChoosy) useAction(combat, actor, plainAttack, undefined, false);
  else combat.tell?.({ type: "waited", actor: actor.name }, actor);
}

function act(combat: Combat, actor: Actor, choice: Choice | undefined): void {
  const { onlyAction, isChoosy } = actor.profile;
  const hasActed =
    onlyAction === undefined || choice !== undefined
      ? useChosenActions(combat, actor, choice)
      : useAction(combat, actor, onlyAction, undefined, isChoosy);
  if (!hasActed) actInVain(combat, actor);
}

/** Effects on itself run out; then come damage from effects, regeneration, recharge rolls, actions, and other effects' end. */
function playTurn(combat: Combat, actor: Actor, choice: Choice | undefined): void {
  if (actor.effectCount > 0) {
    countEffectsDown(combat, actor, true);
    takeOngoingDamage(combat, actor);
    if (actor.status !== STANDING || actor.foes.count === 0) return;
  }
  if (actor.profile.regeneration > 0) regenerate(combat, actor);
  if (actor.base.recharging.length > 0) rollRecharges(combat, actor);
  if (actor.modifiers.skip > 0) combat.tell?.({ type: "skipped", actor: actor.name }, actor);
  else act(combat, actor, choice);
  if (actor.effectCount > 0 && actor.foes.count > 0) {
    countEffectsDown(combat, actor, false);
    if (combat.pending.length > 0) answerPending(combat);
  }
}

/** After a fighter's turn, each of the others may take one legendary action. */
function takeLegendaryActions(combat: Combat, mover: Actor): void {
  for (const legend of combat.legends) {
    combat.spend(1);
    if (legend === mover || !legend.canAct || legend.foes.count === 0) continue;
    const action = chooseLegendary(combat, legend);
    if (action) useAction(combat, legend, action, undefined, legend.profile.isChoosy);
  }
}

function takeFullTurn(combat: Combat, actor: Actor, choice: Choice | undefined): void {
  if (actor.status === DOWN) rollDeathSave(combat, actor);
  if (isFleeing(actor)) flee(combat, actor);
  if (actor.status === STANDING) {
    refresh(actor);
    playTurn(combat, actor, choice);
    // The other slots are free again before they matter, and forgetting them leaves the exact solver fewer states.
    actor.slotsUsed &= actor.profile.reactionSlots;
  }
  if (combat.legends.length > 0) takeLegendaryActions(combat, actor);
}

/** One fighter's turn, and the legendary actions after it. */
export function takeTurn(combat: Combat, actor: Actor, choice?: Choice): void {
  if (!takesTurn(actor)) {
    actor.isSurprised = false;
    return;
  }
  combat.spend(1);
  const { onlyAction } = actor.profile;
  if (!combat.plan.hasBareTurns || onlyAction === undefined || choice !== undefined)
    takeFullTurn(combat, actor, choice);
  else if (!makePlainAttack(combat, actor, onlyAction)) actInVain(combat, actor);
}

/**
 * The whole party's turn against one enemy, with all the hits landing together. Each member meets the enemy as it
 * was before any of them, and so holds back only when its own hits would fell it.
 */
export function takeTurnsTogether(combat: Combat): void {
  const enemy = combat.enemies.members[0] as Actor;
  const before = enemy.health;
  let lost = 0;
  let isFelled = false;
  for (const member of combat.party.members) {
    takeTurn(combat, member);
    lost += before - enemy.health;
    isFelled ||= enemy.status !== STANDING;
    enemy.setHealth(before);
  }
  // Nobody's own hits felled it, so it has had no chance yet to survive them.
  const clings = lost >= before && !isFelled && survives(combat, enemy, enemy, lost, [], false);
  const left = clings ? 1 : Math.min(enemy.fullHealth, Math.max(0, before - lost));
  enemy.setHealth(left, left > 0 ? STANDING : FALLEN);
}
