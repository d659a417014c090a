import type { Course } from "./course.js";
import type { PowerUp } from "./power-ups.js";
import type { RunEvent, RunnerContent, RunState } from "./state.js";

/** What the rules look entries up in. */
export interface RunRules {
  readonly content: RunnerContent;
  readonly course: Course;
  readonly powerUps: readonly PowerUp[];
}

/** A command that is being carried out: a copy of the state that it may change, and the events so far. */
export interface Draft {
  readonly rules: RunRules;
  readonly state: { -readonly [Field in keyof RunState]: RunState[Field] };
  readonly events: RunEvent[];
}

/** Spelt out because object spread made the solver several times slower. */
export function copyOf(state: RunState): Draft["state"] {
  return {
    tick: state.tick,
    x: state.x,
    y: state.y,
    moving: state.moving,
    jump: state.jump,
    flight: state.flight,
    flightTick: state.flightTick,
    buffered: state.buffered,
    airMove: state.airMove,
    heldSince: state.heldSince,
    active: state.active,
    lives: state.lives,
    cleared: state.cleared,
    score: state.score,
    boosts: state.boosts,
    award: state.award,
    obstacles: state.obstacles,
    pickups: state.pickups,
    behind: state.behind,
    laid: state.laid,
    finish: state.finish,
    outcome: state.outcome,
  };
}
