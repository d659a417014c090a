import { expose } from "comlink";
import { ROSTER_LIMITS } from "../../roster/limits.js";
import { inspectRosters } from "../../roster/read.js";
import type { ReadOptions, RosterReport } from "../../roster/types.js";

async function read(files: readonly File[], options: ReadOptions): Promise<RosterReport> {
  // One byte past the limit is enough for the reader to refuse a file, however large it is.
  const opened = files.map(async (file) => ({
    name: file.name,
    data: await file.slice(0, ROSTER_LIMITS.bytes + 1).arrayBuffer(),
  }));
  return inspectRosters(await Promise.all(opened), options);
}

const reader = { read };

export type Reader = typeof reader;

expose(reader);
