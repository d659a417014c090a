import { say } from "../../kit/words.js";
import type { Edition } from "../edition.js";

/** The screens that every edition has. */
export const commonScreens = {
  runner: { title: say("run.title"), load: () => import("../../screens/runner/screen.js") },
  watch: { title: say("replay.screen"), load: () => import("../../screens/watch/screen.js") },
  about: { title: say("about.screen"), load: () => import("../../screens/about/screen.js") },
} satisfies Edition["screens"];

export const commonViewers: Edition["viewers"] = { runner: () => import("../../screens/runner/viewer.js") };
