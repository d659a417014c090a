import type { Dice } from "../dice/dice.js";
import type { DuelEvent, DuelSetup, DuelState } from "../games/duel/state.js";
import type { Layer } from "../games/raid/loadout.js";
import type { Raid } from "../games/raid/rules.js";
import type { RaidEvent, RaidSide, RaidState } from "../games/raid/state.js";
import type { Runner } from "../games/runner/rules.js";
import type { RunCommand, RunEvent, RunState } from "../games/runner/state.js";
import type { Step } from "../recording/game.js";
import type { QuestContent, Terms } from "./entries.js";

/** A Quest's content, and the games that are built from it. */
export interface World {
  readonly rules: number;
  readonly content: QuestContent;
  readonly terms: Terms;
  readonly raid: Raid;
  /** One for each chapter. */
  readonly runners: readonly Runner[];
}

/** A hero on the road. `wound` is the health that lost duels have cost. */
export interface Member {
  readonly id: string;
  readonly layers: readonly Layer[];
  readonly wound: number;
}

/** Something that a camp sells to one hero: a ware, or with none the healing of a wound. */
export interface Offer {
  readonly hero: string;
  readonly ware: string | undefined;
  readonly price: number;
  readonly isSold: boolean;
}

/** What a chapter holds. It is drawn at the start, so a seed gives everyone the same roads, rivals and shops. */
export interface Plan {
  readonly course: number;
  readonly rivals: readonly string[];
  readonly stock: readonly Offer[];
}

export interface RunStage {
  readonly type: "run";
  readonly run: RunState;
  /** What lays the course. It is copied before it is rolled. */
  readonly dice: Dice;
  /** How far behind the horde is, and how often it has caught up. */
  readonly lead: number;
  readonly caught: number;
}

export interface DuelStage {
  readonly type: "duel";
  readonly duel: DuelState;
  readonly hero: string;
  readonly rival: string;
  readonly purse: number;
}

export interface CampStage {
  readonly type: "camp";
  readonly offers: readonly Offer[];
}

export interface OgreStage {
  readonly type: "ogre";
  readonly raid: RaidState;
  readonly next: RaidSide;
  readonly takesRings: boolean;
  /** The gold that a hero has fled with, if one has. */
  readonly saved: number | undefined;
}

export type QuestStage = RunStage | { readonly type: "rivals" } | DuelStage | CampStage | OgreStage;

/** All that the odds against the Ogre depend on. */
export interface Position {
  /** The id of the Ogre who waits at the end. */
  readonly ogre: string;
  /** Counted from 0. The last fight belongs to the last chapter. */
  readonly chapter: number;
  readonly party: readonly Member[];
  readonly stage: QuestStage;
}

/** What moved the odds. */
export type Cause =
  | { readonly type: "chapter" | "thrown" | "escaped" }
  | { readonly type: "duel"; readonly pair: DuelSetup; readonly isWon: boolean }
  | { readonly type: "bought"; readonly hero: string; readonly label: string }
  | { readonly type: "blow"; readonly side: RaidSide; readonly damage: number };

/** A cause and the position that it left. The odds themselves are never kept, so no replay depends on them. */
export interface Moment extends Position {
  readonly cause: Cause;
}

/** A Quest between two commands. */
export interface QuestState extends Position {
  readonly gold: number;
  readonly plans: readonly Plan[];
  readonly journal: readonly Moment[];
}

/** A seed settles everything. */
export type QuestSetup = Record<string, never>;

/** `onward` leaves a finished run, a finished duel or a camp. `blow` plays the next turn of a fight. */
export type Choice =
  | { readonly type: "onward" | "blow" }
  | { readonly type: "challenge"; readonly rival: string; readonly hero: string }
  | { readonly type: "buy"; readonly offer: number }
  | { readonly type: "throw" | "flee"; readonly hero: string };

export type QuestCommand = RunCommand | Choice;

/** What can happen in a Quest: an event of one of the three games, or one of its own. */
export type QuestEvent =
  | { readonly type: "run"; readonly event: RunEvent }
  | { readonly type: "duel"; readonly event: DuelEvent }
  | { readonly type: "raid"; readonly event: RaidEvent }
  | { readonly type: "chapter"; readonly number: number; readonly title: string }
  | { readonly type: "caught" | "paid" | "camped"; readonly gold: number }
  | {
      readonly type: "rewarded";
      readonly hero: string;
      readonly gold?: number;
      readonly prize?: string;
      /** The named weapon that the hero gives up for the prize. */
      readonly replaced?: string;
    }
  | { readonly type: "wounded"; readonly hero: string; readonly health: number }
  | { readonly type: "bought"; readonly hero: string; readonly label: string; readonly gold: number }
  | { readonly type: "confronted"; readonly ogre: string; readonly health: number }
  | { readonly type: "thrown"; readonly hero: string; readonly label: string; readonly ogre: string }
  | { readonly type: "escaped"; readonly hero: string; readonly gold: number }
  | { readonly type: "ended"; readonly isWon: boolean; readonly gold: number };

export type QuestStep = Step<QuestState, QuestEvent>;

/** Far more than a stock Quest has. It keeps a link's endless fight from costing more with every blow. */
const MOST_MOMENTS = 200;

/** The state with the way that it came about written in its journal. */
export function noted(state: QuestState, cause: Cause): QuestState {
  const { ogre, chapter, party, stage, journal } = state;
  return { ...state, journal: [...journal.slice(1 - MOST_MOMENTS), { ogre, chapter, party, stage, cause }] };
}
