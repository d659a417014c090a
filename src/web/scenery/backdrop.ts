import { at } from "../../input/checks.js";
import { DUSK } from "../../site/scenery/dusk.js";
import type { Land, Scenery } from "../../site/scenery/scenery.js";
import { disc, ease, INK, lerp, mix, placed, scatter, shape } from "../scene/paint.js";
import type { Pen, View } from "../scene/stage.js";

/** How far one land stretches, in scene units: 40 seconds of running. */
export const LAND_LENGTH = 14_400;
const SKY_BANDS = 9;
/** The plain band before a brand's own picture is taller than any obstacle. */
const BAND_HEIGHT = 50;

const CLOUD = "M-70 0q4 -9 24 -9q8 -15 30 -11q20 -13 40 3q24 -2 28 10q18 0 24 7Z";
const GRASS = "M-9 1q1 -6 -4 -11q7 3 8 9q0 -8 3 -14q2 7 2 14q3 -7 9 -9q-4 5 -4 11Z";

/** What is drawn, and from where it is seen. `ground` is the ground's y. */
interface Outlook {
  readonly view: View;
  readonly ground: number;
  readonly distance: number;
  readonly scenery: Scenery;
}

interface Ridge {
  /** How fast it moves, against the ground. */
  readonly pace: number;
  heightAt(x: number): number;
  /** Its height in a flat scenery. */
  readonly level: number;
  /** The spacing and the size of the shapes on it. */
  readonly every: number;
  readonly scale: number;
}

const peak = (x: number): number => 1 - Math.abs(Math.sin(x));

const RIDGES: readonly Ridge[] = [
  {
    pace: 0.03,
    heightAt: (x) => 72 + 78 * peak(x / 150) ** 1.3 * (0.7 + 0.3 * Math.sin(x / 260)) + 14 * Math.sin(x / 71),
    level: 84,
    every: 130,
    scale: 0.7,
  },
  {
    pace: 0.12,
    heightAt: (x) => 58 + 18 * Math.sin(x / 130) + 9 * Math.sin(x / 57 + 2),
    level: 58,
    every: 230,
    scale: 0.55,
  },
  {
    pace: 0.35,
    heightAt: (x) => 25 + 9 * Math.sin(x / 110 + 1) + 4 * Math.sin(x / 43),
    level: 26,
    every: 210,
    scale: 0.9,
  },
];

function landAt({ lands }: Scenery, distance: number): Land {
  return at(lands, Math.floor(Math.max(0, distance) / LAND_LENGTH) % lands.length);
}

function drawSky(
  pen: Pen,
  { view, ground, distance }: Outlook,
  top: string,
  horizon: string,
  sunlight: string,
  stars: number,
): void {
  // Flat bands look cut from paper, and cost far less than a gradient where there is no GPU.
  const bandHeight = (ground - 60) / SKY_BANDS;
  for (let band = 0; band < SKY_BANDS; band++) {
    pen.fillStyle = mix(top, horizon, (band / (SKY_BANDS - 1)) ** 1.25);
    pen.fillRect(-20, band * bandHeight - 20 * Number(band === 0), view.width + 40, bandHeight + 22);
  }
  pen.fillStyle = "#fff";
  for (let star = 0; star < 40 * stars; star++) {
    pen.globalAlpha = Math.min(1, 40 * stars - star) * (0.3 + 0.5 * scatter(star + 99));
    pen.fillRect(scatter(star) * view.width, scatter(star + 50) * ground * 0.4, 1.5, 1.5);
  }
  const sun = { x: view.width * 0.68, y: ground - 138 };
  pen.globalAlpha = 0.2;
  disc(pen, sun.x, sun.y, 72, sunlight);
  pen.globalAlpha = 1;
  disc(pen, sun.x, sun.y, 54, sunlight);
  const drift = distance * 0.015;
  for (let cloud = Math.floor(drift / 330) - 1; cloud * 330 < drift + view.width + 100; cloud++) {
    const share = 0.2 + 0.3 * scatter(cloud + 7);
    const place = { x: cloud * 330 + scatter(cloud) * 140 - drift, y: ground * share };
    const color = mix(top, horizon, share + 0.16);
    placed(pen, place, 0, 0.6 + 0.5 * scatter(cloud + 3), () => shape(pen, CLOUD, color));
  }
}

function drawRidge(
  pen: Pen,
  { view, ground, distance, scenery }: Outlook,
  depth: number,
  color: string,
): void {
  const { pace, heightAt, level, every, scale } = at(RIDGES, depth);
  const topAt = (x: number): number => ground - (scenery.isFlat ? level : heightAt(x));
  const offset = distance * pace;
  pen.fillStyle = color;
  pen.beginPath();
  pen.moveTo(-40, ground + 2);
  // The corners keep their places on the hill, or its outline would shimmer as it moves.
  for (let x = Math.floor(offset / 16) * 16 - 32; x < offset + view.width + 48; x += 16)
    pen.lineTo(x - offset, topAt(x));
  pen.lineTo(view.width + 40, ground + 2);
  pen.fill();
  for (let slot = Math.floor(offset / every) - 2; slot * every < offset + view.width + 80; slot++) {
    const x = (slot + 0.7 * scatter(slot + every)) * every;
    const choices = at(landAt(scenery, (x - 500) / pace).shapes, depth);
    const chosen = choices[Math.floor(scatter(slot * 3 + 1) * choices.length)];
    const size = scale * (0.8 + 0.35 * scatter(slot + 5));
    if (chosen) placed(pen, { x: x - offset, y: topAt(x) }, 0, size, () => shape(pen, chosen, color));
  }
}

/** A brand's picture covers the sky and stands still, so its lettering stays whole and it needs no matching edges. */
function drawPicture(pen: Pen, { view, ground }: Outlook, picture: HTMLImageElement, band: string): void {
  const bottom = ground - BAND_HEIGHT + 1;
  const scale = Math.max((view.width + 20) / picture.width, (bottom + 10) / picture.height);
  const width = picture.width * scale;
  const height = picture.height * scale;
  pen.drawImage(picture, (view.width - width) / 2, bottom - height, width, height);
  pen.fillStyle = band;
  pen.fillRect(-20, ground - BAND_HEIGHT, view.width + 40, BAND_HEIGHT + 2);
}

function drawFalling(pen: Pen, { view, ground, distance }: Outlook, color: string): void {
  pen.fillStyle = color;
  for (let flake = 0; flake < 50; flake++) {
    const size = 1.5 + 2 * scatter(flake + 20);
    const x = view.width - ((scatter(flake) * view.width + distance * size * 0.08) % view.width);
    pen.fillRect(x, (scatter(flake + 70) * ground + distance * size * 0.04) % ground, size, size);
  }
}

function drawGround(pen: Pen, { view, ground, distance, scenery: { verge } }: Outlook): void {
  pen.fillStyle = INK;
  pen.fillRect(-20, ground, view.width + 40, view.height - ground + 20);
  pen.fillStyle = verge ?? INK;
  pen.fillRect(-20, ground, view.width + 40, 4);
  for (let slot = Math.floor(distance / 90) - 1; slot * 90 < distance + view.width + 20; slot++) {
    const x = (slot + scatter(slot)) * 90 - distance;
    if (slot % 2 === 0 && !verge)
      placed(pen, { x, y: ground }, 0, 0.4 + 0.3 * scatter(slot + 1), () => shape(pen, GRASS, INK));
    pen.fillStyle = "#2c2450";
    pen.fillRect(x, ground + 7 + 22 * scatter(slot + 2), 12 + 26 * scatter(slot + 4), 2);
  }
}

/**
 * Sky, hills and ground as they look `distance` scene units along the way. `ground` is the ground's y, and `picture`
 * the scenery's backdrop, once that has loaded.
 */
export function drawBackdrop(
  pen: Pen,
  view: View,
  ground: number,
  distance: number,
  scenery = DUSK,
  picture?: HTMLImageElement,
): void {
  const outlook = { view, ground, distance, scenery };
  const here = landAt(scenery, distance);
  const next = landAt(scenery, distance + LAND_LENGTH);
  const change = ease((distance % LAND_LENGTH) / LAND_LENGTH, 0.88, 1);
  const blended = (colorOf: (land: Land) => string): string => mix(colorOf(here), colorOf(next), change);
  if (picture) drawPicture(pen, outlook, picture, here.hills[2]);
  else {
    const top = blended(({ sky }) => sky[0]);
    const horizon = blended(({ sky }) => sky[1]);
    drawSky(
      pen,
      outlook,
      top,
      horizon,
      blended(({ sun }) => sun),
      lerp(here.stars, next.stars, change),
    );
    for (const depth of RIDGES.keys())
      drawRidge(
        pen,
        outlook,
        depth,
        blended(({ hills }) => at(hills, depth)),
      );
  }
  if (scenery.falling) drawFalling(pen, outlook, scenery.falling);
  drawGround(pen, outlook);
}
