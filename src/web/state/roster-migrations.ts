// How the rosters that earlier releases saved become today's. All other saved data migrates in `migrations.ts`.

import { checkNamedFighter } from "../../combat/fighter/checks.js";
import type { NamedFighter } from "../../combat/fighter/record.js";
import { migratedFighter } from "../../combat/fighter/word-migration.js";
import { at } from "../../input/checks.js";
import { nameKey } from "../../input/text.js";
import { withNotesByName } from "../../roster/migrations.js";
import type { Change, SavedRoster } from "./saved-roster.js";
import { stored } from "./store.js";

/** A stored record in today's words. Throws if it is wrong. */
export function openFighter(stored: unknown): NamedFighter {
  const record = migratedFighter(stored);
  checkNamedFighter(record);
  return record;
}

/** Version 1 kept the fighters and their notes in localStorage. They leave it only once `save` has kept them. */
export async function moveFirstRoster(
  save: (change: (saved: SavedRoster) => SavedRoster) => Promise<boolean>,
): Promise<void> {
  const oldFighters = stored<NamedFighter[] | undefined>("roster", undefined, (data) =>
    (data as unknown[]).map(openFighter),
  );
  const fighters = oldFighters.read();
  if (!fighters) return;
  const oldNotes = stored<unknown>("roster-notes", undefined, (notes) => notes);
  const names = new Set(fighters.map(({ name }) => nameKey(name)));
  const isOther = ({ name }: { name: string }): boolean => !names.has(nameKey(name));
  const isSaved = await save((saved) => ({
    ...saved,
    fighters: [...saved.fighters.filter(isOther), ...withNotesByName(fighters, oldNotes.read())],
  }));
  if (isSaved) for (const old of [oldFighters, oldNotes]) old.update(() => undefined);
}

export type Version2 = Omit<SavedRoster, "changes"> & {
  readonly notes: readonly unknown[];
  readonly changes: readonly (Change & { notes: { added: unknown[]; removed: [number, unknown][] } })[];
};

/** Version 2 kept notes and losses beside the fighters, by name, and had a looser grammar. */
export function fromVersion2({ revision, fighters, notes, changes }: Version2): SavedRoster {
  const noted = changes.map(({ notes: changed, ...change }): Change => {
    const former = [...notes, ...changed.removed.map(([, note]) => note)];
    const removed = withNotesByName(
      change.fighters.removed.map(([, fighter]) => fighter),
      former,
    );
    return {
      ...change,
      fighters: {
        added: withNotesByName(change.fighters.added, [...notes, ...changed.added]).map(migratedFighter),
        removed: change.fighters.removed.map(([place], index) => [
          place,
          migratedFighter(at(removed, index)),
        ]),
      },
    };
  });
  return {
    version: 3,
    revision,
    fighters: withNotesByName(fighters, notes).map(migratedFighter),
    changes: noted,
  };
}
