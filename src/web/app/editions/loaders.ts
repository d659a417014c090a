// How to fetch each part of the whole app. The bundler writes the names of all their files into this module, so it is
// itself fetched late, and the runner's first load does not grow with the other screens.
import { keepFocus } from "../../kit/keep-focus.js";
import type { LargeData } from "../../state/backup.js";

// Only these screens need it.
keepFocus();

export const screens = {
  Home: () => import("../../screens/home/screen.js"),
  Quest: () => import("../../screens/quest/screen.js"),
  Duel: () => import("../../screens/duel/screen.js"),
  Raid: () => import("../../screens/raid/screen.js"),
  Battle: () => import("../../screens/battle/screen.js"),
  Lab: () => import("../../screens/lab/screen.js"),
  Roster: () => import("../../screens/roster/screen.js"),
  Studio: () => import("../../screens/studio/screen.js"),
};

export const viewers = {
  quest: () => import("../../screens/quest/viewer.js"),
  duel: () => import("../../screens/duel/viewer.js"),
  raid: () => import("../../screens/raid/viewer.js"),
  battle: () => import("../../screens/battle/viewer.js"),
};

export const library = async (): Promise<object> => (await import("../../../content/library.js")).library;

export const largeData = async (): Promise<LargeData[]> => [
  (await import("../../state/roster-backup.js")).rosterData,
  (await import("../../screens/studio/backup.js")).pictureData,
];
