// A set-up is compiled once into a plan. Play, the sampler and the exact solver all run the turn function on it.

import type { Chance } from "../../dice/chance.js";
import { at } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { withCommas } from "../../input/text.js";
import { sumOver } from "../../input/values.js";
import { SHARE_CAUGHT, type Spacing } from "../fighter/area.js";
import type { Combatant } from "../fighter/combatant.js";
import { type Strength, strengthOf, type UsualFoe } from "../tactics/strength.js";
import type { Treatment } from "./action-list.js";
import { Catalog, type CombatContent, NO_CONTENT } from "./catalog.js";
import { Profile } from "./profile.js";

/** The fighters of one side. Those of an entry share its `combatant`, and differ only in name. */
export interface LineUp {
  readonly entries: readonly { readonly combatant: Combatant; readonly names: readonly string[] }[];
  readonly treatment: Treatment;
  /** For enemies: whether the party rests before it meets them. */
  readonly followsRest?: boolean;
}

export interface PlannedFighter {
  readonly name: string;
  readonly health: number;
  readonly profile: Profile;
  readonly strength: Strength;
  /** The number of its first counter among all the plan's, and likewise of its first action. */
  readonly firstCounter: number;
  readonly firstAction: number;
}

/** The fighters with the numbers `from` up to `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** The enemies of one battle. */
export interface PlannedBattle extends Range {
  /** The share of its uses that the party should keep for later battles, by when they come back. */
  readonly kept: Readonly<Record<"rest" | "day", number>>;
}

/** Fighters are numbered: the party first, then the enemies of each battle. */
export interface Plan {
  readonly fighters: readonly PlannedFighter[];
  readonly party: Range;
  readonly enemies: readonly PlannedBattle[];
  readonly counters: number;
  readonly actions: number;
  readonly catalog: Catalog;
  readonly isBattle: boolean;
  /** The share of a side that an area catches on average. */
  readonly areaShare: Chance;
  /** Whether everybody only makes plain attacks. */
  readonly isPlain: boolean;
  /** Whether, besides, nobody can be down or flee, so that a turn is an attack and nothing more. */
  readonly hasBareTurns: boolean;
  readonly hasCodedEffects: boolean;
}

/** Play copies the state at every turn, so its size is bounded. */
const MOST_EFFECT_SLOTS = 20_000;
const MOST_COUNTERS = 20_000;

function checkSize(fighters: number, effectSlots: number, counters: number): void {
  if (fighters * effectSlots > MOST_EFFECT_SLOTS) {
    throw new InputError(
      `This fight has ${withCommas(fighters)} fighters and ${effectSlots} differently named effects. The one times the other may be at most ${withCommas(MOST_EFFECT_SLOTS)}.`,
    );
  }
  if (counters > MOST_COUNTERS)
    throw new InputError(
      `This fight's fighters have over ${withCommas(MOST_COUNTERS)} limited actions between them.`,
    );
}

function usualFoeIn(sides: readonly LineUp[]): UsualFoe {
  const entries = sides.flatMap((side) => side.entries);
  const total = sumOver(entries, ({ combatant, names }) => combatant.armorClass * names.length);
  return {
    armorClass: Math.round(total / sumOver(entries, ({ names }) => names.length)),
    health: entries.reduce((most, { combatant }) => Math.max(most, combatant.health), 0),
  };
}

/** Shares the party's uses out over a series. A battle weighs as its enemies' health times their damage. */
function withShares(
  ranges: readonly Range[],
  battles: readonly LineUp[],
  fighters: readonly PlannedFighter[],
): PlannedBattle[] {
  const weights = ranges.map(({ from, to }) => {
    const enemies = fighters.slice(from, to);
    return sumOver(enemies, ({ health }) => health) * sumOver(enemies, ({ strength }) => strength.threat);
  });
  const rests = battles.flatMap(({ followsRest }, battle) => (followsRest ? [battle] : []));
  return ranges.map(({ from, to }, battle) => {
    const shareLeft = (start = 0, end = battles.length): number =>
      sumOver(weights.slice(battle + 1, end), Number) / sumOver(weights.slice(start, end), Number);
    const rest = shareLeft(
      rests.findLast((each) => each <= battle),
      rests.find((each) => each > battle),
    );
    return { from, to, kept: { rest, day: shareLeft() } };
  });
}

/** Compiles a party and the enemies of each of its battles. */
export function planOf(
  party: LineUp,
  battles: readonly LineUp[],
  content: CombatContent = NO_CONTENT,
  spacing: Spacing = "normal",
): Plan {
  const catalog = new Catalog(content);
  const fighters: PlannedFighter[] = [];
  let counters = 0;
  let actions = 0;
  const enter = ({ entries, treatment }: LineUp, foe: UsualFoe): Range => {
    const from = fighters.length;
    for (const { combatant, names } of entries) {
      const profile = new Profile(combatant, treatment, catalog);
      const strength = strengthOf(profile, foe);
      for (const name of names) {
        const { health } = combatant;
        fighters.push({ name, health, profile, strength, firstCounter: counters, firstAction: actions });
        counters += profile.counters.length;
        actions += profile.actions.length;
      }
    }
    return { from, to: fighters.length };
  };
  const ownSide = enter(party, usualFoeIn(battles));
  const ranges = battles.map((enemies) => enter(enemies, usualFoeIn([party])));
  checkSize(fighters.length, catalog.effectSlots, counters);
  const isPlain = fighters.every(({ profile }) => profile.combatant.isPlain);
  return {
    fighters,
    party: ownSide,
    enemies: withShares(ranges, battles, fighters),
    counters,
    actions,
    catalog,
    isBattle: at(battles, 0).treatment.isBattle,
    areaShare: SHARE_CAUGHT[spacing],
    isPlain,
    hasBareTurns: isPlain && fighters.every(({ profile }) => !profile.deathSaves && !profile.fleesBelow),
    hasCodedEffects: catalog.effects.some(({ decorate }) => decorate),
  };
}

/** A line-up in which each fighter is an entry of its own. */
export function lineUpOf(combatants: readonly Combatant[], treatment: Treatment): LineUp {
  return { entries: combatants.map((combatant) => ({ combatant, names: [combatant.name] })), treatment };
}
