import { site } from "../platform/site.js";
import type { Edition } from "../shell/edition.js";
import { MenuGroup } from "../shell/menu-group.js";
import { commonScreens, runnerScreen, runnerViewer } from "./common.js";

// A brand's site is for its players, who have no use for the studio.
const TOOLS = ["lab", "roster", ...(site.brand ? [] : ["studio"])];

/** The whole app. */
export const edition: Edition = {
  screens: {
    "": { title: "Home", load: async () => (await import("../home/screen.js")).HomeScreen },
    quest: {
      title: "Quest",
      load: async () => (await import("../quest/screen.js")).QuestScreen,
    },
    runner: runnerScreen,
    duel: {
      title: "Duel",
      load: async (props) => (await import("../duel/screen.js")).loadDuelScreen(props),
    },
    raid: {
      title: "Raid",
      load: async (props) => (await import("../raid/screen.js")).loadRaidScreen(props),
    },
    battle: {
      title: "Battle",
      load: async (props) => (await import("../battle/screen.js")).loadBattleScreen(props),
    },
    lab: {
      title: "Lab",
      load: async (props) => (await import("../lab/screen.js")).loadLabScreen(props),
    },
    roster: {
      title: "Roster",
      load: async () => (await import("../roster/screen.js")).loadRosterScreen(),
    },
    studio: {
      title: "Studio",
      load: async () => (await import("../studio/screen.js")).loadStudioScreen(),
    },
    ...commonScreens,
  },
  menu: (linkTo) => (
    <>
      <MenuGroup title="Play">{["quest", "runner", "duel", "raid", "battle", "watch"].map(linkTo)}</MenuGroup>
      <MenuGroup title="Make">{TOOLS.map(linkTo)}</MenuGroup>
      {linkTo("about")}
    </>
  ),
  viewers: {
    quest: async () => (await import("../quest/viewer.js")).viewer,
    runner: runnerViewer,
    duel: async () => (await import("../duel/viewer.js")).viewer,
    raid: async () => (await import("../raid/viewer.js")).loadViewer(),
    battle: async () => (await import("../battle/viewer.js")).loadViewer(),
  },
  library: async () => (await import("../../modules/library.js")).library,
  largeData: async () => [
    (await import("../roster/backup.js")).rosterData,
    (await import("../studio/backup.js")).pictureData,
  ],
  about: (
    <p>
      Five games on one open rules library, which also works out their exact odds. The raid is built from the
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
