import type { PlannedAction } from "../plan/actions.js";
import type { Actor } from "../rules/actor.js";
import type { Combat } from "../rules/combat.js";
import { isOpen } from "../rules/uses.js";
import { isWorthWeighing } from "./choose.js";
import { priceOf } from "./outlook.js";
import { worthOfAction } from "./worth.js";

/**
 * Which of the actions that wait for one trigger a fighter uses: all that are free, and of those that take a slot or a
 * use, one. That is the first if it follows its list, and otherwise the one that is worth most.
 */
export function chooseAnswers(
  combat: Combat,
  actor: Actor,
  options: readonly PlannedAction[],
  other: Actor | undefined,
): PlannedAction[] {
  const { isChoosy } = actor.profile;
  const chosen: PlannedAction[] = [];
  let best: PlannedAction | undefined;
  let most = 0;
  for (const action of options) {
    if (!(isChoosy ? isWorthWeighing : isOpen)(combat, actor, action)) continue;
    if (action.slots === 0 && !action.spendsUses) {
      chosen.push(action);
      continue;
    }
    const isWeighed = isChoosy && !action.hasUnknownWorth && actor.allies.count > 0 && actor.foes.count > 0;
    if (isWeighed) combat.outlook.take(actor);
    const worth = isWeighed
      ? worthOfAction(combat, actor, action, other) - priceOf(combat, actor, action)
      : Infinity;
    if (worth <= most || (best && !isWeighed)) continue;
    best = action;
    most = worth;
  }
  if (best) chosen.push(best);
  return chosen;
}
