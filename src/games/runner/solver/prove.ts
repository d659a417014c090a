import { type Seed, seededDice } from "../../../dice/dice.js";
import { at } from "../../../input/checks.js";
import { quote } from "../../../input/text.js";
import { drawPhrase, type Track } from "../course.js";
import type { Runner } from "../rules.js";
import { everyJoin } from "./joins.js";
import { solveTrack, type TrackReport } from "./solve-track.js";

/** What the solver found for all the courses that some content can lay. */
export interface Proof {
  /** What is wrong with the first unfair phrase or join, where the search stopped. Empty when all are fair. */
  readonly faults: readonly string[];
  /** How many phrases and joins were searched, counting each jump style apart. */
  readonly searched: number;
  /** The fewest ticks in which a press is safe, anywhere. */
  readonly narrowestWindow: number;
}

function firstTakeOffs({ windows }: TrackReport): number {
  return windows.find(({ obstacle }) => obstacle === 0)?.takeOffs ?? 0;
}

function layout({ obstacles }: Track): string {
  return obstacles.map(({ x, width }) => `${width} wide at ${x}`).join(", ");
}

/**
 * Proves that every course that the runner's content can lay is fair in every jump style: it can be run without
 * a hit or a stop, no take-off window is under 150 ms, no standstill is a trap, and every power-up can be had.
 * Moves in the air are searched at every tick, and so is the end of a style that lasts for a time.
 * It takes seconds, so a page should call it in a worker.
 */
export function proveFair(runner: Runner): Proof {
  let searched = 0;
  let narrowestWindow = Infinity;
  const alone = new Map<string, number>();
  for (const { stage, powerUp, track, hasLeadIn } of everyJoin(runner)) {
    const reports = runner.content.jumps.map(({ id }) => solveTrack(runner, track, id));
    searched += reports.length;
    for (const { presses } of reports.flatMap(({ windows }) => windows)) {
      narrowestWindow = Math.min(narrowestWindow, presses);
    }
    const faults = new Set(reports.flatMap((report) => report.faults.slice(0, 1)));
    runner.content.jumps.forEach(({ id }, index) => {
      if (!hasLeadIn || faults.size > 0) return;
      // Each phrase was searched with open ground after it, which holds only if no join spoils a jump out of one.
      const leadIn = at(track.obstacles, 0);
      const key = `${leadIn.width} ${id}`;
      if (!alone.has(key))
        alone.set(key, firstTakeOffs(solveTrack(runner, { obstacles: [leadIn], pickups: [] }, id)));
      if (firstTakeOffs(at(reports, index)) === alone.get(key)) return;
      faults.add(
        `The ${id} jump is too long: over obstacle 1, it can come down on obstacle 2 or too near it.`,
      );
    });
    if (powerUp && reports.every(({ collectable }) => collectable.length === 0)) {
      faults.add(`No jump style can take the power-up ${quote(powerUp.id)}.`);
    }
    if (faults.size === 0) continue;
    const where = `In stage ${stage + 1} of the course, with obstacles ${layout(track)}:`;
    return { faults: [...faults].map((fault) => `${where} ${fault}`), searched, narrowestWindow };
  }
  return { faults: [], searched, narrowestWindow };
}

/** The first `obstacles` or so of the course that a seed lays. */
export function trackOf(runner: Runner, seed: Seed, obstacles: number): Track {
  const dice = seededDice(seed);
  const phrases: Track[] = [];
  for (let laid = { count: 0, last: 0 }; laid.count < obstacles; ) {
    const phrase = drawPhrase(runner.course, runner.powerUps, laid, dice);
    phrases.push(phrase);
    laid = {
      count: laid.count + phrase.obstacles.length,
      last: at(phrase.obstacles, phrase.obstacles.length - 1).x,
    };
  }
  return {
    obstacles: phrases.flatMap((one) => one.obstacles),
    pickups: phrases.flatMap((one) => one.pickups),
  };
}

/** Searches the first `obstacles` of one seed's course, starting in the jump style with the id `style`. */
export function solveCourse(runner: Runner, seed: Seed, style: string, obstacles = 130): TrackReport {
  return solveTrack(runner, trackOf(runner, seed, obstacles), style);
}
