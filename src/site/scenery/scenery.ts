import type { Brand } from "../brand/brand.js";
import { contrast, INK, lightenedTo, mix, VISIBLE } from "../colors.js";
import { LOOKS } from "./looks.js";
import type { MonsterKind } from "./monsters.js";

/** One stretch of country behind the track. Shapes are SVG path data. */
export interface Land {
  /** The top of the sky, and its horizon. */
  readonly sky: readonly [string, string];
  readonly sun: string;
  /** The three ridges, from far to near. Obstacles are seen against the last two. */
  readonly hills: readonly [string, string, string];
  /** From 0, none, to 1, a full night sky. */
  readonly stars: number;
  /** The shapes that stand on each ridge, from far to near. An empty one leaves a gap. */
  readonly shapes: readonly [readonly string[], readonly string[], readonly string[]];
  /** What some obstacles are drawn as. */
  readonly monsters: readonly MonsterKind[];
}

/** All that is drawn behind a run. */
export interface Scenery {
  /** The lands that a run passes through, in order. */
  readonly lands: readonly Land[];
  /** Levels the ridges, as for a skyline or a sea. */
  readonly isFlat?: boolean;
  /** The colour of what drifts down: snow or petals. */
  readonly falling?: string;
  /** The colour of a line along the ground, in place of grass. */
  readonly verge?: string;
  /** A picture in place of the sky and the ridges. A plain band of the nearest hills stays behind the obstacles. */
  readonly backdrop?: string;
}

/** What a brand's `scenery` stands for. */
export function sceneryOf(choice: Brand["scenery"] = "dusk"): Scenery {
  if (typeof choice === "string") return LOOKS[choice];
  const look: Scenery = LOOKS[choice.look ?? "dusk"];
  const { backdrop } = choice;
  const [stock] = look.lands;
  if (!stock || (choice.sky ?? choice.horizon ?? choice.hills ?? backdrop) === undefined) return look;
  const horizon = choice.horizon ?? stock.sky[1];
  const near = choice.hills ?? stock.hills[2];
  // Farther ridges fade into the horizon. A dark horizon must not hide obstacles that stand out against the near hills.
  const faded = mix(near, horizon, 0.35);
  const middle = contrast(near, INK) >= VISIBLE ? lightenedTo(faded, INK, VISIBLE) : faded;
  const land: Land = {
    ...stock,
    sky: [choice.sky ?? stock.sky[0], horizon],
    sun: mix(horizon, "#ffffff", 0.75),
    hills: [mix(near, horizon, 0.68), middle, near],
  };
  return { ...look, lands: [land], backdrop };
}
