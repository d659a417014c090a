import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { dateOf } from "../platform/seeds.js";
import { go } from "../shell/router.js";
import { Dialog } from "../ui/dialog.js";
import { codeOf } from "../watch/open.js";
import { Share } from "../watch/share.js";
import { unfinishedDaily } from "./saved-runs.js";
import type { SoloRun } from "./solo-run.js";
import { WORDS } from "./words.js";

/** The other runs that a player can turn to. */
export function Choices({ run, onSeason }: { run: SoloRun; onSeason: () => void }): VNode {
  const { runners, params, rival } = run.request;
  const earlierDaily = useMemo(() => params.has("daily") && unfinishedDaily(runners.complete), [params]);
  const raceBest = async (): Promise<void> => {
    const best = run.book.bestRun();
    if (best) go(`#/runner?race=${await codeOf(best)}`);
  };
  return (
    <div class="row middle choices">
      {runners.season && !rival && (
        <button type="button" class="switch" role="switch" aria-checked={run.isSeason} onClick={onSeason}>
          <span>
            {WORDS.season} <small>{WORDS.seasonHint}</small>
          </span>
        </button>
      )}
      {params.toString() !== "" && (
        <a class="button small" href="#/runner">
          {WORDS.randomCourse}
        </a>
      )}
      {!params.has("daily") && (
        <a class="button small" href="#/runner?daily">
          {WORDS.dailyCourse}
        </a>
      )}
      {earlierDaily && (
        <a class="button small" href={`#/runner?seed=${earlierDaily}`}>
          {WORDS.finishDaily(dateOf(earlierDaily) ?? "")}
        </a>
      )}
      {run.book.records.score && (
        <button type="button" class="small" onClick={raceBest}>
          {WORDS.raceBest}
        </button>
      )}
    </div>
  );
}

/** The button behind which a card keeps all but its main action: the run's recording, and any other runs. */
export function More({ run, children }: { run: SoloRun; children?: ComponentChildren }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="small quiet" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {WORDS.more}
      </button>
      {isOpen && (
        <Dialog title={WORDS.more} onClose={() => setIsOpen(false)}>
          <h3>{WORDS.thisRun}</h3>
          <Share recording={() => run.session.recording()} />
          {children && <h3>{WORDS.otherRuns}</h3>}
          {children}
        </Dialog>
      )}
    </>
  );
}
