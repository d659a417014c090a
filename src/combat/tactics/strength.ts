// What a fighter can do in a usual round, whoever it meets. The tactics weigh effects and limited uses against this.
import { chanceValue } from "../../dice/chance.js";
import { clamp, sumOver } from "../../input/values.js";
import type { PlannedAction, PlannedAttack, PlannedOutcome, PlannedStep } from "../plan/actions.js";
import type { Profile } from "../plan/profile.js";
import type { PlannedRoll } from "../plan/rolls.js";
import { chanceToReach, D20, lowestHitOf } from "../rules/hit.js";

export interface Strength {
  /** The damage that it deals in a round. It is a multiple of 1/64, so a side's total is the same in any order. */
  readonly threat: number;
  /** The hits that it lands in a round. */
  readonly hits: number;
  /** The damage that free actions add to each of its hits, on average. */
  readonly joinedDamage: number;
  /** The share of its threat that needs a roll to hit. */
  readonly aimedShare: number;
  readonly damageTypes: readonly string[];
  /** For each action, the damage or the healing of a use that nothing wastes. */
  readonly potentials: readonly number[];
}

/** What is usual among those whom a fighter meets. No blow counts for more than the `health` of the toughest. */
export interface UsualFoe {
  readonly armorClass: number;
  readonly health: number;
}

const THREAT_STEPS = 64;
const USUAL_FAILURE = 0.55;
const USUAL_CROWD = 2;
/** How much of its lead over the free actions a limited one adds to an average round. */
const SHARE_OF_ROUNDS = 0.4;

function hitChance({ stats: { attackBonus, accuracy, critOn } }: PlannedAttack, armorClass: number): number {
  if (attackBonus === undefined) return accuracy ? chanceValue(accuracy) : 1;
  return chanceToReach(lowestHitOf(attackBonus, armorClass, critOn), D20, undefined);
}

function outcomeDamage(outcome: PlannedOutcome | undefined, { health }: UsualFoe): number {
  const { save, damage, effect } = outcome ?? {};
  const failure = save ? USUAL_FAILURE : 1;
  const instant = Math.min(health, damage?.average ?? 0) * (save?.half ? (1 + failure) / 2 : failure);
  return instant + failure * (effect?.fells ? Math.min(health, effect.upTo) : (effect?.damage?.average ?? 0));
}

function stepDamage(step: PlannedStep, foe: UsualFoe): number {
  if (step.isForAllies) return 0;
  const ofAttack = (attack: PlannedAttack): number =>
    hitChance(attack, foe.armorClass) *
    (clamp(attack.roll.average, 0, foe.health) + outcomeDamage(step.onHit, foe));
  return (
    Math.min(USUAL_CROWD, step.maxTargets) * (outcomeDamage(step, foe) + sumOver(step.attacks, ofAttack))
  );
}

const isFree = (action: PlannedAction): boolean => !action.spendsUses && !action.counter?.recharge;

/** Every roll of damage in a step. */
export function rollsOf({ unlikeAttacks, damage, effect, onHit, isForAllies }: PlannedStep): PlannedRoll[] {
  const lasting = isForAllies ? [effect?.damageDice] : [effect?.damage, onHit?.effect?.damage];
  const rolls = [...unlikeAttacks.map(({ roll }) => roll), damage, onHit?.damage, ...lasting];
  return rolls.filter((roll) => roll !== undefined);
}

/** The damage of a usual round, from that of each action and the number of hits that free ones can join. */
function roundDamage(
  { actionsAt, legendaryActions }: Profile,
  damageOf: (action: PlannedAction) => number,
  joined: number,
): number {
  const usualBest = (options: readonly PlannedAction[]): number => {
    const free = Math.max(0, ...options.filter(isFree).map(damageOf));
    return free + SHARE_OF_ROUNDS * (Math.max(0, ...options.map(damageOf)) - free);
  };
  const lowestSlot = ({ slots }: PlannedAction): number => slots & -slots;
  const ownTurn = actionsAt.turn.filter(({ grantedBy }) => !grantedBy);
  const ofTurn = sumOver([...new Set(ownTurn.map(lowestSlot))], (slot) =>
    usualBest(ownTurn.filter((action) => lowestSlot(action) === slot)),
  );
  return ofTurn + joined + legendaryActions * usualBest(actionsAt.legendary);
}

const isAimed = ({ attacks: [attack] }: PlannedStep): boolean => attack?.stats.attackBonus !== undefined;

export function strengthOf(profile: Profile, foe: UsualFoe): Strength {
  const { actions, actionsAt } = profile;
  const damageOfSteps = (steps: readonly PlannedStep[]): number =>
    sumOver(steps, (step) => stepDamage(step, foe));
  const damageOf = ({ steps }: PlannedAction): number => damageOfSteps(steps);
  const hitsOf = ({ steps }: PlannedAction): number =>
    sumOver(steps, ({ attacks }) => sumOver(attacks, (attack) => hitChance(attack, foe.armorClass)));
  const hits = Math.max(
    0,
    ...actionsAt.turn.filter((action) => isFree(action) && !action.grantedBy).map(hitsOf),
  );
  const joined = sumOver(
    actionsAt.join.filter(isFree),
    (action) => damageOf(action) * (action.counter || action.slots ? Math.min(1, hits) : hits),
  );
  const threat = roundDamage(profile, damageOf, joined);
  const aimed = roundDamage(profile, ({ steps }) => damageOfSteps(steps.filter(isAimed)), joined);
  const steps = actions.flatMap((action) => action.steps);
  return {
    threat: Math.max(1, Math.round(THREAT_STEPS * threat)) / THREAT_STEPS,
    hits,
    joinedDamage: hits > 0 ? joined / hits : 0,
    aimedShare: threat > 0 && steps.some(isAimed) ? aimed / threat : 0,
    damageTypes: steps.flatMap(rollsOf).flatMap(({ formula }) => formula.parts.map(({ type }) => type)),
    potentials: actions.map(
      (action) => damageOf(action) + sumOver(action.steps, ({ heal }) => heal?.average ?? 0),
    ),
  };
}
