// The parts that the result card and the picture for link previews are both made of.

import type { Brand, Outfit } from "../../../site/brand/brand.js";
import type { Scenery } from "../../../site/scenery/scenery.js";
import { drawBackdrop } from "../backdrop.js";
import { drawFigure } from "../figure.js";
import { drawFitted, INK, PAPER, type Point, placed, point, VERMILION } from "../paint.js";
import { jointsOf, stride } from "../skeleton.js";
import type { Pen, View } from "../stage.js";
import { loadImage } from "./canvas.js";
import { platedLogo } from "./logo-plate.js";

export const TEXT_FONT = "700 1px system-ui, sans-serif";

/** The page's title font, once its letters for `text` have loaded. */
export async function titleFont(text: string): Promise<string> {
  const font = `1px ${getComputedStyle(document.documentElement).getPropertyValue("--title-font")}`;
  await document.fonts.load(font, text).catch(() => undefined);
  return font;
}

interface TextStyle {
  /** A font of size `1px`. */
  readonly font: string;
  readonly size: number;
  readonly color: string;
  readonly mostWidth: number;
  readonly align?: CanvasTextAlign;
}

/** One line of text, made smaller if it would not fit. Returns its width. */
export function drawText(pen: Pen, text: string, { x, y }: Point, style: TextStyle): number {
  const { font, size, color, mostWidth, align = "center" } = style;
  pen.font = font.replace("1px", `${size}px`);
  const { width } = pen.measureText(text);
  pen.font = font.replace("1px", `${size * Math.min(1, mostWidth / width)}px`);
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.fillStyle = color;
  pen.fillText(text, x, y);
  return Math.min(width, mostWidth);
}

/** The logo and the title in one row of `height`, from `start`, on ink. */
export async function drawWordmark(
  pen: Pen,
  brand: Brand,
  start: Point,
  height: number,
  mostWidth: number,
): Promise<void> {
  const logo = await loadImage(brand.logo);
  let indent = 0;
  if (logo) {
    const plated = platedLogo(logo, 480, INK, brand.logoBackground);
    const width = Math.min((height * plated.width) / plated.height, 0.35 * mostWidth);
    drawFitted(pen, plated, point(start.x + width / 2, start.y), { width, height });
    indent = width + 0.3 * height;
  }
  // As in the page's own titles, only capitals tell the Turkish i from ı in this font.
  const title = /^(tr|az)\b/i.test(brand.language ?? "") ? brand.title.toLocaleUpperCase("tr") : brand.title;
  const font = await titleFont(title);
  const style = {
    font,
    size: 0.72 * height,
    color: PAPER,
    mostWidth: mostWidth - indent,
    align: "left",
  } as const;
  drawText(pen, title, { x: start.x + indent, y: start.y }, style);
}

interface Shot {
  /** The part of the canvas to fill, from its top left corner. */
  readonly size: View;
  readonly brand: Brand;
  readonly scenery: Scenery | undefined;
  readonly outfit: Pick<Outfit, "jacket" | "trousers">;
  readonly belt: string;
  /** Where the runner is, as a share of the width. */
  readonly across: number;
}

/** The runner in full stride, close up, against the campaign's scenery. */
export async function drawRunnerShot(
  pen: Pen,
  { size, brand, scenery, outfit, belt, across }: Shot,
): Promise<void> {
  const [backdrop, logo] = await Promise.all([loadImage(scenery?.backdrop), loadImage(brand.logo)]);
  const scale = size.height / 280;
  const view = { width: size.width / scale, height: 280 };
  const ground = view.height - 10;
  const look = {
    bulk: 1,
    headgear: "topknot",
    belt,
    jacket: outfit.jacket,
    trousers: outfit.trousers,
    headband: brand.accent ?? VERMILION,
    badge: logo && platedLogo(logo, 160, outfit.jacket),
  } as const;
  placed(pen, { x: 0, y: 0 }, 0, scale, () => {
    pen.beginPath();
    pen.rect(0, 0, view.width, view.height);
    pen.clip();
    drawBackdrop(pen, view, ground, 900, scenery, backdrop);
    placed(pen, { x: view.width * across, y: ground - 26 }, 0, 2.6, () =>
      drawFigure(pen, jointsOf(stride(0.72)), look, { time: 1, wind: 1 }),
    );
  });
}

/** A photo as a paper print of 3 by 4, turned by `angle` around its middle. */
export function drawPrint(
  pen: Pen,
  photo: HTMLImageElement,
  middle: Point,
  width: number,
  angle: number,
): void {
  const height = (width * 4) / 3;
  const border = width * 0.035;

  placed(pen, middle, angle, 1, () => {
    pen.shadowColor = "#0006";
    pen.shadowBlur = 24;
    pen.fillStyle = "#fff";
    pen.fillRect(-width / 2 - border, -height / 2 - border, width + 2 * border, height + 2 * border);
    pen.shadowColor = "transparent";
    drawFitted(pen, photo, point(0, 0), { width, height });
  });
}
