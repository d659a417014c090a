import type { VNode } from "preact";
import { shortNumber } from "../../games/runner/text.js";
import { dailySeed, dateOf } from "../platform/seeds.js";
import { isTouchScreen } from "../platform/settings.js";
import { site } from "../platform/site.js";
import { GoalList } from "./goal-list.js";
import type { Best } from "./records.js";
import type { SoloRun } from "./solo-run.js";
import { beltFor } from "./wardrobe.js";
import { WORDS } from "./words.js";

function bestText({ value, slow }: Best): string {
  const text = shortNumber(BigInt(value));
  return slow ? WORDS.atSlowPace(text) : text;
}

/** The records that a run is played against. */
export function Bests({ run }: { run: SoloRun }): VNode | null {
  if (!run.counts) return <p class="bests">{WORDS.raceDoesNotCount}</p>;
  const { score, count, daily } = run.book.records;
  if (!score || !count) return null;
  const belt = beltFor(Number(count.value));
  const bestScore = run.isSeason && run.request.runners.season ? WORDS.bestSeasonScore : WORDS.bestScore;
  return (
    <p class="bests">
      <span>{bestScore(bestText(score))}</span>
      <span>{WORDS.mostCleared(bestText(count))}</span>
      <span>
        <i style={{ background: belt.color }} /> {WORDS.belt(belt.name)}
      </span>
      {daily?.seed === dailySeed() && <span>{WORDS.dailyBest(bestText(daily))}</span>}
    </p>
  );
}

/** What a run is, unless it is an ordinary one. */
export function titleOf(run: SoloRun): string | undefined {
  const date = dateOf(run.session.seed);
  return run.ghost ? WORDS.raceTitle : date && WORDS.dailyTitle(date);
}

export function StartCard({ run }: { run: SoloRun }): VNode {
  return (
    <>
      <h2>{titleOf(run) ?? site.brand?.title ?? WORDS.title}</h2>
      <p>
        {run.ghost && run.counts ? WORDS.raceCounts : WORDS.intro} {!isTouchScreen && WORDS.howToStart}
      </p>
      {run.goals && <GoalList of={run.goals} />}
      <Bests run={run} />
    </>
  );
}
