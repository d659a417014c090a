import type { Spawn } from "../jobs/client.js";
import type { jobs } from "./worker.js";

/** The worker that reads files, which holds all of the reader's libraries. */
export const readerWorker: Spawn<typeof jobs> = () =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const pastedFile = (text: string): File => new File([text], "pasted text");
