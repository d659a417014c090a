import { type BattleContent, battleContentOf } from "../games/battle/content.js";
import type { BattleSetup } from "../games/battle/setup.js";
import { checkOptions } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { disagreementOf } from "./disagreement.js";
import { BattleReport } from "./report/battle-report.js";
import type { BattleOdds, Sensitivity } from "./report/battle-result.js";
import type { CountedSolution } from "./report/counts.js";
import { type Estimate, estimateOf, once } from "./report/result.js";
import { exampleSeeds } from "./sampling/example-seeds.js";
import {
  checkSampleOptions,
  FEWEST_TELLING,
  QUICK_EFFORT,
  QUICK_FIGHTS,
  type QuickOptions,
  type SampleOptions,
  type Sharpness,
} from "./sampling/sample.js";
import { type BattleScenario, battleScenario, playableBattle } from "./scenario.js";
import { solveOrSample } from "./solve.js";
import { CHANGES } from "./what-if.js";
import { finished, TooMuchWork } from "./work.js";

/** What the odds of a battle need besides its set-up. */
export interface BattleOptions extends SampleOptions {
  /** The targeting rules and effects, written in code, that its records name. */
  readonly content?: Partial<BattleContent>;
}

type CheckedOptions = QuickOptions & { readonly content: BattleContent };

/** A long battle is sampled until its chance is known within a point, and often enough to show its rare ends. */
const SHARP: Sharpness = { within: 0.01, fights: 2000, longerThan: QUICK_EFFORT / QUICK_FIGHTS };

/** The chance with one assumption changed is only compared, and so has a smaller sample. */
const SIDE_SHARP: Sharpness = { within: 0.025, fights: 300, longerThan: 0 };
const SIDE_EFFORT = QUICK_EFFORT / 12;

/** A battle's solution as callers see it. `options` are for the further questions that they may ask. */
export function battleReport(
  scenario: BattleScenario,
  solution: CountedSolution,
  options: CheckedOptions,
): BattleOdds {
  const { setup } = scenario;
  const chanceOf = (other: BattleSetup): Estimate => {
    if (other === setup) return estimateOf(solution);
    const { counts, effort = 0 } = solution;
    const leastEffort = (FEWEST_TELLING * effort) / counts.fights;
    if (options.fights === undefined && leastEffort > QUICK_EFFORT)
      throw new TooMuchWork(
        "This battle is too long to be sampled again in other ways. Give a number of fights.",
      );
    const side = { sharp: SIDE_SHARP, mostEffort: Math.max(SIDE_EFFORT, leastEffort) };
    const sample = options.fights === undefined ? { ...options, ...side } : options;
    return estimateOf(solveOrSample(playableBattle(other, options.content), sample));
  };
  const chanceIf = (change: keyof Sensitivity): (() => Estimate) =>
    once(() => chanceOf(CHANGES[change](setup)));
  const partyFirst = chanceIf("partyFirst");
  const enemiesFirst = chanceIf("enemiesFirst");
  const subject = {
    ...scenario,
    leads: undefined,
    chanceWhen: (leads: boolean) => (leads ? partyFirst() : enemiesFirst()),
    fraction(): string {
      throw new InputError("A battle has no exact fraction. Only a duel or a raid of plain attacks has one.");
    },
    sensitivity: () => ({
      enemiesFocus: chanceIf("enemiesFocus")(),
      enemiesSpread: chanceIf("enemiesSpread")(),
      partyFirst: partyFirst(),
      enemiesFirst: enemiesFirst(),
      partySurprised: chanceIf("partySurprised")(),
      enemiesSurprised: chanceIf("enemiesSurprised")(),
      spread: chanceIf("spread")(),
      packed: chanceIf("packed")(),
    }),
    seeds: () => exampleSeeds(scenario, solution.outcome),
    disagreement: (odds: BattleOdds) => finished(disagreementOf(setup, options.content, odds)),
  };
  return new BattleReport(subject, solution);
}

/** `battleOdds`, for options that have been checked. */
export function oddsOfBattle(setup: BattleSetup, given: BattleOptions & QuickOptions): BattleOdds {
  const options = { sharp: SHARP, ...given, content: battleContentOf(given.content) };
  const scenario = battleScenario(setup, options.content);
  return battleReport(scenario, solveOrSample(scenario, options), options);
}

/** The odds of a battle, or of a series. Only a very small one is solved exactly: the rest are sampled, as `method` says. */
export function battleOdds(setup: BattleSetup, options: BattleOptions = {}): BattleOdds {
  checkOptions(options, "battleOdds({ party, enemies }, { fights: 5000 })", ["content", "fights", "seed"]);
  checkSampleOptions(options);
  return oddsOfBattle(setup, options);
}
