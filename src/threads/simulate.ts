import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { wholeNumber } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import type { Fight } from "../odds/fights.js";
import { Report } from "../odds/report/report.js";
import type { Findings } from "../odds/report/result.js";
import { MOST_THREADS } from "../odds/sampling/limits.js";
import { addCounts, type Counts, noCounts, sampleSolution } from "../odds/sampling/sample.js";
import {
  planOf,
  type SimulateOptions,
  simulate as simulateHere,
  trialOf,
} from "../odds/sampling/simulate.js";
import type { Assignment, WorkerMessage } from "./messages.js";
import { contentOf } from "./modules.js";

/** How a fight is simulated in Node. */
export interface ThreadOptions extends SimulateOptions {
  /** How many worker threads play, up to 64. The default is one for each core, or fewer for a small sample. */
  readonly threads?: number;
  /** Content modules, as absolute URLs, which each thread loads. They take the place of `content`. */
  readonly modules?: readonly (string | URL)[];
  /** Stops the threads. The job then rejects with its reason. */
  readonly signal?: AbortSignal;
}

/** A thread takes as long to start as some tens of thousands of duels take to play. */
const EFFORT_WORTH_A_THREAD = 25_000;

async function playOnThreads(
  assignment: Assignment,
  threads: number,
  options: ThreadOptions,
): Promise<Counts> {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  const total = assignment.plan.fights;
  const counts = noCounts();
  const workers: Worker[] = [];
  let cancel = (): void => undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      cancel = () => reject(signal?.reason);
      signal?.addEventListener("abort", cancel);
      let [done, finished] = [0, 0];
      while (workers.length < threads) {
        // Flags such as --input-type concern the caller's own script, and would keep a worker from starting.
        const worker = new Worker(new URL("./worker.js", import.meta.url), {
          workerData: assignment,
          execArgv: [],
        });
        workers.push(worker);
        let [played, isDone] = [0, false];
        const hear = (message: WorkerMessage): void => {
          if (message.type === "refused") throw new InputError(message.message);
          const fights = message.type === "done" ? message.counts.fights : message.fights;
          [done, played, isDone] = [done + fights - played, fights, message.type === "done"];
          onProgress?.({ done, total });
          if (message.type !== "done") return;
          addCounts(counts, message.counts);
          if (++finished === threads) resolve();
        };
        worker.on("message", (message: WorkerMessage) => {
          try {
            hear(message);
          } catch (error) {
            reject(error);
          }
        });
        worker.on("error", reject);
        worker.on(
          "exit",
          () => isDone || reject(new Error("A thread stopped before its fights were played.")),
        );
      }
    });
    return counts;
  } finally {
    signal?.removeEventListener("abort", cancel);
    await Promise.all(workers.map((worker) => worker.removeAllListeners("message").terminate()));
  }
}

/**
 * Plays the real game many times, on worker threads, for what the exact method cannot see. Code cannot be sent to
 * a thread, so with `content` or an overridden `Avenger` the calling thread plays; `modules` can be.
 */
export async function simulate(fight: Fight, options: ThreadOptions = {}): Promise<Findings> {
  const modules = (options.modules ?? []).map(String);
  if (options.content && modules.length > 0)
    throw new InputError("content and modules are both given: keep one.");
  const content = options.content ?? (await contentOf(modules));
  const [trial, plan] = [trialOf(fight, content), planOf(options)];
  const worthwhile = Math.floor((plan.fights * trial.player.effort) / EFFORT_WORTH_A_THREAD);
  const threads =
    options.threads === undefined
      ? Math.min(MOST_THREADS, availableParallelism(), worthwhile)
      : wholeNumber(options.threads, "threads", 1, MOST_THREADS);
  if (threads === 0 || options.content || !trial.portable)
    return simulateHere(fight, { ...options, content });
  const nextBatch = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const counts = await playOnThreads({ fight: trial.portable, plan, modules, nextBatch }, threads, options);
  return new Report(trial, sampleSolution(counts));
}
