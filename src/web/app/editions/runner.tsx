import type { Edition } from "../edition.js";
import { commonScreens, commonViewers } from "./common.js";

/** The runner alone. Its start screen is the home screen. */
export const edition: Edition = {
  screens: { "": commonScreens.runner, ...commonScreens },
  menu: (linkTo) => ["watch", "about"].map(linkTo),
  viewers: commonViewers,
  library: () => import("../../../games/runner/index.js"),
};
