import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { RunState } from "../../../../games/runner/state.js";
import { announceNow } from "../../../kit/announcer.js";
import { classes } from "../../../kit/classes.js";
import { site } from "../../../kit/site.js";
import { say } from "../../../kit/words.js";
import { isUnlocked, OUTFITS, wornOutfit } from "../../../stage/runner/wardrobe.js";
import { playSound } from "../../../stage/sound.js";
import type { SoloRun } from "../solo-run.js";
import css from "./campaign.module.css";
import { Photo } from "./collection.js";
import { news, type Prize } from "./progress.js";
import { nextReward } from "./rewards.js";

const NEWS_MS = 3000;

/** The nearest outfit or reward that a run can still win. */
function chased(cleared: number): (Prize & { cleared: number }) | undefined {
  const locked = site.brand?.outfits ? OUTFITS.filter((outfit) => !isUnlocked(outfit)) : [];
  const outfits = locked.map((outfit) => ({ text: outfit.name, cleared: outfit.unlockAt ?? 0, outfit }));
  return [...outfits, nextReward() ?? []]
    .flat()
    .filter((prize) => prize.cleared > cleared)
    .sort((a, b) => a.cleared - b.cleared)[0];
}

/** During a run: what has just been won, or else what is being chased, or else what is worn. */
export function LivePrize({ run, state }: { run: SoloRun; state: ReadonlySignal<RunState> }): VNode | null {
  const cleared = useComputed(() => state.value.cleared).value;
  const [won] = news.value;
  const next = run.counts && !won ? chased(cleared) : undefined;
  const worn = wornOutfit();
  const prize: Prize = won ?? next ?? { text: worn.name, outfit: worn };
  const newsHeading = won && say(won.outfit ? "shop.unlocked" : "reward.won");
  useEffect(() => {
    if (!won) return;
    announceNow(`${newsHeading} ${won.text}`);
    playSound("victory", 1.25);
    const timer = setTimeout(() => {
      news.value = news.peek().slice(1);
    }, NEWS_MS);
    return () => clearTimeout(timer);
  }, [won]);
  if (!won && !next && !site.brand?.outfits) return null;
  return (
    <div key={prize.text} class={classes("tag", css.prize, css.live, won && css.news)}>
      {site.brand?.outfits && <Photo outfit={prize.outfit ?? worn} />}
      <div>
        <small>
          {newsHeading ?? (next ? say("reward.toGo", { count: next.cleared - cleared }) : say("shop.worn"))}
        </small>{" "}
        <b class="clipped">{prize.text}</b>
        <span>{prize.outfit?.price}</span>
        {next && <progress value={cleared} max={next.cleared} aria-hidden="true" />}
      </div>
    </div>
  );
}
