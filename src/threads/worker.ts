import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../input/errors.js";
import { sample } from "../odds/sampling/sample.js";
import { simulationOf } from "../odds/sampling/simulate.js";
import { type Assignment, contentOf, type WorkerMessage } from "./assignment.js";

const { fight, plan, modules, nextBatch } = workerData as Assignment;
const send = (message: WorkerMessage): void => parentPort?.postMessage(message);

try {
  const { player } = simulationOf(fight, await contentOf(fight, modules), plan.seed);
  const { counts } = player;
  const claimBatch = (): number => Atomics.add(nextBatch, 0, 1);
  for (const _ of sample(player, { ...plan, claimBatch })) send({ fights: counts.fights });
  send({ fights: counts.fights, counts });
} catch (error) {
  // An error loses its class on the way between threads.
  if (!(error instanceof InputError)) throw error;
  send({ refusal: error.message });
}
