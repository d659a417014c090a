import { isObject } from "../input/checks.js";
import { nameKey } from "../input/text.js";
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

/** What these fighters have lost that would change a fight, each as a note that says only that. */
export function lossesIn(
  notes: readonly FighterNote[],
  fighters: readonly { readonly name?: string }[],
): FighterNote[] {
  const names = new Set(fighters.map(({ name = "" }) => nameKey(name)));
  return notes.flatMap(({ name, lost }) => (lost && names.has(nameKey(name)) ? { name, note: lost } : []));
}

/** A note without its losses, which end it. */
export function assumptionsIn({ note, lost }: FighterNote): string {
  return lost ? note.replace(/(?:^| )(?:Lost|Left out): .*$/s, "") : note;
}
