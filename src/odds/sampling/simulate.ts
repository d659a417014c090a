import { type Seed, seededDice } from "../../dice/dice.js";
import { overriddenMethod } from "../../games/duel/overrides.js";
import { startDuel } from "../../games/duel/rules.js";
import type { RaidContent } from "../../games/raid/items.js";
import {
  duelAssumptions,
  type Fight,
  isRaid,
  namedDuel,
  namedRaid,
  raidAssumptions,
  startRaid,
} from "../fights.js";
import { type JobOptions, type Progress, runJob } from "../job.js";
import { type Cast, Report } from "../report/report.js";
import type { Findings } from "../report/result.js";
import { scriptedPlayer } from "./avenger-player.js";
import { duelPlayer, type FightPlayer, raidPlayer } from "./players.js";
import { checkFights, noCounts, playFights, sampleSolution, USUAL_SEED } from "./sample.js";

/** How a fight is simulated. */
export interface SimulateOptions extends JobOptions {
  /** How many fights to play, up to a billion. The default is 100,000. */
  readonly fights?: number;
  /** The same seed gives the same result, on any number of threads. The default is fixed. */
  readonly seed?: Seed;
  /** What a raid's attacks, defenses and layers refer to. The default is the classic content. */
  readonly content?: RaidContent;
}

/** A fight that is checked and ready to be played many times. */
export interface Trial extends Cast {
  readonly player: FightPlayer;
  /** The fight as plain data for another thread, unless a fighter's own code takes part. */
  readonly portable: Fight | undefined;
}

/** The size and the seed of a sample, checked. */
export function planOf({ fights = 100_000, seed = USUAL_SEED }: SimulateOptions): {
  fights: number;
  seed: Seed;
} {
  seededDice(seed);
  return { fights: checkFights(fights), seed };
}

/** Checks a fight by its game's own rules. */
export function trialOf(fight: Fight, content: RaidContent | undefined): Trial {
  if (isRaid(fight)) {
    const { raid, state } = startRaid(fight, content);
    return {
      names: [...state.party, state.boss].map(({ name }) => name),
      assumptions: raidAssumptions(state.boss.combatant, state.first),
      player: raidPlayer(raid, state),
      portable: namedRaid(fight),
    };
  }
  const setup = namedDuel(fight);
  const { state } = startDuel(setup);
  const isScripted = [fight.first, fight.second].some(overriddenMethod);
  return {
    names: [setup.first.name, setup.second.name],
    assumptions: duelAssumptions(setup.first.name),
    player: isScripted ? scriptedPlayer(state, fight.first, fight.second) : duelPlayer(state),
    portable: isScripted ? undefined : setup,
  };
}

function* slices(trial: Trial, plan: ReturnType<typeof planOf>): Generator<Progress, Findings> {
  const counts = noCounts();
  for (const _ of playFights(trial.player, plan, counts)) yield { done: counts.fights, total: plan.fights };
  yield { done: plan.fights, total: plan.fights };
  return new Report(trial, sampleSolution(counts));
}

/** Plays the real game many times, in the calling thread, for what the exact method cannot see. */
export async function simulate(fight: Fight, options: SimulateOptions = {}): Promise<Findings> {
  return runJob(slices(trialOf(fight, options.content), planOf(options)), options);
}
