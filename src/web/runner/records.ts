import { isObject } from "../../input/checks.js";
import { checkRecording, type Recording } from "../../recording/recording.js";
import { load, save, stored } from "../platform/storage.js";

/** One record. Its value is digits, because a score can pass what JSON's numbers hold. */
export interface Best {
  readonly value: string;
  /** Whether it was set at the slower pace. */
  readonly slow: boolean;
}

export interface Records {
  readonly score?: Best;
  readonly count?: Best;
  /** The best score on the latest daily course that was run. */
  readonly daily?: Best & { readonly seed: string };
}

const store = stored<Records>("records", {}, (data) => {
  const isBest = (best: unknown): boolean =>
    isObject(best) && typeof best.value === "string" && /^\d+$/.test(best.value);
  if (!isObject(data) || !Object.values(data).every(isBest)) throw new TypeError();
  return data;
});

export const records = store.current;

/** Of two equal results, one at full pace is the better. */
function beats(result: Best, old: Best | undefined): boolean {
  const gain = BigInt(result.value) - BigInt(old?.value ?? 0);
  return gain > 0n || (gain === 0n && old?.slow === true && !result.slow);
}

/** Enters a run into the records. Returns whether its score is a new best. `dailySeed` is given for a daily course. */
export function enterRun(
  run: { score: bigint; cleared: number },
  slow: boolean,
  dailySeed?: string,
): boolean {
  const score = { value: String(run.score), slow };
  const count = { value: String(run.cleared), slow };
  let isBest = false;
  store.update((saved) => {
    isBest = beats(score, saved.score);
    // Daily seeds sort by date, so finishing yesterday's run leaves today's record alone.
    const seed = dailySeed ?? "";
    const savedSeed = saved.daily?.seed ?? "";
    const isDailyBest =
      seed !== "" && seed >= savedSeed && beats(score, seed === savedSeed ? saved.daily : undefined);
    return {
      ...saved,
      ...(isBest && { score }),
      ...(beats(count, saved.count) && { count }),
      ...(isDailyBest && { daily: { ...score, seed } }),
    };
  });
  return isBest;
}

/** The run that set the best score, to race against. */
export function bestRun(): Recording | undefined {
  return load("best-run", (data) => {
    checkRecording(data);
    return data;
  });
}

export function keepBestRun(recording: Recording): void {
  save("best-run", recording);
}
