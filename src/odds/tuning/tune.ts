import { parseChance } from "../../dice/chance.js";
import type { Fight } from "../fights.js";
import { type JobOptions, type Progress, runJob } from "../job.js";
import { formatChance } from "../report/format.js";
import type { Estimate } from "../report/result.js";
import { attempt, TooMuchWork } from "../work.js";
import {
  type Dial,
  dialOf,
  type Stat,
  type StatOdds,
  type StatOptions,
  statOddsOf,
  statText,
} from "./tunable-stat.js";

/** What to tune, and to what end. */
export interface TuneOptions extends StatOptions, JobOptions {
  /** The wanted chance of the first duellist, or of the party: `50%`, `0.5` or `1/2`. */
  readonly target: string | number;
}

/** The value of a stat that comes nearest a target. `win` is the chance there, or the nearest that was found. */
export interface Tuning extends Estimate {
  readonly stat: Stat;
  readonly who: string;
  readonly target: number;
  /** Null when the target lies beyond all that the stat can do. */
  readonly value: number | null;
  /** Why there is no value. */
  readonly reason?: string;
  /** The next value down and the next value up, where the stat has them. */
  readonly neighbours: readonly StatOdds[];
  readonly assumptions: readonly string[];
}

/** How often the search shortens a stride that passed the limit on work, before it gives up. */
const RETREATS = 3;

function* search(dial: Dial, stat: Stat, target: number): Generator<Progress, Tuning> {
  const { who, lowest, highest } = dial;
  const start = dial.oddsAt(dial.valueAt(dial.notch));
  const points = new Map([[dial.notch, statOddsOf(dial.valueAt(dial.notch), start)]]);
  const pointAt = (notch: number): StatOdds => {
    const value = dial.valueAt(notch);
    const point = points.get(notch) ?? statOddsOf(value, dial.oddsAt(value));
    points.set(notch, point);
    return point;
  };
  const progress = (gap: number): Progress => ({
    done: points.size,
    total: points.size + gap.toString(2).length,
  });
  const answer = { stat, who, target, assumptions: start.assumptions };

  // More of a stat never harms its owner, so the target lies one way: stride out past it, then halve the gap.
  const rising = Math.sign(target - start.win);
  const direction = rising * dial.sign;
  const isShort = (point: StatOdds): boolean => rising * (target - point.win) > 0;
  const end = direction > 0 ? highest : lowest;
  const failure = (notch: number, reason: string): Tuning => ({
    ...answer,
    ...pointAt(notch),
    value: null,
    reason,
    neighbours: [],
  });
  let [short, past] = [dial.notch, dial.notch];
  for (let stride = Math.ceil(Math.abs(short) / 4) || 1, retreats = 0; isShort(pointAt(past)); ) {
    short = past;
    const nearest = formatChance(pointAt(short).win, pointAt(short));
    if (short === end) {
      const extreme = `${direction > 0 ? "highest" : "lowest"} ${stat}, ${statText(stat, dial.valueAt(end))}`;
      const verb = end !== dial.notch && pointAt(end).win === start.win ? "is still" : "is";
      return failure(end, `Even with ${who} at the ${extreme}, the chance ${verb} ${nearest}.`);
    }
    const next = short + direction * Math.min(stride, Math.abs(end - short));
    if (!(attempt(() => pointAt(next)) instanceof TooMuchWork))
      [past, stride] = [next, retreats ? stride : 2 * stride];
    else if (++retreats <= RETREATS) stride = Math.ceil(stride / 2);
    else {
      const reached = `${stat} ${statText(stat, dial.valueAt(short))}`;
      return failure(
        short,
        `With ${who} at ${reached} the chance is ${nearest}, and going on would pass the limit on work.`,
      );
    }
    yield progress(stride);
  }
  while (Math.abs(past - short) > 1) {
    const middle = Math.floor((short + past) / 2);
    if (isShort(pointAt(middle))) short = middle;
    else past = middle;
    yield progress(Math.abs(past - short));
  }

  const miss = (notch: number): number => Math.abs(pointAt(notch).win - target);
  const best = miss(short) < miss(past) ? short : past;
  const neighbours = [best - 1, best + 1]
    .filter((notch) => notch >= lowest && notch <= highest)
    .flatMap((notch) => (attempt(() => pointAt(notch)) instanceof TooMuchWork ? [] : [pointAt(notch)]));
  return { ...answer, ...pointAt(best), neighbours };
}

/** Finds the value of one stat that brings the chance of the first duellist, or of the party, nearest a target. */
export async function tune(fight: Fight, options: TuneOptions): Promise<Tuning> {
  const dial = dialOf(fight, options);
  const { numerator, denominator } = parseChance(options.target, "target");
  return runJob(search(dial, options.stat, numerator / denominator), options);
}
