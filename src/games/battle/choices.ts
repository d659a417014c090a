// What a player can choose for the fighter whose turn is next.
import type { PlannedAction } from "../../combat/plan/actions.js";
import type { Actor } from "../../combat/rules/actor.js";
import type { Combat } from "../../combat/rules/combat.js";
import { endsAtStart } from "../../combat/rules/effects.js";
import { isFleeing } from "../../combat/rules/turn.js";
import { isReady, isTooHealthy, refresh } from "../../combat/rules/uses.js";
import type { Choice } from "../../combat/tactics/choose.js";
import { canActOn, failureChance } from "../../combat/tactics/pick-targets.js";
import { hitChance } from "../../combat/tactics/worth.js";
import { at, checkFields, isObject } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { nameKey, quote, suggestion } from "../../input/text.js";
import type { BattleCommand } from "./state.js";

type Act = Exclude<BattleCommand, "turn">;

/** Asks about the next fighter as its turn will find it, with its own last effects over, and then puts all back. */
function atStartOfTurn<Answer>(combat: Combat, ask: (actor: Actor) => Answer): Answer {
  const { battle, round, place } = combat;
  const actor = at(combat.order, place);
  if (actor.effectCount === 0 && !actor.base.counters.some(({ per }) => per === "turn")) return ask(actor);
  const cells = combat.save();
  try {
    refresh(actor);
    for (const borne of actor.effects)
      if (borne.turnsLeft === 1 && endsAtStart(actor, borne)) actor.removeEffect(borne.effect.slot);
    return ask(actor);
  } finally {
    combat.load(cells, battle, round, place);
  }
}

function targetsOf(combat: Combat, actor: Actor, { steps }: PlannedAction): Actor[] {
  const step = at(steps, 0);
  const candidates = step.isOnSelf ? [actor] : (step.isForAllies ? actor.allies : actor.foes).members;
  return candidates.filter((target) => canActOn(combat, actor, step, target, false));
}

/** Every action that is ready, with each target that it could be aimed at. None for a fighter that will not act. */
export function choicesOf(combat: Combat): Act[] {
  return atStartOfTurn(combat, (actor) => {
    const own = actor.canAct && !isFleeing(actor) ? actor.profile.actionsAt.turn : [];
    // What takes no slot happens anyway.
    const ready = own.filter((action) => action.slots !== 0 && isReady(actor, action));
    return ready.flatMap((action) => {
      const act: Act = { type: "act", ...(action.name && { action: action.name }) };
      const { reachesAll, maxTargets, kind, isArea } = at(action.steps, 0);
      const targets = targetsOf(combat, actor, action);
      // Where it reaches them all anyway, there is nobody to choose.
      const isForAll = reachesAll || (!isArea && maxTargets > 1 && maxTargets >= targets.length);
      if (targets.length > 0 && isForAll && kind !== "heal") return [act];
      return targets.map(({ name }) => ({ ...act, target: name }));
    });
  });
}

function choiceOf(combat: Combat, actor: Actor, { action: name = "", target }: Act): Choice {
  const who = quote(actor.name);
  const { actions, actionsAt } = actor.profile;
  const named = actions.filter(
    (action) => typeof name === "string" && nameKey(action.name) === nameKey(name),
  );
  // An effect's repeat has the name of the action that gave it.
  const action = named.find((each) => isReady(actor, each)) ?? named.at(-1);
  const what = name === "" ? "plain attack" : `action ${quote(name)}`;
  if (!action) {
    const names = actionsAt.turn.flatMap((each) => each.name || []);
    throw new InputError(`${who} has no ${what}.${suggestion(String(name), names)}`);
  }
  if (action.moment !== "turn")
    throw new InputError(`${who}'s ${what} comes by itself, and not on its turn.`);
  if (isTooHealthy(actor, action)) throw new InputError(`${who}'s ${what} can be used only at lower health.`);
  if (!isReady(actor, action)) throw new InputError(`${who}'s ${what} is used up, or has not recharged.`);
  const targets = targetsOf(combat, actor, action);
  if (targets.length === 0) throw new InputError(`${who}'s ${what} has nobody to act on.`);
  const chosen = targets.find((each) => each.name === target);
  if (chosen || target === undefined) return { action: action.index, target: chosen };
  const names = targets.map((each) => each.name);
  throw new InputError(
    `${who}'s ${what} cannot be aimed at ${quote(target)}.${suggestion(String(target), names)}`,
  );
}

/** Checks a command, and gives it as the engine takes it. Undefined for a turn that plays itself. */
export function choiceIn(command: BattleCommand, combat: Combat): Choice | undefined {
  if (command === "turn") return undefined;
  if (!isObject(command) || command.type !== "act")
    throw new InputError(`A battle's command must be "turn" or { type: "act" }, not ${quote(command)}.`);
  checkFields(command, "This command", ["type", "action", "target"]);
  return atStartOfTurn(combat, (actor) => choiceOf(combat, actor, command));
}

/** The chance that a choice's first attack hits its target, or that the target fails its save. Undefined with no roll. */
export function chanceToLand(combat: Combat, act: Act): number | undefined {
  return atStartOfTurn(combat, (actor) => {
    const { action, target } = choiceOf(combat, actor, act);
    const { isForAllies, kind, save, unlikeAttacks } = at(at(actor.profile.actions, action).steps, 0);
    if (!target || isForAllies) return undefined;
    if (kind === "save") return save && failureChance(target, save);
    return hitChance(actor, at(unlikeAttacks, 0), target);
  });
}
