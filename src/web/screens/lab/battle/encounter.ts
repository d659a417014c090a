// A battle as the Lab keeps it while it is being built.
import { migratedSetup } from "../../../../combat/fighter/word-migration.js";
import {
  BATTLE_LIMITS,
  type BattleSetup,
  groupsOf,
  type NextBattle,
  sidesOf,
  withSides,
} from "../../../../games/battle/setup.js";
import { stockFighter } from "../../../../games/battle/stock.js";
import { at, isObject } from "../../../../input/checks.js";
import { InputError } from "../../../../input/errors.js";
import { withNotesByName } from "../../../../roster/migrations.js";
import { heroOf, USUAL_PARTY } from "../../../../srd/heroes.js";
import type { Entry } from "../../../fighters/entries.js";

/** A battle's set-up, with a name in every entry. Unlike a set-up, it may have a side with nobody on it yet. */
export interface Encounter extends Pick<BattleSetup, "first" | "surprised" | "spacing" | "roundLimit"> {
  readonly party: readonly Entry[];
  readonly enemies: readonly Entry[];
  readonly next?: readonly (Omit<NextBattle, "enemies"> & { readonly enemies: readonly Entry[] })[];
  /** The name that it was saved under. */
  readonly title?: string;
}

export interface EncounterProps {
  readonly encounter: Encounter;
  readonly onChange: (encounter: Encounter) => void;
}

export const FIRST_LEVEL = 3;

/** What a first visit shows. */
export const firstEncounter = (): Encounter => ({
  party: USUAL_PARTY.map((heroClass) => heroOf(heroClass, FIRST_LEVEL)),
  enemies: [stockFighter("Ogre"), { ...stockFighter("Goblin"), count: 6 }],
});

/** The party's entries, and then those of each battle's enemies. */
export const listsOf = (encounter: Encounter): (readonly Entry[])[] =>
  sidesOf(encounter) as (readonly Entry[])[];

export const withLists = (encounter: Encounter, lists: readonly (readonly Entry[])[]): Encounter =>
  withSides(encounter, lists) as Encounter;

export const withList = (encounter: Encounter, side: number, entries: readonly Entry[]): Encounter =>
  withLists(encounter, listsOf(encounter).with(side, entries));

export const headcount = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { count = 1 }) => sum + count, 0);

/** How many more fighters one of `listsOf` can take. */
export function roomOn(encounter: Encounter, side: number): number {
  const lists = listsOf(encounter);
  return Math.min(
    BATTLE_LIMITS.side - headcount(at(lists, side)),
    BATTLE_LIMITS.fighters - headcount(lists.flat()),
  );
}

/** What is fought: the battles that have enemies. Undefined while there is no party, or no enemy at all. */
export function setupOf({
  party,
  enemies,
  next = [],
  first,
  surprised,
  spacing,
  roundLimit,
}: Encounter): BattleSetup | undefined {
  const [opening, ...later] = [{ enemies }, ...next].filter((battle) => battle.enemies.length > 0);
  if (party.length === 0 || !opening) return undefined;
  return {
    party,
    enemies: opening.enemies,
    ...(first && { first }),
    ...(surprised && { surprised }),
    ...(spacing && { spacing }),
    ...(roundLimit && { roundLimit }),
    ...(later.length > 0 && { next: later }),
  };
}

/** An encounter without one of its battles, counted from 0. It must have another. */
export function withoutBattle({ enemies, next = [], ...rest }: Encounter, battle: number): Encounter {
  const battles = [{ enemies }, ...next].toSpliced(battle, 1);
  return { ...rest, enemies: at(battles, 0).enemies, ...(battles.length > 1 && { next: battles.slice(1) }) };
}

const STAND_IN = { name: "Nobody", damage: 0 };

/** Refuses all that a battle would refuse, except an empty side. */
function checkEncounter({ title: _, ...setup }: Encounter): void {
  const filled = (holder: unknown, key: string): unknown =>
    isObject(holder) && Array.isArray(holder[key]) && holder[key].length === 0
      ? { ...holder, [key]: [STAND_IN] }
      : holder;
  const next = Array.isArray(setup.next) ? setup.next.map((battle) => filled(battle, "enemies")) : setup.next;
  groupsOf(filled(filled({ ...setup, next }, "party"), "enemies") as BattleSetup, []);
}

/** An encounter from a link or from storage. Any battle's set-up of records is one. */
export const openEncounter = (data: unknown): Encounter => encounterOf(migratedSetup(data));

/** The same for what someone has just written, which today's checks must take as it is. */
export function encounterOf(data: unknown): Encounter {
  if (!isObject(data) || !("enemies" in data))
    throw new InputError("This is not a battle: it has no party and enemies.");
  const { title, losses, ...setup } = data as unknown as Encounter & { losses?: unknown };
  // An older encounter lists its losses beside its fighters, each as a `note`.
  const notes = Array.isArray(losses) ? losses.map((each) => ({ name: each?.name, lost: each?.note })) : [];
  checkEncounter(setup);
  const lists = listsOf(setup).map((entries, side) =>
    withNotesByName(
      entries.map((entry) => ({ ...entry, name: entry.name ?? (side === 0 ? "Hero" : "Enemy") })),
      notes,
    ),
  );
  return {
    ...withLists(setup, lists),
    ...(typeof title === "string" && { title }),
  };
}
