import type { PlannedSave } from "../plan/actions.js";
import type { Ability } from "../plan/catalog.js";
import type { Actor } from "./actor.js";
import type { Combat } from "./combat.js";
import type { D20Check } from "./events.js";
import { D20 } from "./hit.js";
import { guardAmong, interrupt, trigger } from "./triggers.js";

/** Whether an effect makes a fighter fail its saves of an ability. */
export function failsOutright(actor: Actor, ability: Ability): boolean {
  return (
    actor.modifiers.changesRolls > 0 &&
    actor.effects.some((borne) => borne.effect.failsSaves.includes(ability.key))
  );
}

/** Whether a fighter takes nothing from a save for half that it passes, and only half from one that it fails. */
export const evades = (
  { profile: { saveEvasion }, modifiers }: Actor,
  { half, ability }: PlannedSave,
): boolean => saveEvasion.length > 0 && half && modifiers.skip === 0 && saveEvasion.includes(ability);

/** The dice that a fighter's effects add to its attack rolls or its saves, rolled. */
export function rollBonusDice(combat: Combat, actor: Actor, kind: "attack" | "save"): number {
  let sum = 0;
  for (const { effect } of actor.effects) {
    const dice = kind === "attack" ? effect.attackDice : effect.saveDice;
    if (dice !== undefined) sum += combat.chance.bonus(dice);
  }
  return sum;
}

/**
 * Whether a fighter passes a save. A 1 and a 20 are nothing special. One that fails it may roll again, once, or spend
 * a free save. `source` is whoever forced it.
 */
export function makeSave(
  combat: Combat,
  actor: Actor,
  dc: number,
  ability: Ability,
  cause: string,
  source: Actor,
  isReroll = false,
): boolean {
  const { profile, modifiers } = actor;
  const isRolled = !failsOutright(actor, ability);
  let check: D20Check | undefined;
  let isPassed = false;
  let bonus = profile.saveBonus(ability) + modifiers.saveBonus;
  combat.spend(1);
  if (isRolled) {
    if (modifiers.changesRolls > 0) bonus += rollBonusDice(combat, actor, "save");
    const face = combat.chance.face(
      D20,
      profile.saveAdvantage ? "higher" : undefined,
      dc - bonus,
      dc - bonus,
    );
    isPassed = face + bonus >= dc;
    if (combat.tell) check = { face, bonus, needed: dc };
  }
  const mayReroll = !isPassed && profile.reacts && isRolled && !isReroll && D20 + bonus >= dc;
  const reroll = mayReroll ? guardAmong(combat, actor, profile.actionsAt.reroll) : undefined;
  const isFree = !isPassed && !reroll && actor.freeSavesSpent < profile.freeSaves;
  if (isFree) actor.freeSavesSpent++;
  const result = isPassed ? "passed" : isFree ? "free" : "failed";
  combat.tell?.({ type: "saved", target: actor.name, cause, ability: ability.key, check, result }, actor);
  if (reroll) {
    interrupt(combat, actor, reroll, source);
    return makeSave(combat, actor, dc, ability, cause, source, true);
  }
  if (result === "failed" && profile.reacts) trigger(combat, actor, "failing a save", source);
  return result !== "failed";
}
