import { randomSeed } from "../../host/random-seed.js";

/** Today by the UTC calendar, as `2026-12-25`. */
function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** The seed that is the same for everyone today. */
export function dailySeed(): string {
  return `daily-${today()}`;
}

/** The day whose daily seed this is, if that day has come. */
export function dateOf(seed: string): string | undefined {
  return seed <= dailySeed() ? /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] : undefined;
}

/** The seed that an address asks for with `?seed=` or `?daily`, or else a new one. */
export function seedFor(params: URLSearchParams): string {
  if (params.has("daily")) return dailySeed();
  return params.get("seed") ?? randomSeed();
}
