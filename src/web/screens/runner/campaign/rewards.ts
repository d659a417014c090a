import { isObject } from "../../../../input/checks.js";
import type { Recording } from "../../../../recording/recording.js";
import type { Reward } from "../../../../site/brand/brand.js";
import { site } from "../../../kit/site.js";
import { stored } from "../../../state/store.js";
import type { RunSession } from "../solo-run.js";
import { whyClosed } from "./dates.js";
import { tellHostPage } from "./host-page.js";

/** What a sign-up tells the label of a run. */
export interface RunReport {
  readonly recording: Recording;
  readonly score: string;
  readonly cleared: number;
}

export interface WonReward extends Reward {
  /** The run that won a mailed reward, until the player has signed up with it. */
  readonly unsent?: RunReport;
}

export function reportOf(session: RunSession): RunReport {
  const { score, cleared } = session.state;
  return { recording: session.recording(), score: String(score), cleared };
}

/** This season's rewards, the easiest first. */
const REWARDS = [...(site.brand?.rewards ?? [])].sort((a, b) => a.cleared - b.cleared);

const offered = (): Reward[] => (whyClosed() ? [] : REWARDS);

/** Rewards are saved whole, so a player keeps one that a later season no longer offers. */
const store = stored<readonly WonReward[]>("rewards", [], (data) => {
  const isText = (value: unknown): boolean => typeof value === "string";
  const isReward = (reward: unknown): boolean =>
    isObject(reward) &&
    [reward.text, reward.code ?? ""].every(isText) &&
    /^https?:/i.test(String(reward.url ?? "https:"));
  if (!Array.isArray(data) || !data.every(isReward)) throw new TypeError();
  return data;
});

/** A reward with a code stays the same reward when its text or link is corrected. A new code is a new reward. */
const isSame = (a: Reward, b: Reward): boolean =>
  a.cleared === b.cleared && (a.code ?? a.text) === (b.code ?? b.text);

const isWon = (reward: Reward): boolean => store.current.value.some((won) => isSame(won, reward));

/** The rewards that the player has won, the newest first, as the brand words them today. */
export function wonRewards(): WonReward[] {
  return store.current.value
    .map((won) => ({ ...(REWARDS.find((reward) => isSame(won, reward)) ?? won), unsent: won.unsent }))
    .reverse();
}

/** The easiest reward that is still to be won. */
export function nextReward(): Reward | undefined {
  return offered().find((reward) => !isWon(reward));
}

/** The won rewards that are still on offer and that a run has reached, the best first, whichever run won them. */
export function rewardsFor(cleared: number): WonReward[] {
  const reached = offered().filter((reward) => reward.cleared <= cleared);
  return reached.flatMap((reward) => wonRewards().filter((won) => isSame(won, reward))).reverse();
}

/** Saves what a run has won for the first time, tells the shop, and returns it. */
export function winRewards(session: RunSession): Reward[] {
  // Another tab may have won some a moment ago.
  store.read();
  const won = offered().filter((reward) => reward.cleared <= session.state.cleared && !isWon(reward));
  for (const reward of won) {
    store.update((saved) => [...saved, reward.mailed ? { ...reward, unsent: reportOf(session) } : reward]);
    tellHostPage({ type: "reward", ...reward });
  }
  return won;
}

/** A reward is won in the middle of a run, but is claimed with the whole of it. */
export function noteResult(session: RunSession): void {
  const isWaiting = (won: WonReward): boolean => !!won.unsent && won.cleared <= session.state.cleared;
  if (store.current.value.some(isWaiting))
    store.update((saved) =>
      saved.map((won) => (isWaiting(won) ? { ...won, unsent: reportOf(session) } : won)),
    );
}

/** Notes that the label has a run of so many obstacles, and so can mail the rewards that it reached. */
export function noteSent(cleared: number): void {
  store.update((saved) => saved.map((won) => (won.cleared <= cleared ? { ...won, unsent: undefined } : won)));
}
