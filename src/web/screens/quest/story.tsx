import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { briefChance } from "../../../odds/report/format.js";
import { takingsOf } from "../../../quest/ogre.js";
import { prospectOf } from "../../../quest/prospects.js";
import { isOfFight, type Priced, storyOf } from "../../../quest/story.js";
import { useJob } from "../../jobs/use-job.js";
import { ChanceChart } from "../../stage/review/chance-chart.js";
import { Days, ReviewCard, ShareLine } from "../../stage/review/review.js";
import { noteResult, results, resultText } from "../../state/results.js";
import { dateOf } from "../../state/seeds.js";
import { questWorker } from "./chances.js";
import type { QuestStageProps } from "./props.js";
import css from "./quest.module.css";
import type { QuestStore } from "./store.js";

/** Every moment's odds as a line, over a band for each chapter and one for the fight. */
function Chart({ moments }: { moments: readonly Priced[] }): VNode {
  const placeOf = (index: number): number => index / (moments.length - 1);
  const starts = moments.flatMap(({ cause }, index) => (cause.type === "chapter" ? [index] : []));
  return (
    <div class={`panel ${css.chart}`}>
      <ChanceChart
        points={moments.map(({ chance }, index) => [placeOf(index), chance])}
        parts={[
          ...starts.map((start, chapter) => [placeOf(start), String(chapter + 1)] as const),
          [placeOf(Math.max(0, moments.findIndex(isOfFight) - 1)), "Ogre"],
        ]}
        label={`Your chance, moment by moment: ${moments.map(({ chance }) => briefChance(chance)).join(", ")}`}
        caption="Your chance, by chapter. It drops with each one, as the Ogre grows."
      />
    </div>
  );
}

/** The review of the player's own Quest, whose result it keeps. */
function QuestReview({ store, gold, isWon }: { store: QuestStore; gold: number; isWon: boolean }): VNode {
  const { session, marks } = store.timeline;
  const recording = useMemo(() => session.recording(), [session]);
  const { value: review, isBusy, error } = useJob(questWorker, "review", [recording]);
  const date = dateOf(session.seed);
  useEffect(() => {
    if (review) noteResult("quest", date, { isWon, gold, grade: review.grade, marks });
  }, [review]);
  const { bestQuest } = results.value;
  return (
    <section class="panel stack" aria-label="Review" aria-busy={isBusy} tabIndex={-1} data-lead>
      {review ? (
        <ReviewCard review={review} marks={marks} />
      ) : (
        <p class="muted">{error?.message ?? "Looking back over the Quest…"}</p>
      )}
      {date && <ShareLine game="quest" date={date} />}
      <div class="row">
        <Days game="quest" />
        {bestQuest && <small>Your best Quest: {resultText(bestQuest)}.</small>}
      </div>
    </section>
  );
}

/** The story of a finished Quest, told in odds. */
export function Story({ quest, state, stage, store, chances, children }: QuestStageProps<"ogre">): VNode {
  const asked = state.journal.map((moment) => ({
    cause: moment.cause,
    chance: chances.of(prospectOf(quest, moment)),
    duelChance: moment.cause.type === "duel" ? chances.of(moment.cause.pair) : 0,
  }));
  const moments = asked.flatMap(({ cause, chance, duelChance }): Priced[] =>
    chance === undefined || duelChance === undefined ? [] : [{ cause, chance, duelChance }],
  );
  const isPriced = moments.length === asked.length;
  return (
    <>
      <div class={css.ending}>
        {store && (
          <QuestReview
            store={store}
            gold={takingsOf(quest, state.gold, stage)}
            isWon={stage.raid.outcome === "party"}
          />
        )}
        <section class="panel stack" aria-labelledby="story" aria-busy={!isPriced}>
          <h2 id="story">The story in odds</h2>
          {isPriced && storyOf(moments).map((sentence) => <p key={sentence}>{sentence}</p>)}
        </section>
        {isPriced && <Chart moments={moments} />}
      </div>
      <div class="row">{children}</div>
    </>
  );
}
