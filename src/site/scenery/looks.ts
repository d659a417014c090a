import { DUSK } from "./dusk.js";
import { DUSK_SHAPES } from "./dusk-shapes.js";
import { MONSTERS } from "./monsters.js";
import type { Scenery } from "./scenery.js";
import { SEASON_SHAPES } from "./season-shapes.js";

export const LOOK_NAMES = ["dusk", "winter", "city", "spring", "coast"] as const;
export type LookName = (typeof LOOK_NAMES)[number];

const shapes = { ...DUSK_SHAPES, ...SEASON_SHAPES };

/** The looks that a brand can name. */
export const LOOKS: Readonly<Record<LookName, Scenery>> = {
  dusk: DUSK,
  winter: {
    falling: "#ffffff",
    verge: "#f4f8ff",
    lands: [
      {
        sky: ["#27407c", "#e3d9ec"],
        sun: "#fffaf0",
        hills: ["#f3f6ff", "#b9cbee", "#839fd3"],
        stars: 0.3,
        shapes: [
          [],
          [shapes.pine, shapes.cabin, shapes.smallPine],
          [shapes.pine, shapes.bareTree, shapes.smallPine],
        ],
        monsters: [MONSTERS.wolf, MONSTERS.yeti],
      },
    ],
  },
  city: {
    isFlat: true,
    verge: "#4b4270",
    lands: [
      {
        sky: ["#232a66", "#ffc9a0"],
        sun: "#fff1d6",
        hills: ["#dd9fa8", "#ab83ad", "#7c6ba6"],
        stars: 0.5,
        shapes: [
          [shapes.towers, shapes.domes, shapes.terraces, shapes.watchtower],
          [shapes.lowFlats, shapes.highFlats],
          [shapes.streetLamp, shapes.blossom, shapes.streetLamp, shapes.streetClock],
        ],
        monsters: [MONSTERS.imp, MONSTERS.fox],
      },
    ],
  },
  spring: {
    falling: "#ffd3e4",
    lands: [
      {
        sky: ["#3f8fc4", "#ffeedd"],
        sun: "#fffbe0",
        hills: ["#c9dcc8", "#98c795", "#62a877"],
        stars: 0,
        shapes: [[], [shapes.windmill, shapes.poplar, shapes.blossom], [shapes.blossom, shapes.poplar]],
        monsters: [MONSTERS.toad, MONSTERS.grub],
      },
    ],
  },
  coast: {
    isFlat: true,
    verge: "#f7dfa8",
    lands: [
      {
        sky: ["#1877b8", "#ffeec2"],
        sun: "#fffdf2",
        hills: ["#86cdd6", "#43aec4", "#d9ab6b"],
        stars: 0,
        shapes: [
          [shapes.island, shapes.lighthouse, "", ""],
          [shapes.sailboat, ""],
          [shapes.palm, shapes.parasol, shapes.palm],
        ],
        monsters: [MONSTERS.lizard, MONSTERS.boar],
      },
    ],
  },
};
