import { actionsOf } from "../combat/action.js";
import type { ActionStep } from "../combat/record.js";
import { type BattleContent, battleContentOf } from "../games/battle/content.js";
import { type BattleEntry, type BattleSetup, sidesOf, withSides } from "../games/battle/setup.js";
import { checkFields } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { solveByStates } from "./exact/markov-chain.js";
import { BattleReport } from "./report/battle-report.js";
import type { BattleOdds } from "./report/battle-result.js";
import type { CountedSolution } from "./report/counts.js";
import { type Estimate, estimateOf, once } from "./report/result.js";
import { exampleSeeds } from "./sampling/example-seeds.js";
import { checkSampleOptions, type QuickOptions, quickSample, type SampleOptions } from "./sampling/sample.js";
import { type BattleScenario, battleScenario } from "./scenario.js";
import { orElse } from "./work.js";

/** What the odds of a battle need besides its set-up. */
export interface BattleOptions extends SampleOptions {
  /** The targeting rules and effects, written in code, that its records name. */
  readonly content?: Partial<BattleContent>;
}

type CheckedOptions = QuickOptions & { readonly content: BattleContent };

function solve(scenario: BattleScenario, options: QuickOptions): CountedSolution {
  return orElse(
    () => solveByStates(scenario),
    () => quickSample(scenario, options),
  );
}

/** An entry that aims everything by one rule. What hits everyone, or is meant for allies, has nobody to pick. */
function aiming(entry: BattleEntry, rule: "weakest" | "random"): BattleEntry {
  const hitsAll = entry.targets === "all";
  const aimed = <Step extends ActionStep>(step: Step): Step =>
    step.targets === undefined || step.targets === "all" ? step : { ...step, targets: rule };
  const actions = actionsOf(entry).map((action) => ({ ...aimed(action), also: action.also?.map(aimed) }));
  return { ...entry, targets: hitsAll ? "all" : rule, actions };
}

/** The set-up with all its enemies aiming by one rule. */
function withEnemiesAiming(setup: BattleSetup, rule: "weakest" | "random"): BattleSetup {
  const sides = sidesOf(setup).map((entries, side) =>
    side === 0 ? entries : entries.map((entry) => aiming(entry, rule)),
  );
  return withSides(setup, sides);
}

/** A battle's solution as callers see it. `options` are for the further questions that they may ask. */
export function battleReport(
  scenario: BattleScenario,
  solution: CountedSolution,
  options: CheckedOptions,
): BattleOdds {
  const { setup } = scenario;
  const chanceOf = (other: BattleSetup): Estimate =>
    estimateOf(solve(battleScenario(other, options.content), options));
  const chanceIfFirst = (first: "party" | "enemies"): (() => Estimate) =>
    once(() => (first === setup.first ? estimateOf(solution) : chanceOf({ ...setup, first })));
  const partyFirst = chanceIfFirst("party");
  const enemiesFirst = chanceIfFirst("enemies");
  const subject = {
    ...scenario,
    leads: undefined,
    chanceWhen: (leads: boolean) => (leads ? partyFirst() : enemiesFirst()),
    fraction(): string {
      throw new InputError("A battle has no exact fraction. Only a duel or a raid of plain attacks has one.");
    },
    sensitivity: () => ({
      enemiesFocus: chanceOf(withEnemiesAiming(setup, "weakest")),
      enemiesSpread: chanceOf(withEnemiesAiming(setup, "random")),
      partyFirst: partyFirst(),
      enemiesFirst: enemiesFirst(),
    }),
    seeds: () => exampleSeeds(scenario, solution.outcome),
  };
  return new BattleReport(subject, solution);
}

/** `battleOdds`, for options that have been checked. */
export function oddsOfBattle(setup: BattleSetup, given: BattleOptions & QuickOptions): BattleOdds {
  const options = { ...given, content: battleContentOf(given.content) };
  const scenario = battleScenario(setup, options.content);
  return battleReport(scenario, solve(scenario, options), options);
}

/** The odds of a battle, or of a series. Only a very small one is solved exactly: the rest are sampled, as `method` says. */
export function battleOdds(setup: BattleSetup, options: BattleOptions = {}): BattleOdds {
  checkFields(options, "battleOdds's options object", ["content", "fights", "seed"]);
  checkSampleOptions(options);
  return oddsOfBattle(setup, options);
}
