import { changeHero, HIGHEST_LEVEL, isHero, isLevel } from "../../srd/heroes.js";
import { fromOldHero, oldHeroLevel } from "../state/hero-migration.js";
import { type Entry, recordOf, withCount } from "./entries.js";

export const LEVELS = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1);

/** Undefined for anyone who is no hero. */
export const levelOf = (entry: Entry): number | undefined =>
  isHero(entry) ? entry.level : oldHeroLevel(entry);

/** A hero at another level, with its edits. Anyone else stays as they are. */
export function atLevel(entry: Entry, levelAfter: (level: number) => number): Entry {
  const before = levelOf(entry);
  const level = before && levelAfter(before);
  if (!level || !isLevel(level) || level === before) return entry;
  return isHero(entry)
    ? changeHero(entry, { level })
    : withCount(fromOldHero(recordOf(entry), level), entry.count);
}

/** The levels of a party's heroes, each once. */
export const levelsIn = (party: readonly Entry[]): number[] => [
  ...new Set(party.flatMap((entry) => levelOf(entry) ?? [])),
];
