// An effect as the engine reads it.

import { typeKey } from "../../dice/notation.js";
import { abilityKey } from "../fighter/abilities.js";
import type { Effect } from "../fighter/record.js";
import { Modifiers } from "../rules/modifiers.js";
import type { Stance } from "../rules/stance.js";
import type { PlannedSave } from "./actions.js";
import { type PlannedRoll, rollIn } from "./rolls.js";

/** Where an effect stands in its plan, and what it takes from the action that gives it. */
export interface EffectPlace {
  /** Its place in the plan's list. */
  readonly index: number;
  /** Effects of one name share a slot on their bearer, which is why they do not stack. */
  readonly slot: number;
  readonly name: string;
  /** Tells it from the other effects in any plan. */
  readonly key: string;
  readonly repeatSave: PlannedSave | undefined;
  /** For an effect in code. */
  readonly decorate: ((inner: Stance) => Stance) | undefined;
}

export interface PlannedEffect extends EffectPlace {
  /** The word in `immune` that wards it off. */
  readonly immunity: string | undefined;
  /** 0 for the whole battle. */
  readonly turns: number;
  readonly endsWithTurn: boolean;
  readonly endsOnDamage: boolean;
  readonly needsConcentration: boolean;
  readonly modifiers: Modifiers;
  readonly attackDice: PlannedRoll | undefined;
  readonly damageDice: PlannedRoll | undefined;
  readonly saveDice: PlannedRoll | undefined;
  readonly failsSaves: readonly string[];
  readonly resist: readonly string[];
  readonly tempHealth: PlannedRoll | undefined;
  readonly damage: PlannedRoll | undefined;
  readonly fells: boolean;
  readonly kills: boolean;
  /** The most health that its bearer may have. */
  readonly upTo: number;
  /** Whether it keeps its bearer from acting for the rest of the battle. */
  readonly removesBearer: boolean;
  /** Whether it lets its bearer repeat a step on each turn. */
  readonly repeats: boolean;
  /** Whether it might let somebody fall who otherwise could not. */
  readonly mayAddDamage: boolean;
}

type Bonus = string | number | undefined;

const flatPart = (bonus: Bonus): number => (typeof bonus === "number" ? bonus : 0);
const dicePart = (bonus: Bonus): PlannedRoll | undefined =>
  typeof bonus === "string" ? rollIn(bonus) : undefined;

export function plannedEffect(effect: Effect, place: EffectPlace): PlannedEffect {
  const isEndless = !effect.turns && !place.repeatSave && !effect.concentration && !effect.endsOnDamage;
  const removesBearer = effect.skip === true && isEndless;
  const fells = effect.fells === true || effect.kills === true;
  const modifiers = Modifiers.of({
    attackBonus: flatPart(effect.attackBonus),
    damageBonus: flatPart(effect.damageBonus),
    saveBonus: flatPart(effect.saves),
    armorClass: effect.armorClass,
    advantage: effect.advantage,
    disadvantage: effect.disadvantage,
    exposed: effect.exposed,
    elusive: effect.elusive,
    skip: effect.skip,
    hitsAreCritical: effect.hitsAreCritical,
    noHealing: effect.noHealing,
    canWait: removesBearer || (effect.skip && effect.endsOnDamage),
    changesRolls:
      [effect.attackBonus, effect.damageBonus, effect.saves].some((bonus) => typeof bonus === "string") ||
      effect.failsSaves !== undefined,
  });
  const damageDice = dicePart(effect.damageBonus);
  const { index, slot, name, key, repeatSave, decorate } = place;
  return {
    index,
    slot,
    name,
    key,
    repeatSave,
    decorate,
    immunity: effect.name === undefined ? undefined : typeKey(effect.name),
    turns: effect.turns ?? 0,
    endsWithTurn: effect.endsWithTurn === true,
    endsOnDamage: effect.endsOnDamage === true,
    needsConcentration: effect.concentration === true,
    modifiers,
    attackDice: dicePart(effect.attackBonus),
    damageDice,
    saveDice: dicePart(effect.saves),
    failsSaves: effect.failsSaves?.map(abilityKey) ?? [],
    resist: effect.resist?.map(typeKey) ?? [],
    tempHealth: rollIn(effect.tempHealth),
    damage: rollIn(effect.damage),
    fells,
    kills: effect.kills === true,
    upTo: effect.upTo ?? Infinity,
    removesBearer,
    repeats: effect.eachTurn !== undefined,
    mayAddDamage:
      decorate !== undefined ||
      fells ||
      effect.damage !== undefined ||
      damageDice !== undefined ||
      modifiers.damageBonus > 0 ||
      modifiers.hitsAreCritical + modifiers.noHealing > 0,
  };
}
