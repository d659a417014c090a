// Whom a step acts on. Each function leaves its picks in `combat.picked`, and returns how many there are.
import type { PlannedAttack, PlannedOutcome, PlannedSave, PlannedStep } from "../plan/actions.js";
import type { PlannedEffect } from "../plan/effects.js";
import { type Actor, STANDING } from "../rules/actor.js";
import type { Combat } from "../rules/combat.js";
import { canLand, chanceToReach, D20 } from "../rules/hit.js";
import { evades, failsOutright } from "../rules/saves.js";
import type { Side } from "../rules/side.js";
import { LOWEST_SHARE, type TargetingRule } from "./targeting.js";

/** In place of the random place that has been drawn already. */
const UNDRAWN = -1;

/** What is being picked for. */
interface Search {
  readonly actor: Actor;
  readonly step: PlannedStep;
  /** The one who has been picked already, if it was fit. */
  readonly aim: Actor | undefined;
  readonly isChoosy: boolean;
  readonly wanted: number;
}

/** Whether an effect would be news to a fighter. */
export const canReceive = (target: Actor, effect: PlannedEffect | undefined): boolean =>
  effect !== undefined && target.effectInSlot[effect.slot] === undefined && !target.isImmuneTo(effect);

/** The chance that a fighter fails a save, leaving aside the dice of its effects. */
export function failureChance(target: Actor, save: PlannedSave | undefined): number {
  if (save === undefined || failsOutright(target, save.ability)) return 1;
  const { profile, modifiers } = target;
  const needed = save.dc - profile.saveBonus(save.ability) - modifiers.saveBonus;
  return 1 - chanceToReach(needed, D20, profile.saveAdvantage ? "higher" : undefined);
}

function outcomeCanHarm(combat: Combat, { save, damage, effect }: PlannedOutcome, target: Actor): boolean {
  const hurts = damage !== undefined && combat.against(damage, target.defense).highest > 0;
  if (hurts && save?.half && !evades(target, save)) return true;
  return (hurts || canReceive(target, effect)) && failureChance(target, save) > 0;
}

/** Whether an attack that does no damage by its own dice can still do something. */
function canHarmOtherwise(combat: Combat, actor: Actor, step: PlannedStep, target: Actor): boolean {
  const { unlikeAttacks, effect, onHit } = step;
  const isBoosted = actor.modifiers.damageBonus + actor.strength.joinedDamage > 0;
  for (const { roll, dealsDamage } of unlikeAttacks) {
    const { highest, damage } = combat.against(roll, target.defense);
    // More damage of the same type may get through armor.
    if (highest > 0 || (dealsDamage && isBoosted && !damage.parts[0]?.isImmune)) return true;
  }
  return canReceive(target, effect) || (onHit !== undefined && outcomeCanHarm(combat, onHit, target));
}

/** Whether some rolls let a step hurt an enemy, or give it an effect. */
function canHarm(combat: Combat, actor: Actor, step: PlannedStep, target: Actor): boolean {
  if (step.spellLevel <= target.profile.spellImmunity) return false;
  if (step.kind === "save") return outcomeCanHarm(combat, step, target);
  const { stats, roll } = step.attacks[0] as PlannedAttack;
  if (!canLand(stats.accuracy, target.profile.evasion)) return false;
  return combat.against(roll, target.defense).highest > 0 || canHarmOtherwise(combat, actor, step, target);
}

/** Whether a step can be aimed at a fighter of the right side. One who `isChoosy` also wants it to be of some use. */
export function canActOn(
  combat: Combat,
  actor: Actor,
  step: PlannedStep,
  target: Actor,
  isChoosy: boolean,
): boolean {
  if (target.status > step.worstStatus) return false;
  if (step.isForOthers && target === actor) return false;
  if (step.kind === "heal") return target.health < target.fullHealth && target.modifiers.noHealing === 0;
  if (isChoosy && !step.isForAllies) return canHarm(combat, actor, step, target);
  // A step that only gives an effect passes over those who have it already, or cannot have it.
  return step.kind === "attack" || step.damage !== undefined || canReceive(target, step.effect);
}

/** Whether there is somebody else to go for than one who can wait. */
function isBestLeft(combat: Combat, actor: Actor, step: PlannedStep): boolean {
  if (step.isForAllies || step.isArea) return false;
  const isAwake = (foe: Actor): boolean =>
    foe.modifiers.canWait === 0 && canActOn(combat, actor, step, foe, true);
  return actor.foes.members.some(isAwake);
}

function isFit(combat: Combat, actor: Actor, step: PlannedStep, target: Actor, isChoosy: boolean): boolean {
  if (!canActOn(combat, actor, step, target, isChoosy)) return false;
  return !isChoosy || target.modifiers.canWait === 0 || !isBestLeft(combat, actor, step);
}

const isFound = (combat: Combat, { actor, step, aim, isChoosy }: Search, target: Actor): boolean =>
  target !== aim && isFit(combat, actor, step, target, isChoosy);

function pickInListedOrder(
  combat: Combat,
  search: Search,
  { standing, count: size }: Side,
  already: number,
): number {
  let count = already;
  let index = 0;
  for (; index < size && count < search.wanted; index++)
    if (isFound(combat, search, standing[index] as Actor)) combat.picked[count++] = standing[index] as Actor;
  combat.spend(index >> 1);
  return count;
}

function swap(list: Actor[], a: number, b: number): void {
  const held = list[a] as Actor;
  list[a] = list[b] as Actor;
  list[b] = held;
}

/** A shuffle that stops once it has enough, and then puts the list back as it was. */
function pickAtRandom(
  combat: Combat,
  search: Search,
  { standing, count: size }: Side,
  already: number,
  first: number,
): number {
  let swaps: number[] | undefined;
  let count = already;
  for (let place = 0; place < size && count < search.wanted; place++) {
    const drawn = place === 0 && first !== UNDRAWN ? first : combat.chance.roll(place, size - 1);
    if (isFound(combat, search, standing[drawn] as Actor)) combat.picked[count++] = standing[drawn] as Actor;
    if (count === search.wanted) break;
    swaps ??= [];
    swaps.push(drawn);
    swap(standing, place, drawn);
  }
  if (!swaps) return count;
  for (let place = swaps.length - 1; place >= 0; place--) swap(standing, place, swaps[place] as number);
  combat.spend(swaps.length);
  return count;
}

function pickByRule(
  combat: Combat,
  search: Search,
  side: Side,
  rule: TargetingRule,
  already: number,
): number {
  const { step, wanted } = search;
  let count = already;
  let setAside: Actor[] | undefined;
  while (count < wanted) {
    const target = side.lowest(rule, step.worstStatus);
    // Heals go by share, so once one needs none, nor do the rest.
    if (!target || (step.kind === "heal" && !target.isAtMost(step.below))) break;
    if (isFound(combat, search, target)) combat.picked[count++] = target;
    if (count === wanted || (step.kind === "heal" && target.health === target.fullHealth)) break;
    side.setAside(target, true);
    setAside ??= [];
    setAside.push(target);
  }
  if (!setAside) return count;
  for (const target of setAside) side.setAside(target, false);
  combat.spend(2 * setAside.length);
  return count;
}

/** How many of those who stand an area catches on average: the spacing's share, at least one, and what it can hold. */
export function meanCaught(combat: Combat, { maxTargets }: PlannedStep, standing: number): number {
  const { numerator, denominator } = combat.plan.areaShare;
  return Math.min(maxTargets, Math.max(1, (standing * numerator) / denominator));
}

/** A die rounds the mean up or down. */
function rollCaught(combat: Combat, step: PlannedStep, standing: number): number {
  const mean = meanCaught(combat, step, standing);
  const { denominator } = combat.plan.areaShare;
  const numerator = (mean % 1) * denominator;
  return Math.floor(mean) + Number(numerator > 0 && combat.chance.happens({ numerator, denominator }));
}

/** In a larger side, trying one of each entry first spares a look at them all. */
const MOST_TO_TRY = 16;

function isFutile(combat: Combat, actor: Actor, step: PlannedStep): boolean {
  const isSafe = (kind: Actor): boolean => kind.effectCount === 0 && !canHarm(combat, actor, step, kind);
  return !step.isForAllies && actor.foes.kinds.every(isSafe);
}

/** The general case, in which several are wanted or the first who comes up is not fit. */
function pickSeveral(combat: Combat, search: Search, side: Side, drawn: number): number {
  const { actor, step, aim, isChoosy, wanted } = search;
  const { kind, rule, reachesAll } = step;
  const already = Number(aim?.allies === side && canActOn(combat, actor, step, aim, isChoosy));
  if (aim && already) combat.picked[0] = aim;
  if (kind === "heal") return pickByRule(combat, search, side, LOWEST_SHARE, already);
  if (kind === "aid" || reachesAll || (wanted >= side.count && drawn === UNDRAWN))
    return pickInListedOrder(combat, search, side, already);
  return rule === undefined
    ? pickAtRandom(combat, search, side, already, drawn)
    : pickByRule(combat, search, side, rule, already);
}

/** Picks one enemy. The first who comes up is nearly always fit. */
function pickOne(combat: Combat, actor: Actor, step: PlannedStep, isChoosy: boolean): number {
  const { foes } = actor;
  const { rule } = step;
  // Recordings depend on a lone attack rolling for its target even when only one stands.
  const isDrawn = rule === undefined && (foes.count > 1 || step.kind === "attack");
  const drawn = isDrawn ? combat.chance.roll(0, foes.count - 1) : UNDRAWN;
  const first = (
    rule !== undefined && foes.count > 1 ? foes.lowest(rule, STANDING) : foes.standing[isDrawn ? drawn : 0]
  ) as Actor;
  combat.picked[0] = first;
  const isFound = isChoosy
    ? first.modifiers.canWait === 0
      ? canHarm(combat, actor, step, first)
      : isFit(combat, actor, step, first, true)
    : step.kind === "attack" || isFit(combat, actor, step, first, false);
  return isFound ? 1 : pickSeveral(combat, { actor, step, aim: undefined, isChoosy, wanted: 1 }, foes, drawn);
}

function pickAny(
  combat: Combat,
  actor: Actor,
  step: PlannedStep,
  aim: Actor | undefined,
  isChoosy: boolean,
): number {
  const { kind } = step;
  if (step.isOnSelf) {
    combat.picked[0] = actor;
    const isWanted = kind !== "heal" || aim === actor || actor.isAtMost(step.below);
    return isWanted && canActOn(combat, actor, step, actor, isChoosy) ? 1 : 0;
  }
  const side = step.isForAllies ? actor.allies : actor.foes;
  if (side.count === 0 && kind !== "heal") return 0;
  if (isChoosy && side.count > MOST_TO_TRY && isFutile(combat, actor, step)) return 0;
  const wanted = step.isArea ? rollCaught(combat, step, side.count) : step.maxTargets;
  return wanted === 1 && aim === undefined && !step.isForAllies && !step.reachesAll
    ? pickOne(combat, actor, step, isChoosy)
    : pickSeveral(combat, { actor, step, aim, isChoosy, wanted }, side, UNDRAWN);
}

/** Picks the targets of a step, or of one of its attacks. `aim` comes first if it is fit. */
export function pickTargets(
  combat: Combat,
  actor: Actor,
  step: PlannedStep,
  aim: Actor | undefined,
  isChoosy: boolean,
): number {
  const { count } = actor.foes;
  return step.isSingle && aim === undefined && count > 0 && count <= MOST_TO_TRY
    ? pickOne(combat, actor, step, isChoosy)
    : pickAny(combat, actor, step, aim, isChoosy);
}
