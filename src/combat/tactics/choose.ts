// Which actions a fighter takes. Nothing here changes the fight, but for rolling an action's `chance`.
import type { PlannedAction } from "../plan/actions.js";
import type { Actor } from "../rules/actor.js";
import type { Combat } from "../rules/combat.js";
import { isOpen, isReady } from "../rules/uses.js";
import { priceOf } from "./outlook.js";
import { canActOn } from "./pick-targets.js";
import { worthOfAction } from "./worth.js";

/** What a player has chosen for a turn: a place in the fighter's actions, and whom to aim at first. */
export interface Choice {
  readonly action: number;
  readonly target: Actor | undefined;
}

/** The worth of a player's choice, and of an action that has nothing to be weighed against. */
const CHOSEN = Infinity;
const UNOPPOSED = 1e-9;
/** Worths that differ by less than this share are equal. */
const ROUNDING = 1e-9;

/** The slots that a player's choice keeps from the other actions. */
const slotsChosen = ({ profile }: Actor, choice: Choice | undefined): number =>
  choice ? (profile.actions[choice.action]?.slots ?? 0) : 0;

/** The tactics `listed`: the first action after the place `after` that can be used. */
function nextListed(
  combat: Combat,
  actor: Actor,
  choice: Choice | undefined,
  after: number,
): PlannedAction | undefined {
  const actions = actor.profile.actionsAt.turn;
  for (let place = 0; place < actions.length; place++) {
    const action = actions[place] as PlannedAction;
    if (action.index <= after) continue;
    if (action.index === choice?.action) return action;
    if ((action.slots & slotsChosen(actor, choice)) === 0 && isOpen(combat, actor, action)) return action;
  }
  return undefined;
}

/** One concentration is not dropped for another. */
export const isWorthWeighing = (combat: Combat, actor: Actor, action: PlannedAction): boolean =>
  !(action.needsConcentration && actor.concentratesOn > 0) && isOpen(combat, actor, action);

/** Puts what each action of a turn is worth, less its price, in `combat.worths`. 0 or less rules it out. */
function weigh(combat: Combat, actor: Actor, choice: Choice | undefined): void {
  const { worths } = combat;
  const actions = actor.profile.actionsAt.turn;
  const taken = slotsChosen(actor, choice);
  combat.outlook.take(actor);
  let hasAttack = choice !== undefined;
  let kept = -1;
  let keptWorth = 0;
  // An effect in code may give the fighter a plain attack in the middle of its turn.
  worths[actions.length] = 0;
  // From the last to the first, so that an effect in code can take the worth of those listed after it.
  for (let place = actions.length - 1; place >= 0; place--) {
    const action = actions[place] as PlannedAction;
    if (action.index === choice?.action) worths[place] = CHOSEN;
    else if ((action.slots & taken) !== 0 || !isWorthWeighing(combat, actor, action)) worths[place] = 0;
    else if (action.hasUnknownWorth) worths[place] = worthOfRivalsAfter(combat, actions, place);
    // What is free is taken even if it seems to do nothing, but not if it does harm, as recklessness can.
    else if (action.isUnopposed && !action.isAgainstEnemies)
      worths[place] = worthOfAction(combat, actor, action) < 0 ? 0 : UNOPPOSED;
    else {
      const worth = worthOfAction(combat, actor, action);
      worths[place] = worth > 0 ? worth - priceOf(combat, actor, action) : 0;
      if (action.isAgainstEnemies && (worths[place] as number) > 0) hasAttack = true;
      else if (action.isAgainstEnemies && worth > keptWorth) {
        kept = place;
        keptWorth = worth;
      }
    }
  }
  // Nothing is kept for later while it is all that can touch the enemy.
  if (!hasAttack && kept >= 0) worths[kept] = keptWorth;
}

function worthOfRivalsAfter({ worths }: Combat, actions: readonly PlannedAction[], place: number): number {
  const { slots } = actions[place] as PlannedAction;
  const rivals = actions.map((rival, index) =>
    index > place && (rival.slots & slots) !== 0 ? (worths[index] as number) : 0,
  );
  return Math.max(UNOPPOSED, ...rivals);
}

/** The place of the action that is worth most of those that take none of some slots, and of equals the first. */
function bestPlace({ worths }: Combat, actions: readonly PlannedAction[], slotsTaken: number): number {
  let best = -1;
  let most = 0;
  for (let place = 0; place < actions.length; place++) {
    if (((actions[place] as PlannedAction).slots & slotsTaken) !== 0 || (worths[place] as number) <= most)
      continue;
    best = place;
    most = (1 + ROUNDING) * (worths[place] as number);
  }
  return best;
}

/** What an action is worth together with the best one that its slots leave room for. */
function worthOfPair(
  combat: Combat,
  actions: readonly PlannedAction[],
  place: number,
  slotsUsed: number,
): number {
  const second = bestPlace(combat, actions, slotsUsed | (actions[place] as PlannedAction).slots);
  return (combat.worths[place] as number) + (second < 0 ? 0 : (combat.worths[second] as number));
}

/** The best action, unless it takes two slots that are worth more apart, as a spell's may be to a cantrip and a quick spell. */
function leadingPlace(combat: Combat, actions: readonly PlannedAction[], slotsUsed: number): number {
  const best = bestPlace(combat, actions, slotsUsed);
  const slots = best < 0 ? 0 : (actions[best] as PlannedAction).slots;
  const lowestSlot = slots & -slots;
  if (slots === lowestSlot) return best;
  const rival = bestPlace(combat, actions, slotsUsed | lowestSlot);
  if (rival < 0 || ((actions[rival] as PlannedAction).slots & slots) === 0) return best;
  return worthOfPair(combat, actions, rival, slotsUsed) > worthOfPair(combat, actions, best, slotsUsed)
    ? rival
    : best;
}

/** Of the best actions that fit the free slots, one that gives an effect goes first, so that the others gain by it. */
function nextPlace(combat: Combat, actions: readonly PlannedAction[], slotsUsed: number): number {
  const first = leadingPlace(combat, actions, slotsUsed);
  for (let place = first, taken = slotsUsed; place >= 0; place = bestPlace(combat, actions, taken)) {
    const { effects, slots } = actions[place] as PlannedAction;
    if (effects.length > 0) return place;
    if (slots === 0) break;
    taken |= slots;
  }
  return first;
}

/** The tactics `best`. `isFresh` says that nothing has happened since the actions were weighed. */
function nextBest(combat: Combat, actor: Actor, isFresh: boolean): PlannedAction | undefined {
  const actions = actor.profile.actionsAt.turn;
  for (;;) {
    const place = nextPlace(combat, actions, actor.slotsUsed);
    if (place < 0) return undefined;
    const action = actions[place] as PlannedAction;
    const isChosen = combat.worths[place] === CHOSEN;
    combat.worths[place] = 0;
    if (isFresh || isChosen) return action;
    if (!isReady(actor, action) || (action.needsConcentration && actor.concentratesOn > 0)) continue;
    // An earlier action may have left little for a limited one to do.
    if (!action.spendsUses || action.hasUnknownWorth) return action;
    combat.outlook.take(actor);
    if (worthOfAction(combat, actor, action) > priceOf(combat, actor, action)) return action;
  }
}

/** The first action of a fighter's turn. */
export function firstAction(
  combat: Combat,
  actor: Actor,
  choice: Choice | undefined,
): PlannedAction | undefined {
  if (actor.base.followsList) return nextListed(combat, actor, choice, -1);
  weigh(combat, actor, choice);
  return nextBest(combat, actor, true);
}

/** The action to take after `last`, which may have found nobody to act on. */
export function nextAction(
  combat: Combat,
  actor: Actor,
  choice: Choice | undefined,
  last: PlannedAction,
): PlannedAction | undefined {
  return actor.base.followsList
    ? nextListed(combat, actor, choice, last.index)
    : nextBest(combat, actor, false);
}

/** The legendary action to take now. A cost counts against it only while there are turns left to spend the rest after. */
export function chooseLegendary(combat: Combat, actor: Actor): PlannedAction | undefined {
  const { actionsAt, legendaryActions, isChoosy } = actor.profile;
  const left = legendaryActions - actor.legendarySpent;
  const spare = legendaryActions / (actor.allies.count + actor.foes.count - 1);
  combat.outlook.take(actor);
  let best: PlannedAction | undefined;
  let most = 0;
  for (const action of actionsAt.legendary) {
    if (action.legendaryCost > left || !isWorthWeighing(combat, actor, action)) continue;
    if (!isChoosy || action.hasUnknownWorth) {
      if (!best && hasTarget(combat, actor, action)) return action;
      continue;
    }
    const value =
      (worthOfAction(combat, actor, action) - priceOf(combat, actor, action)) /
      Math.max(action.legendaryCost, spare);
    if (value <= most) continue;
    best = action;
    most = value;
  }
  return best;
}

function hasTarget(combat: Combat, actor: Actor, { steps: [step] }: PlannedAction): boolean {
  const { members } = step?.isForAllies ? actor.allies : actor.foes;
  const candidates = step?.isOnSelf ? [actor] : members;
  const isWanted = (target: Actor): boolean => step?.kind !== "heal" || target.isAtMost(step.below);
  return candidates.some(
    (target) => step && isWanted(target) && canActOn(combat, actor, step, target, false),
  );
}
