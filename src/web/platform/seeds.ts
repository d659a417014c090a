/** Today by the UTC calendar, as `2026-12-25`. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** The seed that is the same for everyone today. */
export function dailySeed(): string {
  return `daily-${today()}`;
}

/** The seed that an address asks for with `?seed=` or `?daily`, or else a new one. */
export function seedFor(params: URLSearchParams): string {
  if (params.has("daily")) return dailySeed();
  return params.get("seed") ?? Math.random().toString(36).slice(2, 8);
}
