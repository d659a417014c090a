import type { Content } from "../input/entries.js";
import { InputError } from "../input/errors.js";
import { firstLines, quote } from "../input/text.js";
import { recordContent } from "../recording/content.js";

const MOST_DIFFERENCES = 10;

type Entries = ReturnType<typeof recordContent>[string];

const shown = (value: unknown): string => (value === undefined ? "nothing" : quote(value));
const idsOf = (entries: Entries): string => entries.map(({ id }) => quote(id)).join(", ") || "none";

function differencesIn(kind: string, played: Entries, expected: Entries): string[] {
  const hasSameIds =
    played.length === expected.length && played.every(({ id }, index) => id === expected[index]?.id);
  if (!hasSameIds) return [`its ${kind} are ${idsOf(played)}, not ${idsOf(expected)}`];
  return played.flatMap((entry, index) => {
    const wanted = expected[index] ?? {};
    return Object.keys({ ...wanted, ...entry })
      .filter((field) => entry[field] !== wanted[field])
      .map(
        (field) =>
          `${quote(entry.id)} in ${kind} has ${shown(entry[field])} as ${field}, not ${shown(wanted[field])}`,
      );
  });
}

/**
 * Refuses a game that was played with other entries or other numbers than `expected`, which `source` names.
 * A recording carries its own tuning, so one that gives 1,000 points an obstacle replays without fault.
 */
export function checkPlayedWith(played: Content, expected: Content, source: string): void {
  const recorded = recordContent(played);
  const differences = Object.entries(recordContent(expected)).flatMap(([kind, entries]) =>
    differencesIn(kind, recorded[kind] ?? [], entries),
  );
  if (differences.length === 0) return;
  const lines = firstLines(differences, MOST_DIFFERENCES);
  throw new InputError([`This was not played with ${source}:`, ...lines].join("\n  "));
}
