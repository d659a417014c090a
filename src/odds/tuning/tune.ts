// More of a stat moves the chance one way only, so the search strides out past the target and then halves the gap.
import { chanceValue, parseChance } from "../../dice/chance.js";
import type { BattleSetup } from "../../games/battle/setup.js";
import type { AnyFight, Fight, ForAnyFight, ForBattle } from "../fights.js";
import { type JobOptions, type Progress, runJob } from "../job.js";
import { formatChance } from "../report/format.js";
import type { Estimate, Odds } from "../report/result.js";
import { attempt, TooMuchWork } from "../work.js";
import { type Stat, statText } from "./stats.js";
import {
  type StatOdds,
  type StatOptions,
  statOddsOf,
  type TunableStat,
  tunableStatOf,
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
  /** The action whose stat it is, if it is an action's. */
  readonly action?: string;
  readonly target: number;
  /** Null when the target lies beyond all that the stat can do. */
  readonly value: number | null;
  /** Why there is no value. */
  readonly reason?: string;
  /** The next value down and the next value up, where the stat has them. */
  readonly neighbours: readonly StatOdds[];
  readonly assumptions: readonly string[];
  /** What looks like a slip in the records. */
  readonly notes?: readonly string[];
}

/** How often the search shortens a stride that passed the limit on work, before it gives up. */
const RETREATS = 3;

/** The odds at each step, worked out once. */
class Points {
  readonly #rough = new Map<number, Odds>();
  readonly #full = new Map<number, Odds>();

  constructor(
    private readonly tunable: TunableStat,
    private readonly target: number,
  ) {}

  get count(): number {
    return this.#rough.size;
  }

  /** Good enough to tell on which side of the target a step lies. Far from it, that takes a very small sample. */
  rough(step: number): Odds {
    const odds = this.#rough.get(step) ?? this.tunable.oddsAt(this.tunable.valueAt(step), this.target);
    this.#rough.set(step, odds);
    return odds;
  }

  full(step: number): StatOdds {
    const value = this.tunable.valueAt(step);
    const rough = this.#rough.get(step);
    const odds = this.#full.get(step) ?? (rough?.method === "exact" ? rough : this.tunable.oddsAt(value));
    this.#full.set(step, odds);
    return statOddsOf(value, odds);
  }
}

function* search(tunable: TunableStat, stat: Stat, target: number): Generator<Progress, Tuning> {
  const { who, action, lowest, highest } = tunable;
  const points = new Points(tunable, target);
  const start = points.rough(tunable.step);
  const { assumptions, notes } = start;
  const answer = { stat, who, ...(action && { action }), target, assumptions, ...(notes && { notes }) };
  const progress = (gap: number): Progress => ({
    done: points.count,
    total: points.count + gap.toString(2).length,
  });
  const chanceText = (step: number): string => formatChance(points.full(step).win, points.full(step));
  const valueText = (step: number): string => statText(stat, tunable.valueAt(step));
  const failure = (step: number, reason: string): Tuning => ({
    ...answer,
    ...points.full(step),
    value: null,
    reason,
    neighbours: [],
  });

  const rising = Math.sign(target - start.win);
  const direction = rising * tunable.sign;
  const isShort = (step: number): boolean => rising * (target - points.rough(step).win) > 0;
  const end = direction > 0 ? highest : lowest;
  let short = tunable.step;
  let past = tunable.step;
  for (let stride = Math.ceil(Math.abs(short) / 4) || 1, retreats = 0; isShort(past); ) {
    short = past;
    if (short === end) {
      const extreme = `${direction > 0 ? "highest" : "lowest"} ${stat}, ${valueText(end)}`;
      const verb = end !== tunable.step && points.rough(end).win === start.win ? "is still" : "is";
      return failure(
        end,
        `Even with ${action ?? who} at the ${extreme}, the chance ${verb} ${chanceText(end)}.`,
      );
    }
    const next = short + direction * Math.min(stride, Math.abs(end - short));
    if (!(attempt(() => points.rough(next)) instanceof TooMuchWork)) {
      past = next;
      if (retreats === 0) stride *= 2;
    } else if (++retreats <= RETREATS) stride = Math.ceil(stride / 2);
    else {
      return failure(
        short,
        `With ${action ?? who} at ${stat} ${valueText(short)} the chance is ${chanceText(short)}, and going on would pass the limit on work.`,
      );
    }
    yield progress(stride);
  }
  while (Math.abs(past - short) > 1) {
    const middle = Math.floor((short + past) / 2);
    if (isShort(middle)) short = middle;
    else past = middle;
    yield progress(Math.abs(past - short));
  }

  const miss = (step: number): number => Math.abs(points.full(step).win - target);
  const best = miss(short) < miss(past) ? short : past;
  yield progress(1);
  const neighbours = [best - 1, best + 1]
    .filter((step) => step >= lowest && step <= highest)
    .flatMap((step) => (attempt(() => points.full(step)) instanceof TooMuchWork ? [] : [points.full(step)]));
  return { ...answer, ...points.full(best), neighbours };
}

/** Finds the value of one stat, or the `count` of one entry, that brings the party's chance nearest a target. */
export function tune(battle: BattleSetup, options: ForBattle<TuneOptions>): Promise<Tuning>;
/** Finds the value of one stat that brings the chance of the first duellist, or of the party, nearest a target. */
export function tune(fight: Fight, options: TuneOptions): Promise<Tuning>;
export function tune(fight: AnyFight, options: ForAnyFight<TuneOptions>): Promise<Tuning> {
  return tuneAny(fight, options);
}

/** `tune`, for a caller that does not know which game it has. */
export async function tuneAny(fight: AnyFight, options: ForAnyFight<TuneOptions>): Promise<Tuning> {
  const tunable = tunableStatOf(fight, options);
  return runJob(search(tunable, options.stat, chanceValue(parseChance(options.target, "target"))), options);
}
