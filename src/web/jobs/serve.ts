// The worker's side: it works on one question at a time, and always on the newest.

import { messageOf } from "../../input/errors.js";
import type { Jobs, Question, Reply } from "./messages.js";

/** How long a generator runs before the worker looks for a newer question. */
const SLICE_MS = 25;

let newest: Question | undefined;
let running: Question | undefined;

const send = (reply: Reply): void => postMessage(reply);

/** Lets waiting messages in. A timer would do that too, but takes 4 ms. */
function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}

/** Tells the page how far the running job has come. It fits the library's `onProgress`. */
export function onProgress({ done, total }: { readonly done: number; readonly total: number }): void {
  if (running) send({ serial: running.serial, progress: done / total });
}

const isStream = (result: unknown): result is Iterable<unknown> | AsyncIterable<unknown> =>
  typeof (result as Partial<Iterator<unknown>> | undefined)?.next === "function";

async function answer(question: Question, jobs: Jobs): Promise<void> {
  const { serial, name, args } = question;
  send({ serial });
  const result = await jobs[name]?.(...(args as never[]));
  if (!isStream(result)) return send({ serial, value: result, isDone: true });
  let sliceEnd = performance.now() + SLICE_MS;
  for await (const value of result) {
    if (value !== undefined) send({ serial, value });
    if (performance.now() < sliceEnd) continue;
    await pause();
    if (newest !== question) return;
    sliceEnd = performance.now() + SLICE_MS;
  }
  send({ serial, isDone: true });
}

async function work(jobs: Jobs): Promise<void> {
  while (newest && newest !== running) {
    running = newest;
    const { serial } = running;
    await answer(running, jobs).catch((error) =>
      send({ serial, error: { name: error?.name, message: messageOf(error) }, isDone: true }),
    );
    await pause();
  }
  running = undefined;
}

/** Makes this worker answer a page's questions. It returns the jobs, whose type the page needs. */
export function serve<Served extends Jobs>(jobs: Served): Served {
  addEventListener("message", ({ data }: MessageEvent<Question>) => {
    if (data.serial < (newest?.serial ?? 0)) return;
    newest = data;
    if (!running) void work(jobs);
  });
  return jobs;
}
