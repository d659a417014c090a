import { type Answer, type Ask, useAnswer } from "../platform/use-answer.js";
import type { Calculator } from "./worker.js";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Odds from a worker of the caller's own, asked again whenever `inputs` change. */
export function useOdds<Value>(
  ask: Ask<Calculator, Value> | undefined,
  inputs: readonly unknown[],
): Answer<Value> {
  return useAnswer(spawn, ask, inputs);
}
