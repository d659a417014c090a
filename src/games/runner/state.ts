import type { Course, Obstacle, Pickup } from "./course.js";
import type { AirMove, JumpStyle } from "./jumps.js";
import type { PowerUp } from "./power-ups.js";

/** The rules advance this many ticks in a second of play, whatever the display does. */
export const TICKS_PER_SECOND = 60;

/** All that a run is played with. The runner starts with the first jump style, on the last course. */
export type RunnerContent = {
  readonly courses: readonly Course[];
  readonly jumps: readonly JumpStyle[];
  readonly powerUps: readonly PowerUp[];
};

/** How a run is set up. */
export interface RunSetup {
  /** Marks a run played at the slower pace. The rules are the same; a screen only shows them more slowly. */
  readonly slow?: boolean;
  /** Ends the run after this many strides. Without it the course has no end. */
  readonly finish?: number;
}

/** A power-up that is at work for a time, or until it has taken its hits. */
export interface ActivePowerUp {
  readonly id: string;
  /** The tick at which its time is up, if it has a time. */
  readonly until: number | undefined;
  /** The hits that it will still take. */
  readonly hits: number;
  /** @internal The id of the jump style that comes back when it ends. */
  readonly jumpBefore: string | undefined;
}

/** A run between two ticks. `obstacles` and `pickups` are those that have been laid and are still to come. */
export interface RunState {
  readonly tick: number;
  /** Strides covered. */
  readonly x: number;
  /** The height of the feet. */
  readonly y: number;
  readonly moving: boolean;
  /** The id of the style that the next jump will have. */
  readonly jump: string;
  /** The id of the style of the jump in flight. */
  readonly flight: string | undefined;
  /** @internal */
  readonly flightTick: number;
  /** @internal Ticks for which an early press still waits for the landing. */
  readonly buffered: number;
  /** @internal */
  readonly airMove: AirMove | undefined;
  /** @internal The tick since which the jump key has been held. */
  readonly heldSince: number | undefined;
  /** @internal The power-ups that will end, oldest first. */
  readonly active: readonly ActivePowerUp[];
  readonly obstacles: readonly Obstacle[];
  readonly pickups: readonly Pickup[];
  readonly lives: number;
  readonly cleared: number;
  readonly score: bigint;
  /** The power-ups that decorate the scoring, innermost first. */
  readonly boosts: readonly { readonly id: string; readonly count: number }[];
  /** @internal What the next obstacle will earn. */
  readonly award: bigint;
  /** @internal The last few obstacles cleared, which may still be in view. */
  readonly behind: readonly Obstacle[];
  /** @internal How many obstacles have been laid, and where the front of the last one is. */
  readonly laid: { readonly count: number; readonly last: number };
  readonly finish: number;
  readonly outcome: "out" | "finished" | undefined;
}

/**
 * `run` and `stop` hold and release the run key. `jump` taps the jump key, and `hold` presses it and keeps it down
 * until `release`. A number lets that many ticks pass.
 */
export type RunCommand = "run" | "stop" | "jump" | "hold" | "release" | number;

/** What can happen in a run. */
export type RunEvent =
  | { readonly type: "moved" }
  | { readonly type: "stopped" }
  | { readonly type: "landed" }
  | { readonly type: "jumped"; readonly style: string; readonly label: string }
  | { readonly type: "movedInAir"; readonly style: string; readonly label: string }
  | { readonly type: "cleared"; readonly points: bigint; readonly multiplier: bigint }
  | {
      readonly type: "acquired";
      readonly id: string;
      readonly label: string;
      /** What it does besides changing the jump, if anything. */
      readonly caption: string | undefined;
      /** The label of the jump style that it selected, if any. */
      readonly jump: string | undefined;
      /** The ticks for which it works, if it has a time. */
      readonly lasts?: number;
    }
  | {
      readonly type: "expired";
      readonly id: string;
      readonly label: string;
      /** The label of the jump style that came back, if any. */
      readonly jump: string | undefined;
    }
  | {
      /** A power-up took a hit in the runner's place. */
      readonly type: "shielded";
      readonly id: string;
      readonly label: string;
      readonly swept: readonly Obstacle[];
    }
  | {
      readonly type: "hit";
      readonly lives: number;
      /** The obstacle that was hit, and those swept away with it. */
      readonly swept: readonly Obstacle[];
    }
  | { readonly type: "over"; readonly score: bigint }
  | { readonly type: "finished"; readonly score: bigint };
