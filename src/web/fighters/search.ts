import type { NamedFighter } from "../../combat/fighter/fields.js";
import { nameKey } from "../../input/text.js";

/** Text as a search sees it, in which "zoe" finds Zoë and "kilic" finds Kılıç. */
export const searchKey = (text: string): string =>
  nameKey(text).normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");

/** A challenge rating in a search: "cr 5", "CR1/4" or "challenge 0.5". */
export const CHALLENGE = /\b(?:cr|challenge) ?(\d*\.?\d+)(?:\/(\d+))?/;

/** The fighters that have the search's challenge rating, and every other word of it in their name, type, tag line or damage. */
export function matching(fighters: readonly NamedFighter[], search: string): readonly NamedFighter[] {
  const [rating = "", above, below = 1] = CHALLENGE.exec(searchKey(search)) ?? [];
  const words = searchKey(search).replace(rating, "").split(/\s+/).filter(Boolean);
  if (words.length === 0 && !rating) return fighters;
  return fighters.filter(({ name, tagLine = "", damage = "", creatureType = "", challenge }) => {
    if (rating && challenge !== Number(above) / Number(below)) return false;
    const text = searchKey(`${name} ${creatureType} ${tagLine} ${damage}`);
    return words.every((word) => text.includes(word));
  });
}

export function firstOfEachName(fighters: readonly NamedFighter[]): NamedFighter[] {
  const seen = new Set<string>();
  return fighters.filter(({ name }) => !seen.has(nameKey(name)) && seen.add(nameKey(name)));
}
