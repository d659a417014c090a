import { type AnyContent, type AnyFight, isBattle } from "../odds/fights.js";
import type { Counts } from "../odds/report/counts.js";
import type { SamplePlan } from "../odds/sampling/sample.js";

/** What each worker is given. */
export interface Assignment {
  readonly fight: AnyFight;
  readonly plan: SamplePlan;
  readonly modules: readonly string[];
  /** Memory that all the workers share: the number of the next batch that nobody has claimed. */
  readonly nextBatch: Int32Array;
}

/** What a worker reports: the fights that it has played, and at the end their counts, or else why it refuses. */
export interface WorkerMessage {
  readonly fights?: number;
  readonly counts?: Counts;
  readonly refusal?: string;
}

/** The content of a fight's game with these modules' entries, or undefined without any. */
export async function contentOf(
  fight: AnyFight,
  modules: readonly string[],
): Promise<AnyContent | undefined> {
  if (modules.length === 0) return undefined;
  const { loadContent } = await import("../content/load-content.js");
  const { battle, raid } = await loadContent(...modules);
  return isBattle(fight) ? battle.content : raid.content;
}
