import { actionsOf } from "../../combat/fighter/action-checks.js";
import { FIELD_DEFAULTS, isPlain } from "../../combat/fighter/fields.js";
import type { Action, Fighter } from "../../combat/fighter/record.js";
import { compileBattle } from "../../games/battle/combat.js";
import { type BattleContent, battleContentOf } from "../../games/battle/content.js";
import { BATTLE_LIMITS, type BattleSetup, entryNames, sidesOf, withSides } from "../../games/battle/setup.js";
import { at, oneOf, wholeNumber } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { findNamed, nameKey, quote, suggestion } from "../../input/text.js";
import {
  type AnyContent,
  type AnyFight,
  type ForAnyFight,
  isBattle,
  isRaid,
  namedDuel,
  namedRaid,
  refuseScripted,
} from "../fights.js";
import { oddsOf } from "../odds-of.js";
import type { OddsOptions } from "../raid-odds.js";
import type { Estimate, Odds } from "../report/result.js";
import { QUICK_FIGHTS } from "../sampling/sample.js";
import { ACTION_STATS, FIGHTER_STATS, type Holder, isStat, ruleOf, type Stat } from "./stats.js";

/** Which number of a fight is varied. */
export interface StatOptions extends OddsOptions {
  readonly stat: Stat;
  /**
   * Whose stat: a name, or a place among the fighters from 0, with the boss or the enemies last. The default is the
   * first duellist, the boss, or the first enemy.
   */
  readonly who?: string | number;
  /** The name of that fighter's action, if the stat is the action's. */
  readonly action?: string;
}

/** The chance of winning at one value of a stat. */
export interface StatOdds extends Estimate {
  readonly value: number;
}

/** One stat of one fighter, which moves in whole steps: 10 of armor, 0.1% of a chance, 1 of most others. */
export interface TunableStat {
  readonly who: string;
  readonly action: string | undefined;
  /** 1 if more of the stat helps the side whose chance `win` is, and -1 if it helps the other. */
  readonly sign: 1 | -1;
  /** The step that it is at, and the first and the last that it can be at. */
  readonly step: number;
  readonly lowest: number;
  readonly highest: number;
  /** Whether more of the stat is sure to move the chance one way only. */
  readonly isMonotone: boolean;
  /** Steps at which the chance may jump, as it does where health changes who is the weakest. */
  readonly jumps: readonly number[];
  /** The size of a full sample. */
  readonly fights: number;
  valueAt(step: number): number;
  /** With `target`, a sample may stop once it shows on which side of that the chance lies. */
  oddsAt(value: number, target?: number): Odds;
}

/** The records of a fight in one list, and how to put another in the place of one. */
interface LineUp {
  readonly names: readonly string[];
  readonly records: readonly Holder[];
  /** The place of the first who is not on the side whose chance `win` is. */
  readonly firstEnemy: number;
  readonly usualPlace: number;
  /** How many more fighters an entry's count may bring. Undefined where there are no counts. */
  room?(place: number): number;
  with(place: number, record: Holder): AnyFight;
}

function battleLineUp(given: BattleSetup, content: AnyContent | undefined): LineUp {
  const { setup } = compileBattle(given, battleContentOf(content as Partial<BattleContent> | undefined));
  const sides = sidesOf(setup);
  const records = sides.flat();
  const size = (entries: readonly Holder[]): number => entries.reduce((sum, { count = 1 }) => sum + count, 0);
  return {
    names: entryNames(setup),
    records,
    firstEnemy: setup.party.length,
    usualPlace: setup.party.length,
    room(place) {
      const side = sides.find((entries) => entries.includes(at(records, place))) ?? [];
      return Math.min(BATTLE_LIMITS.side - size(side), BATTLE_LIMITS.fighters - size(records));
    },
    with: (place, record) =>
      withSides(
        setup,
        sides.map((entries) => entries.map((entry) => (entry === records[place] ? record : entry))),
      ),
  };
}

function lineUpOf(fight: AnyFight, content: AnyContent | undefined): LineUp {
  if (isBattle(fight)) return battleLineUp(fight, content);
  if (isRaid(fight)) {
    const { party, boss, first } = namedRaid(fight);
    const units = [...party, boss];
    return {
      names: units.map(({ fighter }) => fighter.name),
      records: units.map(({ fighter }) => fighter),
      firstEnemy: party.length,
      usualPlace: party.length,
      with(place, fighter) {
        const changed = units.map((unit, index) => (index === place ? { ...unit, fighter } : unit));
        return { party: changed.slice(0, -1), boss: at(changed, party.length), first };
      },
    };
  }
  for (const fighter of [fight.first, fight.second]) refuseScripted(fighter);
  const { first, second } = namedDuel(fight);
  return {
    names: [first.name, second.name],
    records: [first, second],
    firstEnemy: 1,
    usualPlace: 0,
    with: (place, record: Fighter) => (place === 0 ? { first: record, second } : { first, second: record }),
  };
}

function placeOf({ names, records }: LineUp, who: string | number): number {
  if (typeof who !== "string") return wholeNumber(who, "who", 0, names.length - 1);
  const place = names.findIndex((name) => nameKey(name) === nameKey(who));
  if (place >= 0) return place;
  const namesakes = names.filter((_, index) => nameKey(at(records, index).name ?? "") === nameKey(who));
  if (namesakes.length > 0)
    throw new InputError(
      `Several in this fight are called ${quote(who)}. Choose from ${namesakes.map(quote).join(", ")}.`,
    );
  throw new InputError(`Nobody in this fight is called ${quote(who)}.${suggestion(who, names)}`);
}

function actionNamed(actions: readonly Action[], name: string, who: string): Action {
  const action = findNamed(actions, String(name));
  if (action) return action;
  const names = actions.map((each) => each.name);
  throw new InputError(`${quote(who)} has no action ${quote(name)}.${suggestion(String(name), names)}`);
}

function statIn({ stat, action }: ForAnyFight<StatOptions>): Stat {
  if (action !== undefined) return oneOf(stat, "An action's stat", Object.keys(ACTION_STATS) as Stat[]);
  if (!isStat(stat)) return oneOf(stat, "stat", Object.keys(FIGHTER_STATS) as Stat[]);
  if (stat in ACTION_STATS && !(stat in FIGHTER_STATS))
    throw new InputError(`${stat} is a stat of an action: name the action too.`);
  return stat;
}

const MOST_JUMPS = 4;

/** The healths just below and above those of the fellows who are nearest in health. */
function healthJumps(fellows: readonly Holder[], current: number): number[] {
  return [...new Set(fellows.map(({ health = FIELD_DEFAULTS.health }) => health))]
    .sort((a, b) => Math.abs(a - current) - Math.abs(b - current))
    .slice(0, MOST_JUMPS)
    .flatMap((health) => [health - 1, health + 1]);
}

/** The stat that the options name. */
export function tunableStatOf(fight: AnyFight, options: ForAnyFight<StatOptions>): TunableStat {
  const stat = statIn(options ?? {});
  const { content, fights, seed } = options;
  const lineUp = lineUpOf(fight, content);
  const place = placeOf(lineUp, options.who ?? lineUp.usualPlace);
  const record = at(lineUp.records, place);
  const who = at(lineUp.names, place);
  const actions = actionsOf(record);
  const action = options.action === undefined ? undefined : actionNamed(actions, options.action, who);
  const { range, size, parts, sign, read, write } = ruleOf(stat);
  const current = stat === "count" && !lineUp.room ? "only a battle has counts" : read(action ?? record);
  if (typeof current === "string")
    throw new InputError(`The ${stat} of ${quote(action?.name ?? who)} cannot be varied: ${current}.`);

  // The actions of a pool must agree on their uses and their recharge.
  const changesPool = action?.pool !== undefined && (stat === "uses" || stat === "recharge");
  const isChanged = (each: Action): boolean =>
    each === action || (changesPool && nameKey(each.pool ?? "") === nameKey(action.pool ?? ""));
  const recordAt = (value: number): Holder =>
    action
      ? {
          ...record,
          actions: actions.map((each) => (isChanged(each) ? (write(each, value) as Action) : each)),
        }
      : write(record, value);
  const most = stat === "count" ? current + (lineUp.room?.(place) ?? 0) : range[1];
  const fellows = lineUp.records.filter(
    (_, other) => other !== place && other < lineUp.firstEnemy === place < lineUp.firstEnemy,
  );
  return {
    who,
    action: action?.name,
    sign: place < lineUp.firstEnemy === sign > 0 ? 1 : -1,
    step: Math.floor((current * parts) / size),
    lowest: (range[0] * parts) / size,
    highest: (most * parts) / size,
    isMonotone: !isBattle(fight) && lineUp.records.every((each) => isPlain(each)) && fellows.length === 0,
    jumps:
      stat === "health"
        ? healthJumps(fellows, current).filter((step) => step >= range[0] && step <= most)
        : [],
    fights: fights ?? QUICK_FIGHTS,
    valueAt: (step) => (step * size) / parts,
    // Neighbouring values differ by little, so no sample stops for being sharp.
    oddsAt: (value, target) =>
      oddsOf(lineUp.with(place, recordAt(value)), { content, fights, seed, target, sharp: undefined }),
  };
}

/** The plain data of one value's odds. */
export function statOddsOf(value: number, { method, win, fights, interval }: Estimate): StatOdds {
  return { value, method, win, ...(method === "sampled" && { fights, interval }) };
}
