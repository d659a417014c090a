// Encounters that differ from the present one in one thing.
import { FIELD_DEFAULTS, FIELD_RANGES } from "../../../../combat/fighter/fields.js";
import { entryNames } from "../../../../games/battle/setup.js";
import { at } from "../../../../input/checks.js";
import { withCommas } from "../../../../input/text.js";
import { CHANGE_LABELS, CHANGES } from "../../../../odds/what-if.js";
import type { Entry } from "../../../fighters/entries.js";
import { withCount } from "../../../fighters/entries.js";
import { atLevel, LEVELS, levelsIn } from "../../../fighters/heroes.js";
import { type Encounter, listsOf, roomOn, withList } from "./encounter.js";

export interface WhatIf {
  readonly label: string;
  /** Building heroes at another level is slow, so the page does not until the change is chosen. */
  make(): Encounter;
}

/** So many enemies get a suggestion each way. The tuner is there for the rest. */
const MOST_SUGGESTED = 2;

/** What the table decides on the night: whom the enemies aim at, who goes first or is surprised, and how all stand. */
export function tacticsOf(encounter: Encounter): WhatIf[] {
  return (Object.keys(CHANGES) as (keyof typeof CHANGES)[])
    .map((change) => ({ label: CHANGE_LABELS[change], make: () => CHANGES[change](encounter) }))
    .filter(({ make }) => make() !== encounter);
}

/** A group grows or shrinks by about a fifth. A lone enemy's health does so instead. */
function stepped(entry: Entry, sign: 1 | -1, room: number): { words: string; entry: Entry } | undefined {
  const { count = 1, health = FIELD_DEFAULTS.health } = entry;
  const fifth = (whole: number): number => Math.max(1, Math.round(whole / 5));
  if (count > 1) {
    if (sign * fifth(count) > room) return undefined;
    const changed = count + sign * fifth(count);
    return { words: `x${changed}`, entry: withCount(entry, changed) };
  }
  const changed = health + sign * fifth(health);
  if (changed < FIELD_RANGES.health[0] || changed > FIELD_RANGES.health[1]) return undefined;
  return { words: `at ${withCommas(changed)} health`, entry: { ...entry, health: changed } };
}

/** Small changes that make the fight easier for the party (1) or harder (-1). */
export function quickChanges(encounter: Encounter, sign: 1 | -1): WhatIf[] {
  const lists = listsOf(encounter);
  const weightOf = ({ count = 1, health = FIELD_DEFAULTS.health }: Entry): number => count * health;
  const names = entryNames(encounter);
  const largest = lists
    .flatMap((entries, side) => entries.map((entry, place) => ({ entries, entry, side, place })))
    .map((each, index) => ({ ...each, index, name: at(names, index) }))
    .filter(({ side }) => side > 0)
    .sort((a, b) => weightOf(b.entry) - weightOf(a.entry))
    .slice(0, MOST_SUGGESTED)
    // Back in listed order, so that a button keeps its place when it is pressed.
    .sort((a, b) => a.index - b.index);
  const changes = largest.flatMap(({ entries, entry, side, place, name }): WhatIf[] => {
    const change = stepped(entry, sign > 0 ? -1 : 1, roomOn(encounter, side));
    if (!change) return [];
    return [
      {
        label: `${name} ${change.words}`,
        make: () => withList(encounter, side, entries.with(place, change.entry)),
      },
    ];
  });
  if (!levelsIn(encounter.party).some((level) => LEVELS.includes(level + sign))) return changes;
  const make = (): Encounter => ({
    ...encounter,
    party: encounter.party.map((entry) => atLevel(entry, (level) => level + sign)),
  });
  return [...changes, { label: `Heroes a level ${sign > 0 ? "up" : "down"}`, make }];
}
