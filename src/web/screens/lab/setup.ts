import type { NamedFighter } from "../../../combat/fighter/fields.js";
import { randomSeed } from "../../../dice/random-seed.js";
import { entryNames } from "../../../games/battle/setup.js";
import { startDuel } from "../../../games/duel/rules.js";
import type { DuelSetup } from "../../../games/duel/state.js";
import type { RaidSide } from "../../../games/raid/state.js";
import { unitsOf } from "../../../games/raid/units-of.js";
import { usualBossTargets } from "../../../games/raid/versions.js";
import { at } from "../../../input/checks.js";
import { InputError } from "../../../input/errors.js";
import { type AnyFight, isRaid, namesOf } from "../../../odds/fights.js";
import { packValue } from "../../../recording/link.js";
import type { Entry } from "../../fighters/entries.js";
import { type Encounter, listsOf, setupOf, withLists } from "./battle/encounter.js";

export interface LabRaid {
  readonly party: readonly NamedFighter[];
  readonly boss: NamedFighter;
  readonly first: RaidSide;
}

/** What a link to the Lab carries. Links of every version must keep opening. */
export type LabFight = DuelSetup | LabRaid;

export type LabSetup = LabFight | Encounter;

export const KINDS = ["duel", "raid", "battle"] as const;
export type Kind = (typeof KINDS)[number];

export const isEncounter = (setup: LabSetup): setup is Encounter => "enemies" in setup;

export function kindOf(setup: LabSetup): Kind {
  return isEncounter(setup) ? "battle" : isRaid(setup) ? "raid" : "duel";
}

/** Both duellists, or the party and then its enemies: the order of every result. */
export function fightersOf(setup: LabSetup): readonly Entry[] {
  if (isEncounter(setup)) return listsOf(setup).flat();
  return isRaid(setup) ? [...setup.party, setup.boss] : [setup.first, setup.second];
}

/** The same fight with other fighters, given as `fightersOf` gives them. */
export function withFighters<Setup extends LabSetup>(setup: Setup, all: readonly Entry[]): Setup {
  if (isEncounter(setup)) {
    const left = [...all];
    return withLists(
      setup,
      listsOf(setup).map(({ length }) => left.splice(0, length)),
    ) as Setup;
  }
  const last = at(all, all.length - 1);
  return {
    ...setup,
    ...(isRaid(setup) ? { party: all.slice(0, -1), boss: last } : { first: at(all, 0), second: last }),
  };
}

export function withFighter<Setup extends LabSetup>(setup: Setup, place: number, fighter: Entry): Setup {
  return withFighters(setup, fightersOf(setup).with(place, fighter));
}

/** The fight that the odds are asked about. Refuses an encounter that lacks a side. */
export function askable(setup: LabSetup): AnyFight {
  const fight = isEncounter(setup) ? setupOf(setup) : setup;
  if (!fight) throw new InputError("A battle needs at least one hero and one enemy.");
  return fight;
}

/** A name for each of `fightersOf`, with namesakes told apart. */
export const namesIn = (setup: LabSetup): string[] =>
  isEncounter(setup) ? entryNames(setup) : namesOf(setup);

export const labLink = (setup: LabSetup): string =>
  `#/lab?${isEncounter(setup) ? "battle" : "setup"}=${packValue(setup)}`;

function gameSetup(setup: LabSetup): unknown {
  if (isEncounter(setup)) return askable(setup);
  if (isRaid(setup)) return { ...unitsOf(setup.party, setup.boss), first: setup.first };
  startDuel(setup);
  return setup;
}

/** Where a fight is played. Refuses a duel that could never end. A game is kept by its address, so each is a new one. */
export const playLink = (setup: LabSetup): string =>
  `#/${kindOf(setup)}?setup=${packValue(gameSetup(setup))}&game=${randomSeed()}`;

export const hitsAll = ({ boss }: LabRaid): boolean => (boss.targets ?? usualBossTargets(boss)) === "all";

/** The same raid with a boss who hits everyone if it did not, and otherwise one member at random. */
export const withOtherAim = (raid: LabRaid): LabRaid => ({
  ...raid,
  boss: { ...raid.boss, targets: hitsAll(raid) ? "random" : "all" },
});
