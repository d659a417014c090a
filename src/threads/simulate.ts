import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { BattleSetup } from "../games/battle/setup.js";
import { wholeNumber } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { sumOver } from "../input/values.js";
import { type AnyFight, type Fight, type ForAnyFight, type ForBattle, withFirst } from "../odds/fights.js";
import type { BattleOdds } from "../odds/report/battle-result.js";
import { addCounts, type Counts } from "../odds/report/counts.js";
import type { Findings } from "../odds/report/result.js";
import { MOST_THREADS } from "../odds/sampling/limits.js";
import { USUAL_SEED } from "../odds/sampling/sample.js";
import {
  checkSimulateOptions,
  effortOfAFight,
  type SimulateOptions,
  samplePlanOf,
  simulateAny,
  simulationOf,
} from "../odds/sampling/simulate.js";
import { type Assignment, contentOf, type WorkerMessage } from "./assignment.js";

/** How a fight is simulated in Node. */
export interface ThreadOptions extends SimulateOptions {
  /** How many worker threads play, up to 64. The default is one for each core, or fewer for a small sample. */
  readonly threads?: number;
  /** Content modules, as absolute URLs, which each thread loads. They take the place of `content`. */
  readonly modules?: readonly (string | URL)[];
  /** Stops the threads. The job then rejects with its reason. */
  readonly signal?: AbortSignal;
}

/** A thread takes about as long to start as this much effort takes to play. */
const EFFORT_WORTH_A_THREAD = 3_000_000;

/** Plays a sample on threads, and adds what they find to `counts`. */
async function playOnThreads(
  assignment: Assignment,
  counts: Counts,
  threads: number,
  options: ForAnyFight<ThreadOptions>,
): Promise<void> {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  // Flags such as --input-type concern the caller's own script, and would keep a worker from starting.
  const start = (): Worker =>
    new Worker(new URL("./worker.js", import.meta.url), { workerData: assignment, execArgv: [] });
  const workers = Array.from({ length: threads }, start);
  const stop = (): Promise<unknown> => Promise.all(workers.map((worker) => worker.terminate()));
  const played = workers.map(() => 0);
  const follow = async (worker: Worker, index: number): Promise<void> => {
    const messages = on(worker, "message", { close: ["exit"] }) as AsyncIterable<[WorkerMessage]>;
    for await (const [{ fights = 0, counts: found, refusal }] of messages) {
      signal?.throwIfAborted();
      if (refusal) throw new InputError(refusal);
      played[index] = fights;
      onProgress?.({ done: sumOver(played, Number), total: assignment.plan.fights });
      if (found) return addCounts(counts, found);
    }
    signal?.throwIfAborted();
    throw new Error("A thread stopped before its fights were played.");
  };
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(workers.map(follow));
  } finally {
    signal?.removeEventListener("abort", stop);
    for (const worker of workers) worker.removeAllListeners("message");
    await stop();
  }
}

/** Plays a battle many times, on worker threads. With `content` the calling thread plays; `modules` can be sent. */
export function simulate(battle: BattleSetup, options?: ForBattle<ThreadOptions>): Promise<BattleOdds>;
/**
 * Plays the real game many times, on worker threads, for what the exact method cannot see. Code cannot be sent to
 * a thread, so with `content` or an overridden `Avenger` the calling thread plays; `modules` can be.
 */
export function simulate(fight: Fight, options?: ThreadOptions): Promise<Findings>;
export function simulate(fight: AnyFight, options?: ForAnyFight<ThreadOptions>): Promise<Findings> {
  return simulateOnThreads(fight, options);
}

/** `simulate`, for a caller that does not know which game it has. */
export async function simulateOnThreads(
  given: AnyFight,
  allOptions: ForAnyFight<ThreadOptions> = {},
): Promise<Findings> {
  checkSimulateOptions(allOptions, ["threads", "modules"]);
  const { threads: wanted, modules: urls = [], first, ...options } = allOptions;
  const fight = withFirst(given, first);
  const modules = urls.map(String);
  if (options.content && modules.length > 0)
    throw new InputError("content and modules are both given: keep one.");
  const content = options.content ?? (await contentOf(fight, modules));
  const simulation = simulationOf(fight, content, options.seed ?? USUAL_SEED);
  const { player, portable, report } = simulation;
  const asked = wanted === undefined ? undefined : wholeNumber(wanted, "threads", 1, MOST_THREADS);
  if (options.content || !portable) return simulateAny(fight, { ...options, content });
  const plan = samplePlanOf(simulation, options);
  const threads =
    asked ??
    Math.min(
      MOST_THREADS,
      availableParallelism(),
      Math.floor((plan.fights * effortOfAFight(simulation)) / EFFORT_WORTH_A_THREAD),
    );
  if (threads === 0) return simulateAny(fight, { ...options, content });
  const nextBatch = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  await playOnThreads({ fight: portable, plan, modules, nextBatch }, player.counts, threads, options);
  return report(player.counts);
}
