import { overriddenMethod } from "../avenger/overrides.js";
import { checkFighter } from "../combat/fighter/checks.js";
import type { Fighter, NamedFighter } from "../combat/fighter/fields.js";
import { plainRecord } from "../combat/fighter/plain-record.js";
import type { BattleContent } from "../games/battle/content.js";
import type { BattleSetup } from "../games/battle/setup.js";
import type { DuelSetup } from "../games/duel/state.js";
import type { RaidContent } from "../games/raid/items.js";
import { geared, type UnitSetup } from "../games/raid/loadout.js";
import { Raid } from "../games/raid/rules.js";
import { RAID_FIELDS, type RaidSide, type RaidState } from "../games/raid/state.js";
import { checkPartySize, unitsOf } from "../games/raid/units-of.js";
import { at, checkFields, isObject } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { quote } from "../input/text.js";

/** A duel, in which `first` strikes first. */
export interface DuelFight {
  readonly first: Fighter;
  readonly second: Fighter;
}

/** A raid that plays itself. */
export interface RaidFight {
  readonly party: readonly UnitSetup<Fighter>[];
  readonly boss: UnitSetup<Fighter>;
  /** The side that moves first. The default is the party. */
  readonly first?: RaidSide;
}

/** A duel or a raid. The games' own set-ups are fights. */
export type Fight = DuelFight | RaidFight;

/** A duel, a raid or a battle. */
export type AnyFight = Fight | BattleSetup;

/** The same options, with the content that a battle takes: its own targeting rules and effects. */
export type ForBattle<Options> = Omit<Options, "content"> & { readonly content?: Partial<BattleContent> };

/** The options of any fight. The content is that of the fight's own game. */
export type ForAnyFight<Options> = Omit<Options, "content"> & { readonly content?: AnyContent };

export type AnyContent = RaidContent | Partial<BattleContent>;

export function isBattle(fight: AnyFight): fight is BattleSetup {
  if (isObject(fight)) return "enemies" in fight;
  throw new InputError(
    `A fight must be { first, second }, { party, boss } or { party, enemies }, not ${quote(fight)}.`,
  );
}

export function isRaid(fight: AnyFight): fight is RaidFight {
  return !isBattle(fight) && ("party" in fight || "boss" in fight);
}

/** A raid or a battle in which `first`, if it is given, moves first. The fight's own checks look at its value. */
export function withFirst(fight: AnyFight, first: string | undefined): AnyFight {
  if (first === undefined) return fight;
  if (isBattle(fight) || isRaid(fight)) return { ...fight, first } as AnyFight;
  throw new InputError("The option first is for a raid or a battle. In a duel, swap the two fighters.");
}

/** Checks a fighter, which may be an instance of a class, and copies its fields into a plain record with a name. */
function namedRecord(fighter: Fighter, fallbackName: string): NamedFighter {
  checkFighter(fighter);
  return { name: fallbackName, ...plainRecord(fighter) };
}

/** Refuses a fighter whose own code decides its damage. */
export function refuseScripted(fighter: Fighter, advice = "Use simulate, which plays it in a duel."): void {
  const method = overriddenMethod(fighter);
  if (method === undefined) return;
  throw new InputError(
    `${quote(fighter.name ?? "A fighter")} overrides ${method}(), and exact odds cannot see into code. ${advice}`,
  );
}

/** The same raid with every unit a plain record that has a name of its own. */
export function namedRaid(fight: RaidFight): ReturnType<typeof unitsOf> & Pick<RaidFight, "first"> {
  const { party, boss, first } = fight;
  checkFields(fight, "A raid", RAID_FIELDS);
  checkPartySize(party);
  const recordIn = (unit: UnitSetup<Fighter>, fallbackName: string): NamedFighter => {
    const { fighter } = geared(unit);
    refuseScripted(fighter, "A raid never calls it: use an attack with adjust(), and simulate.");
    return namedRecord(fighter, fallbackName);
  };
  const distinct = unitsOf(
    party.map((unit, index) => recordIn(unit, `Member ${index + 1}`)),
    recordIn(boss, "Boss"),
  );
  return {
    party: distinct.party.map(({ fighter }, index) => ({ ...geared(at(party, index)), fighter })),
    boss: { ...geared(boss), fighter: distinct.boss.fighter },
    first,
  };
}

/** What a result calls each fighter: both duellists, or the members and then the boss. Twins are told apart. */
export function namesOf(fight: Fight): string[] {
  if (isRaid(fight)) {
    const { party, boss } = namedRaid(fight);
    return [...party, boss].map(({ fighter }) => fighter.name);
  }
  const { first, second } = namedDuel(fight);
  return first.name === second.name
    ? [`${first.name} (first)`, `${second.name} (second)`]
    : [first.name, second.name];
}

/** The side whose chance `win` is, and the other. */
export function sideNamesOf(fight: AnyFight): [string, string] {
  if (isBattle(fight)) return ["The party", "The enemies"];
  const names = namesOf(fight);
  return [isRaid(fight) ? "The party" : at(names, 0), at(names, names.length - 1)];
}

/** A raid as its own rules start it. */
export function startRaid(fight: RaidFight, content?: RaidContent): { raid: Raid; state: RaidState } {
  const raid = new Raid(content);
  return { raid, state: raid.start(namedRaid(fight)).state };
}

/** The same duel with both fighters plain records that have names. */
export function namedDuel(fight: DuelFight): DuelSetup {
  checkFields(fight, "A duel", ["first", "second"]);
  const { first, second } = fight;
  return { first: namedRecord(first, "First"), second: namedRecord(second, "Second") };
}
