import { at } from "../../input/checks.js";
import { disc, ease, INK, mix, placed, scatter, shape } from "./paint.js";
import { PROPS } from "./props.js";
import type { Pen, View } from "./stage.js";

interface Land {
  /** The top of the sky, its horizon, the sun, and the hills from far to near. */
  readonly colors: readonly [string, string, string, string, string, string];
  readonly stars: number;
  readonly far: readonly string[];
  readonly near: readonly string[];
}

/** The lands that a run passes through, in order. Even the nearest hills stay light enough for ink to stand out. */
const LANDS: readonly Land[] = [
  {
    colors: ["#46307a", "#ffc080", "#fff3d1", "#ee957c", "#cb7180", "#a25a7e"],
    stars: 0.25,
    far: [PROPS.pagoda, PROPS.tree, PROPS.youngBamboo],
    near: [PROPS.bamboo, PROPS.youngBamboo, PROPS.bamboo, PROPS.lantern],
  },
  {
    colors: ["#55265f", "#ff9f8e", "#ffe6d2", "#e9738d", "#c25885", "#984a80"],
    stars: 0.5,
    far: [PROPS.pagoda, PROPS.shrine, PROPS.pagoda],
    near: [PROPS.gate, PROPS.tree, PROPS.lantern, PROPS.shrine],
  },
  {
    colors: ["#131a48", "#93b4e0", "#f5f7ff", "#7797cf", "#617db9", "#4f66a3"],
    stars: 1,
    far: [PROPS.smallPine, PROPS.pine, PROPS.shrine],
    near: [PROPS.pine, PROPS.smallPine, PROPS.pine],
  },
  {
    colors: ["#24566b", "#ffe6a6", "#fffdf0", "#b9cc9c", "#82ad92", "#5a8c85"],
    stars: 0,
    far: [PROPS.tree, PROPS.pagoda, PROPS.gate],
    near: [PROPS.tree, PROPS.youngBamboo, PROPS.tree, PROPS.lantern],
  },
];

/** How far one land stretches, in scene units: 40 seconds of running. */
export const LAND_LENGTH = 14_400;
const SKY_BANDS = 9;

const landAt = (distance: number): Land =>
  at(LANDS, Math.floor(Math.max(0, distance) / LAND_LENGTH) % LANDS.length);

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
  pen: Pen,
  view: View,
  ground: number,
  distance: number,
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
  const sun = { x: view.width * 0.68, y: ground - 138 };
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
  pen: Pen,
  view: View,
  ground: number,
  distance: number,
  ridge: Ridge,
  color: string,
): void {
  const offset = distance * ridge.pace;
  pen.fillStyle = color;
  pen.beginPath();
  pen.moveTo(-40, ground + 2);
  // The corners keep their places on the hill, or its outline would shimmer as it moves.
  for (let x = Math.floor(offset / 16) * 16 - 32; x < offset + view.width + 48; x += 16) {
    pen.lineTo(x - offset, ground - ridge.heightAt(x));
  }
  pen.lineTo(view.width + 40, ground + 2);
  pen.fill();
  if (!ridge.props) return;
  const { list, every, scale } = ridge.props;
  for (let slot = Math.floor(offset / every) - 1; slot * every < offset + view.width + 60; slot++) {
    const x = (slot + 0.7 * scatter(slot + every)) * every;
    const choices = landAt((x - 500) / ridge.pace)[list];
    const prop = at(choices, Math.floor(scatter(slot * 3 + 1) * choices.length));
    const place = { x: x - offset, y: ground - ridge.heightAt(x) };
    placed(pen, place, 0, scale * (0.8 + 0.35 * scatter(slot + 5)), () => shape(pen, prop, color));
  }
}

function drawGround(pen: Pen, view: View, ground: number, distance: number): void {
  pen.fillStyle = INK;
  pen.fillRect(-20, ground, view.width + 40, view.height - ground + 20);
  for (let slot = Math.floor(distance / 90) - 1; slot * 90 < distance + view.width + 20; slot++) {
    const x = (slot + scatter(slot)) * 90 - distance;
    if (slot % 2 === 0)
      placed(pen, { x, y: ground }, 0, 0.4 + 0.3 * scatter(slot + 1), () => shape(pen, PROPS.grass, INK));
    pen.fillStyle = "#2c2450";
    pen.fillRect(x, ground + 7 + 22 * scatter(slot + 2), 12 + 26 * scatter(slot + 4), 2);
  }
}

/** Sky, hills and ground as they look `distance` scene units along the way. `ground` is the ground's y. */
export function drawBackdrop(pen: Pen, view: View, ground: number, distance: number): void {
  const [here, next] = [landAt(distance), landAt(distance + LAND_LENGTH)];
  const change = ease((distance % LAND_LENGTH) / LAND_LENGTH, 0.88, 1);
  const colors = here.colors.map((color, index) => mix(color, at(next.colors, index), change));
  drawSky(pen, view, ground, distance, colors, here.stars + (next.stars - here.stars) * change);
  RIDGES.forEach((ridge, index) => {
    drawRidge(pen, view, ground, distance, ridge, at(colors, 3 + index));
  });
  drawGround(pen, view, ground, distance);
}
