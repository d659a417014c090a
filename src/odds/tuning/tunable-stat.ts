import { FIELD_RANGES, type Fighter, type NamedFighter } from "../../combat/fighter.js";
import { combatantOf } from "../../combat/combatant.js";
import { parseChance } from "../../dice/chance.js";
import { at, oneOf, wholeNumber } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { findNamed, quote, suggestion, withCommas } from "../../input/text.js";
import { duelOdds } from "../duel-odds.js";
import { type Fight, isRaid, namedDuel, namedRaid, refuseScripted } from "../fights.js";
import { type OddsOptions, raidOdds } from "../raid-odds.js";
import type { Estimate, Odds } from "../report/result.js";

/** A numeric field of the fighter record. */
export type Stat = Exclude<keyof Fighter, "name" | "tagLine" | "targets">;

const STATS = [
  "health",
  "damage",
  "maxDamage",
  "damageBonus",
  "armor",
  "attacks",
  "accuracy",
  "attackBonus",
  "armorClass",
] as const satisfies readonly Stat[];

/** Which number of a fight is varied. */
export interface StatOptions extends OddsOptions {
  readonly stat: Stat;
  /** Whose stat: a name, or a place among the fighters from 0, the boss last. The default is the first duellist, or the boss. */
  readonly who?: string | number;
}

/** The chance of winning at one value of a stat. */
export interface StatOdds extends Estimate {
  readonly value: number;
}

/** One stat of one fighter, which turns in whole notches: 10 of armor, 0.1% of accuracy, 1 of the rest. */
export interface Dial {
  readonly who: string;
  /** 1 if more of the stat helps the side whose chance `win` is, and -1 if it helps the other. */
  readonly sign: 1 | -1;
  readonly notch: number;
  readonly lowest: number;
  readonly highest: number;
  valueAt(notch: number): number;
  oddsAt(value: number): Odds;
}

const ACCURACY_NOTCHES = 1000;

/** The least and the most that a stat can be. */
export function rangeOf(stat: Stat): readonly [number, number] {
  return stat === "accuracy" ? [0, 1] : FIELD_RANGES[stat === "damage" ? "maxDamage" : stat];
}

/** A value of a stat as people read it. */
export function statText(stat: Stat, value: number): string {
  return stat === "accuracy" ? `${Number((100 * value).toFixed(1))}%` : withCommas(value);
}

/** A stat's value in a record, or why the record cannot have that stat. */
export function currentValue(fighter: Fighter, stat: Stat): number | string {
  const combatant = combatantOf(fighter);
  const { terms, flat } = at(combatant.formulas, 0);
  const isOneAttack = combatant.formulas.length === 1;
  const instead = `its damage is ${quote(fighter.damage ?? `0-${fighter.maxDamage}`)}. Try damageBonus`;
  switch (stat) {
    case "damage":
      return isOneAttack && terms.length === 0 && flat >= 0 ? flat : instead;
    case "maxDamage":
      return isOneAttack && terms.length === 1 && flat === 0 && terms[0]?.low === 0 ? terms[0].high : instead;
    case "accuracy": {
      const { numerator, denominator } = parseChance(fighter.accuracy ?? 1, "accuracy");
      return fighter.attackBonus === undefined ? numerator / denominator : "it rolls a d20. Try attackBonus";
    }
    case "attackBonus":
      return fighter.accuracy === undefined ? (fighter.attackBonus ?? 0) : "it has an accuracy. Try that";
    default:
      return combatant[stat];
  }
}

/** The stats of a fighter that `tune` and `oddsCurve` can vary. */
export function statsOf(fighter: Fighter): Stat[] {
  return STATS.filter((stat) => typeof currentValue(fighter, stat) === "number");
}

function placeOf(fighters: readonly NamedFighter[], who: string | number): number {
  if (typeof who !== "string") return wholeNumber(who, "who", 0, fighters.length - 1);
  const found = findNamed(fighters, who);
  if (found) return fighters.indexOf(found);
  const names = fighters.map(({ name }) => name);
  throw new InputError(`Nobody in this fight is called ${quote(who)}.${suggestion(who, names)}`);
}

/** A fight's records, and its odds with other records in their place. */
function lineUp(
  fight: Fight,
  { content, fights, seed }: OddsOptions,
): { fighters: NamedFighter[]; oddsWith(fighters: Fighter[]): Odds } {
  if (!isRaid(fight)) {
    for (const fighter of [fight.first, fight.second]) refuseScripted(fighter);
    const { first, second } = namedDuel(fight);
    return { fighters: [first, second], oddsWith: (fighters) => duelOdds(at(fighters, 0), at(fighters, 1)) };
  }
  const { party, boss, first } = namedRaid(fight);
  return {
    fighters: [...party, boss].map(({ fighter }) => fighter),
    oddsWith(fighters) {
      const units = [...party, boss].map((unit, index) => ({ ...unit, fighter: at(fighters, index) }));
      return raidOdds(units.slice(0, -1), at(units, party.length), { content, fights, seed, first });
    },
  };
}

/** The dial that the options name. */
export function dialOf(fight: Fight, options: StatOptions): Dial {
  const stat = oneOf(options?.stat, "stat", STATS);
  const { fighters, oddsWith } = lineUp(fight, options);
  const last = fighters.length - 1;
  const place = placeOf(fighters, options.who ?? (isRaid(fight) ? last : 0));
  const fighter = at(fighters, place);
  const current = currentValue(fighter, stat);
  if (typeof current === "string") {
    throw new InputError(`The ${stat} of ${quote(fighter.name)} cannot be varied: ${current}.`);
  }
  const [size, parts] = [stat === "armor" ? 10 : 1, stat === "accuracy" ? ACCURACY_NOTCHES : 1];
  const [least, most] = rangeOf(stat);
  const rest = stat === "maxDamage" ? { ...fighter, damage: undefined } : fighter;
  return {
    who: fighter.name,
    sign: place === last ? -1 : 1,
    notch: Math.floor((current * parts) / size),
    lowest: (least * parts) / size,
    highest: (most * parts) / size,
    valueAt: (notch) => (notch * size) / parts,
    oddsAt: (value) => oddsWith(fighters.with(place, { ...rest, [stat]: value })),
  };
}

/** The plain data of one value's odds. */
export function statOddsOf(value: number, { method, win, fights, interval }: Estimate): StatOdds {
  return { value, method, win, ...(method === "sampled" && { fights, interval }) };
}
