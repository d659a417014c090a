// The page's side of the worker that samples a battle.

import { useMemo } from "preact/hooks";
import type { BattleCommand, BattleState } from "../../../games/battle/state.js";
import type { Spawn } from "../../jobs/client.js";
import type { Reply } from "../../jobs/messages.js";
import { type JobState, useJob } from "../../jobs/use-job.js";
import { contentUrls } from "../../state/content.js";
import type { BattleSession, BattleTimeline } from "./timeline.js";
import type { jobs } from "./worker.js";

/** With nothing to choose, the chance is only glanced at. */
const FIGHTS_FOR_A_GLANCE = 2500;
const TOO_LONG = "This battle is too long for its chances to be worked out.";

export const battleWorker: Spawn<typeof jobs> = () =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The sampler's own refusal advises a command that a player has no use for. */
export function problemOf({ error }: Pick<Reply, "error">): string | undefined {
  return error?.name === "TooMuchWork" ? TOO_LONG : error?.message;
}

/** The chances that `commands` leave, sharpening until the sample is complete or the battle has moved on. */
export function useTurnOdds(
  session: BattleSession,
  state: BattleState,
  commands: readonly BattleCommand[],
): JobState<typeof jobs.choices> {
  const recording = useMemo(() => ({ ...session.recording(), commands: [] }), [session]);
  const fights = commands.length > 1 ? undefined : FIGHTS_FOR_A_GLANCE;
  return useJob(battleWorker, "choices", [contentUrls, recording, state, commands, fights]);
}

export type ReviewAnswer = JobState<typeof jobs.review>;

/** The review, which is worked out choice by choice as the player makes them, so that the end need not wait for it. */
export function useReview({ session, lastChoice }: BattleTimeline, isChoosing: boolean): ReviewAnswer {
  const { isOver } = session;
  // While the turns play themselves, the worker keeps what it has found and is asked nothing new.
  const recording = useMemo(() => session.recording(), [session, isChoosing && lastChoice, isOver]);
  return useJob(battleWorker, "review", [contentUrls, recording, isOver]);
}
