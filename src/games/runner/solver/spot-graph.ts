import { entryById } from "../../../input/entries.js";
import type { Track } from "../course.js";
import type { Runner } from "../rules.js";
import { REACH } from "../ticks.js";
import { type Jump, type Move, type Moves, NARROWEST_FAIR_WINDOW, type Probe } from "./probe.js";

/** Running on the ground at one place, with one jump style. */
export interface Spot {
  readonly x: number;
  readonly style: string;
  readonly moves: Moves;
  readonly lane: Lane;
  /** If a jump can land here: the fewest ticks before that landing in which a press still jumps. */
  readonly earlyPresses: number | undefined;
  /** Whether the end can be reached from here, and whether it can be without changing style. */
  safe: boolean;
  safeInStyle: boolean;
  /** Whether a jump from here clears an obstacle and is safe. */
  isSafeTakeOff: boolean;
}

/** One jump style's spots by place, and the places that it is known to reach. */
interface Lane {
  readonly style: string;
  readonly spots: (Spot | undefined)[];
  /** `UNREACHED`, `RUN_TO`, or the place's `earlyPresses`. */
  readonly arrivals: Uint8Array;
  /** The styles that can come back when this one runs out. */
  fallBacks: readonly Lane[];
}

const UNREACHED = 255;
const RUN_TO = 254;

/** For a style that a power-up gives for a time, the styles that the runner can have had before. */
function fallBacksOf({ content, powerUps }: Runner, style: string): string[] {
  const ids = content.jumps.map(({ id }) => id);
  const isGiven = (id: string, forATime: boolean): boolean =>
    powerUps.some(
      (powerUp) =>
        (powerUp.lasts !== undefined) === forATime && ids.some((from) => powerUp.nextJump?.(from) === id),
    );
  if (!isGiven(style, true)) return [];
  return ids.filter((id, index) => id !== style && (index === 0 || isGiven(id, false)));
}

/** Whether a player can count on a good jump: a plain tap is one, or a move in the air is for 150 ms on end. */
function canCountOn(jumps: readonly Jump[], isGood: (jump: Jump) => boolean): boolean {
  let row = 0;
  let lastGood = -1;
  for (const jump of jumps) {
    if (!isGood(jump)) continue;
    row = jump.followsOn && jump.index === lastGood + 1 ? row + 1 : 1;
    lastGood = jump.index;
    if (jump.index === 0 || row === NARROWEST_FAIR_WINDOW) return true;
  }
  return false;
}

/** Every spot of a track that can be reached without a hit or a stop, and whether the end can be reached from it. */
export class SpotGraph {
  /** In order of place. */
  readonly spots: Spot[] = [];
  readonly start: Spot;
  private readonly lanes: Lane[] = [];
  private readonly end: number;

  constructor(
    private readonly probe: Probe,
    readonly track: Track,
    style: string,
  ) {
    const ends = [...track.obstacles.map(({ x, width }) => x + width), ...track.pickups.map(({ x }) => x)];
    this.end = Math.max(0, ...ends) + REACH.strides + 1;
    entryById(probe.runner.content.jumps, style, "jump style");
    // In the content's order, which then settles the order of two styles' windows at one place.
    for (const { id } of probe.runner.content.jumps) this.lane(id);
    this.arrive(this.lane(style), 0, 0);
    for (let x = 0; x < this.end; x++) this.explore(x);
    this.start = this.spots.find((spot) => spot.style === style) as Spot;
    for (const spot of this.spots.toReversed()) this.markSafe(spot);
  }

  after(spot: Spot, move: Move | undefined): Spot | undefined {
    return move && this.laneAfter(spot, move).spots[spot.x + move.strides];
  }

  isSafe(spot: Spot, move: Move | undefined): boolean {
    return move !== undefined && (spot.x + move.strides >= this.end || this.after(spot, move)?.safe === true);
  }

  private lane(style: string): Lane {
    const known = this.lanes.find((lane) => lane.style === style);
    if (known) return known;
    const arrivals = new Uint8Array(this.end).fill(UNREACHED);
    const lane: Lane = { style, spots: new Array(this.end), arrivals, fallBacks: [] };
    this.lanes.push(lane);
    lane.fallBacks = fallBacksOf(this.probe.runner, style).map((other) => this.lane(other));
    return lane;
  }

  private laneAfter(spot: Spot, move: Move): Lane {
    return move.style === spot.style ? spot.lane : this.lane(move.style);
  }

  /** A style runs out at a landing, and a hop can land anywhere, so its fall-backs reach all that it does. */
  private arrive({ arrivals, fallBacks }: Lane, x: number, arrival: number): void {
    if (x >= this.end || arrival >= (arrivals[x] ?? 0)) return;
    arrivals[x] = arrival;
    for (const other of fallBacks) this.arrive(other, x, arrival);
  }

  private explore(x: number): void {
    for (const lane of this.lanes) {
      const { style } = lane;
      const arrival = lane.arrivals[x];
      if (arrival === UNREACHED) continue;
      const moves = this.probe.movesAt(this.track, x, style);
      const earlyPresses = arrival === RUN_TO ? undefined : arrival;
      const spot = {
        x,
        style,
        moves,
        lane,
        earlyPresses,
        safe: false,
        safeInStyle: false,
        isSafeTakeOff: false,
      };
      this.spots.push(spot);
      lane.spots[x] = spot;
      if (moves.stride) this.arrive(this.laneAfter(spot, moves.stride), x + 1, RUN_TO);
      for (const jump of moves.jumps)
        this.arrive(this.laneAfter(spot, jump), x + jump.strides, jump.earlyPresses);
    }
  }

  private markSafe(spot: Spot): void {
    const { stride, jumps } = spot.moves;
    const isSafe = (move: Move | undefined): boolean => this.isSafe(spot, move);
    const keepsStyle = (move: Move | undefined): boolean =>
      move?.style === spot.style &&
      (spot.x + move.strides >= this.end || this.after(spot, move)?.safeInStyle === true);
    spot.isSafeTakeOff = canCountOn(jumps, (jump) => jump.cleared > 0 && isSafe(jump));
    spot.safe = spot.isSafeTakeOff || isSafe(stride) || canCountOn(jumps, isSafe);
    spot.safeInStyle = keepsStyle(stride) || canCountOn(jumps, keepsStyle);
  }
}
