import { at } from "../../input/checks.js";
import { uncertain } from "../report/result.js";

/** A fighter in a matrix, with a score: a chance of winning when a coin decides who strikes first. */
interface Scored {
  readonly name: string;
  /** Its row and column in the matrix. */
  readonly index: number;
  readonly score: number;
  /** If the score rests on samples, how many fights they played. */
  readonly fights?: number;
}

/** A place in the ranking. The score is against an opponent drawn at random. */
export interface Rank extends Scored {
  /** The three most even opponents, each with this fighter's score against it. Of equals, the nearest in the ranking. */
  readonly rivals: readonly Omit<Rank, "rivals">[];
}

interface Cells {
  readonly names: readonly string[];
  readonly win: readonly Float64Array[];
  readonly fights: readonly Uint16Array[] | undefined;
}

const RIVALS = 3;

/** One fighter's score against another, from the duel in each order. */
function pairScore(leading: number, following: number): number {
  const isCertain = (leading === 1 && following === 0) || (leading === 0 && following === 1);
  return isCertain ? leading : uncertain((leading + (1 - following)) / 2);
}

function fightsBetween({ fights }: Cells, a: number, b: number): number {
  return fights ? at(at(fights, a), b) + at(at(fights, b), a) : 0;
}

function overallScore(cells: Cells, index: number): Scored {
  const { names, win } = cells;
  const row = at(win, index);
  let sum = 0;
  let fights = 0;
  let winsAll = true;
  let losesAll = true;
  for (let other = 0; other < names.length; other++) {
    if (other === index) continue;
    const score = pairScore(row[other] as number, (win[other] as Float64Array)[index] as number);
    sum += score;
    fights += fightsBetween(cells, index, other);
    winsAll &&= score === 1;
    losesAll &&= score === 0;
  }
  const score = winsAll || losesAll ? Number(winsAll) : uncertain(sum / (names.length - 1));
  return { name: at(names, index), index, score, ...(fights > 0 && { fights }) };
}

function rivalsOf(cells: Cells, index: number, overall: readonly Scored[]): Scored[] {
  const { names, win } = cells;
  const row = at(win, index);
  const own = at(overall, index).score;
  const nearest: { other: number; score: number; lead: number; gap: number }[] = [];
  for (let other = 0; other < names.length; other++) {
    const leading = row[other] as number;
    const following = (win[other] as Float64Array)[index] as number;
    const isStalemate = leading === 0 && following === 0;
    if (other === index || isStalemate) continue;
    const score = pairScore(leading, following);
    const lead = Math.abs(score - 0.5);
    const gap = Math.abs((overall[other] as Scored).score - own);
    const furthest = nearest[RIVALS - 1];
    if (furthest && (lead - furthest.lead || gap - furthest.gap) >= 0) continue;
    nearest.push({ other, score, lead, gap });
    nearest.sort((a, b) => a.lead - b.lead || a.gap - b.gap).splice(RIVALS);
  }
  return nearest.map(({ other, score }) => {
    const fights = fightsBetween(cells, index, other);
    return { name: at(names, other), index: other, score, ...(fights > 0 && { fights }) };
  });
}

/** Ranks the fighters of a matrix, the strongest first. */
export function rankingOf(
  names: readonly string[],
  win: readonly Float64Array[],
  fights?: readonly Uint16Array[],
): Rank[] {
  const cells = { names, win, fights };
  const overall = names.map((_, index) => overallScore(cells, index));
  return overall
    .map((scored) => ({ ...scored, rivals: rivalsOf(cells, scored.index, overall) }))
    .sort((a, b) => b.score - a.score);
}
