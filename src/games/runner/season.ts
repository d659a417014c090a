// The Season's four entries. They do only what a content module can, so each is also an example to copy.
import type { JumpPath, JumpStyle } from "./jumps.js";
import { pose } from "./jumps.js";
import type { PowerUp } from "./power-ups.js";

const KNEE_UP = pose(8, [100, 120, -10, 60], [-40, 70, 80, 70]);
const BACK_FLIP = pose(30, [115, 130, 100, 135], [50, 60, 40, 60], -1);
const SPREAD = pose(58, [-38, 12, -58, 30], [112, -8, -112, 8]);

/** A parabola from the height `from` to the ground, which bulges by `rise` in its middle. */
function arc(from: number, rise: number, ticks: number, tick: number): number {
  return (from * (ticks - tick)) / ticks + (4 * rise * tick * (ticks - tick)) / (ticks * ticks);
}

const double = {
  id: "double",
  label: "double",
  badge: "2",
  color: "#ffb27a",
  weight: 2,
  lasts: 720,
  ticks: 34,
  height: 104,
  /** A later press is one for the next jump, and waits for the landing. */
  lastPress: 25,
  pose: KNEE_UP,
  heightAt(tick: number): number {
    return arc(0, this.height, this.ticks, tick);
  },
  onPress(tick: number): JumpPath | undefined {
    if (tick > this.lastPress) return undefined;
    const { height, ticks } = this;
    const from = this.heightAt(tick);
    return {
      label: "second jump",
      ticks,
      pose: BACK_FLIP,
      heightAt: (since) => arc(from, height, ticks, since),
    };
  },
};

const glide = {
  id: "glide",
  label: "gliding",
  badge: "G",
  color: "#8ff0e6",
  weight: 2,
  lasts: 720,
  ticks: 34,
  height: 104,
  /** A glide starts at the top of the jump, and sinks by one each tick for at most this many. */
  longestGlide: 35,
  pose: KNEE_UP,
  heightAt(tick: number): number {
    return arc(0, this.height, this.ticks, tick);
  },
  onHold(tick: number): JumpPath | undefined {
    const glided = tick - (this.ticks >> 1);
    if (glided < 1 || glided > this.longestGlide) return undefined;
    const from = this.height - glided;
    // The drop from there is as steep as the jump's own second half, and so a little shorter.
    const ticks = (this.ticks >> 1) - Math.floor(glided / 11);
    return { label: "gliding", ticks, pose: SPREAD, heightAt: (since) => arc(from, from / 4, ticks, since) };
  },
};

export const seasonJumps: readonly JumpStyle[] = [double, glide];

export const seasonPowerUps: readonly PowerUp[] = [
  {
    id: "shield",
    label: "S",
    caption: "shield",
    color: "#c9d6ff",
    placement: "safe",
    weight: 2,
    hits: 1,
    lasts: 900,
  },
  { id: "life", label: "L", caption: "+1 life", color: "#ff8f8f", placement: "risky", weight: 1, lives: 1 },
];
