import { site } from "../../kit/site.js";
import type { Edition, Screen } from "../edition.js";
import { MenuGroup } from "../menu-group.js";
import { commonScreens, commonViewers } from "./common.js";
import type * as Loaders from "./loaders.js";

// A brand's site is for its players, who have no use for the studio.
const TOOLS = ["lab", "roster", ...(site.brand ? [] : ["studio"])];

const loaders = (): Promise<typeof Loaders> => import("./loaders.js");

const screen = (title: keyof typeof Loaders.screens): Screen => ({
  title,
  load: async () => (await loaders()).screens[title](),
});

function viewer(game: keyof typeof Loaders.viewers): Edition["viewers"][string] {
  return async () => (await loaders()).viewers[game]();
}

/** The whole app. */
export const edition: Edition = {
  screens: {
    "": screen("Home"),
    quest: screen("Quest"),

    duel: screen("Duel"),
    raid: screen("Raid"),
    battle: screen("Battle"),
    lab: screen("Lab"),
    roster: screen("Roster"),
    studio: screen("Studio"),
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
    quest: viewer("quest"),
    ...commonViewers,
    duel: viewer("duel"),
    raid: viewer("raid"),
    battle: viewer("battle"),
  },
  library: async () => (await loaders()).library(),
  largeData: async () => (await loaders()).largeData(),
  about: (
    <p>
      Five games on one open rules library, which also works out their exact odds. The raid is built from the
      Strategy, Decorator and Adapter patterns and a delegate: each unit lists its decorators, and{" "}
      <code>docs/patterns.md</code> in the source draws them all.
    </p>
  ),
  credits: (
    <li>
      Iron Man and Hulk are Marvel's characters. This project is not affiliated with Marvel or endorsed by it.
    </li>
  ),
};
