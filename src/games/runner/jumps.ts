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

/** **Strategy**: a way to jump. The runner holds one, and a power-up can hand it another. */
export interface JumpStyle extends Entry {
  /** Its word in messages: "low jump", "jumps are now low". */
  readonly label: string;
  /** How long it stays in the air, in ticks: 10 to 180. */
  readonly ticks: number;
  readonly pose: JumpPose;
  /** The height of the feet `tick` ticks after take-off. It must use exact arithmetic only, or replays will differ. */
  heightAt(tick: number): number;
}

/** A concrete **Strategy**: a parabola that peaks at `height`. An obstacle is 30 high. */
export class ArcJump implements JumpStyle {
  readonly id: string;
  readonly label: string;
  readonly ticks: number;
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
