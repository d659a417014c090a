import type { Dice } from "../../dice/dice.js";
import { at } from "../../input/checks.js";
import { entryById } from "../../input/entries.js";
import { type Course, drawPhrase, type Obstacle, type Pickup } from "./course.js";
import type { JumpStyle } from "./jumps.js";
import { BaseScoring, type Scoring } from "./scoring.js";
import type { RunEvent, RunnerContent, RunState } from "./state.js";

/** The part of the figure that obstacles hurt, in strides either side of `x`. It is smaller than the figure. */
export const HURT_HALF_WIDTH = 1;
/** How near a power-up's centre must come: strides either side, and heights below and above the feet. */
export const REACH = { strides: 2, below: 14, above: 80 } as const;
/** The course is always laid this many strides ahead, which is further than any screen shows. */
export const LAID_AHEAD = 320;
const KEPT_BEHIND = { obstacles: 3, strides: 80 };
const RUN_IN = 40;

type Draft = { -readonly [Field in keyof RunState]: RunState[Field] };

/** Spelt out because object spread made the solver several times slower. */
export function copyOf(state: RunState): Draft {
  return {
    tick: state.tick,
    x: state.x,
    y: state.y,
    moving: state.moving,
    jump: state.jump,
    flight: state.flight,
    flightTick: state.flightTick,
    buffered: state.buffered,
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

/** One command at work on a private copy of the state, so that a long wait costs one copy and not one a tick. */
export class RunDraft {
  readonly state: Draft;
  readonly events: RunEvent[] = [];
  private flight: JumpStyle | undefined;

  constructor(
    state: RunState,
    private readonly content: RunnerContent,
    private readonly course: Course,
    private readonly dice: Dice,
  ) {
    this.state = copyOf(state);
    this.flight = state.flight === undefined ? undefined : this.style(state.flight);
  }

  setMoving(moving: boolean): void {
    if (moving !== this.state.moving) this.events.push({ type: moving ? "moved" : "stopped" });
    this.state.moving = moving;
  }

  pressJump(): void {
    const { state } = this;
    if (this.flight) {
      state.buffered = this.course.bufferTicks;
      return;
    }
    this.flight = this.style(state.jump);
    state.flight = state.jump;
    state.buffered = 0;
    this.events.push({ type: "jumped", style: state.jump, label: this.flight.label });
  }

  wait(ticks: number): void {
    const { state } = this;
    for (let left = ticks; left > 0 && state.outcome === undefined; left--) {
      state.tick++;
      if (state.moving) state.x++;
      const landed = this.flight !== undefined && this.fly(this.flight);
      if (state.laid.last < state.x + LAID_AHEAD) this.layAhead();
      if (state.pickups.length > 0) this.touchPickups();
      if (state.obstacles.length > 0) this.meet(at(state.obstacles, 0));
      if (state.outcome === undefined && state.x >= state.finish) this.end("finished");
      if (state.buffered === 0 || state.outcome !== undefined) continue;
      if (landed) this.pressJump();
      else state.buffered--;
    }
  }

  layAhead(): void {
    const { state } = this;
    while (state.laid.last < state.x + LAID_AHEAD) {
      const { obstacles, pickups } = drawPhrase(this.course, this.content.powerUps, state.laid, this.dice);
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
    return entryById(this.content.jumps, id, "jump style");
  }

  /** Returns whether the runner has landed. */
  private fly(flight: JumpStyle): boolean {
    const { state } = this;
    if (++state.flightTick < flight.ticks) {
      state.y = flight.heightAt(state.flightTick);
      return false;
    }
    this.flight = state.flight = undefined;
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
      if (touched) this.acquire(pickup);
      if (touched || ahead < -KEPT_BEHIND.strides)
        state.pickups = state.pickups.filter((other) => other !== pickup);
    }
  }

  private acquire({ id }: Pickup): void {
    const { state } = this;
    const powerUpOf = (wanted: string) => entryById(this.content.powerUps, wanted, "power-up");
    const powerUp = powerUpOf(id);
    if (powerUp.decorate) {
      const index = state.boosts.findIndex((boost) => boost.id === id);
      const boost = { id, count: (state.boosts[index]?.count ?? 0) + 1 };
      state.boosts = index < 0 ? [...state.boosts, boost] : state.boosts.with(index, boost);
      const scoring = state.boosts.reduce<Scoring>(
        (inner, layer) => powerUpOf(layer.id).decorate?.(inner, layer.count) ?? inner,
        new BaseScoring(this.course.points),
      );
      state.award = scoring.points();
    }
    const style = powerUp.nextJump && this.style(powerUp.nextJump(state.jump));
    if (style) state.jump = style.id;
    this.events.push({
      type: "acquired",
      id,
      label: powerUp.label,
      caption: powerUp.caption,
      jump: style?.label,
    });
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
    state.lives--;
    this.events.push({ type: "hit", lives: state.lives, swept });
    if (state.lives === 0) this.end("out");
  }

  private end(outcome: "out" | "finished"): void {
    this.state.outcome = outcome;
    this.events.push({ type: outcome === "out" ? "over" : "finished", score: this.state.score });
  }
}
