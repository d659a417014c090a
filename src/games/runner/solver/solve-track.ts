import { at } from "../../../input/checks.js";
import type { Pickup, Track } from "../course.js";
import type { Runner } from "../rules.js";
import { TICKS_PER_SECOND } from "../state.js";
import { REACH } from "../ticks.js";
import { type Move, Probe } from "./probe.js";

/** 150 ms. */
const NARROWEST_FAIR_WINDOW = 9;

/** The worst case for one obstacle in one jump style, over every safe way of getting there. */
export interface TakeOffWindow {
  /** The obstacle's index on the track. */
  readonly obstacle: number;
  readonly style: string;
  /** Consecutive ticks in which pressing jump is safe. A press that waits for the landing counts. */
  readonly presses: number;
  /** @internal The same, counting only presses made on the ground. */
  readonly takeOffs: number;
  /** @internal Clean landings before this obstacle from which it can be passed only by stopping. */
  readonly deadEnds: number;
}

/** What the solver found on one track. */
export interface TrackReport {
  /** Why the track is unfair. Empty when it is fair. */
  readonly faults: readonly string[];
  readonly windows: readonly TakeOffWindow[];
  /** The power-ups that can be taken on a run without a hit or a stop. */
  readonly collectable: readonly Pickup[];
}

/** Standing on the ground at one place, running, with one jump style. */
interface Spot {
  readonly x: number;
  readonly style: string;
  readonly stride: Move | undefined;
  /** Only jumps that clear something or collect what is overhead: any other ends where running would. */
  readonly jump: Move | undefined;
  landedOn: boolean;
  /** Whether the end can be reached from here, and whether it can be without changing style. */
  safe: boolean;
  safeInStyle: boolean;
}

const milliseconds = (ticks: number): string => `${Math.round((ticks * 1000) / TICKS_PER_SECOND)} ms`;

class Search {
  readonly faults: string[] = [];
  readonly windows = new Map<string, TakeOffWindow>();
  readonly collectable = new Set<Pickup>();
  private readonly spots: Spot[] = [];
  private readonly byStyle: Map<string, (Spot | undefined)[]>;
  private readonly probe: Probe;
  private readonly end: number;

  constructor(
    runner: Runner,
    private readonly track: Track,
    style: string,
  ) {
    this.probe = new Probe(runner, track);
    const ends = [...track.obstacles.map(({ x, width }) => x + width), ...track.pickups.map(({ x }) => x)];
    this.end = Math.max(0, ...ends) + REACH.strides + 1;
    this.byStyle = new Map(runner.content.jumps.map(({ id }) => [id, new Array(this.end)]));
    this.explore(style);
    this.markSafe();
    const start = at(this.spots, 0);
    if (!start.safe) this.faults.push(this.whyImpossible(style));
    else if (!start.safeInStyle) this.faults.push(`The ${style} jump cannot pass without a change of style.`);
    else this.measure(start);
  }

  /** Visits every spot that can be reached without a hit, in order of place. */
  private explore(firstStyle: string): void {
    const reached = new Map([...this.byStyle.keys()].map((style) => [style, new Uint8Array(this.end)]));
    reached.get(firstStyle)?.set([1]);
    const overhead = new Set(this.track.pickups.filter(({ y }) => y > REACH.above).map(({ id }) => id));
    for (let x = 0; x < this.end; x++) {
      for (const [style, isReached] of reached) {
        if (!isReached[x]) continue;
        const flight =
          this.probe.nextThing(x) - x <= this.probe.airtime(style) ? this.probe.jump(x, style) : undefined;
        const jump =
          flight && (flight.cleared > 0 || flight.acquired.some((id) => overhead.has(id)))
            ? flight
            : undefined;
        const stride = this.probe.stride(x, style);
        const spot = { x, style, stride, jump, landedOn: false, safe: false, safeInStyle: false };
        this.spots.push(spot);
        (this.byStyle.get(style) ?? [])[x] = spot;
        for (const move of [stride, jump]) if (move) (reached.get(move.style) ?? [])[move.x] = 1;
      }
    }
  }

  private spotAfter(move: Move | undefined): Spot | undefined {
    return move && this.byStyle.get(move.style)?.[move.x];
  }

  private isSafe(move: Move | undefined): move is Move {
    return move !== undefined && (move.x >= this.end || this.spotAfter(move)?.safe === true);
  }

  private markSafe(): void {
    for (const spot of this.spots.toReversed()) {
      const keepsStyle = (move: Move | undefined): boolean =>
        move?.style === spot.style && (move.x >= this.end || this.spotAfter(move)?.safeInStyle === true);
      spot.safe = this.isSafe(spot.stride) || this.isSafe(spot.jump);
      spot.safeInStyle = keepsStyle(spot.stride) || keepsStyle(spot.jump);
    }
  }

  private obstacleAfter(x: number): number {
    return this.track.obstacles.findIndex((obstacle) => obstacle.x > x);
  }

  private whyImpossible(style: string): string {
    const index = this.obstacleAfter(at(this.spots, this.spots.length - 1).x);
    const { x, width } = at(this.track.obstacles, Math.max(0, index));
    const before = this.track.obstacles[index - 1];
    const gap = before ? ` and ${x - before.x} after the one before` : "";
    return `The ${style} jump cannot clear obstacle ${index + 1}, which is ${width} strides wide${gap}.`;
  }

  private measure(start: Spot): void {
    const earlyPresses = this.probe.earlyPresses();
    this.noteWindow(start, 0);
    for (const spot of this.spots) {
      if (spot.landedOn) this.noteWindow(spot, earlyPresses);
      const landing = this.spotAfter(spot.jump);
      if (landing) landing.landedOn = true;
      for (const move of [spot.stride, spot.jump]) {
        if (!this.isSafe(move) || move.acquired.length === 0) continue;
        for (const pickup of this.track.pickups) {
          const passed = pickup.x >= spot.x - REACH.strides && pickup.x <= move.x + REACH.strides;
          if (passed && move.acquired.includes(pickup.id)) this.collectable.add(pickup);
        }
      }
    }
    for (const { obstacle, style, presses } of this.windows.values()) {
      if (presses < NARROWEST_FAIR_WINDOW) {
        this.faults.push(
          `The ${style} jump has ${milliseconds(presses)} to take off for obstacle ${obstacle + 1}; the least that is fair is ${milliseconds(NARROWEST_FAIR_WINDOW)}.`,
        );
      }
      if (!this.canVault(obstacle, style)) {
        this.faults.push(`Stopping against obstacle ${obstacle + 1} is a trap for the ${style} jump.`);
      }
    }
  }

  /** Measures the longest row of safe take-offs between a landing and the next obstacle. */
  private noteWindow(landing: Spot, earlyPresses: number): void {
    const obstacle = this.obstacleAfter(landing.x);
    if (obstacle < 0) return;
    let [row, takeOffs, presses] = [0, 0, 0];
    for (let spot: Spot | undefined = landing; spot; spot = this.spotAfter(spot.stride)) {
      row = this.isSafe(spot.jump) && spot.jump.cleared > 0 ? row + 1 : 0;
      takeOffs = Math.max(takeOffs, row);
      presses = Math.max(presses, row > 0 && row > spot.x - landing.x ? row + earlyPresses : row);
    }
    const { style, safe } = landing;
    const key = `${obstacle} ${style}`;
    const worst = this.windows.get(key) ?? { presses: Infinity, takeOffs: Infinity, deadEnds: 0 };
    this.windows.set(key, {
      obstacle,
      style,
      presses: safe ? Math.min(worst.presses, presses) : worst.presses,
      takeOffs: safe ? Math.min(worst.takeOffs, takeOffs) : worst.takeOffs,
      deadEnds: worst.deadEnds + Number(!safe),
    });
  }

  /** From any ground the runner can walk up to the next obstacle, so that is the only standstill to try. */
  private canVault(index: number, style: string): boolean {
    let row = 0;
    for (let wait = 1; wait < this.probe.airtime(style) && row < NARROWEST_FAIR_WINDOW; wait++) {
      row = this.probe.vaults(at(this.track.obstacles, index), style, wait) ? row + 1 : 0;
    }
    return row === NARROWEST_FAIR_WINDOW;
  }
}

/**
 * Searches every way of running a track from its start in one jump style, changes of style included. A take-off
 * is safe when the rest of the track can still be run without a hit or a stop.
 */
export function solveTrack(runner: Runner, track: Track, style: string): TrackReport {
  const { faults, windows, collectable } = new Search(runner, track, style);
  return { faults, windows: [...windows.values()], collectable: [...collectable] };
}
