// The Lab's fighters are copies. When the roster changes one of their originals, they take on that change.
import type { NamedFighter } from "../../../combat/fighter/record.js";
import { findNamed, nameKey } from "../../../input/text.js";
import { changedFields, following } from "../../fighters/edits.js";
import type { Entry } from "../../fighters/entries.js";
import { withCount } from "../../fighters/entries.js";
import { withStep } from "../../state/history.js";
import type { Bench } from "./bench.js";
import { fightersOf, KINDS, withFighters } from "./setup.js";

/** The roster's record of the fighter who has this name, or had it before being renamed. */
export type FindOriginal = (name: string) => NamedFighter | undefined;

/** A bench that notes the roster's present records of its fighters. */
export function withOriginals(bench: Bench, find: FindOriginal): Bench {
  const everyone = KINDS.flatMap((kind) => fightersOf(bench[kind].present));
  const originals = everyone.flatMap(({ name }) => {
    const original = find(name);
    return original && nameKey(original.name) === nameKey(name) ? original : [];
  });
  return { ...bench, originals: [...new Set(originals)] };
}

/** A bench brought up to date with the roster, as a step to undo, and the names of those who changed. */
export function followRoster(bench: Bench, find: FindOriginal): { bench: Bench; names: string[] } {
  const names = new Set<string>();
  const follow = (entry: Entry): Entry => {
    const before = findNamed(bench.originals ?? [], entry.name);
    const after = find(entry.name);
    if (!before || !after) return entry;
    const followed = withCount(following(entry, before, after), entry.count);
    if (changedFields(entry, followed).length === 0) return entry;
    names.add(after.name);
    return followed;
  };
  const fights = KINDS.map((kind) => {
    const steps = bench[kind];
    const fighters = fightersOf(steps.present);
    const followed = fighters.map(follow);
    const isSame = followed.every((entry, place) => entry === fighters[place]);
    return [kind, isSame ? steps : withStep(steps, withFighters(steps.present, followed))];
  });
  return { bench: { ...bench, ...Object.fromEntries(fights) }, names: [...names] };
}
