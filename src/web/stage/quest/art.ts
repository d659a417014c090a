import { combatantOf } from "../../../combat/fighter/combatant.js";
import { buildUnit } from "../../../games/raid/loadout.js";
import type { Character } from "../../../quest/entries.js";
import { loadoutFor } from "../../../quest/party.js";
import type { Member, World } from "../../../quest/state.js";
import { Feed } from "../../state/feed.js";
import { LAND_LENGTH } from "../backdrop.js";
import { lineScene, type Stander } from "../fight/line.js";
import { gearLookOf, lookOf } from "../fight/looks.js";
import { disc, INK, line, placed, point, shape, VERMILION } from "../paint.js";
import type { Pen, Scene, View } from "../stage.js";

const GROUND_DEPTH = 14;
const FLAME = "M0 0q-15 -3 -11 -18q3 4 5 4q-3 -13 7 -24q-1 11 6 16q2 -2 2 -5q9 22 -9 27Z";

/** Where along the runner's scenery a chapter is set. */
export const sceneryOf = (chapter: number): number => chapter * LAND_LENGTH * 1.3;

/** Someone standing at the ready, facing the middle. */
export function standing(
  { name, health }: Pick<Character, "name" | "health">,
  x: number,
  scale: number,
): Stander {
  const look = lookOf(name, health);
  return {
    key: name,
    x,
    facing: x > 0 ? -1 : 1,
    scale,
    look,
    weapon: "fists",
    guard: "none",
    status: "fighting",
  };
}

export function heroRole(world: World, member: Member, x: number): Stander {
  const unit = buildUnit(loadoutFor(world, member), world.content);
  return { ...standing(combatantOf(unit.fighter()), x, 1), ...gearLookOf(unit) };
}

/** Figures in a landscape. `drawMore` draws before them, with the middle of the ground at the origin. */
export function tableau(
  least: View,
  scenery: number,
  roles: readonly Stander[],
  drawMore?: (pen: Pen, time: number) => void,
): Scene {
  const still = { least, scenery, groundDepth: GROUND_DEPTH, standers: () => roles, beatOf: () => undefined };
  return lineScene({ ...still, drawProps: drawMore }, new Feed({}));
}

function drawCamp(pen: Pen, time: number): void {
  pen.globalAlpha = 0.13;
  for (const radius of [34, 58]) disc(pen, 0, -14, radius + 2 * Math.sin(time * 7 + radius), "#ffd54a");
  pen.globalAlpha = 1;
  shape(pen, "M140 0L190 -68l-7 -10l2 -1l7 8l6 -8l2 1l-6 10L246 0Z", INK);
  shape(pen, "M180 0l12 -42l13 42Z", "#ffa53d");
  placed(pen, { x: 0, y: -3 }, 0.08 * Math.sin(time * 9), 1 + 0.07 * Math.sin(time * 13), () => {
    shape(pen, FLAME, VERMILION);
    placed(pen, { x: 0, y: 0 }, 0.15 * Math.sin(time * 11), 0.55, () => shape(pen, FLAME, "#ffd54a"));
  });
  for (const side of [-1, 1]) line(pen, [point(-15 * side, -1), point(13 * side, -6)], 5, INK);
}

/** The party round its fire. */
export function campScene(world: World, party: readonly Member[], chapter: number): Scene {
  const roles = party.map((member, index) => heroRole(world, member, [-135, -68, 72, -200][index] ?? 0));
  return tableau({ width: 440, height: 135 }, sceneryOf(chapter + 1), roles, drawCamp);
}
