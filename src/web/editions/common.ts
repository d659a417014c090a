import { say } from "../platform/words.js";
import type { Edition, Screen } from "../shell/edition.js";

export const runnerScreen: Screen = {
  title: say("run.title"),
  load: async (props) => (await import("../runner/screen.js")).loadRunnerScreen(props),
};

export const runnerViewer: Edition["viewers"][string] = async () =>
  (await import("../runner/viewer.js")).loadViewer();

/** The screens that every edition has. */
export const commonScreens: Edition["screens"] = {
  watch: {
    title: say("replay.screen"),
    load: async () => (await import("../watch/screen.js")).WatchScreen,
  },
  about: {
    title: say("about.screen"),
    load: async () => (await import("../shell/about.js")).AboutScreen,
  },
};
