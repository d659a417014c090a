// The review of a finished Battle or Quest: how much of the result was the player's doing, and how much the dice's.
import { at } from "../input/checks.js";
import { counted } from "../input/text.js";
import { sumOver } from "../input/values.js";

/** Something that the player could do, and the chance of winning that it leaves. */
export interface Option {
  readonly name: string;
  readonly chance: number;
}

/** A choice that was made. */
export interface Verdict {
  /** Its place among the game's commands, from 0. */
  readonly place: number;
  /** As in "Wizard, round 2". */
  readonly when: string;
  readonly chosen: Option;
  /** The best option that is clearly better, or else the best that is clearly worse. Undefined if all were alike. */
  readonly other: Option | undefined;
}

export type Grade = (typeof GRADES)[number][1];

export interface Review {
  /** The sum of what each choice left less than the best one did. */
  readonly thrownAway: number;
  /** Undefined if no choice made a difference. */
  readonly grade: Grade | undefined;
  readonly best: Verdict | undefined;
  readonly worst: Verdict | undefined;
  /** The sum of what the dice did to the chance. */
  readonly luck: number;
  /** Further lines that belong to one game, each with its heading. */
  readonly more?: readonly [string, string][];
}

const GRADES = [
  [0.05, "A"],
  [0.15, "B"],
  [0.3, "C"],
  [0.5, "D"],
  [Infinity, "F"],
] as const;

const LUCK: readonly (readonly [least: number, verdict: string])[] = [
  [0.6, "You were outrageously lucky."],
  [0.25, "You were lucky."],
  [-0.25, "You got about what you had earned."],
  [-0.6, "You were unlucky."],
  [-Infinity, "The dice were cruel."],
];

/** What a choice is held against. `noise` is the largest gap around a chance that could come of the method alone. */
export function weigh(
  chosen: Option,
  options: readonly Option[],
  noise: (chance: number) => number,
): Pick<Verdict, "chosen" | "other"> {
  const isClear = ({ chance }: Option): boolean =>
    Math.abs(chance - chosen.chance) > noise((chance + chosen.chance) / 2);
  return { chosen, other: options.filter(isClear).sort((a, b) => b.chance - a.chance)[0] };
}

/** How much better a choice was than the option that it is held against. It is negative for a mistake. */
export const marginOf = ({ chosen, other = chosen }: Verdict): number => chosen.chance - other.chance;

export function reviewOf(verdicts: readonly Verdict[], luck: number): Review {
  const telling = verdicts.filter(({ other }) => other).sort((a, b) => marginOf(a) - marginOf(b));
  const mistakes = telling.filter((verdict) => marginOf(verdict) < 0);
  const thrownAway = sumOver(mistakes, (verdict) => -marginOf(verdict));
  return {
    thrownAway,
    grade: telling.length > 0 ? GRADES.find(([below]) => thrownAway < below)?.[1] : undefined,
    best: telling.length > mistakes.length ? at(telling, telling.length - 1) : undefined,
    worst: mistakes[0],
    luck,
  };
}

export const pointsOf = (change: number): string => counted(Math.round(100 * Math.abs(change)), "point");

/** A review in words, each with its heading. */
export function reviewLines({ thrownAway, grade, best, worst, luck, more = [] }: Review): [string, string][] {
  const lines: [string, string][] = [];
  if (!grade) lines.push(["Choices", "None made a clear difference."]);
  else if (!worst) lines.push(["Choices", "You threw nothing away."]);
  else lines.push(["Choices", `You threw away ${pointsOf(thrownAway)}, against the best choice each time.`]);
  if (worst) {
    const better = `Better by ${pointsOf(marginOf(worst))}: ${worst.other?.name}.`;
    lines.push(["Worst", `${worst.when}: ${worst.chosen.name}. ${better}`]);
  }
  if (best) {
    const margin = `${pointsOf(marginOf(best))} better than ${best.other?.name}`;
    lines.push(["Best", `${best.when}: ${best.chosen.name}, ${margin}.`]);
  }
  const verdict = LUCK.find(([least]) => luck >= least)?.[1];
  return [
    ...lines,
    ["Dice", `They ${luck < 0 ? "took" : "gave you"} ${pointsOf(luck)}. ${verdict}`],
    ...more,
  ];
}
