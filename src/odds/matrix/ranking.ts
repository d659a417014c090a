import { at } from "../../input/checks.js";
import { uncertain } from "../report/result.js";

/** A fighter in a matrix, with a score: a chance of winning when a coin decides who strikes first. */
interface Scored {
  readonly name: string;
  /** Its row and column in the matrix. */
  readonly index: number;
  readonly score: number;
}

/** A place in the ranking. The score is against an opponent drawn at random. */
export interface Rank extends Scored {
  /** The three most even opponents, each with this fighter's score against it. */
  readonly rivals: readonly Omit<Rank, "rivals">[];
}

const RIVALS = 3;

const distanceFromEven = (score: number): number => Math.abs(score - 0.5);

function rankOf(index: number, names: readonly string[], win: readonly Float64Array[]): Rank {
  const row = at(win, index);
  const rivals: Scored[] = [];
  let [sum, winsAll, losesAll, furthestRival] = [0, true, true, Infinity];
  for (let other = 0; other < names.length; other++) {
    if (other === index) continue;
    const leading = row[other] as number;
    const following = (win[other] as Float64Array)[index] as number;
    const wins = leading === 1 && following === 0;
    const loses = leading === 0 && following === 1;
    const score = wins || loses ? leading : uncertain((leading + (1 - following)) / 2);
    sum += score;
    winsAll &&= wins;
    losesAll &&= loses;
    const isStalemate = leading === 0 && following === 0;
    if (isStalemate || distanceFromEven(score) >= furthestRival) continue;
    rivals.push({ name: at(names, other), index: other, score });
    rivals.sort((a, b) => distanceFromEven(a.score) - distanceFromEven(b.score)).splice(RIVALS);
    if (rivals.length === RIVALS) furthestRival = distanceFromEven(at(rivals, RIVALS - 1).score);
  }
  const score = winsAll || losesAll ? Number(winsAll) : uncertain(sum / (names.length - 1));
  return { name: at(names, index), index, score, rivals };
}

/** Ranks the fighters of a matrix, the strongest first. */
export function rankingOf(names: readonly string[], win: readonly Float64Array[]): Rank[] {
  return names.map((_, index) => rankOf(index, names, win)).sort((a, b) => b.score - a.score);
}
