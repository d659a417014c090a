import { site } from "../platform/site.js";
import type { Edition } from "../shell/edition.js";
import { commonScreens, runnerScreen, runnerViewer } from "./common.js";

/** The whole app. */
export const edition: Edition = {
  screens: {
    "": { title: "Home", load: async () => (await import("../home/screen.js")).HomeScreen },
    quest: {
      title: "Quest",
      inMenu: true,
      load: async () => (await import("../quest/screen.js")).QuestScreen,
    },
    runner: { ...runnerScreen, inMenu: true },
    duel: {
      title: "Duel",
      inMenu: true,
      load: async (props) => (await import("../duel/screen.js")).loadDuelScreen(props),
    },
    raid: {
      title: "Raid",
      inMenu: true,
      load: async (props) => (await import("../raid/screen.js")).loadRaidScreen(props),
    },
    lab: {
      title: "Lab",
      inMenu: true,
      load: async (props) => (await import("../lab/screen.js")).loadLabScreen(props),
    },
    roster: {
      title: "Roster",
      inMenu: true,
      load: async () => (await import("../roster/screen.js")).loadRosterScreen(),
    },
    studio: {
      title: "Studio",
      // A brand's site is for its players.
      inMenu: site.brand === undefined,
      load: async () => (await import("../studio/screen.js")).loadStudioScreen(),
    },
    ...commonScreens,
  },
  viewers: {
    quest: async () => (await import("../quest/viewer.js")).viewer,
    runner: runnerViewer,
    duel: async () => (await import("../duel/viewer.js")).viewer,
    raid: async () => (await import("../raid/viewer.js")).loadViewer(),
  },
  library: async () => ({
    ...(await import("../../games/raid/index.js")),
    ...(await import("../../games/runner/index.js")),
  }),
  largeData: async () => [
    (await import("../roster/backup.js")).rosterData,
    (await import("../studio/backup.js")).pictureData,
  ],
  about: (
    <p>
      Three games on one open rules library, which also works out their exact odds. The raid is built from the
      Strategy, Decorator and Adapter patterns and a delegate: each unit lists its decorators, and{" "}
      <code>docs/architecture.md</code> in the source draws them all.
    </p>
  ),
  credits: (
    <li>
      Iron Man and Hulk are Marvel's characters. This project is not affiliated with Marvel or endorsed by it.
    </li>
  ),
};
