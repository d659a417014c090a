// A duel, a raid and a battle in the one form that the sampler and the general exact solver take.
import type { DiceSource } from "../combat/chance/source.js";
import { type Combatant, plainHits } from "../combat/fighter/combatant.js";
import { fightNotes } from "../combat/fighter/notes.js";
import type { Plan } from "../combat/plan/plan.js";
import { Combat } from "../combat/rules/combat.js";
import { highestHit } from "../combat/rules/hit.js";
import type { TurnOrder } from "../combat/rules/rounds.js";
import { warningsOf } from "../combat/tactics/warnings.js";
import { type CompiledBattle, compileBattle } from "../games/battle/combat.js";
import type { BattleContent } from "../games/battle/content.js";
import { battleNotes } from "../games/battle/notes.js";
import type { BattleSetup } from "../games/battle/setup.js";
import { duelOrder, duelPlan } from "../games/duel/combat.js";
import { raidOrder, raidPlan } from "../games/raid/combat.js";
import type { Raid } from "../games/raid/rules.js";
import type { RaidState } from "../games/raid/state.js";
import { battleAssumptions, duelAssumptions, raidAssumptions } from "./assumptions.js";

/** A fight that is compiled for the engine. */
export interface PlayableFight {
  readonly plan: Plan;
  readonly order: TurnOrder;
  /** A new engine for it, with any code of the game's own in it. */
  combat(source: DiceSource): Combat;
}

/** What an answer says about the fight that it is for. */
export interface Terms {
  /** In the plan's order. */
  readonly names: readonly string[];
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

/** A fight that has been checked, and is ready to be sampled or solved. */
export type Scenario = PlayableFight & Terms;

/** `mover` is the one who strikes first. The first of the pair is still the one whose chance `win` is. */
export function playableDuel(pair: readonly [Combatant, Combatant], mover: 0 | 1 = 0): PlayableFight {
  const plan = duelPlan(pair);
  return { plan, order: duelOrder(plan, mover), combat: (source) => new Combat(plan, source) };
}

/** Whether all that a fighter has is a plain attack that can hurt another. */
const isStraight = (attacker: Combatant, target: Combatant): boolean =>
  attacker.isPlain && plainHits(attacker, target).some((hit) => highestHit(hit) > 0);

/** Apart from the scenario, because the closed-form odds need no plan. */
export function duelTerms(pair: readonly [Combatant, Combatant]): Terms {
  const [first, second] = pair;
  return {
    names: [first.name || "First", second.name || "Second"],
    assumptions: duelAssumptions(first.name || "First", pair),
    warnings: isStraight(first, second) && isStraight(second, first) ? [] : warningsOf(duelPlan(pair)),
    notes: fightNotes([first.record], [second.record]),
  };
}

/** A raid at its start. */
export function raidScenario(raid: Raid, state: RaidState): Scenario {
  const party = state.party.map(({ combatant }) => combatant);
  const boss = state.boss.combatant;
  const plan = raidPlan(party, boss);
  return {
    names: [...party, boss].map(({ name }) => name),
    assumptions: raidAssumptions(party, boss, state.first),
    warnings: warningsOf(plan),
    notes: fightNotes(
      party.map(({ record }) => record),
      [boss.record],
    ),
    plan,
    order: raidOrder(plan, state.first),
    combat: (source) => raid.combat(state, source),
  };
}

export function playableBattle(given: BattleSetup, content: BattleContent): PlayableFight & CompiledBattle {
  const battle = compileBattle(given, content);
  return { ...battle, combat: (source) => new Combat(battle.plan, source) };
}

/** A battle's scenario keeps a copy of its set-up, to ask about it in other ways. */
export type BattleScenario = Scenario & { readonly setup: BattleSetup };

export function battleScenario(given: BattleSetup, content: BattleContent): BattleScenario {
  const battle = playableBattle(given, content);
  const { plan, setup } = battle;
  return {
    ...battle,
    names: plan.fighters.map(({ name }) => name),
    assumptions: battleAssumptions(setup),
    warnings: warningsOf(plan),
    notes: battleNotes(setup),
  };
}
