import { scriptedDice, seededDice } from "../../../dice/dice.js";
import { at } from "../../../input/checks.js";
import { entryById } from "../../../input/entries.js";
import type { Obstacle, Track } from "../course.js";
import type { Runner } from "../rules.js";
import type { RunCommand, RunState } from "../state.js";
import { copyOf, HURT_HALF_WIDTH, REACH } from "../ticks.js";

/** Where some commands lead from a spot on the ground. */
export interface Move {
  readonly x: number;
  /** The jump style that the runner has afterwards. */
  readonly style: string;
  readonly cleared: number;
  /** The ids of the power-ups acquired. */
  readonly acquired: readonly string[];
}

const NO_DICE = scriptedDice([]);
const NOTHING: readonly string[] = [];

/** Tries moves on a fixed track. It knows no physics: every answer comes from the runner's own step function. */
export class Probe {
  private readonly standing: RunState;
  private ahead: Track & { readonly from: number; readonly until: number };

  constructor(
    private readonly runner: Runner,
    private readonly track: Track,
  ) {
    // Claiming that the course is laid far ahead keeps the rules from adding to it.
    this.standing = { ...runner.start({}, seededDice(0)).state, laid: { count: 0, last: 1_000_000_000 } };
    this.ahead = { ...track, from: 1, until: 0 };
  }

  /** One more stride on the ground. Undefined if it hits. */
  stride(x: number, style: string): Move | undefined {
    return this.try(x, style, true, [1]);
  }

  /** A whole jump without stopping. Undefined if it hits. */
  jump(x: number, style: string): Move | undefined {
    return this.try(x, style, true, ["jump", this.airtime(style)]);
  }

  /** From a standstill against an obstacle: jump, wait, move across, and drop behind it. */
  vaults(obstacle: Obstacle, style: string, wait: number): boolean {
    const across = obstacle.width + 2 * HURT_HALF_WIDTH;
    const commands: RunCommand[] = ["jump", wait, "run", across, "stop", this.airtime(style)];
    return this.try(obstacle.x - HURT_HALF_WIDTH, style, false, commands) !== undefined;
  }

  /** How many ticks before a landing a press still jumps. */
  earlyPresses(): number {
    const style = at(this.runner.content.jumps, 0);
    const open = { ...this.standing, obstacles: [], pickups: [] };
    const jumpsAgain = (early: number): boolean => {
      const commands: RunCommand[] = ["jump", style.ticks - early, "jump", early];
      return (
        commands.reduce((state, command) => this.runner.step(state, command, NO_DICE).state, open as RunState)
          .flight !== undefined
      );
    };
    let early = 0;
    while (early + 1 < style.ticks && jumpsAgain(early + 1)) early++;
    return early;
  }

  airtime(style: string): number {
    return entryById(this.runner.content.jumps, style, "jump style").ticks;
  }

  /** The nearest place at or after `x` where there is anything to touch. */
  nextThing(x: number): number {
    const { obstacles, pickups } = this.aheadOf(x);
    return Math.min(obstacles[0]?.x ?? Infinity, (pickups[0]?.x ?? Infinity) - REACH.strides);
  }

  private aheadOf(x: number): Track {
    if (x >= this.ahead.from && x <= this.ahead.until) return this.ahead;
    const obstacleEnd = (obstacle: Obstacle): number => obstacle.x + obstacle.width + HURT_HALF_WIDTH - 1;
    const obstacles = this.track.obstacles.filter((obstacle) => obstacleEnd(obstacle) >= x).slice(0, 8);
    const pickups = this.track.pickups.filter((pickup) => pickup.x + REACH.strides >= x).slice(0, 8);
    const until = Math.min(
      obstacles[0] ? obstacleEnd(obstacles[0]) : Infinity,
      (pickups[0]?.x ?? Infinity) + REACH.strides,
    );
    this.ahead = { obstacles, pickups, from: x, until };
    return this.ahead;
  }

  private try(x: number, style: string, moving: boolean, commands: readonly RunCommand[]): Move | undefined {
    const { obstacles, pickups } = this.aheadOf(x);
    const start = copyOf(this.standing);
    start.x = x;
    start.jump = style;
    start.moving = moving;
    start.obstacles = obstacles;
    start.pickups = pickups;
    let state: RunState = start;
    let acquired = NOTHING;
    for (const command of commands) {
      const step = this.runner.step(state, command, NO_DICE);
      state = step.state;
      if (state.lives < this.standing.lives) return undefined;
      for (const event of step.events) if (event.type === "acquired") acquired = [...acquired, event.id];
    }
    return { x: state.x, style: state.jump, cleared: state.cleared, acquired };
  }
}
