import { overriddenMethod } from "../../avenger/overrides.js";
import { type Seed, seededDice } from "../../dice/dice.js";
import { type BattleContent, battleContentOf } from "../../games/battle/content.js";
import type { BattleSetup, FirstTurn } from "../../games/battle/setup.js";
import { startDuel } from "../../games/duel/rules.js";
import type { RaidContent } from "../../games/raid/items.js";
import type { RaidSide } from "../../games/raid/state.js";
import { checkOptions } from "../../input/checks.js";
import { battleReport } from "../battle-odds.js";
import {
  type AnyContent,
  type AnyFight,
  type DuelFight,
  type Fight,
  type ForAnyFight,
  type ForBattle,
  isBattle,
  isRaid,
  namedDuel,
  namedRaid,
  startRaid,
  withFirst,
} from "../fights.js";
import { JOB_OPTIONS, type JobOptions, type Progress, runJob } from "../job.js";
import type { BattleOdds } from "../report/battle-result.js";
import type { Counts } from "../report/counts.js";
import { Report } from "../report/report.js";
import type { Findings } from "../report/result.js";
import { battleScenario, duelTerms, type PlayableFight, playableDuel, raidScenario } from "../scenario.js";
import { AvengerPlayer } from "./avenger-player.js";
import { EnginePlayer, type FightPlayer } from "./player.js";
import {
  checkFights,
  LONGEST_LIMITED_FIGHT,
  type SamplePlan,
  sample,
  sampleAtOnce,
  sampleSolution,
  USUAL_SEED,
} from "./sample.js";

/** How a fight is simulated. */
export interface SimulateOptions extends JobOptions {
  /** How many fights to play, up to a billion. The default is 100,000, or as many as take about five seconds. */
  readonly fights?: number;
  /** The same seed gives the same result, on any number of threads. The default is fixed. */
  readonly seed?: Seed;
  /** What a raid's attacks, defenses and layers refer to. The default is the stock content. */
  readonly content?: RaidContent;
  /** Who moves first in a raid or a battle, in place of the fight's own `first`. */
  readonly first?: RaidSide | FirstTurn;
}

/** Refuses options that `simulate` does not know. `more` are those of the host. */
export function checkSimulateOptions(options: unknown, more: readonly string[] = []): void {
  const known = ["fights", "seed", "first", "content", ...JOB_OPTIONS, ...more];
  checkOptions(options, "simulate({ party, enemies }, { fights: 5000 })", known);
}

/** A fight that is checked and ready to be played many times. */
export interface Simulation {
  readonly player: FightPlayer;
  /** The fight as plain data for another thread, unless a fighter's own code takes part. */
  readonly portable: AnyFight | undefined;
  /** What the engine plays, on the same condition. */
  readonly playable: PlayableFight | undefined;
  report(counts: Counts): Findings;
}

const USUAL_FIGHTS = 100_000;
const USUAL_EFFORT = 60_000_000;
const TRIAL = { seed: "trial", fights: 20 };
const TRIAL_EFFORT = 200_000;

/** The effort of one fight, judged by a few. Refuses one past `longestFight`. */
export function effortOfAFight({ playable }: Simulation, longestFight = Infinity): number {
  if (!playable) return 0;
  const player = new EnginePlayer(playable, longestFight);
  const { fights } = sampleAtOnce(player, TRIAL, ({ effort }) => effort > TRIAL_EFFORT);
  return player.effort / fights;
}

/** The size and the seed of a sample, checked. The size is fixed beforehand, so that it is the same on any threads. */
export function samplePlanOf(
  simulation: Simulation,
  { fights, seed = USUAL_SEED }: ForAnyFight<SimulateOptions>,
): SamplePlan {
  seededDice(seed);
  if (fights !== undefined) return { fights: checkFights(fights), seed };
  const affordable = Math.floor(USUAL_EFFORT / effortOfAFight(simulation, LONGEST_LIMITED_FIGHT));
  return { fights: Math.min(USUAL_FIGHTS, affordable), seed };
}

function duelSimulation(fight: DuelFight): Simulation {
  const setup = namedDuel(fight);
  const { state } = startDuel(setup);
  const hasCode = [fight.first, fight.second].some(overriddenMethod);
  return {
    player: hasCode
      ? new AvengerPlayer(state, fight.first, fight.second)
      : new EnginePlayer(playableDuel(state.fighters)),
    portable: hasCode ? undefined : setup,
    playable: hasCode ? undefined : playableDuel(state.fighters),
    report: (counts) => new Report(duelTerms(state.fighters), sampleSolution(counts)),
  };
}

/** Checks a fight by its game's own rules. */
export function simulationOf(fight: AnyFight, given: AnyContent | undefined, seed: Seed): Simulation {
  if (isBattle(fight)) {
    const content = battleContentOf(given as Partial<BattleContent> | undefined);
    const scenario = battleScenario(fight, content);
    return {
      player: new EnginePlayer(scenario),
      portable: scenario.setup,
      playable: scenario,
      report: (counts) => battleReport(scenario, sampleSolution(counts), { content, seed }),
    };
  }
  if (!isRaid(fight)) return duelSimulation(fight);
  const { raid, state } = startRaid(fight, given as RaidContent | undefined);
  const scenario = raidScenario(raid, state);
  return {
    player: new EnginePlayer(scenario),
    portable: namedRaid(fight),
    playable: scenario,
    report: (counts) => new Report(scenario, sampleSolution(counts)),
  };
}

function* slices({ player, report }: Simulation, plan: SamplePlan): Generator<Progress, Findings> {
  for (const _ of sample(player, plan)) yield { done: player.counts.fights, total: plan.fights };
  yield { done: plan.fights, total: plan.fights };
  return report(player.counts);
}

/** Plays a battle many times, in the calling thread. */
export function simulate(battle: BattleSetup, options?: ForBattle<SimulateOptions>): Promise<BattleOdds>;
/** Plays the real game many times, in the calling thread, for what the exact method cannot see. */
export function simulate(fight: Fight, options?: SimulateOptions): Promise<Findings>;
export function simulate(fight: AnyFight, options?: ForAnyFight<SimulateOptions>): Promise<Findings> {
  return simulateAny(fight, options);
}

/** `simulate`, for a caller that does not know which game it has. */
export async function simulateAny(
  fight: AnyFight,
  options: ForAnyFight<SimulateOptions> = {},
): Promise<Findings> {
  checkSimulateOptions(options);
  const simulation = simulationOf(
    withFirst(fight, options.first),
    options.content,
    options.seed ?? USUAL_SEED,
  );
  return runJob(slices(simulation, samplePlanOf(simulation, options)), options);
}
