import type { VNode } from "preact";
import { site } from "../../kit/site.js";
import { say, scoreText } from "../../kit/words.js";
import type { Best } from "../../stage/runner/records.js";
import css from "../../stage/runner/runner.module.css";
import { beltFor } from "../../stage/runner/wardrobe.js";
import { dailySeed, dateOf } from "../../state/seeds.js";
import { isTouchScreen } from "../../state/settings.js";
import { GoalList } from "./goal-list.js";
import type { SoloRun } from "./solo-run.js";

function bestText({ value, slow }: Best): string {
  const text = scoreText(BigInt(value));
  return slow ? say("record.slow", { record: text }) : text;
}

/** The records that a run is played against. */
export function Bests({ run }: { run: SoloRun }): VNode | null {
  // A campaign says this in place of its next reward.
  if (!run.counts)
    return run.request.campaign ? null : <p class={`note ${css.bests}`}>{say("race.doesNotCount")}</p>;
  const { score, count, daily } = run.book.records;
  if (!score || !count) return null;
  const belt = beltFor(Number(count.value));
  const bestScore = run.isSeason && run.request.runners.season ? "record.seasonScore" : "record.score";
  return (
    <p class={`bests note ${css.bests}`}>
      <span>{say(bestScore, { score: bestText(score) })}</span>
      <span>{say("record.cleared", { count: bestText(count) })}</span>
      <span>
        <i style={{ background: belt.color }} /> {say("record.belt", { belt: belt.name })}
      </span>
      {daily?.seed === dailySeed() && <span>{say("record.daily", { score: bestText(daily) })}</span>}
    </p>
  );
}

/** What a run is, unless it is an ordinary one. */
export function titleOf(run: SoloRun): string | undefined {
  const date = dateOf(run.session.seed);
  return run.ghost ? say("race.title") : date && say("course.dailyTitle", { date });
}

export function StartCard({ run }: { run: SoloRun }): VNode {
  const { campaign, rival } = run.request;
  const heading = (
    <>
      <h2>{titleOf(run) ?? site.brand?.title ?? say("run.title")}</h2>
      {rival && <b>{say("race.target", { score: rival.state.score })}</b>}
    </>
  );
  return (
    <>
      {campaign ? <campaign.Offer run={run}>{heading}</campaign.Offer> : heading}
      <p class="intro">
        {rival && run.counts ? say("race.counts") : say("start.intro")} {!isTouchScreen && say("start.how")}
      </p>
      {run.goals && <GoalList of={run.goals} />}
      <Bests run={run} />
    </>
  );
}
