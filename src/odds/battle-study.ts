// A battle's odds for a page that follows every change: a rough answer at once, and then better ones.
import { samplingDice } from "../dice/dice.js";
import { NO_BATTLE_CONTENT } from "../games/battle/content.js";
import type { BattleSetup } from "../games/battle/setup.js";
import { battleReport } from "./battle-odds.js";
import { disagreementOf } from "./disagreement.js";
import { solveByStates } from "./exact/markov-chain.js";
import type { BattleOdds } from "./report/battle-result.js";
import type { CountedSolution } from "./report/counts.js";
import { type GroupOdds, groupedOdds } from "./report/groups.js";
import { type Estimate, estimateOf, type Outcome, type RoundChance } from "./report/result.js";
import { LONGEST_FIGHT, SLICE, sampleBattle } from "./sampling/battle-sample.js";
import { HealthPlayer, type RoundHealth } from "./sampling/health-by-round.js";
import { EnginePlayer } from "./sampling/player.js";
import { QUICK_FIGHTS, sample, sampleSolution, USUAL_SEED } from "./sampling/sample.js";
import { battleScenario, type PlayableFight, playableBattle } from "./scenario.js";
import { attempt, TooMuchWork } from "./work.js";

/** What is known of a battle so far, as plain data. */
export interface BattleStudy
  extends Outcome,
    Estimate,
    Pick<BattleOdds, "anyFalls" | "anyDies" | "wipe" | "lostIn" | "rating"> {
  /** Why the books' rating differs, if it does. */
  readonly disagreement?: string;
  readonly warnings: readonly string[];
  readonly groups: readonly GroupOdds[];
  readonly rounds: readonly RoundChance[];
  readonly health: readonly RoundHealth[];
  /** How many fights `health` rests on. */
  readonly healthFights: number;
}

/** From this many fights on, a sample's 95% interval is within one point either way. */
const SHARP_FIGHTS = 10_000;

/** The sample is reported at each of these sizes. */
const TELLING_FIGHTS = 2500;
const STAGES = [500, TELLING_FIGHTS, SHARP_FIGHTS, QUICK_FIGHTS];

/** A horde's sample is reported after each such effort too, since its stages are far apart. */
const REPORT_EFFORT = 2_000_000;
const MOST_EFFORT = 20_000_000;

/** How many further fights to play for the health of their rounds. Until the chances are sharp, those come first. */
const historiesFor = (fights: number): number => fights / (fights > SHARP_FIGHTS ? 10 : 40);

function exactly(scenario: PlayableFight): CountedSolution | undefined {
  const solution = attempt(() => solveByStates(scenario));
  return solution instanceof TooMuchWork ? undefined : solution;
}

/** Yields ever better studies, with `undefined` for a mere pause. It plays the same fights as `battleOdds`. */
export function* studyBattle(setup: BattleSetup): Generator<BattleStudy | undefined, void> {
  const scenario = battleScenario(setup, NO_BATTLE_CONTENT);
  const exact = exactly(scenario);
  const player = new EnginePlayer(scenario, LONGEST_FIGHT);
  const { counts } = player;
  const healthPlayer = new HealthPlayer(scenario);
  const healthDice = samplingDice("health");
  const keepUp = (): void => {
    while (healthPlayer.counts.fights < historiesFor(counts.fights)) healthPlayer.play(healthDice);
  };
  let reportedAt = 0;
  const solutionSoFar = (): CountedSolution => exact ?? sampleSolution(counts);
  const oddsSoFar = (): BattleOdds => battleReport(scenario, solutionSoFar(), { content: NO_BATTLE_CONTENT });
  let disagreement: string | undefined;
  const report = (): BattleStudy => {
    keepUp();
    reportedAt = player.effort;
    const solution = solutionSoFar();
    const odds = oddsSoFar();
    return {
      ...solution.outcome,
      ...estimateOf(solution),
      anyFalls: odds.anyFalls,
      anyDies: odds.anyDies,
      wipe: odds.wipe,
      rating: odds.rating,
      disagreement,
      warnings: scenario.warnings,
      lostIn: odds.lostIn,
      groups: groupedOdds(odds.fighters()),
      rounds: odds.rounds(),
      health: healthPlayer.rounds(),
      healthFights: healthPlayer.counts.fights,
    };
  };
  for (const fights of STAGES) {
    for (const _ of sample(player, { seed: USUAL_SEED, fights, played: counts.fights, slice: SLICE })) {
      keepUp();
      if (player.effort > MOST_EFFORT) return yield report();
      yield player.effort - reportedAt > REPORT_EFFORT ? report() : undefined;
    }
    if (fights === TELLING_FIGHTS)
      disagreement = yield* disagreementOf(setup, NO_BATTLE_CONTENT, oddsSoFar());
    yield report();
  }
}

/** The party's chance alone, from at most this many fights. It pauses as `studyBattle` does. */
export function* estimateBattle(setup: BattleSetup, fights = QUICK_FIGHTS): Generator<undefined, Estimate> {
  const scenario = playableBattle(setup, NO_BATTLE_CONTENT);
  const exact = exactly(scenario);
  if (exact) return estimateOf(exact);
  return estimateOf(sampleSolution(yield* sampleBattle(scenario, fights)));
}
