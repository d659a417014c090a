import type { AnyFight } from "../odds/fights.js";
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

/** What a worker reports. */
export type WorkerMessage =
  | { readonly type: "progress"; readonly fights: number }
  | { readonly type: "done"; readonly counts: Counts }
  | { readonly type: "refused"; readonly message: string };
