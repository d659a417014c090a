import type { VNode } from "preact";
import { shortNumber } from "../../games/runner/text.js";
import { counted } from "../../input/text.js";
import { dailySeed, dateOf } from "../platform/seeds.js";
import { changeSettings, isTouchScreen } from "../platform/settings.js";
import { site } from "../platform/site.js";
import { go } from "../shell/router.js";
import { codeOf } from "../watch/open.js";
import { type Best, bestRun, records } from "./records.js";
import type { SoloRun } from "./solo-run.js";
import { BELTS, beltFor, OUTFITS, wornOutfit } from "./wardrobe.js";

const bestText = ({ value, slow }: Best): string =>
  `${shortNumber(BigInt(value))}${slow ? " (slower pace)" : ""}`;

function Bests({ run }: { run: SoloRun }): VNode | null {
  if (!run.counts)
    return <p class="bests">The ghost ran with other content or tuning, so this race sets no records.</p>;
  const { score, count, daily } = records.value;
  if (!score || !count) return null;
  const belt = beltFor(Number(count.value));
  return (
    <p class="bests">
      <span>Best score {bestText(score)}</span>
      <span>Most cleared {bestText(count)}</span>
      <span>
        <i style={{ background: belt.color }} /> {belt.name} belt
      </span>
      {daily?.seed === dailySeed() && <span>Today's course {bestText(daily)}</span>}
    </p>
  );
}

async function raceBest(): Promise<void> {
  const best = bestRun();
  if (best) go(`#/runner?race=${await codeOf(best)}`);
}

/** The other courses that a player can turn to. */
export function Courses({ params }: { params: URLSearchParams }): VNode {
  return (
    <>
      {params.toString() !== "" && (
        <a class="button small" href="#/runner">
          Random course
        </a>
      )}
      {!params.has("daily") && (
        <a class="button small" href="#/runner?daily">
          Daily course
        </a>
      )}
      {records.value.score && (
        <button type="button" class="small" onClick={raceBest}>
          Race your best
        </button>
      )}
    </>
  );
}

/** What a run is, unless it is an ordinary one. */
export function titleOf(run: SoloRun): string | undefined {
  const date = dateOf(run.session.seed);
  return run.ghost ? "Race the ghost" : date && `Daily course ${date}`;
}

export function Intro({ run }: { run: SoloRun }): VNode {
  return (
    <>
      <h2>{titleOf(run) ?? site.brand?.title ?? "Runner"}</h2>
      <p>
        Jump the fences. Lanterns multiply your score, and the diamond changes your jump.
        {!isTouchScreen && " Run or jump to start."}
      </p>
      <Bests run={run} />
    </>
  );
}

export function Ending({ run, onAgain }: { run: SoloRun; onAgain: () => void }): VNode {
  const { score, cleared } = run.state;
  const next = BELTS.find(({ from }) => from > cleared);
  const unlocked = OUTFITS.findLast(
    ({ unlockAt }) =>
      unlockAt > run.countBefore && unlockAt <= Math.min(cleared, Number(records.value.count?.value)),
  );
  const link = site.brand?.link;
  return (
    <>
      <h2>{run.isBest ? "Game over: a new best!" : "Game over"}</h2>
      <p>
        <b class="final">{shortNumber(score)}</b> points, {counted(cleared, "obstacle")}.{" "}
        {next && `${next.from - cleared} more for the ${next.name.toLowerCase()} belt.`}
      </p>
      <Bests run={run} />
      <p class="row middle">
        <button type="button" class="primary" onClick={onAgain}>
          Run again {!isTouchScreen && <small aria-hidden="true">(Space)</small>}
        </button>
        {unlocked && wornOutfit().name !== unlocked.name && (
          <button type="button" onClick={() => changeSettings({ outfit: unlocked.name })}>
            New outfit: wear {unlocked.name}
          </button>
        )}
        {link && (
          <a class="button inviting" href={link.url} target="_blank" rel="noopener">
            {link.label}
          </a>
        )}
      </p>
    </>
  );
}
