import { formatChance } from "../../odds/report/format.js";
import { isStat, type Stat, statText } from "../../odds/tuning/stats.js";
import type { StatOdds } from "../../odds/tuning/tunable-stat.js";
import { type TuneOptions, type Tuning, tuneAny } from "../../odds/tuning/tune.js";
import { fieldNamed } from "../../roster/headings.js";
import { printAnswer } from "../answer.js";
import { type FightFlags, questionOf } from "../fight.js";
import { withProgress } from "../progress.js";

type TuneFlags = FightFlags & Pick<TuneOptions, "target" | "who" | "action"> & { readonly stat: string };

const percent = (chance: number): string => `${Number((100 * chance).toPrecision(12))}%`;

function tuningLines(tuning: Tuning, side: string): string[] {
  const { stat, action, value, target } = tuning;
  const who = action ? `${tuning.who}'s ${action}` : tuning.who;
  const goal = `${side === "The party" ? "the party" : side} a ${percent(target)} chance`;
  if (value === null) return [`No ${stat} for ${who} gives ${goal}.`, tuning.reason ?? ""];
  const text = (each: number): string => statText(stat, each);
  const points: StatOdds[] = [...tuning.neighbours, { ...tuning, value }].sort((a, b) => a.value - b.value);
  const width = Math.max(...points.map((point) => text(point.value).length));
  const lines = [
    `Set ${action ? `the ${stat} of ${who}` : `${who}'s ${stat}`} to ${text(value)}: that comes nearest to giving ${goal}.`,
    "",
    ...points.map(
      (point) =>
        `${point.value === value ? ">" : " "} ${stat} ${text(point.value).padStart(width)}  ${formatChance(point.win, point)}`,
    ),
  ];
  const [low, high] = tuning.interval ?? [1, 0];
  const isBlurred = tuning.neighbours.some(({ win }) => win >= low && win <= high);
  return isBlurred
    ? [...lines, "", "The sample cannot tell these values apart: raise --fights to narrow it."]
    : lines;
}

/** `ogrefall tune` */
export async function run(flags: TuneFlags, duellists: readonly string[]): Promise<void> {
  const question = await questionOf(duellists, flags);
  const { fight, content, sides } = question;
  const stat = isStat(flags.stat) ? flags.stat : ((fieldNamed(flags.stat) ?? flags.stat) as Stat);
  const { target, who, action, fights, seed } = flags;
  const tuning = await withProgress("values", (control) =>
    tuneAny(fight, { stat, target, who, action, fights, seed, content, ...control }),
  );
  if (tuning) printAnswer(question, tuning, tuningLines(tuning, sides[0]));
}
