import { isObject } from "../input/checks.js";
import type { FighterNote } from "./types.js";

/** The columns in which a sheet keeps a fighter's note, and what the fighter lost. */
export const NOTE_COLUMNS = { note: "importNote", lost: "importLoss" } as const;

const LONGEST_NOTE = 10_000;

/** The notes in saved or written data. In version 1, a note named its losses only in its own words. */
export function fighterNotesIn(data: unknown): FighterNote[] {
  return (Array.isArray(data) ? data : []).flatMap((each): FighterNote[] => {
    if (!isObject(each) || typeof each.name !== "string" || typeof each.note !== "string") return [];
    const note = each.note.slice(0, LONGEST_NOTE);
    const lost = typeof each.lost === "string" ? each.lost : note.split("Left out: ")[1]?.replace(/\.$/, "");
    return [{ name: each.name, note, ...(lost && { lost: lost.slice(0, LONGEST_NOTE) }) }];
  });
}
