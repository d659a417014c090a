import type { Spawn } from "../../jobs/client.js";
import type { jobs } from "./worker.js";

export const labWorker: Spawn<typeof jobs> = () =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
