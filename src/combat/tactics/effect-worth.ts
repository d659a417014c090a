// What an effect is worth to its giver, in damage dealt. The shares are those of a d20 that hits about 60% of the time.

import { clamp } from "../../input/values.js";
import type { PlannedEffect } from "../plan/effects.js";
import type { Actor } from "../rules/actor.js";
import type { Combat } from "../rules/combat.js";
import { canReceive, failureChance } from "./pick-targets.js";

/** The share of an attacker's damage that a point on its roll, or advantage, makes. */
const A_POINT = 0.08;
const ADVANTAGE = 0.35;
/** The share of the damage coming at a fighter that these make. */
const A_POINT_ON_SAVES = 0.02;
const FAILED_SAVES = 0.05;
const CRITICAL_HITS = 0.5;
const RESISTANCE = 0.4;
const NO_HEALING = 0.05;

/** Concentration seldom lasts longer than this. */
const TURNS_OF_CONCENTRATION = 4;
/** An effect that damage ends lasts while there are others to hit, and otherwise hardly at all. */
const TURNS_UNHURT = 0.1;

/** An enemy often falls or is freed before an effect has run its course. In varied battles, 0.6 won more than 1 or 1.5. */
const ON_AN_ENEMY = 0.6;

/** A flag counts only if its bearer lacks it. */
const gained = (given: number, had: number): number => Number(given > 0 && had === 0);

/** The damage a turn that an effect adds to what its bearer deals. */
function addedDamage({ modifiers: given, attackDice, damageDice }: PlannedEffect, bearer: Actor): number {
  const { modifiers: had, strength } = bearer;
  if (had.skip > 0) return 0;
  if (given.skip > 0) return -strength.threat;
  const aim =
    A_POINT * (given.attackBonus + (attackDice?.average ?? 0)) +
    ADVANTAGE * (gained(given.advantage, had.advantage) - gained(given.disadvantage, had.disadvantage));
  const force = strength.hits * (given.damageBonus + (damageDice?.average ?? 0));
  return Math.max(-strength.threat, strength.aimedShare * clamp(aim, -0.9, 0.6) * strength.threat + force);
}

/** The damage a turn that an effect keeps from its bearer. */
function preventedDamage(combat: Combat, effect: PlannedEffect, bearer: Actor): number {
  const { modifiers: given, saveDice, failsSaves, resist, damage } = effect;
  const { modifiers: had, foes, allies, defense } = bearer;
  const cover =
    A_POINT * given.armorClass +
    ADVANTAGE * gained(given.elusive, had.elusive) -
    CRITICAL_HITS * gained(given.hitsAreCritical, had.hitsAreCritical);
  const resists = resist.some((type) => foes.damageTypes.has(type) && !defense.stats.resist.includes(type));
  const share =
    foes.aimedShare * clamp(cover, -1, 0.9) -
    foes.evenShare * ADVANTAGE * gained(given.exposed, had.exposed) +
    A_POINT_ON_SAVES * (given.saveBonus + (saveDice?.average ?? 0)) +
    (resists ? RESISTANCE : 0) -
    (failsSaves.length > 0 ? FAILED_SAVES : 0) -
    NO_HEALING * given.noHealing;
  const lost =
    (damage ? combat.against(damage, defense).average : 0) + given.noHealing * bearer.profile.regeneration;
  return (share * foes.threat) / allies.count - lost;
}

/** About how many of its bearer's turns an effect lasts, within the battle. */
export function turnsOf({ outlook }: Combat, effect: PlannedEffect, bearer: Actor): number {
  return Math.min(
    outlook.roundsLeft,
    effect.turns || Infinity,
    effect.repeatSave ? 1 / (1 - failureChance(bearer, effect.repeatSave)) : Infinity,
    effect.needsConcentration ? TURNS_OF_CONCENTRATION : Infinity,
    effect.endsOnDamage ? Math.max(TURNS_UNHURT, bearer.allies.count - 1) : Infinity,
  );
}

export function worthOfEffect(
  combat: Combat,
  giver: Actor,
  effect: PlannedEffect | undefined,
  bearer: Actor,
): number {
  if (!effect || !canReceive(bearer, effect)) return 0;
  combat.spend(2);
  if (effect.fells) return bearer.allies === giver.allies ? -bearer.health : bearer.health;
  // One who can never act again is as good as felled.
  if (effect.removesBearer && bearer.allies !== giver.allies)
    return bearer.modifiers.skip > 0 ? 0 : bearer.health;
  const turns = turnsOf(combat, effect, bearer);
  const added = turns * addedDamage(effect, bearer);
  const prevented =
    turns * preventedDamage(combat, effect, bearer) +
    Math.max(0, (effect.tempHealth?.average ?? 0) - bearer.tempHealth);
  const rate = combat.outlook.exchangeRate;
  if (bearer.allies === giver.allies) return added + rate * prevented;
  // What the first blow ends leaves no opening to speak of. And nothing is worth more than felling its bearer.
  const opening = effect.endsOnDamage ? 0 : -prevented;
  return Math.min(bearer.health, (effect.damage ? 1 : ON_AN_ENEMY) * (opening - rate * added));
}
