import { at } from "../../../core/checks.js";
import { type Seed, seededDice } from "../../../core/dice.js";
import { quote } from "../../../core/text.js";
import { type Course, drawPhrase, layPhrase, type Phrase, type Track } from "../course.js";
import type { PowerUp } from "../power-ups.js";
import type { Runner } from "../rules.js";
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

/** Room for the longest jump to take off from anywhere before the first obstacle. */
const RUN_UP = 200;

/** A phrase with all that can come before it. */
export interface Join {
  readonly stage: number;
  readonly phrase: Phrase;
  readonly powerUp: PowerUp | undefined;
  readonly track: Track;
}

/** Power-ups that lie alike and leave the jump alone give the same search, so one stands for the others. */
function distinctPowerUps(powerUps: readonly PowerUp[]): PowerUp[] {
  return [...new Map(powerUps.map((one) => [one.nextJump ? `id ${one.id}` : one.placement, one])).values()];
}

/** The widths of every obstacle that can be the last before a phrase of this stage. */
function widthsBefore(course: Course, stage: number): Set<number> {
  const { from } = at(course.stages, stage);
  const longest = Math.max(
    ...course.stages.flatMap(({ phrases }) => phrases.map(({ widths }) => widths.length)),
  );
  const reaching = course.stages.filter(
    (_, index) => index <= stage && (course.stages[index + 1]?.from ?? Infinity) + longest > from,
  );
  return new Set(
    reaching.flatMap(({ phrases }) => phrases.map(({ widths }) => at(widths, widths.length - 1))),
  );
}

/**
 * Every phrase with every rest and power-up, at the start of the course and after every obstacle that can come
 * before it. That obstacle stands alone with a free run-up, so its landings include those of any whole phrase.
 */
export function* everyJoin({ course, content }: Runner): Generator<Join> {
  for (const [stage, { rests, phrases }] of course.stages.entries()) {
    const widths = widthsBefore(course, stage);
    for (const phrase of phrases) {
      for (const powerUp of [undefined, ...distinctPowerUps(content.powerUps)]) {
        for (const rest of rests) {
          if (stage === 0) yield { stage, phrase, powerUp, track: layPhrase(0, rest, phrase, powerUp) };
          const { obstacles, pickups } = layPhrase(RUN_UP, rest, phrase, powerUp);
          for (const width of widths) {
            yield {
              stage,
              phrase,
              powerUp,
              track: { obstacles: [{ x: RUN_UP, width }, ...obstacles], pickups },
            };
          }
        }
      }
    }
  }
}

function layout({ obstacles }: Track): string {
  return obstacles.map(({ x, width }) => `${width} wide at ${x}`).join(", ");
}

/**
 * Proves that every course that the runner's content can lay is fair in every jump style: it can be run without
 * a hit or a stop, no take-off window is under 150 ms, no standstill is a trap, and every power-up can be had.
 * It takes seconds, so a page should call it in a worker.
 */
export function proveFair(runner: Runner): Proof {
  let [searched, narrowestWindow] = [0, Infinity];
  for (const { stage, powerUp, track } of everyJoin(runner)) {
    const reports = runner.content.jumps.map(({ id }) => solveTrack(runner, track, id));
    searched += reports.length;
    for (const { presses } of reports.flatMap(({ windows }) => windows)) {
      narrowestWindow = Math.min(narrowestWindow, presses);
    }
    const faults = new Set(reports.flatMap((report) => report.faults.slice(0, 1)));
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
    const phrase = drawPhrase(runner.course, runner.content.powerUps, laid, dice);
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
