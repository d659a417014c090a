import { formatChance } from "../odds/report/format.js";

/** A chance at a glance. It gains digits toward either end, and is 0% or 100% only when that is certain. */
export function percent(chance: number): string {
  const nearest = Math.min(chance, 1 - chance);
  if (nearest >= 0.01) return `${(100 * chance).toFixed(nearest >= 0.0995 ? 0 : 1)}%`;
  return chance > 0.9999 && chance < 1 ? "over 99.99%" : formatChance(chance);
}

/** A change of chance in points, with its sign unless it rounds to nothing. */
export function points(change: number): string {
  const size = (100 * Math.abs(change)).toFixed(1);
  if (Number(size) === 0) return size;
  return `${change < 0 ? "−" : "+"}${size}`;
}
