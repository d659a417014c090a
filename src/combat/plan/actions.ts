// A fighter's actions as the turn function reads them: defaults filled in, notation parsed and names looked up.

import { type Chance, chanceValue, parseChance } from "../../dice/chance.js";
import { type Formula, parseDamage } from "../../dice/notation.js";
import { at } from "../../input/checks.js";
import { TRIGGERS } from "../fighter/action-checks.js";
import { capacityOf } from "../fighter/area.js";
import { attackStatsOf } from "../fighter/combatant.js";
import type { ActionStep, Effect, Fighter, OnHit, Save, Survival } from "../fighter/record.js";
import { FALLEN, STABLE, STANDING, type Status } from "../rules/actor.js";
import { type AttackStats, criticalLanding, type Landing } from "../rules/hit.js";
import { FIRST, type Targeting, type TargetingRule } from "../tactics/targeting.js";
import type { Ability } from "./catalog.js";
import type { PlannedEffect } from "./effects.js";
import { type PlannedRoll, rollIn, rollOf } from "./rolls.js";

/** One of the unlike attacks of a step. */
export interface PlannedAttack {
  readonly stats: AttackStats;
  readonly critical: Landing;
  readonly roll: PlannedRoll;
  /** False for one that only gives an effect, and so takes no bonus to damage. */
  readonly dealsDamage: boolean;
}

export interface PlannedSave {
  readonly dc: number;
  readonly ability: Ability;
  readonly half: boolean;
}

/** What happens to a target unless it saves. */
export interface PlannedOutcome {
  readonly save: PlannedSave | undefined;
  readonly damage: PlannedRoll | undefined;
  readonly effect: PlannedEffect | undefined;
}

/** Steps of every kind have the same fields, which keeps the code that reads them fast. */
export interface PlannedStep extends PlannedOutcome {
  readonly kind: "attack" | "save" | "heal" | "aid";
  readonly isForAllies: boolean;
  /** The rule that picks its targets. Without one they are random, unless it `reachesAll`. */
  readonly rule: TargetingRule | undefined;
  readonly reachesAll: boolean;
  /** Whether it is aimed at just one enemy, as most are. */
  readonly isSingle: boolean;
  /** The worst that a fighter can be off, and still be reached by it. */
  readonly worstStatus: Status;
  /** For an area, the most that it holds. */
  readonly maxTargets: number;
  readonly isArea: boolean;
  /** The attacks in the order that they are made. */
  readonly attacks: readonly PlannedAttack[];
  /** Each of them once. They are all made equally often. */
  readonly unlikeAttacks: readonly PlannedAttack[];
  /** The attacks of its whole action. */
  attacksInAction: number;
  readonly onHit: PlannedOutcome | undefined;
  readonly heal: PlannedRoll | undefined;
  readonly below: Chance;
  readonly revives: boolean;
  readonly isOnSelf: boolean;
  readonly isForOthers: boolean;
  /** Above any immunity if it is no spell. */
  readonly spellLevel: number;
}

/** The uses and the recharge of an action, or of a pool of them. */
export interface Counter {
  /** Its place among its fighter's. */
  readonly index: number;
  readonly name: string;
  /** Infinity without a limit. */
  readonly uses: number;
  readonly per: "turn" | "battle" | "rest" | "day";
  /** 0 if it needs none. */
  readonly recharge: number;
}

/**
 * The moments at which an action can be offered. A trigger is answered after the blow that set it off, but for the
 * last six, which change that blow.
 */
export const MOMENTS = [
  "turn",
  "legendary",
  ...TRIGGERS,
  "parry",
  "softenHit",
  "softenDamage",
  "reroll",
  "survive",
  "join",
] as const;

export type Moment = (typeof MOMENTS)[number];

export interface PlannedAction {
  /** Its place in its fighter's list. */
  readonly index: number;
  /** Empty for the plain attack. */
  readonly name: string;
  readonly moment: Moment;
  /** One bit for each slot that it takes. */
  readonly slots: number;
  readonly counter: Counter | undefined;
  /** Whether using it now leaves less of it for later in the day. */
  readonly spendsUses: boolean;
  /** The uses that it spends. */
  readonly cost: number;
  /** The legendary actions that it spends. */
  readonly legendaryCost: number;
  readonly minEnemies: number;
  readonly whenBelow: Chance | undefined;
  readonly chance: Chance | undefined;
  /** The effect that lets its fighter do this on each turn, if that is what it is. */
  readonly grantedBy: PlannedEffect | undefined;
  readonly steps: readonly PlannedStep[];
  /** The effects that its steps can give. */
  readonly effects: readonly PlannedEffect[];
  readonly needsConcentration: boolean;
  readonly isAgainstEnemies: boolean;
  /** Whether it gives an effect in code, which the tactics cannot see into. */
  readonly hasUnknownWorth: boolean;
  /** Whether it costs no use, and no other action of a turn wants its slot. It is then always taken. */
  isUnopposed: boolean;
  /** What it adds to its fighter's armor class against the attack that it answers. */
  readonly armorClass: number;
  readonly reduction: Chance | undefined;
  /** The types of damage that it answers, if not all. */
  readonly by: readonly string[] | undefined;
  readonly passesTo: string | undefined;
  readonly survives: Survival | undefined;
}

/** What compiling a step needs from the plan and from the fighter. */
export interface StepContext {
  readonly fighter: Fighter;
  readonly allowsRevival: boolean;
  targeting(step: ActionStep): Targeting;
  ability(name: string | undefined): Ability;
  effect(effect: Effect, save: PlannedSave | undefined): PlannedEffect;
}

/** More than any side has. */
const EVERYONE = 1 << 20;
const NO_SPELL = 10;
const USUAL_BELOW = parseChance("50%", "below");

/** Of 20 rolls of a d20, about this many hit. */
const USUAL_HITS = 13;

function plannedSave({ dc, ability, half = false }: Save, context: StepContext): PlannedSave {
  return { dc, ability: context.ability(ability), half };
}

function plannedOutcome(outcome: OnHit, context: StepContext): PlannedOutcome {
  const save = outcome.save && plannedSave(outcome.save, context);
  return {
    save,
    damage: rollIn(outcome.damage),
    effect: outcome.effect && context.effect(outcome.effect, save),
  };
}

/** An action's attack has its own aim and bonus, and the fighter's critical hits. */
function unlikeAttacksOf(step: ActionStep, formulas: readonly Formula[], fighter: Fighter): PlannedAttack[] {
  const dealsDamage = step.damage !== undefined;
  const { accuracy, attackBonus, damageBonus } = step;
  const stats = attackStatsOf({
    ...fighter,
    accuracy,
    attackBonus,
    damageBonus: dealsDamage ? damageBonus : 0,
  });
  const critical = criticalLanding(stats);
  const share =
    attackBonus === undefined
      ? stats.critChance && chanceValue(stats.critChance)
      : Math.min(1, (21 - stats.critOn) / USUAL_HITS);
  return formulas.map((formula) => ({
    stats,
    critical,
    roll: rollOf(formula, stats.damageBonus, share === undefined ? undefined : { landing: critical, share }),
    dealsDamage,
  }));
}

function kindOf({ heal, on, save }: ActionStep): PlannedStep["kind"] {
  if (heal !== undefined) return "heal";
  if (on !== undefined) return "aid";
  return save ? "save" : "attack";
}

/** Compiles one step. `formulas` saves parsing its damage again. */
export function plannedStep(
  step: ActionStep,
  context: StepContext,
  formulas?: readonly Formula[],
): PlannedStep {
  const kind = kindOf(step);
  const { save, damage, effect } = plannedOutcome(
    kind === "attack" ? { effect: step.effect } : step,
    context,
  );
  const isForAllies = kind === "heal" || kind === "aid";
  const targeting = isForAllies && step.targets !== "all" ? FIRST : context.targeting(step);
  const unlikeAttacks =
    kind === "attack"
      ? unlikeAttacksOf(step, formulas ?? parseDamage(String(step.damage ?? 0)), context.fighter)
      : [];
  const usualTargets = targeting === "all" ? EVERYONE : (step.maxTargets ?? 1);
  const maxTargets = step.area === undefined ? usualTargets : capacityOf(step.area);
  const revives = context.allowsRevival && step.revives === true;
  return {
    kind,
    isForAllies,
    rule: typeof targeting === "string" ? undefined : targeting,
    reachesAll: targeting === "all",
    isSingle: !isForAllies && maxTargets === 1 && targeting !== "all",
    worstStatus: kind !== "heal" ? STANDING : revives ? FALLEN : STABLE,
    maxTargets,
    isArea: step.area !== undefined,
    attacks: Array.from({ length: (step.attacks ?? 1) * unlikeAttacks.length }, (_, index) =>
      at(unlikeAttacks, index % unlikeAttacks.length),
    ),
    unlikeAttacks,
    attacksInAction: 0,
    onHit: step.onHit && plannedOutcome(step.onHit, context),
    save,
    damage,
    effect,
    heal: rollIn(step.heal),
    below: step.below === undefined ? USUAL_BELOW : parseChance(step.below, "below"),
    revives,
    isOnSelf: step.on === "self",
    isForOthers: step.on === "others",
    spellLevel: step.spellLevel ?? NO_SPELL,
  };
}
