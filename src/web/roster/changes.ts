import { signal } from "@preact/signals";
import { FIGHTER_FIELDS, type NamedFighter } from "../../combat/fighter.js";
import { isObject } from "../../input/checks.js";
import { counted, findNamed, nameKey } from "../../input/text.js";
import { readCell } from "../../roster/cells/field.js";
import { combineRosters } from "../../roster/combine.js";
import { checkLimit } from "../../roster/limits.js";
import type { FighterNote, Roster } from "../../roster/types.js";
import { cellText } from "../../roster/write.js";
import { type Stored, stored } from "../platform/storage.js";
import { announce } from "../ui/announcer.js";
import { withField } from "./fields.js";
import { ownRoster } from "./store.js";

const MOST_UNDOS = 50;

interface Named {
  readonly name: string;
}

const fighterNotes = stored<readonly FighterNote[]>("roster-notes", [], (data) => {
  const isNote = (each: unknown): boolean =>
    isObject(each) && typeof each.name === "string" && typeof each.note === "string";
  if (!Array.isArray(data) || !data.every(isNote)) throw new TypeError();
  return data;
});

/** This page's changes to the roster, the latest last. */
export const changes = signal<readonly { readonly news: string; readonly undo: () => void }[]>([]);

const namesOf = (list: readonly Named[]): Set<string> => new Set(list.map(({ name }) => nameKey(name)));

/** What the reader left out of an imported monster. */
export function noteOn(name: string): string | undefined {
  return findNamed(fighterNotes.current.value, name)?.note;
}

/** Changes a saved list. Returns how to take back that change alone, whatever another tab has done since. */
function revise<Item extends Named>(
  list: Stored<readonly Item[]>,
  change: (saved: readonly Item[]) => readonly Item[],
): () => void {
  let added: Item[] = [];
  let removed: [place: number, item: Item][] = [];
  list.update((before) => {
    const after = change(before);
    const [had, has] = [new Set(before), new Set(after)];
    added = after.filter((item) => !had.has(item));
    removed = [...before.entries()].filter(([, item]) => !has.has(item));
    return after;
  });
  return () =>
    list.update((now) => {
      const ours = new Set(added.map((item) => JSON.stringify(item)));
      const kept = now.filter((item) => !ours.has(JSON.stringify(item)));
      const taken = namesOf(kept);
      for (const [place, item] of removed) if (!taken.has(nameKey(item.name))) kept.splice(place, 0, item);
      return kept;
    });
}

/** Throws `InputError`, changing nothing, if the roster would pass its limit. */
function apply(
  news: string,
  change: (saved: readonly NamedFighter[]) => readonly NamedFighter[],
  changeNotes: (saved: readonly FighterNote[]) => readonly FighterNote[] = (saved) => saved,
): void {
  const undoFighters = revise(ownRoster, change);
  const names = namesOf(ownRoster.current.peek());
  const undoNotes = revise(fighterNotes, (saved) =>
    changeNotes(saved).filter(({ name }) => names.has(nameKey(name))),
  );
  const undo = (): void => {
    undoFighters();
    undoNotes();
  };
  changes.value = [...changes.peek(), { news, undo }].slice(-MOST_UNDOS);
  announce(news);
}

export function undoChange(): void {
  const last = changes.peek().at(-1);
  if (!last) return;
  last.undo();
  changes.value = changes.peek().slice(0, -1);
  announce(`Undone: ${last.news}`);
}

/** Adds fighters, in place of any of the same name, or makes them the whole roster. */
export function importRoster({ fighters, fighterNotes: notes }: Roster, how: "add" | "replace"): void {
  const names = namesOf(fighters);
  apply(
    `${how === "add" ? "Imported" : "Replaced the roster with"} ${counted(fighters.length, "fighter")}.`,
    (saved) => (how === "add" ? combineRosters([{ fighters: saved }, { fighters }]).fighters : fighters),
    (saved) => [...saved.filter(({ name }) => !names.has(nameKey(name))), ...notes],
  );
}

/** A record spelt as the reader spells it, so that a download of it reads back the same. */
function plainlySpelt(fighter: NamedFighter): NamedFighter {
  return (["damage", "accuracy"] as const).reduce((record, field) => {
    const cell = readCell(field, cellText(record, field));
    return cell.ok ? withField(record, field, cell.value) : record;
  }, fighter);
}

/** Saves a fighter. Given the record that was edited, it saves only the fields that differ from that. */
export function saveFighter(given: NamedFighter, original?: NamedFighter): void {
  const fighter = plainlySpelt(given);
  const formerName = (original ?? fighter).name;
  apply(
    `Saved ${fighter.name}.`,
    (saved) => {
      const present = findNamed(saved, formerName);
      if (!present) {
        checkLimit("fighters", saved.length + 1);
        return [fighter, ...saved];
      }
      const edits = FIGHTER_FIELDS.filter((field) => fighter[field] !== (original ?? present)[field]);
      const edited = edits.reduce((record, field) => withField(record, field, fighter[field]), present);
      return saved.with(saved.indexOf(present), edited);
    },
    (saved) => saved.map((note) => (note.name === formerName ? { ...note, name: fighter.name } : note)),
  );
}

export function deleteFighters(fighters: readonly NamedFighter[]): void {
  const names = namesOf(fighters);
  apply(
    `Deleted ${fighters.length === 1 ? fighters[0]?.name : counted(fighters.length, "fighter")}.`,
    (saved) => saved.filter(({ name }) => !names.has(nameKey(name))),
  );
}
