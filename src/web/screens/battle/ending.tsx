import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { briefChance } from "../../../odds/report/format.js";
import type { TurningPoint } from "../../../odds/sampling/turning-point.js";
import { Button } from "../../kit/button.js";
import { ChanceChart } from "../../stage/review/chance-chart.js";
import { Days, ReviewCard, ShareLine } from "../../stage/review/review.js";
import { noteResult } from "../../state/results.js";
import css from "./battle.module.css";
import { problemOf, type ReviewAnswer } from "./odds.js";
import type { BattleStore } from "./store.js";

const CHART_TITLE = "The chance of winning, turn by turn";
const VERDICTS = { party: "Victory", enemies: "Defeat", stalemate: "Stalemate" } as const;

function turningText(point: TurningPoint, isSeries: boolean): string {
  const { actor, battle, round, before, after } = point;
  const when = `${actor}'s turn in round ${round}${isSeries ? ` of battle ${battle}` : ""}`;
  return `${when} took the chance of winning from ${briefChance(before, point)} to ${briefChance(after, point)}.`;
}

interface EndingProps {
  readonly store: BattleStore;
  readonly answer: ReviewAnswer;
  /** What can be done next. */
  readonly children: ComponentChildren;
}

/** Who won, and the review. */
export function Ending({ store, answer, children }: EndingProps): VNode {
  const { session, marks } = store.timeline;
  const { date } = store.arrival;
  const { review, course } = (answer.isFresh && answer.value) || {};
  const isWon = session.state.outcome === "party";
  useEffect(() => {
    if (review) noteResult("battle", date, { isWon, grade: review.grade, marks });
  }, [review]);
  const point = course?.turningPoint;
  const turns = course?.points.at(-1)?.turns || 1;
  const waiting = answer.isBusy
    ? "Looking back over the battle…"
    : (problemOf(answer) ?? "This battle is too long to review.");
  return (
    <div class={css.battleEnding} aria-busy={answer.isBusy}>
      <h2>{VERDICTS[session.state.outcome ?? "stalemate"]}</h2>
      <div class="row end">
        <Button
          small
          disabled={!review?.worst}
          onClick={() => store.rewind("Gone back.", review?.worst?.place)}
        >
          Retry worst turn
        </Button>
        {children}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="stack" aria-label="Review" tabIndex={0}>
        {review ? <ReviewCard review={review} marks={marks} /> : <p class="muted">{waiting}</p>}
        {date && <ShareLine game="battle" date={date} />}
        {date && <Days game="battle" />}
      </section>
      {course && (
        <ChanceChart
          points={course.points.map((each) => [each.turns / turns, each.chance])}
          marked={point && (point.turn + 0.5) / turns}
          label={CHART_TITLE}
          caption={point ? turningText(point, Boolean(session.setup.next?.length)) : CHART_TITLE}
        />
      )}
    </div>
  );
}
