// How the world looks, as data. The backdrop and the runner's scene draw whichever scenery they are given.
import { MONSTERS, type MonsterKind } from "./monsters.js";
import { INK } from "./paint.js";
import { PROPS } from "./props.js";

/** One stretch of a scenery. */
export interface Land {
  /** The top of the sky, its horizon, the sun, and the hills from far to near. */
  readonly colors: readonly [string, string, string, string, string, string];
  /** From 0, none, to 1, a full night sky. */
  readonly stars: number;
  /** What stands on the middle hills and on the nearest, as path data. */
  readonly far: readonly string[];
  readonly near: readonly string[];
  readonly monsters: readonly MonsterKind[];
}

/** One look for a whole run. Obstacles are drawn in ink, so its nearest hills must be light enough for that to show. */
export interface Scenery {
  /** The lands that a run passes through, in order and then again. */
  readonly lands: readonly Land[];
  /** The ground's colour, that of the marks in it, and what grows on it, as path data. */
  readonly ground: { readonly color: string; readonly marks: string; readonly tuft: string };
}

export const DUSK: Scenery = {
  ground: { color: INK, marks: "#2c2450", tuft: PROPS.grass },
  lands: [
    {
      colors: ["#46307a", "#ffc080", "#fff3d1", "#ee957c", "#cb7180", "#a25a7e"],
      stars: 0.25,
      far: [PROPS.pagoda, PROPS.tree, PROPS.youngBamboo],
      near: [PROPS.bamboo, PROPS.youngBamboo, PROPS.bamboo, PROPS.lantern],
      monsters: [MONSTERS.boar, MONSTERS.toad],
    },
    {
      colors: ["#55265f", "#ff9f8e", "#ffe6d2", "#e9738d", "#c25885", "#984a80"],
      stars: 0.5,
      far: [PROPS.pagoda, PROPS.shrine, PROPS.pagoda],
      near: [PROPS.gate, PROPS.tree, PROPS.lantern, PROPS.shrine],
      monsters: [MONSTERS.imp, MONSTERS.fox],
    },
    {
      colors: ["#131a48", "#93b4e0", "#f5f7ff", "#7797cf", "#617db9", "#4f66a3"],
      stars: 1,
      far: [PROPS.smallPine, PROPS.pine, PROPS.shrine],
      near: [PROPS.pine, PROPS.smallPine, PROPS.pine],
      monsters: [MONSTERS.wolf, MONSTERS.yeti],
    },
    {
      colors: ["#24566b", "#ffe6a6", "#fffdf0", "#b9cc9c", "#82ad92", "#5a8c85"],
      stars: 0,
      far: [PROPS.tree, PROPS.pagoda, PROPS.gate],
      near: [PROPS.tree, PROPS.youngBamboo, PROPS.tree, PROPS.lantern],
      monsters: [MONSTERS.grub, MONSTERS.lizard],
    },
  ],
};
