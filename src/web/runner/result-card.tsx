import type { ComponentChildren, VNode } from "preact";
import { shortNumber } from "../../games/runner/text.js";
import { changeSettings, isTouchScreen, settings } from "../platform/settings.js";
import { site } from "../platform/site.js";
import { filled } from "../ui/filled.js";
import { keyName } from "./controls.js";
import { GoalList } from "./goal-list.js";
import type { SoloRun } from "./solo-run.js";
import { Bests } from "./start-card.js";
import { BELTS, isUnlocked, OUTFITS, wornOutfit } from "./wardrobe.js";
import { WORDS } from "./words.js";

function verdictOf(score: bigint, ghost: bigint): string {
  if (score === ghost) return WORDS.raceTied;
  return (score > ghost ? WORDS.raceWon : WORDS.raceLost)(shortNumber(ghost));
}

interface ResultProps {
  readonly run: SoloRun;
  readonly onAgain: () => void;
  /** What leads to the rest. */
  readonly children: ComponentChildren;
}

/** How a run went, with one main action. */
export function ResultCard({ run, onAgain, children }: ResultProps): VNode {
  const { score, cleared } = run.state;
  const { isBest, before } = run.result;
  const { rival } = run.request;
  const nextBelt = BELTS.find(({ from }) => from > cleared);
  const unlocked = OUTFITS.findLast((outfit) => isUnlocked(outfit) && !isUnlocked(outfit, before));
  const link = site.brand?.link;
  return (
    <>
      <h2>{isBest ? WORDS.gameOverBest : WORDS.gameOver}</h2>
      <p>
        {filled(WORDS.result(cleared), <b class="final">{shortNumber(score)}</b>)}{" "}
        {rival ? (
          <b>{verdictOf(score, rival.state.score)}</b>
        ) : (
          nextBelt && WORDS.nextBelt(nextBelt.from - cleared, nextBelt.name)
        )}
      </p>
      {run.goals && <GoalList of={run.goals} />}
      <Bests run={run} />
      <div class="actions">
        <button type="button" class="primary" onClick={onAgain}>
          {WORDS.again}
          {!isTouchScreen && (
            <small aria-hidden="true">{WORDS.againKey(keyName(settings.value.jumpKey || "Space"))}</small>
          )}
        </button>
        {unlocked && wornOutfit().name !== unlocked.name && (
          <button type="button" class="small quiet" onClick={() => changeSettings({ outfit: unlocked.name })}>
            <i class="swatch" style={{ "--jacket": unlocked.jacket, "--trousers": unlocked.trousers }} />
            {WORDS.wearNew(unlocked.name)}
          </button>
        )}
        {link && (
          <a class="button small quiet inviting" href={link.url} target="_blank" rel="noopener">
            {link.label}
          </a>
        )}
        {children}
      </div>
    </>
  );
}
