// What a campaign does as a run starts, goes on and ends.
import { signal } from "@preact/signals";
import type { Recording } from "../../../../recording/recording.js";
import type { Outfit } from "../../../../site/config.js";
import { addressOf } from "../../../kit/router.js";
import { site } from "../../../kit/site.js";
import { isUnlocked, OUTFITS, progressNow, wornOutfit } from "../../../stage/runner/wardrobe.js";
import { codeOf } from "../../../state/recordings.js";
import type { SoloRun } from "../solo-run.js";
import { hasHostPage, tellHostPage } from "./host-page.js";
import { noteResult, winRewards } from "./rewards.js";

/** A reward or an outfit. */
export interface Prize {
  readonly text: string;
  readonly outfit?: Outfit;
}

/** What the run has won, and is still to be shown. */
export const news = signal<readonly Prize[]>([]);

/** The brand's outfits that a run has unlocked so far. */
export function unlockedBy({ counts, state, result }: SoloRun): Outfit[] {
  if (!counts || !site.brand?.outfits) return [];
  const now = { ...progressNow(), count: state.cleared };
  return OUTFITS.filter((outfit) => isUnlocked(outfit, now) && !isUnlocked(outfit, result.before));
}

let announced: readonly Outfit[] = [];

/** Called when a run is first played on this page. One that is resumed is no start. */
export function begin(run: SoloRun): void {
  announced = unlockedBy(run);
  news.value = [];
  if (run.state.tick === 0) tellHostPage({ type: "start", outfit: wornOutfit().name });
}

/** Called after any events of a run. A race with other tuning wins nothing, since its course may be trivial. */
export function follow(run: SoloRun): void {
  if (!run.counts) return;
  const outfits = unlockedBy(run).filter((outfit) => !announced.includes(outfit));
  const won = [...outfits.map((outfit) => ({ text: outfit.name, outfit })), ...winRewards(run.session)];
  if (won.length === 0) return;
  announced = [...announced, ...outfits];
  news.value = [...news.peek(), ...won];
}

/** The address of a run's replay, unless the run is too long for one. */
export function linkTo(recording: Recording): Promise<string | undefined> {
  return codeOf(recording).then(
    (code) => addressOf(`#/watch/${code}`),
    () => undefined,
  );
}

/** Called once, when a run ends or is left for good. */
export async function end({ state: { score, cleared }, session, counts }: SoloRun): Promise<void> {
  if (counts) noteResult(session);
  if (hasHostPage)
    tellHostPage({ type: "over", score: String(score), cleared, link: await linkTo(session.recording()) });
}
