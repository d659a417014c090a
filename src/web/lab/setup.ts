import { checkNamedFighter, FIELD_DEFAULTS, type NamedFighter } from "../../combat/fighter.js";
import { stockFighters } from "../../games/duel/content.js";
import { startDuel } from "../../games/duel/rules.js";
import type { DuelSetup } from "../../games/duel/state.js";
import type { RaidSide } from "../../games/raid/state.js";
import { checkPartySize, unitsOf } from "../../games/raid/units-of.js";
import { at, isObject, oneOf } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { isRaid } from "../../odds/fights.js";
import { packValue } from "../../recording/link.js";

export interface LabRaid {
  readonly party: readonly NamedFighter[];
  readonly boss: NamedFighter;
  readonly first: RaidSide;
}

/** What a link to the Lab carries. Links of every version must keep opening. */
export type LabFight = DuelSetup | LabRaid;

/** What the Lab saves: both fights, and which of them was open. */
export interface Bench {
  readonly open: "duel" | "raid";
  readonly duel: DuelSetup;
  readonly raid: LabRaid;
}

const USUAL_PARTY = 4;

const STOCK_BENCH: Bench = {
  open: "duel",
  duel: { first: stockFighters[0], second: stockFighters[1] },
  raid: {
    party: stockFighters.slice(2, 5),
    boss: { name: "Troll", health: 300, damage: "2d10" },
    first: "party",
  },
};

/** What a first visit shows: the fighters that were brought in, if there are two, with the healthiest as the boss. */
export function firstBench(fighters: readonly NamedFighter[]): Bench {
  const [first, second] = fighters;
  if (!first || !second) return STOCK_BENCH;
  const healthOf = ({ health = FIELD_DEFAULTS.health }: NamedFighter): number => health;
  const boss = fighters.reduce((most, fighter) => (healthOf(fighter) > healthOf(most) ? fighter : most));
  const party = fighters.filter((fighter) => fighter !== boss).slice(0, USUAL_PARTY);
  return { open: "duel", duel: { first, second }, raid: { party, boss, first: "party" } };
}

function named(record: unknown): NamedFighter {
  checkNamedFighter(record);
  return record;
}

/** Refuses anything but a duel or a raid of right records. */
export function openFight(data: unknown): LabFight {
  if (!isObject(data) || !("party" in data || "second" in data))
    throw new InputError("This is not a set-up of the Lab: it holds no duel and no raid.");
  if (!("party" in data)) return { first: named(data.first), second: named(data.second) };
  const { party, boss, first = "party" } = data;
  checkPartySize(party);
  return { party: party.map(named), boss: named(boss), first: oneOf(first, "first", ["party", "boss"]) };
}

export function openBench(data: unknown): Bench {
  if (!isObject(data)) throw new TypeError();
  const [duel, raid] = [openFight(data.duel), openFight(data.raid)];
  if (isRaid(duel) || !isRaid(raid)) throw new TypeError();
  return { open: oneOf(data.open, "open", ["duel", "raid"]), duel, raid };
}

export function withFight(bench: Bench, fight: LabFight): Bench {
  return isRaid(fight) ? { ...bench, open: "raid", raid: fight } : { ...bench, open: "duel", duel: fight };
}

/** Both duellists, or the members and then the boss: the order of every result. */
export function fightersOf(fight: LabFight): readonly NamedFighter[] {
  return isRaid(fight) ? [...fight.party, fight.boss] : [fight.first, fight.second];
}

export function withFighter(fight: LabFight, place: number, fighter: NamedFighter): LabFight {
  const all = fightersOf(fight).with(place, fighter);
  const last = at(all, all.length - 1);
  return isRaid(fight)
    ? { ...fight, party: all.slice(0, -1), boss: last }
    : { first: at(all, 0), second: last };
}

export const labLink = (fight: LabFight): string => `#/lab?setup=${packValue(fight)}`;

/** Where a fight is played. Refuses a duel that could never end. */
export function playLink(fight: LabFight): string {
  if (!isRaid(fight)) {
    startDuel(fight);
    return `#/duel?setup=${packValue(fight)}`;
  }
  return `#/raid?setup=${packValue({ ...unitsOf(fight.party, fight.boss), first: fight.first })}`;
}
