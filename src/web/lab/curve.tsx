import type { VNode } from "preact";
import { sidesOf } from "../../odds/fights.js";
import { formatChance } from "../../odds/report/format.js";
import type { Curve } from "../../odds/tuning/curve.js";
import type { FieldStat } from "../../odds/tuning/stats.js";
import { statText } from "../../odds/tuning/stats.js";
import { LABELS } from "../roster/fields.js";
import { useOdds } from "./calculator.js";
import { CHART, type Drawing, Figure, type Tick, xAt, yAt } from "./figure.js";
import type { LabFight } from "./setup.js";
import { roundAbove, type Span, spanOf, valuesIn, widened } from "./spans.js";
import { methodText } from "./words.js";

const FIGHTS_A_POINT = 1000;
const MOST_TICKS = 5;

/** One stat of one fighter in a fight. */
export interface Subject {
  readonly fight: LabFight;
  readonly who: number;
  readonly stat: FieldStat;
  readonly value: number;
  /** Changes with everything but that stat's value, which neither a curve nor a tuning depends on. */
  readonly rest: string;
}

function drawingOf(
  { points, stat, who }: Curve,
  { least, most }: Span,
  now: number | undefined,
  side: string,
): Drawing {
  const shareOf = (value: number): number => (value - least) / (most - least);
  const line = points.map(({ value, win }) => `${xAt(shareOf(value))},${yAt(win)}`).join(" ");
  const stride = roundAbove((most - least) / MOST_TICKS);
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
  const axis = `${LABELS[stat as FieldStat]} of ${who}`;
  return {
    ...{ marks, across, axis },
    up: [0, 0.5, 1].map((share) => [`${100 * share}%`, share]),
    method: points.some(({ method }) => method === "sampled")
      ? points.every(({ method }) => method === "sampled")
        ? "Sampled"
        : "Partly sampled"
      : "Exact",
    headings: [axis, `${side} wins`, "Method"],
    rows: () =>
      points.map((point) => [statText(stat, point.value), formatChance(point.win, point), methodText(point)]),
  };
}

/** The first side's chance against one stat, as far as the `tuned` value if there is one. */
export function CurveFigure({ fight, who, stat, value, rest, tuned }: Subject & { tuned?: number }): VNode {
  const span = widened(spanOf(stat, value), stat, tuned ?? value);
  const answer = useOdds(
    async (calculator, report) => {
      const options = { who, stat, values: valuesIn(span), fights: FIGHTS_A_POINT };
      return { span, who, curve: await calculator.curve(fight, options, report()) };
    },
    [rest, span.least, span.most],
  );
  const { value: found, isBusy, progress = 0 } = answer;
  const now = found?.who === who && found.curve.stat === stat ? value : undefined;
  const [side] = sidesOf(fight);
  const noCurve = answer.problem && !isBusy ? "These odds would take too much work to draw." : "Working…";
  return (
    <Figure
      title="Odds curve"
      drawing={found ? drawingOf(found.curve, found.span, now, side) : noCurve}
      isBusy={isBusy}
    >
      {isBusy && <progress aria-label="Drawing the curve" value={progress} />}
    </Figure>
  );
}
