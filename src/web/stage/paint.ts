import { INK, mix } from "../../site/colors.js";
import type { Pen, View } from "./stage.js";

export { INK, mix };
export const PAPER = "#fff4e0";
export const GOLD = "#ffd54a";
export const VERMILION = "#f2542d";
export const TURN = 2 * Math.PI;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const point = (x: number, y: number): Point => ({ x, y });

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 up to `from`, 1 from `to` on, and a smooth rise between. */
export function ease(value: number, from = 0, to = 1): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** A number from 0 to 1 that looks random and depends only on `index`, so scenery needs no memory. */
export function scatter(index: number): number {
  const wave = Math.sin(index * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function disc(pen: Pen, x: number, y: number, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

export function line(pen: Pen, points: readonly Point[], width: number, color: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.stroke();
}

const shapes = new Map<string, Path2D>();

/** Fills SVG path data, which is parsed only once. */
export function shape(pen: Pen, data: string, color: string): void {
  const path = shapes.get(data) ?? new Path2D(data);
  shapes.set(data, path);
  pen.fillStyle = color;
  pen.fill(path);
}

/** Draws with the origin moved to a place, turned by `angle` radians and scaled. */
export function placed(pen: Pen, { x, y }: Point, angle: number, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Draws all of a picture around a point, as large as fits a box. */
export function drawFitted(
  pen: Pen,
  picture: HTMLImageElement | HTMLCanvasElement,
  middle: Point,
  box: View,
): void {
  const scale = Math.min(box.width / picture.width, box.height / picture.height);
  const [width, height] = [scale * picture.width, scale * picture.height];
  // Unless it is given a size, an SVG without one of its own takes the canvas's.
  pen.drawImage(picture, middle.x - width / 2, middle.y - height / 2, width, height);
}

export const captionFont = (size: number): string => `800 ${size}px system-ui, sans-serif`;

/** Bold centred text with an ink edge, which reads against any sky. */
export function caption(pen: Pen, text: string, { x, y }: Point, size: number, color: string): void {
  pen.font = captionFont(size);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = INK;
  pen.lineWidth = size / 4;
  pen.strokeText(text, x, y);
  pen.fillStyle = color;
  pen.fillText(text, x, y);
}
