import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Runner } from "../../games/runner/rules.js";
import { replay } from "../../recording/replay.js";
import type { ScreenProps } from "../shell/edition.js";
import { go, route } from "../shell/router.js";
import { recordingOf } from "../watch/open.js";
import { Share } from "../watch/share.js";
import { Courses, Ending, Intro, titleOf } from "./cards.js";
import { RunDriver } from "./driver.js";
import { loadRunner } from "./load.js";
import { RunView } from "./run-view.js";
import { type RunSession, SoloRun } from "./solo-run.js";

interface RunnerProps {
  readonly runner: Runner;
  readonly params: URLSearchParams;
  readonly rival: RunSession | undefined;
}

/** A finished run whose replay is being watched. It is no longer saved, and Back should still find it. */
let watched: { readonly address: string; readonly run: SoloRun; readonly backAt: number } | undefined;

function RunnerScreen({ runner, params, rival }: RunnerProps): VNode {
  const [driver] = useState(
    () =>
      new RunDriver(
        watched?.address === String(params) && watched.backAt === route.peek().visit
          ? watched.run
          : new SoloRun(runner, params, rival, "resume"),
      ),
  );
  useLayoutEffect(
    () => () => {
      const isWatched = driver.run.isOver && route.peek().name === "watch";
      watched = isWatched
        ? { address: String(params), run: driver.run, backAt: route.peek().visit + 1 }
        : undefined;
    },
    [driver],
  );
  const { run } = driver;
  const again = (): void => driver.restart(new SoloRun(runner, params, rival, "new"));
  driver.onAgain = again;
  const exit = (): void => {
    run.close();
    go("#/");
  };
  const phase = driver.phase.value;
  return (
    <>
      <h1 class="unseen">Runner</h1>
      <RunView
        driver={driver}
        extras={{ ghost: () => driver.run.ghost?.session.state }}
        title={titleOf(run)}
        intro={<Intro run={run} />}
        ending={phase === "over" && <Ending run={run} onAgain={again} />}
        onExit={exit}
      >
        {(phase === "ready" || phase === "over") && <Courses params={params} />}
        {(phase === "paused" || phase === "over") && <Share recording={() => run.session.recording()} />}
      </RunView>
    </>
  );
}

/** `#/runner`, with `?seed=`, `?daily`, or `?race=` and a recording's code. */
export async function loadRunnerScreen({ params }: ScreenProps): Promise<ComponentType<ScreenProps>> {
  const runner = await loadRunner();
  const code = params.get("race");
  const recording = code === null ? undefined : await recordingOf(code);
  const rival = recording && replay(recording, runner).session;
  return () => <RunnerScreen runner={runner} params={params} rival={rival} />;
}
