import { combatantOf } from "../combat/fighter/combatant.js";
import type { Dice } from "../dice/dice.js";
import { duel } from "../games/duel/rules.js";
import type { DuelEvent, DuelSetup } from "../games/duel/state.js";
import { at, oneOf } from "../input/checks.js";
import { entryById } from "../input/entries.js";
import { duelOdds } from "../odds/duel-odds.js";
import type { Rival } from "./entries.js";
import { changed, characterRecord, given, heroOf, heroRecord, percentOf, wareOf } from "./party.js";
import {
  type DuelStage,
  type Member,
  noted,
  type Position,
  type QuestEvent,
  type QuestState,
  type QuestStep,
  type World,
} from "./state.js";

/** A hero and a rival, by their ids. */
export type Pairing = Pick<DuelStage, "hero" | "rival">;

/** A purse goes by the chance in twentieths, and stops growing at one in four. */
const STEPS = 20;
const LONGEST_PAID = 5;
/**
 * Where a chance rounds up to the next step. Dice make chances such as 5/8, which would sit on an edge at one half
 * and tip with the last bit of the odds. No chance that dice make lies near this edge.
 */
const EDGE = 0.5031415926535;

const told = (event: DuelEvent): QuestEvent => ({ type: "duel", event });

export function rivalOf({ content }: World, id: string): Rival {
  return entryById(content.rivals, id, "rival");
}

/** The duel that a pairing would be. The hero strikes first. */
export function pairOf(world: World, { party, chapter }: Position, { hero, rival }: Pairing): DuelSetup {
  return {
    first: heroRecord(world, entryById(party, hero, "hero")),
    second: characterRecord(rivalOf(world, rival), at(world.content.chapters, chapter).rivalPercent),
  };
}

/** The gold for beating a rival when the chance of that was `chance`. */
export function purseFor(world: World, rival: string, chance: number): number {
  const steps = Math.floor(chance * STEPS + 1 - EDGE);
  const byOdds = (world.terms.stake * (STEPS - steps)) / Math.max(LONGEST_PAID, steps);
  return rivalOf(world, rival).gold + Math.round(byOdds);
}

/** The health that a hero would give up by losing. */
function woundFor(world: World, member: Member): number {
  return percentOf(combatantOf(heroRecord(world, member)).health, world.terms.woundPercent);
}

/** The party as a duel leaves it: the winner holds the prize, and the loser carries a wound. */
export function partyAfter(
  world: World,
  party: readonly Member[],
  pairing: Pairing,
  isWon: boolean,
): Member[] {
  const { prize } = rivalOf(world, pairing.rival);
  return changed(party, pairing.hero, (member) => {
    if (!isWon) return { ...member, wound: member.wound + woundFor(world, member) };
    return prize === undefined ? member : given(world, member, prize);
  });
}

/** The label of the named weapon that a hero would give up for a rival's prize. A hero holds only one. */
export function weaponGivenUp(
  world: World,
  { party }: Position,
  { hero, rival }: Pairing,
): string | undefined {
  const { prize } = rivalOf(world, rival);
  if (prize === undefined || wareOf(world.content, prize).kind !== "weapons") return undefined;
  const held = entryById(party, hero, "hero").layers.find(({ kind }) => kind === "weapons");
  return held && wareOf(world.content, held.id).label;
}

function rewardOf(world: World, state: QuestState, stage: DuelStage): QuestEvent {
  const { prize: id } = rivalOf(world, stage.rival);
  const prize = id && wareOf(world.content, id).label;
  const event = { type: "rewarded", hero: heroOf(world, stage.hero).name, gold: stage.purse, prize } as const;
  if (prize === undefined || world.rules === 1) return event;
  return { ...event, gold: stage.purse || undefined, replaced: weaponGivenUp(world, state, stage) };
}

export function challenge(world: World, state: QuestState, { hero, rival }: Pairing, dice: Dice): QuestStep {
  oneOf(rival, "The rival", at(state.plans, state.chapter).rivals);
  const pair = pairOf(world, state, { hero, rival });
  const opened = duel.start(pair, dice);
  const purse = purseFor(world, rival, duelOdds(pair.first, pair.second).win);
  return {
    state: { ...state, stage: { type: "duel", duel: opened.state, hero, rival, purse } },
    events: opened.events.map(told),
  };
}

/** Plays the next turn, and settles the duel if that ends it. */
export function duelTurn(world: World, state: QuestState, stage: DuelStage, dice: Dice): QuestStep {
  const step = duel.step(stage.duel, "turn", dice);
  const events = step.events.map(told);
  const fought = { ...state, stage: { ...stage, duel: step.state } };
  if (step.state.winner === undefined) return { state: fought, events };

  const isWon = step.state.winner === 0;
  const pair = pairOf(world, state, stage);
  const hero = pair.first.name;
  const gold = isWon ? stage.purse : 0;
  events.push(
    isWon
      ? rewardOf(world, state, stage)
      : { type: "wounded", hero, health: woundFor(world, entryById(state.party, stage.hero, "hero")) },
  );
  const party = partyAfter(world, state.party, stage, isWon);
  return {
    state: noted({ ...fought, party, gold: state.gold + gold }, { type: "duel", pair, isWon }),
    events,
  };
}
