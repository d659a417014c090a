import { at, isObject } from "../core/checks.js";
import { InputError } from "../core/errors.js";
import {
  type Combatant,
  checkFighter,
  FIGHTER_FIELDS,
  type Fighter,
  type NamedFighter,
} from "../core/fighter.js";
import { overriddenMethod } from "../core/scripted.js";
import { quote } from "../core/text.js";
import type { DuelSetup } from "../games/duel/rules.js";
import type { RaidContent } from "../games/raid/items.js";
import type { Loadout } from "../games/raid/loadout.js";
import { distinctUnits } from "../games/raid/muster.js";
import { LARGEST_PARTY, Raid } from "../games/raid/rules.js";
import type { RaidSide, RaidState } from "../games/raid/state.js";

/** A raid's unit: a record, or a record with an attack, a defense and layers. */
export type Raider = Fighter | (Partial<Omit<Loadout, "fighter">> & { readonly fighter: Fighter });

/** A duel, in which `first` strikes first. */
export interface DuelFight {
  readonly first: Fighter;
  readonly second: Fighter;
}

/** A raid that plays itself. */
export interface RaidFight {
  readonly party: readonly Raider[];
  readonly boss: Raider;
  /** The side that moves first. The default is the party. */
  readonly first?: RaidSide;
}

/** A duel or a raid. The games' own set-ups are fights. */
export type Fight = DuelFight | RaidFight;

export function isRaid(fight: Fight): fight is RaidFight {
  if (!isObject(fight)) {
    throw new InputError(`A fight must be { first, second } or { party, boss }, not ${quote(fight)}.`);
  }
  return "party" in fight || "boss" in fight;
}

function fighterOf(unit: Raider): Fighter {
  return isObject(unit) && "fighter" in unit ? (unit.fighter as Fighter) : (unit as Fighter);
}

/** A raid's unit whose record is plain and has a name. */
export type NamedRaider = Partial<Loadout> & Pick<Loadout, "fighter">;

/** Checks a fighter, which may be an instance of a class, and copies its fields into a plain record with a name. */
function recordOf(fighter: Fighter, fallbackName: string): NamedFighter {
  checkFighter(fighter);
  const given = FIGHTER_FIELDS.filter((field) => fighter[field] !== undefined);
  return { name: fallbackName, ...Object.fromEntries(given.map((field) => [field, fighter[field]])) };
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
export function namedRaid({ party, boss, first }: RaidFight): {
  party: NamedRaider[];
  boss: NamedRaider;
  first?: RaidSide;
} {
  if (!Array.isArray(party) || party.length < 1 || party.length > LARGEST_PARTY) {
    throw new InputError(`A raid needs a party of 1 to ${LARGEST_PARTY} members.`);
  }
  const units: Raider[] = [boss, ...party];
  const records = units.map(fighterOf).map((fighter, index) => {
    refuseScripted(fighter, "A raid never calls it: use an attack with adjust(), and simulate.");
    return recordOf(fighter, index === 0 ? "Boss" : `Member ${index}`);
  });
  const named = distinctUnits(records).map((distinct, index) => {
    const unit = at(units, index);
    return { ...("fighter" in unit && unit), fighter: fighterOf(distinct) as NamedFighter };
  });
  return { party: named.slice(1), boss: at(named, 0), first };
}

/** A raid as its own rules start it. */
export function startRaid(fight: RaidFight, content?: RaidContent): { raid: Raid; state: RaidState } {
  const raid = new Raid(content);
  return { raid, state: raid.start(namedRaid(fight)).state };
}

/** The same duel with both fighters plain records that have names. */
export function namedDuel({ first, second }: DuelFight): DuelSetup {
  return { first: recordOf(first, "First"), second: recordOf(second, "Second") };
}

export const NO_HEALING = "Nobody heals, flees or changes gear.";

export function duelAssumptions(first: string): string[] {
  return [`${first} strikes first.`, NO_HEALING];
}

export function raidAssumptions(boss: Combatant, first: RaidSide): string[] {
  const whom = {
    all: "every member",
    random: "one member at random",
    weakest: "the member with least health",
  };
  return [
    `${first === "party" ? "The party" : boss.name} strikes first.`,
    `Each attack of ${boss.name} is aimed at ${whom[boss.targets]}.`,
    NO_HEALING,
  ];
}
