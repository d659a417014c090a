import type { NamedFighter } from "../../combat/fighter.js";
import { nameKey } from "../../input/text.js";

/** The fighters that have every word of a search somewhere in their name, tag line or damage. */
export function matching(fighters: readonly NamedFighter[], search: string): readonly NamedFighter[] {
  const words = nameKey(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return fighters;
  return fighters.filter(({ name, tagLine = "", damage = "" }) => {
    const text = nameKey(`${name} ${tagLine} ${damage}`);
    return words.every((word) => text.includes(word));
  });
}
