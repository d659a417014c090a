import { at } from "../../../input/checks.js";
import type { Brand, Outfit } from "../../../site/brand/brand.js";
import { contrast } from "../../../site/colors.js";
import { captionFont, drawFitted, INK, PAPER, point } from "../paint.js";
import type { Pen, View } from "../stage.js";
import { newPen } from "./canvas.js";
import { plateFor } from "./logo-plate.js";

/** A banner's size in pixels. Each is painted once. */
const WIDTH = 300;
const HEIGHT = 440;
/** They pass slower than the ground, so they can be read, and are seen to be behind the track. */
const PACE = 0.4;
/** In scene units. Nothing of a banner comes near the ground, where it could pass for an obstacle. */
const LEAST_CLEARANCE = 115;

/** A swallow-tailed cloth with a picture above a line of text. */
function banner(cloth: string, text: string, paint: (pen: Pen) => void): HTMLCanvasElement {
  const pen = newPen(WIDTH, HEIGHT);
  const outline = new Path2D(`M0 0H${WIDTH}V${HEIGHT}L${WIDTH / 2} ${HEIGHT - 24}L0 ${HEIGHT}Z`);
  pen.clip(outline);
  pen.fillStyle = cloth;
  pen.fill(outline);
  // A bright hem sets even a dark cloth apart from the obstacles' silhouettes.
  pen.strokeStyle = "#ffffff";
  pen.lineWidth = 24;
  pen.stroke(outline);
  paint(pen);
  pen.fillStyle = contrast(cloth, INK) > contrast(cloth, PAPER) ? INK : PAPER;
  pen.font = captionFont(36);
  pen.textAlign = "center";
  // A text that would be squeezed to under half its width could not be read.
  if (pen.measureText(text).width < 2 * WIDTH) pen.fillText(text, WIDTH / 2, 388, WIDTH - 44);
  return pen.canvas;
}

/** Draws all of a picture, as large as fits, above a banner's text. */
function drawWhole(pen: Pen, picture: HTMLImageElement, margin: number): void {
  drawFitted(pen, picture, point(WIDTH / 2, 178), { width: WIDTH - 2 * margin, height: 356 - 2 * margin });
}

export function logoBanner(brand: Brand, logo: HTMLImageElement): HTMLCanvasElement {
  return banner(brand.logoBackground ?? plateFor(logo, PAPER) ?? PAPER, brand.title, (pen) =>
    drawWhole(pen, logo, 36),
  );
}

export function outfitBanner({ name }: Outfit, photo: HTMLImageElement): HTMLCanvasElement {
  return banner("#ffffff", name, (pen) => drawWhole(pen, photo, 12));
}

/** Hangs banners in turn from a rope across the sky, as they look `distance` scene units along the way. */
export function drawBanners(
  banners: readonly HTMLCanvasElement[],
  pen: Pen,
  view: View,
  ground: number,
  distance: number,
): void {
  const height = Math.min(230, ground * 0.38);
  const width = (height * WIDTH) / HEIGHT;
  const top = ground - Math.max(LEAST_CLEARANCE, ground * 0.27) - height;
  const every = 200 + width;
  // The first hangs just out of view, where the start card cannot cover a part of it.
  const offset = distance * PACE - view.width;
  pen.fillStyle = PAPER;
  pen.fillRect(-20, top - 1, view.width + 40, 1.5);
  for (let slot = Math.max(0, Math.floor(offset / every)); slot * every < offset + view.width; slot++)
    pen.drawImage(at(banners, slot % banners.length), slot * every - offset, top, width, height);
}
