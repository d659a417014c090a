import type { Dice } from "../../dice/dice.js";
import { at } from "../../input/checks.js";
import type { Entry } from "../../input/entries.js";
import { sumOver } from "../../input/values.js";
import type { Placement, PowerUp } from "./power-ups.js";

/** A few obstacles that belong together. Distances are in strides: the runner covers one each tick. */
export interface Phrase {
  readonly widths: readonly number[];
  /** From the front of each obstacle to the front of the next. */
  readonly gaps: readonly number[];
}

/** The phrases and rests that are drawn from once `from` obstacles have been laid. */
export interface CourseStage {
  readonly from: number;
  /** From the front of a phrase's last obstacle to the front of the next phrase. */
  readonly rests: readonly number[];
  readonly phrases: readonly Phrase[];
}

/** How a course is laid and scored. To change its numbers, spread the stock one: its obstacles come with it. */
export interface Course extends Entry {
  readonly lives: number;
  /** What clearing an obstacle earns before any multiplier. */
  readonly points: number;
  readonly obstacleHeight: number;
  /** How many ticks before landing a press still jumps. */
  readonly bufferTicks: number;
  /** How many strides are swept clear after a hit. */
  readonly clearStretch: number;
  /** The percentage of phrases that come with a power-up. */
  readonly powerUpPercent: number;
  /** @internal A recording names these by `id` alone, so they never change under it. */
  readonly stages: readonly CourseStage[];
}

/** An obstacle covers the track from `x` to `x + width`. */
export interface Obstacle {
  readonly x: number;
  readonly width: number;
}

/** A power-up lying on the course, with its centre at `x` strides and height `y`. */
export interface Pickup {
  readonly id: string;
  readonly x: number;
  readonly y: number;
}

/** Obstacles and power-ups, each in order of `x`. */
export interface Track {
  readonly obstacles: readonly Obstacle[];
  readonly pickups: readonly Pickup[];
}

interface Spot {
  /** Strides added to the rest before the phrase. */
  readonly room: number;
  place(previous: number, first: Obstacle, last: Obstacle): { x: number; y: number };
}

// Those in a rest lie beyond the latest landing of a high jump, and have a whole rest after them.
// These are rules, not tuning: no recording carries them.
const SPOTS: Record<Placement, Spot> = {
  safe: { room: 76, place: (previous) => ({ x: previous + 76, y: 34 }) },
  aside: { room: 98, place: (previous) => ({ x: previous + 88, y: 124 }) },
  high: { room: 0, place: (_, first) => ({ x: first.x + (first.width >> 1), y: 226 }) },
  risky: { room: 0, place: (_, __, last) => ({ x: last.x + last.width + 3, y: 12 }) },
};

export const PLACEMENTS = Object.keys(SPOTS) as readonly Placement[];

/** Lays a phrase `rest` strides after an obstacle whose front is at `previous`. */
export function layPhrase(previous: number, rest: number, phrase: Phrase, powerUp?: PowerUp): Track {
  const spot = powerUp && SPOTS[powerUp.placement];
  let x = previous + rest + (spot?.room ?? 0);
  const obstacles = phrase.widths.map((width, index) => {
    x += phrase.gaps[index - 1] ?? 0;
    return { x, width };
  });
  const place = spot?.place(previous, at(obstacles, 0), at(obstacles, obstacles.length - 1));
  return { obstacles, pickups: powerUp && place ? [{ id: powerUp.id, ...place }] : [] };
}

function pickPowerUp(powerUps: readonly PowerUp[], dice: Dice): PowerUp | undefined {
  const total = sumOver(powerUps, ({ weight }) => weight);
  let roll = total > 0 ? dice.roll(1, total) : 0;
  return powerUps.find(({ weight }) => {
    roll -= weight;
    return roll <= 0;
  });
}

/** Draws the next phrase, its rest and perhaps a power-up. Nothing that the player does affects the draw. */
export function drawPhrase(
  course: Course,
  powerUps: readonly PowerUp[],
  laid: { readonly count: number; readonly last: number },
  dice: Dice,
): Track {
  const { rests, phrases } = course.stages.findLast(({ from }) => from <= laid.count) ?? at(course.stages, 0);
  const rest = at(rests, dice.roll(0, rests.length - 1));
  const phrase = at(phrases, dice.roll(0, phrases.length - 1));
  const powerUp = dice.roll(1, 100) <= course.powerUpPercent ? pickPowerUp(powerUps, dice) : undefined;
  return layPhrase(laid.last, rest, phrase, powerUp);
}
