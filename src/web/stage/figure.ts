import { disc, drawFitted, INK, lerp, line, mix, type Point, placed, point, shape } from "./paint.js";
import { type Chain, HEAD_RADIUS, type Joints } from "./skeleton.js";
import type { Pen } from "./stage.js";

/** Path data around the middle of the head. */
export const HEADGEAR = {
  topknot: "M-5 -4q-5 -2 -9 3q-1 -11 7 -10q4 1 6 5Z",
  hood: "M8 -3q-3 -9 -11 -7l-11 5q5 2 5 12h9Z",
  straw: "M-16 -1L0 -13L16 -1q-16 2 -32 0Z",
  wizard: "M-14 -3l7 -3q1 -12 -6 -20q13 3 20 20l7 3Z",
  helm: "M-11 6l3 -12q8 -7 16 0l3 3h-12l-1 9ZM1 -8q-8 -4 -6 -14q2 8 7 9q5 -1 7 -9q2 10 -6 14Z",
  horns: "M-5 -4q-8 -3 -6 -13q3 6 9 7ZM3 -6q6 -3 5 -11q6 8 -1 14ZM0 1h10v6q-5 4 -12 1Z",
  ears: "M-7 -2l-1 -14l7 9ZM0 -6l4 -11l3 14ZM5 -2l9 4l-9 4Z",
  feelers: "M-1 -6q-3 -10 -13 -13q5 9 11 14ZM2 -6q1 -11 11 -15q-2 10 -9 16Z",
} as const;

/** How a figure is built and dressed. Without clothes it is a silhouette. */
export interface Look {
  /** How thick its body and limbs are. 1 is lithe. */
  readonly bulk: number;
  readonly headgear: keyof typeof HEADGEAR;
  readonly belt: string;
  readonly jacket?: string;
  readonly trousers?: string;
  readonly headband?: string;
  readonly hasCape?: boolean;
  /** A picture on the jacket. */
  readonly badge?: HTMLCanvasElement;
  /** In place of ink, as for a flash. */
  readonly skin?: string;
}

/** How cloth moves: `wind` from 0, hanging, to 1, streaming out behind. */
export interface Air {
  readonly time: number;
  readonly wind: number;
}

const EDGE = 2.6;

function ribbon(from: Point, length: number, { time, wind }: Air, phase: number): Point[] {
  const points = [from];
  for (let link = 1, { x, y } = from; link <= 5; link++) {
    const flutter =
      Math.sin(time * lerp(3, 20, Math.round(wind)) - link * 1.1 + phase) * lerp(0.16, 0.4, wind);
    const angle = lerp(0.4, 1.45, wind) - phase * 0.14 + flutter;
    x -= (Math.sin(angle) * length) / 5;
    y = Math.min(-1, y + (Math.cos(angle) * length) / 5);
    points.push({ x, y });
  }
  return points;
}

function drawTails(
  pen: Pen,
  from: Point,
  length: number,
  width: number,
  color: string,
  air: Air,
  ink: string,
): void {
  for (const phase of [0, 2]) {
    const points = ribbon(from, length - phase * 2, air, phase);
    line(pen, points, width + 1.6, ink);
    line(pen, points, width, color);
  }
}

function drawLimb(
  pen: Pen,
  [root, middle, end, tip]: Chain,
  width: number,
  cloth: string | undefined,
  ink: string,
): void {
  line(pen, [middle, end, tip], Math.max(4.6, width * 0.72), ink);
  if (!cloth) {
    line(pen, [root, middle], width, ink);
    return;
  }
  const cuff = { x: lerp(middle.x, end.x, 0.62), y: lerp(middle.y, end.y, 0.62) };
  line(pen, [root, middle, cuff], width + EDGE, ink);
  line(pen, [root, middle, cuff], width, cloth);
}

function drawBody(pen: Pen, { hip, neck }: Joints, look: Look, ink: string): void {
  const along = (share: number): Point => ({ x: lerp(hip.x, neck.x, share), y: lerp(hip.y, neck.y, share) });
  const width = 12.5 * look.bulk;
  line(pen, [along(0.05), along(0.78)], width + (look.jacket ? EDGE : 0), ink);
  if (look.jacket) line(pen, [along(0.05), along(0.78)], width, look.jacket);
  else line(pen, [along(0.6), along(0.72)], width * 1.18, ink);
  placed(pen, along(0.16), Math.atan2(neck.x - hip.x, hip.y - neck.y), 1, () => {
    // The lapel of a gi, which would cross a badge.
    if (look.jacket && !look.badge) line(pen, [point(-1, -19), point(5, -4)], 1.2, ink);
    pen.fillStyle = ink;
    pen.fillRect(-width / 2 - 0.8, -2.8, width + 1.6, 5.6);
    pen.fillStyle = look.belt;
    pen.fillRect(-width / 2, -2, width, 4);
  });
}

/** On the chest, and over the arm that swings across it, so that it is always seen. A wide one runs up the body. */
function drawBadge(pen: Pen, { hip, neck }: Joints, badge: HTMLCanvasElement): void {
  const isWide = badge.width > 1.8 * badge.height;
  const box = { width: isWide ? 18 : 11.5, height: 11.5 };
  const chest = { x: lerp(hip.x, neck.x, 0.6), y: lerp(hip.y, neck.y, 0.6) };
  const angle = Math.atan2(neck.x - hip.x, hip.y - neck.y) - (isWide ? Math.PI / 2 : 0);
  placed(pen, chest, angle, 1, () => drawFitted(pen, badge, point(0, 0), box));
}

function drawHead(pen: Pen, { head, tilt }: Joints, look: Look, ink: string): void {
  placed(pen, head, tilt, look.bulk ** 0.25, () => {
    disc(pen, 0, 0, HEAD_RADIUS, ink);
    shape(pen, HEADGEAR[look.headgear], ink);
    if (look.headband) shape(pen, "M-7 -1.5l.6 -3h12l1.2 3Z", look.headband);
    shape(pen, "M2.4 -.4l3.8 .6l-.4 1.5l-2.8 -.3Z", "#fff4e0");
  });
}

/** Draws a jointed figure that faces right and stands on the origin. `held` draws between its body and front arm. */
export function drawFigure(pen: Pen, joints: Joints, look: Look, air: Air, held?: () => void): void {
  const ink = look.skin ?? INK;
  const trousers = look.trousers ?? look.jacket;
  const shaded = (color: string | undefined): string | undefined => color && mix(color, INK, 0.25);
  const { hip, neck, head, legs, arms } = joints;
  if (look.hasCape) {
    const hem = ribbon(neck, 44, air, 1);
    pen.fillStyle = look.belt;
    pen.beginPath();
    for (const { x, y } of [...hem, { x: hip.x - 3, y: Math.min(-1, hip.y + 14) }]) pen.lineTo(x - 3, y);
    pen.fill();
  }
  if (look.headband) drawTails(pen, { x: head.x - 5, y: head.y - 2 }, 17, 1.8, look.headband, air, ink);
  drawLimb(pen, arms[1], 6.4 * look.bulk, shaded(look.jacket), ink);
  drawLimb(pen, legs[1], 8.6 * look.bulk ** 0.8, shaded(trousers), ink);
  drawTails(pen, { x: hip.x - 5 * look.bulk, y: hip.y - 3 }, 27, 2.8, look.belt, air, ink);
  drawLimb(pen, legs[0], 8.6 * look.bulk ** 0.8, trousers, ink);
  drawBody(pen, joints, look, ink);
  drawHead(pen, joints, look, ink);
  held?.();
  drawLimb(pen, arms[0], 6.4 * look.bulk, look.jacket, ink);
  if (look.badge) drawBadge(pen, joints, look.badge);
}
