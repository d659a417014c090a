import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { siteTitle } from "../platform/site.js";
import { type Scene, Stage } from "../scene/stage.js";
import { duelPicture, raidPicture, runnerPicture } from "./pictures.js";
import "./home.css";

interface Door {
  readonly hash: string;
  readonly title: string;
  readonly text: string;
  readonly picture: () => Scene;
}

const GAMES: readonly Door[] = [
  {
    hash: "#/runner",
    title: "Runner",
    text: "Jump the fences, stack multipliers, earn your belt.",
    picture: runnerPicture,
  },
  {
    hash: "#/duel",
    title: "Duel",
    text: "Pick two fighters, or make your own, and watch.",
    picture: duelPicture,
  },
  { hash: "#/raid", title: "Raid", text: "Arm four heroes and bring down the Ogre.", picture: raidPicture },
];

function DoorCard({ hash, title, text, picture }: Door): VNode {
  const scene = useMemo(picture, [picture]);
  return (
    <a class="door" href={hash}>
      <div aria-hidden="true">
        <Stage scene={scene} label={title} isStill />
      </div>
      <h2>{title}</h2>
      <p>{text}</p>
    </a>
  );
}

export function HomeScreen(): VNode {
  return (
    <div class="home">
      <h1 class="unseen">{siteTitle}</h1>
      <div class="doors">
        {GAMES.map((door) => (
          <DoorCard key={door.hash} {...door} />
        ))}
      </div>
    </div>
  );
}
