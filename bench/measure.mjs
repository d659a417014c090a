import { performance } from "node:perf_hooks";

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median milliseconds that `work` takes, after one run to warm it up. */
export async function timeOf(work, runs = 7) {
  await work();
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** The milliseconds that `work` takes for each of `count` things. */
export async function each(count, work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / count;
}

/** The median of how many times faster `fast` is. They take turns, so that a busy spell slows both. */
export async function speedUp(slow, fast, rounds = 7) {
  const ratios = [];
  for (let round = 0; round <= rounds; round++) ratios.push((await slow()) / (await fast()));
  return median(ratios.slice(1));
}
