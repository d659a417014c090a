import { at } from "../input/checks.js";
import { counted } from "../input/text.js";
import { sumOver } from "../input/values.js";
import { briefChance } from "../odds/report/format.js";
import type { Cause } from "./state.js";

/** A moment of the journal with its odds worked out. A duel also has the chance that the hero had in it. */
export interface Priced {
  readonly cause: Cause;
  readonly chance: number;
  readonly duelChance?: number;
}

interface Swing extends Priced {
  readonly before: number;
  readonly round: number;
}

/** A fight that is never further than this from its result has no turning point. */
const SETTLED = 0.01;

const changeOf = ({ chance, before }: Swing): number => chance - before;
const fromTo = ({ before, chance }: Swing): string => `${briefChance(before)} → ${briefChance(chance)}`;

export const isOfFight = ({ cause }: Pick<Priced, "cause">): boolean =>
  ["blow", "thrown", "escaped"].includes(cause.type);

function largest(swings: readonly Swing[], size: (swing: Swing) => number): Swing | undefined {
  return swings.toSorted((a, b) => size(b) - size(a))[0];
}

function swingsOf(moments: readonly Priced[]): Swing[] {
  let round = 0;
  return moments.slice(1).map((moment, index) => {
    if (moment.cause.type === "blow" && moment.cause.side === "party") round++;
    return { ...moment, before: at(moments, index).chance, round };
  });
}

function deed(cause: Cause, isWon: boolean): string {
  if (cause.type !== "blow") return cause.type === "thrown" ? "the ring was thrown" : "a hero fled";
  const who = cause.side === "party" ? "the party" : "the Ogre";
  // A fight can turn on a blow of the losing side, by how weak that was.
  const only = isWon === (cause.side === "party") ? "" : "only ";
  return `${who} dealt ${cause.damage === 0 ? "no" : only + cause.damage} damage`;
}

function roadStory(swings: readonly Swing[]): string[] {
  const duels = swings.filter(({ cause }) => cause.type === "duel");
  const wins = duels.filter(({ cause }) => cause.type === "duel" && cause.isWon).length;
  const due = sumOver(duels, ({ duelChance = 0 }) => duelChance).toFixed(1);
  const best = largest(
    swings.filter(({ cause }) => cause.type === "bought"),
    changeOf,
  );
  return [
    `You won ${wins} of ${counted(duels.length, "duel")}, where the odds promised ${due}.`,
    best?.cause.type === "bought"
      ? `Your best buy was ${best.cause.hero}'s ${best.cause.label}: ${fromTo(best)}.`
      : "You bought nothing.",
  ];
}

function fightStory(fight: readonly Swing[], isWon: boolean): string[] {
  const direction = isWon ? 1 : -1;
  const start = at(fight, 0).before;
  const turn = largest(fight, (swing) => direction * changeOf(swing)) ?? at(fight, 0);
  const furthest = (largest(fight, ({ before }) => -direction * before) ?? turn).before;
  const extreme =
    furthest === start ? "" : `, and ${isWon ? "sank as low" : "rose as high"} as ${briefChance(furthest)}`;
  if (Math.abs(furthest - Number(isWon)) < SETTLED)
    return [`You met the Ogre at ${briefChance(start)}, so it was ${isWon ? "won" : "lost"} on the road.`];
  return [
    `You met the Ogre at ${briefChance(start)}${extreme}.`,
    `It was ${isWon ? "won" : "lost"} in round ${turn.round}, when ${deed(turn.cause, isWon)}: ${fromTo(turn)}.`,
  ];
}

/** A finished Quest, told in odds: the road, and where the fight was won or lost. */
export function storyOf(moments: readonly Priced[]): string[] {
  const swings = swingsOf(moments);
  return [...roadStory(swings), ...fightStory(swings.filter(isOfFight), moments.at(-1)?.chance === 1)];
}
