import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { at } from "../../../input/checks.js";
import { type AnyFight, sideNamesOf } from "../../../odds/fights.js";
import { formatChance } from "../../../odds/report/format.js";
import type { Curve } from "../../../odds/tuning/curve.js";
import { statText } from "../../../odds/tuning/stats.js";
import { useJob } from "../../jobs/use-job.js";
import { CHART, type Drawing, Figure, type Tick, xAt, yAt } from "../../kit/charts/figure.js";
import { labWorker } from "./lab-worker.js";
import { type LabStat, roundAbove, spanOf, valuesIn, widened } from "./spans.js";
import { methodText, statLabel } from "./words.js";

const FIGHTS_A_POINT = 1000;
const MOST_TICKS = 5;

/** One stat of one fighter in a fight. */
export interface Subject {
  readonly fight: AnyFight;
  readonly who: number;
  readonly stat: LabStat;
  readonly value: number;
  /** Whether the fighter fights with that value. One without an attack bonus does not have a bonus of 0. */
  readonly isInUse: boolean;
  /** The most that it can be here, if that is less than the stat allows. */
  readonly most?: number;
  /** Changes with everything but that stat's value, which neither a curve nor a tuning depends on. */
  readonly rest: string;
}

function drawingOf(
  { points, stat, who }: Curve,
  step: number,
  now: number | undefined,
  side: string,
): Drawing {
  const [least, most] = [at(points, 0).value, at(points, points.length - 1).value];
  const shareOf = (value: number): number => (value - least) / (most - least || 1);
  const line = points.map(({ value, win }) => `${xAt(shareOf(value))},${yAt(win)}`).join(" ");
  const stride = Math.max(step, roundAbove((most - least || 1) / MOST_TICKS));
  const across: Tick[] = [];
  for (let count = Math.ceil(least / stride); count * stride <= most; count++)
    across.push([statText(stat, count * stride), shareOf(count * stride)]);
  const nowShare = now === undefined ? -1 : shareOf(now);
  const marks = (
    <g class="first">
      <polyline points={line} />
      {now !== undefined && nowShare >= 0 && nowShare <= 1 && (
        <>
          <line class="now" x1={xAt(nowShare)} x2={xAt(nowShare)} y1={CHART.top} y2={CHART.bottom} />
          <text
            class="name"
            x={xAt(nowShare)}
            dx={nowShare > 0.75 ? -5 : 5}
            y={yAt(0.75) + 4}
            text-anchor={nowShare > 0.75 ? "end" : "start"}
          >
            now {statText(stat, now)}
          </text>
        </>
      )}
    </g>
  );
  const axis = `${statLabel(stat as LabStat)} of ${who}`;
  const sampled = points.filter(({ method }) => method === "sampled").length;
  const method = sampled === 0 ? "Exact" : sampled === points.length ? "Sampled" : "Partly sampled";
  return {
    ...{ marks, across, method },
    axis: `${axis} · ${method.toLowerCase()}`,
    up: [0, 0.5, 1].map((share) => [`${100 * share}%`, share]),
    headings: [axis, `${side} wins`, "Method"],
    rows: () =>
      points.map((point) => [statText(stat, point.value), formatChance(point.win, point), methodText(point)]),
  };
}

interface CurveProps extends Subject {
  readonly tuned: number | undefined;
  /** Holds the work back, while an answer that matters more is being found. */
  readonly isWaiting: boolean;
}

/** The first side's chance against one stat, as far as the `tuned` value if there is one. */
export function CurveFigure(props: CurveProps): VNode {
  const { fight, who, stat, value, isInUse, most = Infinity, rest, tuned, isWaiting } = props;
  const span = widened(spanOf(stat, value), stat, tuned ?? value);
  const wanted = `${span.least} ${span.most} ${rest}`;
  const asked = useRef<string>(undefined);
  if (!isWaiting) asked.current = wanted;
  const values = valuesIn(span).filter((each) => each <= most);
  const options = { who, stat, values, fights: FIGHTS_A_POINT };
  const answer = useJob(labWorker, "curve", asked.current === undefined ? undefined : [fight, options], [
    asked.current,
  ]);
  const { value: curve, progress = 0 } = answer;

  const isBusy = answer.isBusy || asked.current !== wanted;
  const now = isInUse && answer.asked?.[1].who === who && curve?.stat === stat ? value : undefined;
  const [side] = sideNamesOf(fight);
  const noCurve = answer.error && !isBusy ? "These odds would take too much work to draw." : "Working…";
  return (
    <Figure
      title="Odds curve"
      drawing={curve ? drawingOf(curve, span.step, now, side) : noCurve}
      isBusy={isBusy}
    >
      {isBusy && <progress aria-label="Drawing the curve" value={progress} />}
    </Figure>
  );
}
