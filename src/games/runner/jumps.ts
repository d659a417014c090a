import type { Entry } from "../../input/entries.js";

/** A limb's two joints in degrees: the swing forward from hanging straight down, then the bend. */
export type Limb = readonly [swing: number, bend: number];

/** How the figure looks at the top of a jump. The scene eases into the pose and out of it. */
export interface JumpPose {
  /** Whole somersaults during the jump; negative ones go backward. */
  readonly turns?: number;
  /** How far the body leans forward, in degrees. */
  readonly lean?: number;
  readonly legs: readonly [front: Limb, back: Limb];
  readonly arms: readonly [front: Limb, back: Limb];
}

/** Angles as front swing, front bend, back swing, back bend. */
type Pair = [number, number, number, number];

export const pose = (lean: number, legs: Pair, arms: Pair, turns = 0): JumpPose => ({
  turns,
  lean,
  legs: [
    [legs[0], legs[1]],
    [legs[2], legs[3]],
  ],
  arms: [
    [arms[0], arms[1]],
    [arms[2], arms[3]],
  ],
});

/** A way through the air that ends on the ground: a whole jump, or the rest of one after a move in the air. */
export interface JumpPath {
  /** Its words in messages. A style's reads "low jump" or "jumps are now low"; a move's is printed as it is. */
  readonly label: string;
  /** How long it stays in the air, in ticks. A jump lasts 10 to 180, its move in the air included. */
  readonly ticks: number;
  readonly pose: JumpPose;
  /** The height of the feet `tick` ticks after its start. It must use exact arithmetic only, or replays will differ. */
  heightAt(tick: number): number;
}

/** **Strategy**: a way to jump. The runner holds one, and a power-up can hand it another. */
export interface JumpStyle extends Entry, JumpPath {
  /**
   * Answers a press `tick` ticks after take-off with the rest of the jump, once in a jump. A press that gets no
   * answer waits for the landing.
   */
  onPress?(tick: number): JumpPath | undefined;
  /**
   * Asked at every tick while the key has been down since take-off. It answers with the rest of the jump as it will
   * be if the key is let go now. With no answer, the jump goes on as it was.
   */
  onHold?(tick: number): JumpPath | undefined;
  /** With a badge, best a single letter, the style lies on the course by itself and needs no power-up to select it. */
  readonly badge?: string;
  /** With a badge: how often it appears, as for a power-up. */
  readonly weight?: number;
  /** With a badge: its colour, as `#rrggbb`. */
  readonly color?: string;
  /** With a badge: the ticks for which the runner keeps it. Without this it is kept until the next change. */
  readonly lasts?: number;
}

/** Which of a style's answers a jump in flight follows, and how many ticks after take-off it was given. */
export interface AirMove {
  readonly answer: "onPress" | "onHold";
  readonly tick: number;
}

export const LONGEST_JUMP = 180;

/** The path that a jump follows now. It starts at the move's tick, or else at take-off. */
export function pathOf(style: JumpStyle, move: AirMove | undefined): JumpPath {
  return (move && style[move.answer]?.(move.tick)) ?? style;
}

/**
 * A concrete **Strategy**: a parabola that peaks at `height`. An obstacle is 30 high.
 * @example
 * ```js
 * import { ArcJump, classicRunnerContent } from "ogrefall/runner";
 *
 * const { pose } = classicRunnerContent.jumps[0];
 * const leap = new ArcJump({ id: "leap", label: "leap", ticks: 40, height: 120, pose });
 * console.log(leap.heightAt(10), leap.heightAt(20)); // 90 120
 * ```
 */
export class ArcJump implements JumpStyle {
  readonly id: string;
  readonly label: string;
  readonly ticks: number;
  /** The height of the feet at the top, halfway through. */
  readonly height: number;
  readonly pose: JumpPose;

  constructor(jump: Pick<ArcJump, "id" | "label" | "ticks" | "height" | "pose">) {
    this.id = jump.id;
    this.label = jump.label;
    this.ticks = jump.ticks;
    this.height = jump.height;
    this.pose = jump.pose;
  }

  heightAt(tick: number): number {
    return (4 * this.height * tick * (this.ticks - tick)) / (this.ticks * this.ticks);
  }
}
