import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../../input/checks.js";
import { counted, findNamed, withCommas } from "../../../../input/text.js";
import { isHero } from "../../../../srd/heroes.js";
import { changedFields } from "../../../fighters/edits.js";
import type { Entry } from "../../../fighters/entries.js";
import { entryText, withCount } from "../../../fighters/entries.js";
import { announceNow } from "../../../kit/announcer.js";
import { tell } from "../../../kit/questions.js";
import css from "../lab.module.css";
import { type Encounter, headcount, listsOf, roomOn, withList } from "./encounter.js";
import { EntryRow } from "./entry-row.js";

/** Adds entries to the side. A stat block that was `pasted` again is a correction, and replaces the one of its name. */
export type AddEntries = (added: readonly Entry[], how?: "pasted") => void;

interface SideProps {
  readonly title: string;
  readonly encounter: Encounter;
  /** Its place in `listsOf`. */
  readonly side: number;
  readonly onChange: (encounter: Encounter) => void;
  /** Goes beside the title. */
  readonly control?: ComponentChildren;
  /** The ways to add to it. */
  readonly children: (add: AddEntries) => ComponentChildren;
}

/** More of one who is there already raise its count. Heroes keep a row each, since each has a level. */
function withEntry(entries: readonly Entry[], entry: Entry): readonly Entry[] {
  const twin = isHero(entry) ? undefined : entries.find((each) => changedFields(each, entry).length === 0);
  if (!twin) return [...entries, entry];
  return entries.with(entries.indexOf(twin), withCount(twin, headcount([twin, entry])));
}

function withPasted(entries: readonly Entry[], pasted: Entry): readonly Entry[] {
  const earlier = findNamed(entries, pasted.name);
  if (!earlier || changedFields(earlier, pasted).length === 0) return withEntry(entries, pasted);
  return entries.with(entries.indexOf(earlier), withCount(pasted, earlier.count));
}

/** The party, or the enemies of one battle. */
export function Side({ title, encounter, side, onChange, control, children }: SideProps): VNode {
  const entries = at(listsOf(encounter), side);
  const room = roomOn(encounter, side);
  const [open, setOpen] = useState<number>();

  const add: AddEntries = (added, how) => {
    const all = added.reduce(how === "pasted" ? withPasted : withEntry, entries);
    const more = headcount(all) - headcount(entries);
    if (more > room) {
      tell("Too many", `There is room for ${counted(room, "more fighter")} here, not ${withCommas(more)}.`);
      return;
    }
    onChange(withList(encounter, side, all));
    announceNow(`Added ${added.map(entryText).join(", ")}.`);
  };
  const edit = (place: number, entry: Entry): void =>
    onChange(withList(encounter, side, entries.with(place, entry)));
  const remove = (place: number): void => {
    setOpen(undefined);
    onChange(withList(encounter, side, entries.toSpliced(place, 1)));
    announceNow(`Removed ${at(entries, place).name}. Undo brings it back.`);
  };
  return (
    <section class={`panel ${css.encounterSide}`} aria-label={title} tabIndex={-1} data-keeps-focus>
      <div class="caption">
        <h3>
          {title} <small class="muted">· {counted(headcount(entries), "fighter")}</small>
        </h3>
        {control}
      </div>
      {/* The ways to add come first, so that they stay under the finger as the list grows. */}
      {children(add)}
      {entries.map((entry, place) => (
        <EntryRow
          // A row that moves up is a new button, so the second half of a double click cannot remove it too.
          key={`${place} of ${entries.length}`}
          {...{ entry, room }}
          isOpen={open === place}
          onToggle={() => setOpen(open === place ? undefined : place)}
          onChange={(edited) => edit(place, edited)}
          onRemove={() => remove(place)}
        />
      ))}
    </section>
  );
}
