import { at } from "../../../input/checks.js";
import type { Pickup, Track } from "../course.js";
import { LONGEST_JUMP } from "../jumps.js";
import type { Runner } from "../rules.js";
import { TICKS_PER_SECOND } from "../state.js";
import { REACH } from "../ticks.js";
import { NARROWEST_FAIR_WINDOW, Probe } from "./probe.js";
import { type Spot, SpotGraph } from "./spot-graph.js";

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

const milliseconds = (ticks: number): string => `${Math.round((ticks * 1000) / TICKS_PER_SECOND)} ms`;

const obstacleAfter = (track: Track, x: number): number => track.obstacles.findIndex((one) => one.x > x);

function whyImpossible({ track, spots }: SpotGraph, style: string): string {
  const index = obstacleAfter(track, at(spots, spots.length - 1).x);
  const { x, width } = at(track.obstacles, Math.max(0, index));
  const before = track.obstacles[index - 1];
  const gap = before ? ` and ${x - before.x} after the one before` : "";
  return `The ${style} jump cannot clear obstacle ${index + 1}, which is ${width} strides wide${gap}.`;
}

/** Running on from a spot: the safe take-offs in a row from that very spot, and the longest such row anywhere ahead. */
interface Rows {
  readonly first: number;
  readonly longest: number;
}

function worstWindows(graph: SpotGraph): TakeOffWindow[] {
  const windows = new Map<string, TakeOffWindow>();
  const rowsAt = new Map<Spot | undefined, Rows>();
  for (const spot of graph.spots.toReversed()) {
    const ahead = rowsAt.get(graph.after(spot, spot.moves.stride));
    const first = spot.isSafeTakeOff ? (ahead?.first ?? 0) + 1 : 0;
    const takeOffs = Math.max(first, ahead?.longest ?? 0);
    rowsAt.set(spot, { first, longest: takeOffs });
    const { style, safe, earlyPresses } = spot;
    const obstacle = earlyPresses === undefined ? -1 : obstacleAfter(graph.track, spot.x);
    if (obstacle < 0) continue;
    const presses = Math.max(takeOffs, first > 0 ? first + (earlyPresses ?? 0) : 0);
    const key = `${obstacle} ${style}`;
    const worst = windows.get(key) ?? { presses: Infinity, takeOffs: Infinity, deadEnds: 0 };
    // Moved to the end, so that the reversed list is in the order in which a run meets the windows.
    windows.delete(key);
    windows.set(key, {
      obstacle,
      style,
      presses: safe ? Math.min(worst.presses, presses) : worst.presses,
      takeOffs: safe ? Math.min(worst.takeOffs, takeOffs) : worst.takeOffs,
      deadEnds: worst.deadEnds + Number(!safe),
    });
  }
  return [...windows.values()].reverse();
}

function collectableIn(graph: SpotGraph): Pickup[] {
  const isTakenFrom = (spot: Spot, { id, x }: Pickup): boolean =>
    x >= spot.x - REACH.strides &&
    x <= spot.x + LONGEST_JUMP + REACH.strides &&
    [spot.moves.stride, ...spot.moves.jumps].some(
      (move) =>
        move?.acquired.includes(id) && x <= spot.x + move.strides + REACH.strides && graph.isSafe(spot, move),
    );
  return graph.track.pickups.filter((pickup) => graph.spots.findLast((spot) => isTakenFrom(spot, pickup)));
}

/** A style that lasts for a time must never leave the runner where the style that comes back is lost. */
function faultsOfExpiry(graph: SpotGraph): string[] {
  for (const spot of graph.spots) {
    const lost = spot.safe && spot.lane.fallBacks.find(({ spots }) => !spots[spot.x]?.safe);
    if (!lost) continue;
    const obstacle = obstacleAfter(graph.track, spot.x) + 1;
    return [
      `If the ${spot.style} jump runs out before obstacle ${obstacle}, it can be too late for the ${lost.style} jump.`,
    ];
  }
  return [];
}

const probes = new WeakMap<Runner, Probe>();

/**
 * Searches every way of running a track from its start in one jump style, changes of style included. A take-off
 * is safe when the rest of the track can still be run without a hit or a stop.
 */
export function solveTrack(runner: Runner, track: Track, style: string): TrackReport {
  const probe = probes.get(runner) ?? new Probe(runner);
  probes.set(runner, probe);
  const graph = new SpotGraph(probe, track, style);
  const refusal = (fault: string): TrackReport => ({ faults: [fault], windows: [], collectable: [] });
  if (!graph.start.safe) return refusal(whyImpossible(graph, style));
  if (!graph.start.safeInStyle) return refusal(`The ${style} jump cannot pass without a change of style.`);

  const windows = worstWindows(graph);
  const faults: string[] = [];
  for (const { obstacle, style, presses } of windows) {
    if (presses < NARROWEST_FAIR_WINDOW) {
      faults.push(
        `The ${style} jump has ${milliseconds(presses)} to take off for obstacle ${obstacle + 1}; the least that is fair is ${milliseconds(NARROWEST_FAIR_WINDOW)}.`,
      );
    }
    // From any ground the runner can walk up to the next obstacle, so that is the only standstill to try.
    if (!probe.canVault(at(track.obstacles, obstacle), style)) {
      faults.push(`Stopping against obstacle ${obstacle + 1} is a trap for the ${style} jump.`);
    }
  }
  return { faults: [...faults, ...faultsOfExpiry(graph)], windows, collectable: collectableIn(graph) };
}
