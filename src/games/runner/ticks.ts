import type { Dice } from "../../dice/dice.js";
import { at } from "../../input/checks.js";
import { entryById } from "../../input/entries.js";
import { type Course, drawPhrase, type Obstacle } from "./course.js";
import { copyOf, type Draft, type RunRules } from "./draft.js";
import { type AirMove, type JumpPath, type JumpStyle, pathOf } from "./jumps.js";
import { acquire, endExpired, takeHit } from "./power-up-effects.js";
import type { RunCommand, RunEvent, RunState } from "./state.js";

/** The part of the figure that obstacles hurt, in strides either side of `x`. It is smaller than the figure. */
export const HURT_HALF_WIDTH = 1;
/** How near a power-up's centre must come: strides either side, and heights below and above the feet. */
export const REACH = { strides: 2, below: 14, above: 80 } as const;
/** The course is always laid this many strides ahead, which is further than any screen shows. */
export const LAID_AHEAD = 320;
const KEPT_BEHIND = { obstacles: 3, strides: 80 };
const RUN_IN = 40;

/** One command at work on a private copy of the state, so that a long wait costs one copy and not one a tick. */
export class RunDraft implements Draft {
  readonly state: Draft["state"];
  readonly events: RunEvent[] = [];
  private readonly course: Course;
  /** The jump in flight, built from the state's ids and ticks. */
  private flight: { readonly style: JumpStyle; path: JumpPath } | undefined;

  constructor(
    state: RunState,
    readonly rules: RunRules,
    private readonly dice: Dice,
  ) {
    this.state = copyOf(state);
    this.course = rules.course;
    const style = state.flight === undefined ? undefined : this.style(state.flight);
    this.flight = style && { style, path: pathOf(style, state.airMove) };
  }

  useKey(command: Exclude<RunCommand, number>): void {
    const { state } = this;
    if (command === "run" || command === "stop") {
      const moving = command === "run";
      if (moving !== state.moving) this.events.push({ type: moving ? "moved" : "stopped" });
      state.moving = moving;
      return;
    }
    state.heldSince = command === "hold" ? state.tick : undefined;
    if (command === "release") return;
    if (!this.flight) this.takeOff();
    else if (state.airMove || !this.moveInAir("onPress")) state.buffered = this.course.bufferTicks;
  }

  wait(ticks: number): void {
    const { state } = this;
    for (let left = ticks; left > 0 && state.outcome === undefined; left--) {
      state.tick++;
      if (state.moving) state.x++;
      const landed = this.fly();
      if (state.active.length > 0) endExpired(this, landed);
      if (state.laid.last < state.x + LAID_AHEAD) this.layAhead();
      if (state.pickups.length > 0) this.touchPickups();
      if (state.obstacles.length > 0) this.meet(at(state.obstacles, 0));
      if (state.outcome === undefined && state.x >= state.finish) this.end("finished");
      if (state.buffered === 0 || state.outcome !== undefined) continue;
      if (landed) this.takeOff();
      else state.buffered--;
    }
  }

  layAhead(): void {
    const { state } = this;
    while (state.laid.last < state.x + LAID_AHEAD) {
      const { obstacles, pickups } = drawPhrase(this.course, this.rules.powerUps, state.laid, this.dice);
      const fitting = obstacles.filter(({ x, width }) => x + width + RUN_IN <= state.finish);
      state.obstacles = [...state.obstacles, ...fitting];
      if (fitting.length === obstacles.length) state.pickups = [...state.pickups, ...pickups];
      state.laid = {
        count: state.laid.count + obstacles.length,
        last: at(obstacles, obstacles.length - 1).x,
      };
    }
  }

  private style(id: string): JumpStyle {
    return entryById(this.rules.content.jumps, id, "jump style");
  }

  private takeOff(): void {
    const { state } = this;
    const style = this.style(state.jump);
    this.flight = { style, path: style };
    state.flight = style.id;
    state.buffered = 0;
    this.events.push({ type: "jumped", style: style.id, label: style.label });
  }

  /** Asks the style of the jump in flight for another path. Returns whether it gave one. */
  private moveInAir(answer: AirMove["answer"]): boolean {
    const { state, flight } = this;
    const path = state.flightTick > 0 && flight?.style[answer]?.(state.flightTick);
    if (!flight || !path) return false;
    if (!state.airMove) this.events.push({ type: "movedInAir", style: flight.style.id, label: path.label });
    flight.path = path;
    state.airMove = { answer, tick: state.flightTick };
    state.buffered = 0;
    return true;
  }

  /** Carries a jump on by a tick. Returns whether the runner has landed. */
  private fly(): boolean {
    const { state, flight } = this;
    if (!flight) return false;
    state.flightTick++;
    const takeOffTick = state.tick - state.flightTick;
    if (state.heldSince !== undefined && state.heldSince <= takeOffTick) this.moveInAir("onHold");
    const pathTick = state.flightTick - (state.airMove?.tick ?? 0);
    if (pathTick < flight.path.ticks) {
      state.y = flight.path.heightAt(pathTick);
      return false;
    }
    this.flight = state.flight = state.airMove = undefined;
    state.y = state.flightTick = 0;
    this.events.push({ type: "landed" });
    return true;
  }

  private touchPickups(): void {
    const { state } = this;
    for (const pickup of state.pickups) {
      const ahead = pickup.x - state.x;
      if (ahead > REACH.strides) return;
      const above = pickup.y - state.y;
      const touched = ahead >= -REACH.strides && above >= -REACH.below && above <= REACH.above;
      if (touched) acquire(this, pickup.id);
      if (touched || ahead < -KEPT_BEHIND.strides)
        state.pickups = state.pickups.filter((other) => other !== pickup);
    }
  }

  private meet(obstacle: Obstacle): void {
    const { state } = this;
    if (state.x + HURT_HALF_WIDTH <= obstacle.x) return;
    if (state.x - HURT_HALF_WIDTH >= obstacle.x + obstacle.width) this.clear(obstacle);
    else if (state.y < this.course.obstacleHeight) this.hit();
  }

  private clear(obstacle: Obstacle): void {
    const { state } = this;
    state.obstacles = state.obstacles.slice(1);
    state.behind = [...state.behind.slice(1 - KEPT_BEHIND.obstacles), obstacle];
    state.cleared++;
    state.score += state.award;
    this.events.push({
      type: "cleared",
      points: state.award,
      multiplier: state.award / BigInt(this.course.points),
    });
  }

  private hit(): void {
    const { state } = this;
    const swept = state.obstacles.filter(({ x }) => x <= state.x + this.course.clearStretch);
    state.obstacles = state.obstacles.slice(swept.length);
    if (takeHit(this, swept)) return;
    state.lives--;
    this.events.push({ type: "hit", lives: state.lives, swept });
    if (state.lives === 0) this.end("out");
  }

  private end(outcome: "out" | "finished"): void {
    this.state.outcome = outcome;
    this.events.push({ type: outcome === "out" ? "over" : "finished", score: this.state.score });
  }
}
