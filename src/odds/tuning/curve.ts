import type { AnyFight } from "../fights.js";
import { type JobOptions, type Progress, runJob } from "../job.js";
import { attempt, TooMuchWork } from "../work.js";
import type { Stat } from "./stats.js";
import {
  type StatOdds,
  type StatOptions,
  statOddsOf,
  type TunableStat,
  tunableStatOf,
} from "./tunable-stat.js";

/** Which curve to draw. */
export interface CurveOptions extends StatOptions, JobOptions {
  readonly values: readonly number[];
}

/** The chance of winning against one stat. */
export interface Curve {
  readonly stat: Stat;
  readonly who: string;
  /** A value whose odds would pass the limit on work is left out. */
  readonly points: readonly StatOdds[];
}

function* slices(tunable: TunableStat, { stat, values }: CurveOptions): Generator<Progress, Curve> {
  const points: StatOdds[] = [];
  let refusal: TooMuchWork | undefined;
  for (const [index, value] of values.entries()) {
    const odds = attempt(() => tunable.oddsAt(value));
    if (odds instanceof TooMuchWork) refusal = odds;
    else points.push(statOddsOf(value, odds));
    yield { done: index + 1, total: values.length };
  }
  if (refusal && points.length === 0) throw refusal;
  return { stat, who: tunable.who, points };
}

/** The chance of the first duellist, or of the party, as one stat varies. */
export async function oddsCurve(fight: AnyFight, options: CurveOptions): Promise<Curve> {
  return runJob(slices(tunableStatOf(fight, options), options), options);
}
