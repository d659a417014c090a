import scales from "icon:scales";
import scroll from "icon:scroll-unfurled";
import shirt from "icon:t-shirt";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LinkButton } from "../../kit/button.js";
import { site, siteTitle } from "../../kit/site.js";
import type { DoorProps } from "../../stage/door.js";
import { Door } from "../../stage/door.js";
import { Stage } from "../../stage/stage.js";
import css from "./home.module.css";
import { battlePicture, duelPicture, questPicture, raidPicture, runnerPicture } from "./pictures.js";

const GAMES: readonly DoorProps[] = [
  {
    href: "#/runner",
    title: "Runner",
    text: "Jump the fences, stack multipliers, earn your belt.",
    picture: runnerPicture,
  },
  {
    href: "#/duel",
    title: "Duel",
    text: "Pick two fighters, or make your own, and watch.",
    picture: duelPicture,
  },
  { href: "#/raid", title: "Raid", text: "Arm four heroes and bring down the Ogre.", picture: raidPicture },
  {
    href: "#/battle",
    title: "Battle",
    text: "Lead a party, and get a grade for your choices.",
    picture: battlePicture,
  },
];

const TOOLS = [
  {
    href: "#/lab/battle",
    title: "Lab",
    text: "Build an encounter, and see how hard it is.",
    icon: scales,
  },
  {
    href: "#/roster",
    title: "Roster",
    text: "Drop in your spreadsheet, and play its fighters.",
    icon: scroll,
  },
  { href: "#/studio", title: "Studio", text: "Dress the runner in your label, and publish it.", icon: shirt },
  // A brand's site is for its players.
].filter(({ title }) => title !== "Studio" || !site.brand);

function QuestBanner(): VNode {
  const scene = useMemo(questPicture, []);
  return (
    <section class={css.banner}>
      <Stage scene={scene} label="Three heroes on the road to the Ogre" isStill />
      <div class="card">
        <h3>The Quest</h3>
        <p>Run, duel and shop your way to the Ogre in ten minutes. Then see how much was skill.</p>
        <p class="row">
          <LinkButton primary lead href="#/quest">
            Set out
          </LinkButton>
          <LinkButton href="#/quest?daily">Today's Quest</LinkButton>
          <LinkButton href="#/battle/daily">Today's Battle</LinkButton>
        </p>
      </div>
    </section>
  );
}

export function openScreen(): VNode {
  return (
    <div class={css.home}>
      <h1 class="unseen">{siteTitle}</h1>
      <h2>Play</h2>
      <QuestBanner />
      <div class={`columns ${css.games}`}>
        {GAMES.map((door) => (
          <Door key={door.href} {...door} />
        ))}
      </div>
      <h2>Make</h2>
      <div class="columns">
        {TOOLS.map((door) => (
          <Door key={door.href} {...door} />
        ))}
      </div>
    </div>
  );
}
