// What opens the rosters of earlier releases, which kept notes beside their fighters and had looser words.
import { LONGEST_REMARK } from "../combat/fighter/losses.js";
import type { Fighter } from "../combat/fighter/record.js";
import { OLD_READING } from "../combat/fighter/word-migration.js";
import { isObject } from "../input/checks.js";
import { nameKey } from "../input/text.js";

/** Older notes end with the losses. */
const OLD_LOSSES = /(?:^| )(?:Lost|Left out): (.*?)\.?$/s;

/** A note without the losses that an older one ends with. */
export const withoutOldLosses = (note: string): string => note.replace(OLD_LOSSES, "");

/** Gives fighters the notes that older data keeps beside them, by name. One that has a note or losses keeps its own. */
export function withNotesByName<Each extends Fighter>(fighters: readonly Each[], notes: unknown): Each[] {
  const byName = new Map<string, Fighter>();
  for (const each of Array.isArray(notes) ? notes : []) {
    if (!isObject(each) || typeof each.name !== "string") continue;
    const note = typeof each.note === "string" ? each.note.slice(0, LONGEST_REMARK) : "";
    const lost = typeof each.lost === "string" ? each.lost : OLD_LOSSES.exec(note)?.[1];
    const importNote = withoutOldLosses(note);
    byName.set(nameKey(each.name), {
      ...(importNote && { importNote }),
      ...(lost && { losses: [{ lost: lost.slice(0, LONGEST_REMARK) }] }),
    });
  }
  return fighters.map((fighter) => {
    const hasOwn = fighter.importNote || fighter.losses?.some(({ kept }) => kept !== OLD_READING);
    const noted = hasOwn ? undefined : byName.get(nameKey(fighter.name ?? ""));
    const losses = [...(noted?.losses ?? []), ...(fighter.losses ?? [])];
    return noted ? { ...fighter, ...noted, ...(losses.length > 0 && { losses }) } : fighter;
  });
}
