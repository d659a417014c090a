import { entryById } from "../../../input/entries.js";
import type { Obstacle, Track } from "../course.js";
import { copyOf } from "../draft.js";
import type { Runner } from "../rules.js";
import type { RunState } from "../state.js";
import { HURT_HALF_WIDTH, REACH } from "../ticks.js";
import { emptyTrack, type KeyTiming, keyTimings, playKeys, type TimedKey } from "./key-timings.js";

/** 150 ms. */
export const NARROWEST_FAIR_WINDOW = 9;

/** Where some keys lead from a spot on the ground, without a hit. */
export interface Move {
  readonly strides: number;
  /** The jump style that the runner has afterwards. */
  readonly style: string;
  readonly cleared: number;
  /** The ids of the power-ups acquired. */
  readonly acquired: readonly string[];
}

/** A whole jump without stopping. */
export interface Jump extends Move, Pick<KeyTiming, "earlyPresses" | "followsOn"> {
  /** Its timing's place in the style's list, where 0 is the plain tap. */
  readonly index: number;
}

/** All that can be done from one spot without a hit. */
export interface Moves {
  readonly stride: Move | undefined;
  /** Only jumps that clear something or collect what is overhead: any other ends where running would. */
  readonly jumps: readonly Jump[];
}

/** What is within one jump of the stretch of track that ends at `until`, and the moves found there by style. */
interface Stretch extends Track {
  readonly from: number;
  readonly until: number;
  /** Indexed by the strides that are left to `until`. */
  readonly moves: Map<string, Moves[]>;
}

const lastTouch = ({ x, width }: Obstacle): number => x + width + HURT_HALF_WIDTH - 1;

/**
 * Tries moves on fixed tracks. It knows no physics: every answer comes from the runner's own step function. A course
 * repeats a few shapes, so each answer is kept for the next stretch of the same shape.
 */
export class Probe {
  private readonly standing: RunState;
  private readonly timings: ReadonlyMap<string, readonly KeyTiming[]>;
  private readonly longestJump: number;
  private readonly movesByShape = new Map<string, Stretch["moves"]>();
  private readonly vaultsByWidth = new Map<string, boolean>();
  private latest: { readonly track: Track; readonly stretch: Stretch } | undefined;

  constructor(readonly runner: Runner) {
    this.standing = emptyTrack(runner);
    this.timings = new Map(runner.content.jumps.map((style) => [style.id, keyTimings(runner, style)]));
    this.longestJump = Math.max(...[...this.timings.values()].flat().map(({ airtime }) => airtime));
  }

  /** The moves of a runner who is running on the ground at `x`. */
  movesAt(track: Track, x: number, style: string): Moves {
    const stretch = this.stretchAt(track, x);
    const known = stretch.moves.get(style) ?? [];
    if (known.length === 0) stretch.moves.set(style, known);
    const index = stretch.until - x;
    known[index] ??= this.findMoves(stretch, x, style);
    return known[index];
  }

  /** Whether, from a standstill against an obstacle, there are 150 ms in which to move across during a jump. */
  canVault({ width }: Obstacle, style: string): boolean {
    const key = `${width} ${style}`;
    const vaults =
      this.vaultsByWidth.get(key) ?? this.timingsOf(style).some((one) => this.vaults(width, style, one));
    this.vaultsByWidth.set(key, vaults);
    return vaults;
  }

  private vaults(width: number, style: string, { keys, airtime }: KeyTiming): boolean {
    const track = { obstacles: [{ x: HURT_HALF_WIDTH, width }], pickups: [] };
    const across = width + 2 * HURT_HALF_WIDTH;
    let row = 0;
    for (let wait = 1; wait < airtime && row < NARROWEST_FAIR_WINDOW; wait++) {
      const vault: TimedKey[] = [[0, "stop"], ...keys, [wait, "run"], [wait + across, "stop"]];
      row = this.try(track, 0, style, vault, airtime + across) ? row + 1 : 0;
    }
    return row === NARROWEST_FAIR_WINDOW;
  }

  private timingsOf(style: string): readonly KeyTiming[] {
    return this.timings.get(entryById(this.runner.content.jumps, style, "jump style").id) ?? [];
  }

  private findMoves(stretch: Stretch, x: number, style: string): Moves {
    const { obstacles, pickups } = stretch;
    const nextThing = Math.min(obstacles[0]?.x ?? Infinity, (pickups[0]?.x ?? Infinity) - REACH.strides);
    const isOverhead = (id: string): boolean => pickups.some((one) => one.id === id && one.y > REACH.above);
    const jumps = this.timingsOf(style).flatMap((timing, index) => {
      const move =
        nextThing - x <= timing.airtime && this.try(stretch, x, style, timing.keys, timing.airtime);
      if (!move || (move.cleared === 0 && !move.acquired.some(isOverhead))) return [];
      const { strides, cleared, acquired } = move;
      const { earlyPresses, followsOn } = timing;
      // Spelt out, because the search reads these millions of times and a spread object is slower to read.
      return { strides, style: move.style, cleared, acquired, index, earlyPresses, followsOn };
    });
    return { stride: this.try(stretch, x, style, [], 1), jumps };
  }

  /** The stretch runs from `x` to the last place where the nearest thing can still be touched. */
  private stretchAt(track: Track, x: number): Stretch {
    const { latest } = this;
    if (latest?.track === track && x >= latest.stretch.from && x <= latest.stretch.until)
      return latest.stretch;
    const obstaclesAhead = track.obstacles.filter((obstacle) => lastTouch(obstacle) >= x);
    const pickupsAhead = track.pickups.filter((pickup) => pickup.x + REACH.strides >= x);
    const ends = [...obstaclesAhead.map(lastTouch), ...pickupsAhead.map((one) => one.x + REACH.strides)];
    const until = ends.length > 0 ? Math.min(...ends) : x;
    const isInReach = (thing: { x: number }): boolean => thing.x <= until + this.longestJump + REACH.strides;
    const obstacles = obstaclesAhead.filter(isInReach);
    const pickups = pickupsAhead.filter(isInReach);
    const shape = JSON.stringify(
      [...obstacles, ...pickups].map((thing) => ({ ...thing, x: thing.x - until })),
    );
    const moves = this.movesByShape.get(shape) ?? new Map();
    this.movesByShape.set(shape, moves);
    this.latest = { track, stretch: { obstacles, pickups, from: x, until, moves } };
    return this.latest.stretch;
  }

  /** Undefined after a hit, even one that a power-up took. */
  private try(
    track: Track,
    x: number,
    style: string,
    keys: readonly TimedKey[],
    ticks: number,
  ): Move | undefined {
    const start = copyOf(this.standing);
    start.x = x;
    start.jump = style;
    start.moving = true;
    start.obstacles = track.obstacles;
    start.pickups = track.pickups;
    const { state, events } = playKeys(this.runner, start, keys, ticks);
    if (events.some(({ type }) => type === "hit" || type === "shielded")) return undefined;
    const acquired = events.flatMap((event) => (event.type === "acquired" ? event.id : []));
    return { strides: state.x - x, style: state.jump, cleared: state.cleared, acquired };
  }
}
