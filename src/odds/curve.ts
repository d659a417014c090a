import { InputError } from "../core/errors.js";
import { type Dial, dialOf, type Point, pointOf, type Stat, type StatOptions } from "./dial.js";
import type { Fight } from "./fights.js";
import { type JobOptions, type Progress, runJob } from "./job.js";
import { attempt, TooMuchWork } from "./work.js";

/** Which curve to draw. */
export interface CurveOptions extends StatOptions, JobOptions {
  /** The values to try. The default is some 25 around the present one, which is among them. */
  readonly values?: readonly number[];
}

/** The chance of winning against one stat. */
export interface Curve {
  readonly stat: Stat;
  readonly who: string;
  /** A value whose odds would pass the limit on work is left out. */
  readonly points: readonly Point[];
}

const POINTS_A_SIDE = 12;

function valuesAround({ notch, lowest, highest, valueAt }: Dial, stat: Stat): number[] {
  const reach = stat === "accuracy" ? highest / 2 : Math.abs(notch);
  const stride = Math.max(1, Math.ceil(reach / POINTS_A_SIDE));
  const [from, to] =
    stat === "accuracy"
      ? [lowest, highest]
      : [notch - stride * POINTS_A_SIDE, notch + stride * POINTS_A_SIDE];
  const notches = new Set<number>();
  for (let each = notch - Math.ceil((notch - from) / stride) * stride; each < to + stride; each += stride) {
    notches.add(Math.min(highest, Math.max(lowest, each)));
  }
  return [...notches].map(valueAt);
}

function* slices(
  dial: Dial,
  { stat, values = valuesAround(dial, stat) }: CurveOptions,
): Generator<Progress, Curve> {
  if (!Array.isArray(values)) throw new InputError("values must be a list of numbers.");
  const points: Point[] = [];
  let refusal: TooMuchWork | undefined;
  for (const [index, value] of values.entries()) {
    const odds = attempt(() => dial.oddsAt(value));
    if (odds instanceof TooMuchWork) refusal = odds;
    else points.push(pointOf(value, odds));
    yield { done: index + 1, total: values.length };
  }
  if (refusal && points.length === 0) throw refusal;
  return { stat, who: dial.who, points };
}

/** The chance of the first duellist, or of the party, as one stat varies. */
export async function oddsCurve(fight: Fight, options: CurveOptions): Promise<Curve> {
  return runJob(slices(dialOf(fight, options), options), options);
}
