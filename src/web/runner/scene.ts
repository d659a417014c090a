import type { PowerUp } from "../../games/runner/power-ups.js";
import type { Runner } from "../../games/runner/rules.js";
import type { RunEvent, RunState } from "../../games/runner/state.js";
import { shortNumber } from "../../games/runner/text.js";
import { LAID_AHEAD } from "../../games/runner/ticks.js";
import { entryById } from "../../input/entries.js";
import type { Feed } from "../platform/feed.js";
import { playSound } from "../platform/sound.js";
import { drawBackdrop } from "../scene/backdrop.js";
import { Effects } from "../scene/effects.js";
import { caption, INK, PAPER, placed, VERMILION } from "../scene/paint.js";
import type { Pen, Scene, View } from "../scene/stage.js";
import { Athlete } from "./athlete.js";
import { colorOf, drawFinish, drawObstacle, drawPowerUp, STRIDE } from "./track-art.js";
import { beltFor, runnerLook } from "./wardrobe.js";

const GROUND_DEPTH = 40;
const GHOST = { bulk: 1, headgear: "topknot", belt: PAPER, skin: PAPER } as const;

/** Where the runner stands across the view. Even the narrowest view shows over 1.2 s of the track ahead. */
function runnerSpot({ width }: View): number {
  // The widest shows no further than the course has been laid.
  return Math.max(Math.min(width * 0.2 - 36, 240), width - (LAID_AHEAD - 10) * STRIDE);
}

/** What a run's scene may show besides the run. */
export interface RunExtras {
  /** Another run at the same tick. */
  readonly ghost?: () => RunState | undefined;
  /** How far into the changing scenery the course starts, in scene units. */
  readonly sceneryStart?: number;
  /** Draws more, with the ground under the runner at the origin. */
  readonly drawMore?: (pen: Pen, seconds: number) => void;
}

/** Draws a run, and gives its events their dust, numbers and sound. */
export class RunScene implements Scene {
  readonly least = { width: 540, height: 340 };
  private readonly effects = new Effects();
  private readonly athlete: Athlete;
  private readonly ghost: Athlete;
  private shown: { state: RunState; fraction: number };
  private time = 0;

  constructor(
    private readonly runner: Runner,
    private readonly feed: Feed<RunState, RunEvent>,
    private readonly extras: RunExtras = {},
  ) {
    this.athlete = new Athlete(runner);
    this.ghost = new Athlete(runner);
    this.shown = { state: feed.state.peek(), fraction: 0 };
  }

  connect(): () => void {
    return this.feed.listen((events) => {
      if (!events) this.effects.clear();
      for (const event of events ?? []) this.actOut(event, this.feed.state.peek());
    });
  }

  draw(pen: Pen, view: View, elapsed: number): void {
    const seconds = this.effects.begin(pen, elapsed);
    // In a hit-stop the picture waits while the rules go on, over ground that the hit has swept clear.
    if (seconds === elapsed) this.shown = { state: this.feed.state.peek(), fraction: this.feed.fraction };
    const { state } = this.shown;
    const fraction = state.outcome === undefined ? this.shown.fraction : 0;
    const along = (run: RunState): number => (run.x + (run.moving && !run.outcome ? fraction : 0)) * STRIDE;
    const [spot, ground] = [runnerSpot(view), view.height - GROUND_DEPTH];
    this.time += seconds;

    drawBackdrop(pen, view, ground, along(state) + (this.extras.sceneryStart ?? 0));
    placed(pen, { x: spot - along(state), y: ground }, 0, 1, () =>
      this.drawTrack(pen, state, view.width - spot),
    );
    placed(pen, { x: spot, y: ground }, 0, 1, () => {
      const ghost = this.extras.ghost?.();
      if (ghost) {
        placed(pen, { x: along(ghost) - along(state), y: 0 }, 0, 1, () => {
          pen.globalAlpha = 0.3;
          this.ghost.draw(pen, ghost, ghost.outcome ? 0 : fraction, GHOST, seconds);
          pen.globalAlpha = 1;
          caption(pen, `ghost ${shortNumber(ghost.score)}`, { x: 0, y: 20 }, 13, PAPER);
        });
      }
      this.extras.drawMore?.(pen, seconds);
      this.athlete.draw(pen, state, fraction, runnerLook(state.cleared), seconds);
    });
    placed(pen, { x: spot - along(state), y: ground }, 0, 1, () => this.effects.draw(pen, seconds));
  }

  private powerUp(id: string): PowerUp {
    return entryById(this.runner.content.powerUps, id, "power-up");
  }

  private drawTrack(pen: Pen, state: RunState, ahead: number): void {
    const isInView = ({ x }: { x: number }): boolean => (x - state.x) * STRIDE < ahead + 80;
    if (isInView({ x: state.finish })) drawFinish(pen, state.finish * STRIDE);
    for (const obstacle of [...state.behind, ...state.obstacles.filter(isInView)]) {
      drawObstacle(pen, obstacle, this.runner.course.obstacleHeight);
    }
    for (const { id, x, y } of state.pickups.filter(isInView)) {
      const powerUp = this.powerUp(id);
      const style = this.runner.content.jumps.find((jump) => jump.id === powerUp.nextJump?.(state.jump));
      const effect = [powerUp.caption, style && `${style.label} jump`].filter(Boolean).join(", ");
      drawPowerUp(pen, { x: x * STRIDE, y: -y - 7 + 2 * Math.sin(this.time * 4 + x) }, powerUp, effect);
    }
  }

  private actOut(event: RunEvent, state: RunState): void {
    const { effects } = this;
    const feet = { x: state.x * STRIDE, y: -state.y };
    const above = (height: number, ahead = 0) => ({ x: feet.x + ahead, y: Math.max(-215, feet.y - height) });
    const pace = state.moving ? 320 : 0;
    switch (event.type) {
      case "jumped":
        effects.dust({ x: feet.x, y: 0 }, 4);
        playSound(
          "jump",
          (entryById(this.runner.content.jumps, event.style, "jump style").ticks / 34) ** -0.5,
        );
        break;
      case "landed":
        effects.dust({ x: feet.x, y: 0 }, 6);
        playSound("land");
        break;
      case "cleared": {
        effects.float(above(84, 10), `+${shortNumber(event.points)}`, PAPER, 18, pace);
        const belt = beltFor(state.cleared);
        if (belt.from === state.cleared)
          effects.float({ x: feet.x + 230, y: -170 }, `${belt.name} belt!`, PAPER, 32, 360);
        // A pentatonic scale, climbing with the count.
        playSound(
          belt.from === state.cleared ? "victory" : "point",
          [1, 1.125, 1.25, 1.5, 1.667][state.cleared % 5],
        );
        break;
      }
      case "acquired": {
        const color = colorOf(this.powerUp(event.id));
        effects.burst(above(36), color, 14);
        effects.float(above(60, 70), event.caption ?? `${event.jump} jump`, PAPER, 26, pace);
        playSound("powerUp");
        break;
      }
      case "hit":
        for (const { x, width } of event.swept) {
          const middle = { x: (x + width / 2) * STRIDE, y: -18 };
          effects.burst(middle, INK, 12, 2.6);
          effects.burst(middle, VERMILION, 6, 1.6);
        }
        effects.impact(8);
        this.athlete.stumble();
        playSound("hit");
        break;
      case "over":
      case "finished":
        playSound(event.type === "over" ? "gong" : "victory");
        break;
    }
  }
}
