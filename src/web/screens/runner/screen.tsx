import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { replay } from "../../../recording/replay.js";
import { go, type ScreenProps } from "../../kit/router.js";
import { site } from "../../kit/site.js";
import { explained, say } from "../../kit/words.js";
import { RunDriver } from "../../stage/runner/driver.js";
import { RunView } from "../../stage/runner/run-view.js";
import css from "../../stage/runner/runner.module.css";
import { recordingOf } from "../../state/recordings.js";
import { changeSettings } from "../../state/settings.js";
import { Choices, More } from "./choices.js";
import { GoalList, LiveGoals } from "./goal-list.js";
import { loadRunners } from "./load.js";
import { ResultCard } from "./result-card.js";
import { keepFinishedRun } from "./saved-runs.js";
import { type RunRequest, SoloRun } from "./solo-run.js";
import { StartCard, titleOf } from "./start-card.js";

function BestScore({ driver, best }: { driver: RunDriver; best: bigint }): VNode {
  const isPast = useComputed(() => driver.feed.state.value.score > best).value;
  return (
    <p class={isPast ? `tag ${css.pastBest}` : "tag"}>
      {isPast ? say("hud.pastBest") : say("hud.best", { score: best })}
    </p>
  );
}

function RunnerScreen({ request }: { request: RunRequest }): VNode {
  const [driver] = useState(() => new RunDriver(new SoloRun(request, "resume")));
  const [, showRun] = useState(driver.run);
  const { run } = driver;
  const { campaign, rival } = request;
  useEffect(() => campaign?.ready(), []);
  const phase = driver.phase.value;
  const prepare = (): void => {
    driver.replace(new SoloRun(request, "new"));
    showRun(driver.run);
  };
  const again = (): void => {
    prepare();
    driver.proceed();
  };
  driver.onAgain = again;
  const switchSeason = (): void => {
    changeSettings({ season: !run.isSeason });
    prepare();
  };
  const exit = (): void => {
    run.close();
    keepFinishedRun(undefined);
    go("#/");
  };
  const choices = <Choices run={run} onSeason={switchSeason} />;
  return (
    <>
      <h1 class="unseen">{say("run.title")}</h1>
      <RunView
        driver={driver}
        extras={{ ghost: () => driver.run.ghost?.session.state, bestMark: () => driver.run.best?.strides }}
        title={titleOf(run)}
        intro={<StartCard run={run} />}
        ending={
          <ResultCard run={run} onAgain={again}>
            <More run={run}>{choices}</More>
          </ResultCard>
        }
        cardFooter={
          phase === "ready" ? (
            choices
          ) : (
            <>
              {campaign && <campaign.Prizes run={run} />}
              {run.goals && <GoalList of={run.goals} />}
              <More run={run} />
            </>
          )
        }
        figures={
          driver.isLive && (
            <>
              {rival && <p class="tag">{say("race.target", { score: rival.state.score })}</p>}
              {!rival && run.best && <BestScore driver={driver} best={run.best.score} />}
              {campaign && <campaign.LivePrize run={run} state={driver.feed.state} />}
              {run.goals && <LiveGoals of={run.goals} />}
            </>
          )
        }
        onExit={exit}
      />
    </>
  );
}

/** `#/runner`, with `?seed=`, `?daily`, or `?race=` and a recording's code. */
export async function openScreen({ params }: ScreenProps): Promise<VNode> {
  const [runners, campaign] = await Promise.all([
    loadRunners(),
    site.brand && import("./campaign/campaign.js"),
  ]);
  if (site.preview?.showsResult) (await import("./campaign/sample-run.js")).playSampleRun(runners, params);
  const code = params.get("race");
  const recording = code === null ? undefined : await recordingOf(code);
  const rival =
    recording && (await explained("error.replay", () => replay(recording, runners.complete))).session;
  return <RunnerScreen request={{ runners, params, rival, campaign }} />;
}
