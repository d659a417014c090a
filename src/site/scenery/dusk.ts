import { DUSK_SHAPES } from "./dusk-shapes.js";
import { MONSTERS } from "./monsters.js";
import type { Scenery } from "./scenery.js";

const { bamboo, youngBamboo, pagoda, shrine, gate, pine, smallPine, tree, lantern } = DUSK_SHAPES;

/** The stock scenery, which every game is drawn against. It is the only look in the app's own code. */
export const DUSK: Scenery = {
  lands: [
    {
      sky: ["#46307a", "#ffc080"],
      sun: "#fff3d1",
      hills: ["#ee957c", "#cb7180", "#a25a7e"],
      stars: 0.25,
      shapes: [[], [pagoda, tree, youngBamboo], [bamboo, youngBamboo, bamboo, lantern]],
      monsters: [MONSTERS.boar, MONSTERS.toad],
    },
    {
      sky: ["#55265f", "#ff9f8e"],
      sun: "#ffe6d2",
      hills: ["#e9738d", "#c25885", "#984a80"],
      stars: 0.5,
      shapes: [[], [pagoda, shrine, pagoda], [gate, tree, lantern, shrine]],
      monsters: [MONSTERS.imp, MONSTERS.fox],
    },
    {
      sky: ["#131a48", "#93b4e0"],
      sun: "#f5f7ff",
      hills: ["#7797cf", "#617db9", "#4f66a3"],
      stars: 1,
      shapes: [[], [smallPine, pine, shrine], [pine, smallPine, pine]],
      monsters: [MONSTERS.wolf, MONSTERS.yeti],
    },
    {
      sky: ["#24566b", "#ffe6a6"],
      sun: "#fffdf0",
      hills: ["#b9cc9c", "#82ad92", "#5a8c85"],
      stars: 0,
      shapes: [[], [tree, pagoda, gate], [tree, youngBamboo, tree, lantern]],
      monsters: [MONSTERS.grub, MONSTERS.lizard],
    },
  ],
};
