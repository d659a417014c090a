import { disc, lerp, line, type Point, point } from "../../paint.js";
import type { Pen } from "../../stage.js";

/** What a body is doing. Each share is from 0 to 1. */
export interface Motion {
  readonly time: number;
  readonly windUp: number;
  readonly strike: number;
  /** Whether the strike is made from where it stands. */
  readonly isRanged: boolean;
  /** How many strikes it has begun, so that they can differ. */
  readonly strikes: number;
  readonly isFleeing: boolean;
  readonly recoil: number;
  readonly slump: number;
  readonly fall: number;
  readonly cheer: number;
  /** The colour of the silhouette, which a blow flashes. */
  readonly ink: string;
}

/** An outline, drawn facing right and standing on the origin. */
export interface Body {
  readonly width: number;
  readonly height: number;
  /** Where its breath or its spells come from. */
  readonly mouth: Point;
  /** Whether `draw` shows its fall. Otherwise it is flattened. */
  readonly fallsByItself?: boolean;
  draw(pen: Pen, motion: Motion, accent: string): void;
}

/** A leg or an arm of two bones. Angles are in radians from straight down, towards the front. Returns its end. */
export function limb(
  pen: Pen,
  root: Point,
  length: number,
  swing: number,
  bend: number,
  width: number,
  ink: string,
): Point {
  const bone = length / 2;
  const joint = point(root.x + bone * Math.sin(swing), root.y + bone * Math.cos(swing));
  const end = point(joint.x + bone * Math.sin(swing + bend), joint.y + bone * Math.cos(swing + bend));
  line(pen, [root, joint], width, ink);
  line(pen, [joint, end], width * 0.6, ink);
  return end;
}

/** A neck or a tail: a cubic curve that narrows from one width to another. Returns points along it. */
export function taper(
  pen: Pen,
  curve: readonly [Point, Point, Point, Point],
  from: number,
  to: number,
  ink: string,
): Point[] {
  const [a, b, c, d] = curve;
  const links = 12;
  const points: Point[] = [];
  for (let link = 0; link <= links; link++) {
    const t = link / links;
    const blend = (axis: "x" | "y"): number =>
      (1 - t) ** 3 * a[axis] + 3 * t * (1 - t) * lerp(b[axis], c[axis], t) + t ** 3 * d[axis];
    points.push(point(blend("x"), blend("y")));
    if (link > 0) line(pen, points.slice(-2), lerp(from, to, t), ink);
  }
  return points;
}

/** An eye, which goes out as its owner falls. */
export function eye(pen: Pen, x: number, y: number, radius: number, color: string, { fall }: Motion): void {
  if (fall < 0.5) disc(pen, x, y, radius, color);
}
