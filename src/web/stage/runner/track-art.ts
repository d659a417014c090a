import type { Obstacle } from "../../../games/runner/course.js";
import type { PowerUp } from "../../../games/runner/power-ups.js";
import {
  caption,
  disc,
  INK,
  line,
  mix,
  PAPER,
  type Point,
  placed,
  point,
  scatter,
  shape,
  VERMILION,
} from "../paint.js";
import type { Pen, View } from "../stage.js";
import { drawMonster, type Monster } from "./monster-art.js";

/** Scene units in one stride of the rules. */
export const STRIDE = 6;
/** An obstacle's picture is this much bigger than what hurts, so a hit is never in doubt. */
const MARGIN = 3;

function drawStakes(pen: Pen, width: number, height: number): void {
  const count = Math.round(width / 12);
  const each = width / count;
  for (let stake = 0; stake < count; stake++) {
    pen.beginPath();
    pen.moveTo(stake * each, 1 - height);
    pen.lineTo((stake + 0.5) * each, -height - 8);
    pen.lineTo((stake + 1) * each, 1 - height);
    pen.fill();
  }
  pen.fillStyle = VERMILION;
  for (const share of [0.3, 0.78]) pen.fillRect(-1, -height * share, width + 2, 3.5);
}

function drawWall(pen: Pen, width: number, height: number): void {
  pen.fillStyle = PAPER;
  pen.fillRect(4, 9 - height, width - 8, height - 18);
  pen.fillStyle = INK;
  const bays = Math.round(width / 24);
  for (let post = 1; post < bays; post++) pen.fillRect((post * width) / bays - 1.5, -height, 3, height);
  pen.beginPath();
  for (const [x, y] of [
    [-4, 4],
    [3, -5],
    [width - 3, -5],
    [width + 4, 4],
  ] as const)
    pen.lineTo(x, y - height);
  pen.fill();
  pen.fillStyle = VERMILION;
  pen.fillRect(1, -height - 1, width - 2, 3.5);
}

/** The size of an obstacle's picture. */
export function pictureSize({ width }: Obstacle, hurtHeight: number): View {
  return { width: width * STRIDE + 2 * MARGIN, height: hurtHeight + MARGIN };
}

/** Draws a fence, or a monster if it is one, with the ground at y = 0 and the start of the course at x = 0. */
export function drawObstacle(pen: Pen, obstacle: Obstacle, hurtHeight: number, monster?: Monster): void {
  const { width, height } = pictureSize(obstacle, hurtHeight);
  placed(pen, { x: obstacle.x * STRIDE - MARGIN, y: 0 }, 0, 1, () => {
    if (monster) return drawMonster(pen, { width, height }, monster);
    pen.fillStyle = INK;
    pen.fillRect(0, -height, width, height + 1);
    (obstacle.width > 9 && scatter(obstacle.x) < 0.6 ? drawWall : drawStakes)(pen, width, height);
  });
}

export const colorOf = (powerUp: PowerUp | undefined): string => powerUp?.color ?? PAPER;

/** A lantern with the power-up's letter, under what it does. One that changes the jump is a diamond. */
export function drawPowerUp(pen: Pen, place: Point, powerUp: PowerUp, effect: string): void {
  const color = colorOf(powerUp);
  placed(pen, place, 0, 1, () => {
    pen.globalAlpha = 0.3;
    disc(pen, 0, 0, 22, color);
    pen.globalAlpha = 1;
    if (powerUp.nextJump) {
      shape(pen, "M0 -21L21 0L0 21L-21 0Z", INK);
      shape(pen, "M0 -17L17 0L0 17L-17 0Z", color);
    } else {
      shape(pen, "M-6 -18h12v36h-12Z", INK);
      disc(pen, 0, 0, 15.5, INK);
      disc(pen, 0, 0, 13, color);
    }
    disc(pen, 0, 0, 9.5, mix(color, "#ffffff", 0.6));
    pen.font = "800 18px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = INK;
    pen.fillText([...powerUp.label][0] ?? "", 0, 1);
    caption(pen, effect, { x: 0, y: -32 }, 17, PAPER);
  });
}

/** A banner where the best run ended. It is pale and thin, so that nobody takes it for an obstacle. */
export function drawBestMark(pen: Pen, x: number, text: string): void {
  placed(pen, { x, y: 0 }, 0, 1, () => {
    shape(pen, "M-1.5 8V-150h3V8Z", PAPER);
    shape(pen, "M1 -149l46 13l-46 13Z", "#ffd54a");
    caption(pen, text, { x: 0, y: -164 }, 16, PAPER);
  });
}

/** The bubble around a runner whose power-up will take a hit, with the runner's feet at the origin. */
export function drawBubble(pen: Pen, color: string): void {
  disc(pen, 2, -35, 43, `${color}38`);
  pen.strokeStyle = color;
  pen.lineWidth = 2;
  pen.stroke();
}

/** The gate at the end of a course of fixed length. */
export function drawFinish(pen: Pen, x: number): void {
  placed(pen, { x, y: 0 }, 0, 1, () => {
    for (const side of [-1, 1]) line(pen, [point(side * 42, 0), point(side * 38, -122)], 9, VERMILION);
    line(pen, [point(-52, -100), point(52, -100)], 7, VERMILION);
    shape(pen, "M-68 -136q68 14 136 0l-6 15q-62 8 -124 0Z", INK);
  });
}
