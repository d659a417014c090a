import type { VNode } from "preact";
import { counted } from "../../../input/text.js";
import { type Review, reviewLines } from "../../../odds/review.js";
import { CopyButton } from "../../kit/copy-button.js";
import { addressOf } from "../../kit/router.js";
import { type DailyGame, results, resultText, streakOf } from "../../state/results.js";
import css from "./review.module.css";

const DAYS_SHOWN = 7;
const DAILY = {
  battle: { title: "daily battle", hash: "#/battle/daily?daily=" },
  quest: { title: "daily Quest", hash: "#/quest?daily=" },
} as const;

/** A finished game's grade, with its reasons and the aids that it was played with. */
export function ReviewCard({ review, marks }: { review: Review; marks: readonly string[] }): VNode {
  return (
    <div class={css.review}>
      <p class={css.grade}>
        Grade <b>{review.grade ?? "–"}</b> {marks.length > 0 && `with ${marks.join(" and ")}`}
      </p>
      <dl>
        {reviewLines(review).map(([heading, text]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The streak of a daily game, and its latest grades. */
export function Days({ game }: { game: DailyGame }): VNode | null {
  const days = Object.entries(results.value[game]).sort(([a], [b]) => (a < b ? -1 : 1));
  if (days.length === 0) return null;
  return (
    <div class={css.days}>
      <b>Streak: {counted(streakOf(game), "day")}</b>
      <ol aria-label={`Past grades of the ${DAILY[game].title}`}>
        {days.slice(-DAYS_SHOWN).map(([date, result]) => (
          <li key={date} title={`${date}: ${resultText(result)}`}>
            <small>{date.slice(5)}</small>{" "}
            <b>
              {result.grade ?? "–"}
              {result.marks.length > 0 && "*"}
            </b>{" "}
            <small>{result.gold ?? (result.isWon ? "won" : "lost")}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A day's result as a line to send to a friend. */
export function ShareLine({ game, date }: { game: DailyGame; date: string }): VNode | null {
  const result = results.value[game][date];
  if (!result) return null;
  const { title, hash } = DAILY[game];
  const line = `Ogrefall ${title} ${date}: ${resultText(result)}. ${addressOf(hash + date)}`;
  return (
    <p class={`caption muted ${css.shareLine}`}>
      <span>{line}</span>
      <CopyButton text={line} label="Copy result" done="Copied" />
    </p>
  );
}
