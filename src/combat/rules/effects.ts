// How an effect lands and ends.
import type { PlannedEffect } from "../plan/effects.js";
import { type Actor, type BorneEffect, STANDING } from "./actor.js";
import type { Combat } from "./combat.js";
import { ORDINARY } from "./hit.js";
import { makeSave } from "./saves.js";

export function endEffect(combat: Combat, bearer: Actor, { slot, name }: PlannedEffect): void {
  bearer.removeEffect(slot);
  combat.tell?.({ type: "recovered", target: bearer.name, effect: name }, bearer);
}

/** Ends every effect that needs a fighter's concentration. */
export function breakConcentration(combat: Combat, giver: Actor): void {
  for (const { members } of [giver.allies, giver.foes]) {
    for (const bearer of members) {
      if (giver.concentratesOn === 0) return;
      if (bearer.effectCount === 0) continue;
      combat.spend(1);
      for (const borne of bearer.effects)
        if (borne.giver === giver && borne.effect.needsConcentration) endEffect(combat, bearer, borne.effect);
    }
  }
}

/** Temporary health does not add up: the larger amount stays, with its effect. Returns whether that is the new one. */
function replacesTempHealth(combat: Combat, bearer: Actor, effect: PlannedEffect, amount: number): boolean {
  if (bearer.tempHealth >= amount) return false;
  for (const borne of bearer.effects)
    if (borne.effect.tempHealth && borne.effect.slot !== effect.slot) endEffect(combat, bearer, borne.effect);
  return true;
}

export function giveEffect(combat: Combat, giver: Actor, bearer: Actor, effect: PlannedEffect): void {
  if (bearer.status !== STANDING || (effect.needsConcentration && !giver.canAct)) return;
  if (bearer.isImmuneTo(effect)) {
    combat.tell?.({ type: "unaffected", target: bearer.name, effect: effect.name }, giver);
    return;
  }
  combat.spend(1);
  const tempHealth =
    effect.tempHealth && combat.chance.damageSum(combat.against(effect.tempHealth), ORDINARY, 0);
  if (tempHealth !== undefined && !replacesTempHealth(combat, bearer, effect, tempHealth)) return;
  bearer.addEffect(effect, giver, effect.turns);
  if (effect.removesBearer && giver.allies !== bearer.allies) bearer.hasFallen = true;
  if (tempHealth) bearer.tempHealth = tempHealth;
  const turns = effect.turns || undefined;
  combat.tell?.(
    { type: "affected", target: bearer.name, effect: effect.name, turns, ...(tempHealth && { tempHealth }) },
    giver,
  );
  if (bearer.modifiers.skip > 0 && bearer.concentratesOn > 0) breakConcentration(combat, bearer);
}

/** An effect that a fighter gave itself must cover the enemies' turns, so it is counted at the start of its own. */
export const endsAtStart = (bearer: Actor, { giver, effect }: BorneEffect): boolean =>
  giver === bearer && !effect.endsWithTurn;

/** Counts a turn off the effects that end at this end of their bearer's turn, and repeats their saves. */
export function countEffectsDown(combat: Combat, bearer: Actor, isStart: boolean): void {
  for (const borne of bearer.effects) {
    if (endsAtStart(bearer, borne) !== isStart) continue;
    const { effect, giver, turnsLeft } = borne;
    const save = effect.repeatSave;
    combat.spend(1);
    if (turnsLeft === 1 || (save && makeSave(combat, bearer, save.dc, save.ability, effect.name, giver)))
      endEffect(combat, bearer, effect);
    else if (turnsLeft > 1) borne.turnsLeft--;
  }
}
