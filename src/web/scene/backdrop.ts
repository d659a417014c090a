import { at } from "../../input/checks.js";
import { disc, ease, mix, placed, scatter, shape } from "./paint.js";
import { PROPS } from "./props.js";
import { DUSK, type Land, type Scenery } from "./scenery.js";
import type { Pen, View } from "./stage.js";

/** How far one land stretches, in scene units: 40 seconds of running. */
export const LAND_LENGTH = 14_400;
const SKY_BANDS = 9;
/** A taller sky, as on an upright phone, has taller mountains and a higher sun. */
const USUAL_SKY = 330;

/** The land that lies `distance` scene units along the way. */
export const landAt = ({ lands }: Scenery, distance: number): Land =>
  at(lands, Math.floor(Math.max(0, distance) / LAND_LENGTH) % lands.length);

/** All that the layers of one frame's backdrop share. `ground` is the ground's y. */
interface Frame {
  readonly pen: Pen;
  readonly view: View;
  readonly ground: number;
  readonly distance: number;
  readonly scenery: Scenery;
  /** 1, or more under a tall sky. */
  readonly stretch: number;
}

interface Ridge {
  /** How fast it moves, against the ground. */
  readonly pace: number;
  heightAt(x: number): number;
  readonly props?: { readonly list: "far" | "near"; readonly every: number; readonly scale: number };
}

const peak = (x: number): number => 1 - Math.abs(Math.sin(x));

const RIDGES: readonly Ridge[] = [
  {
    pace: 0.03,
    heightAt: (x) => 72 + 78 * peak(x / 150) ** 1.3 * (0.7 + 0.3 * Math.sin(x / 260)) + 14 * Math.sin(x / 71),
  },
  {
    pace: 0.12,
    heightAt: (x) => 58 + 18 * Math.sin(x / 130) + 9 * Math.sin(x / 57 + 2),
    props: { list: "far", every: 230, scale: 0.55 },
  },
  {
    pace: 0.35,
    heightAt: (x) => 25 + 9 * Math.sin(x / 110 + 1) + 4 * Math.sin(x / 43),
    props: { list: "near", every: 210, scale: 0.9 },
  },
];

function drawSky(
  { pen, view, ground, distance, stretch }: Frame,
  colors: readonly string[],
  stars: number,
): void {
  // Flat bands look cut from paper, and cost far less than a gradient where there is no GPU.
  const bandHeight = (ground - 60) / SKY_BANDS;
  for (let band = 0; band < SKY_BANDS; band++) {
    pen.fillStyle = mix(at(colors, 0), at(colors, 1), (band / (SKY_BANDS - 1)) ** 1.25);
    pen.fillRect(-20, band * bandHeight - 20 * Number(band === 0), view.width + 40, bandHeight + 22);
  }
  pen.fillStyle = "#fff";
  for (let star = 0; star < 40 * stars; star++) {
    pen.globalAlpha = Math.min(1, 40 * stars - star) * (0.3 + 0.5 * scatter(star + 99));
    pen.fillRect(scatter(star) * view.width, scatter(star + 50) * ground * 0.4, 1.5, 1.5);
  }
  const sun = { x: view.width * 0.68, y: ground - 138 * stretch };
  pen.globalAlpha = 0.2;
  disc(pen, sun.x, sun.y, 72, at(colors, 2));
  pen.globalAlpha = 1;
  disc(pen, sun.x, sun.y, 54, at(colors, 2));
  const drift = distance * 0.015;
  for (let cloud = Math.floor(drift / 330) - 1; cloud * 330 < drift + view.width + 100; cloud++) {
    const share = 0.2 + 0.3 * scatter(cloud + 7);
    const place = { x: cloud * 330 + scatter(cloud) * 140 - drift, y: ground * share };
    const color = mix(at(colors, 0), at(colors, 1), share + 0.16);
    placed(pen, place, 0, 0.6 + 0.5 * scatter(cloud + 3), () => shape(pen, PROPS.cloud, color));
  }
}

function drawRidge(
  { pen, view, ground, distance, scenery, stretch }: Frame,
  ridge: Ridge,
  color: string,
): void {
  const offset = distance * ridge.pace;
  const topAt = (x: number): number => ground - ridge.heightAt(x) * stretch;
  pen.fillStyle = color;
  pen.beginPath();
  pen.moveTo(-40, ground + 2);
  // The corners keep their places on the hill, or its outline would shimmer as it moves.
  for (let x = Math.floor(offset / 16) * 16 - 32; x < offset + view.width + 48; x += 16) {
    pen.lineTo(x - offset, topAt(x));
  }
  pen.lineTo(view.width + 40, ground + 2);
  pen.fill();
  if (!ridge.props) return;
  const { list, every, scale } = ridge.props;
  for (let slot = Math.floor(offset / every) - 1; slot * every < offset + view.width + 60; slot++) {
    const x = (slot + 0.7 * scatter(slot + every)) * every;
    const choices = landAt(scenery, (x - 500) / ridge.pace)[list];
    const prop = at(choices, Math.floor(scatter(slot * 3 + 1) * choices.length));
    const place = { x: x - offset, y: topAt(x) };
    placed(pen, place, 0, scale * (0.8 + 0.35 * scatter(slot + 5)), () => shape(pen, prop, color));
  }
}

function drawGround({ pen, view, ground, distance, scenery }: Frame): void {
  const { color, marks, tuft } = scenery.ground;
  const depth = view.height - ground;
  pen.fillStyle = color;
  pen.fillRect(-20, ground, view.width + 40, depth + 20);
  for (let slot = Math.floor(distance / 90) - 1; slot * 90 < distance + view.width + 20; slot++) {
    const x = (slot + scatter(slot)) * 90 - distance;
    if (slot % 2 === 0)
      placed(pen, { x, y: ground }, 0, 0.4 + 0.3 * scatter(slot + 1), () => shape(pen, tuft, color));
    pen.fillStyle = marks;
    pen.fillRect(x, ground + 7 + 22 * scatter(slot + 2), 12 + 26 * scatter(slot + 4), 2);
  }
  // Deep ground has rows of tufts, each nearer and so larger and faster than the one above.
  for (let below = 70; below < depth; below += 45) {
    const nearness = 1 + below / 250;
    const offset = distance * nearness + 7 * below;
    for (let slot = Math.floor(offset / 170) - 1; slot * 170 < offset + view.width + 30; slot++) {
      const place = { x: (slot + scatter(slot + below)) * 170 - offset, y: ground + below };
      placed(pen, place, 0, nearness, () => shape(pen, tuft, marks));
    }
  }
}

/** Sky, hills and ground as they look `distance` scene units along the way. `ground` is the ground's y. */
export function drawBackdrop(pen: Pen, view: View, ground: number, distance: number, scenery = DUSK): void {
  const frame = { pen, view, ground, distance, scenery, stretch: Math.max(1, ground / USUAL_SKY) };
  const here = landAt(scenery, distance);
  const next = landAt(scenery, distance + LAND_LENGTH);
  const change = ease((distance % LAND_LENGTH) / LAND_LENGTH, 0.88, 1);
  const colors = here.colors.map((color, index) => mix(color, at(next.colors, index), change));
  drawSky(frame, colors, here.stars + (next.stars - here.stars) * change);
  RIDGES.forEach((ridge, index) => {
    drawRidge(frame, ridge, at(colors, 3 + index));
  });
  drawGround(frame);
}
