import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button, LinkButton } from "../../kit/button.js";
import { useLazyDialog } from "../../kit/lazy-dialog.js";
import { go } from "../../kit/router.js";
import { say } from "../../kit/words.js";
import css from "../../stage/runner/runner.module.css";
import { codeOf } from "../../state/recordings.js";
import { dateOf, seedFor } from "../../state/seeds.js";
import { unfinishedDaily } from "./saved-runs.js";
import type { SoloRun } from "./solo-run.js";

/** The other runs that a player can turn to. */
export function Choices({ run, onSeason }: { run: SoloRun; onSeason: () => void }): VNode {
  const { runners, params, rival } = run.request;
  const earlierDaily = useMemo(() => params.has("daily") && unfinishedDaily(), [params]);
  const raceBest = async (): Promise<void> => {
    const best = run.book.bestRun();
    if (best) go(`#/runner?race=${await codeOf(best)}`);
  };
  return (
    <div class={`row middle ${css.choices}`}>
      {runners.season && !rival && (
        <Button class={css.switch} role="switch" aria-checked={run.isSeason} onClick={onSeason}>
          <span>
            {say("course.season")} <small class="remark">{say("course.seasonHint")}</small>
          </span>
        </Button>
      )}
      {params.toString() !== "" && (
        <LinkButton small href="#/runner">
          {say("course.random")}
        </LinkButton>
      )}
      {!params.has("daily") && (
        <LinkButton small href="#/runner?daily">
          {say("course.daily")}
        </LinkButton>
      )}
      {earlierDaily && (
        <LinkButton small href={`#/runner?${earlierDaily}`}>
          {say("course.finishDaily", { date: dateOf(seedFor(earlierDaily)) ?? "" })}
        </LinkButton>
      )}
      {run.book.bestRun() && (
        <Button small onClick={raceBest}>
          {say("race.best")}
        </Button>
      )}
    </div>
  );
}

/** The button behind which a card keeps all but its main action: the run's recording, and any other runs. */
export function More({ run, children }: { run: SoloRun; children?: ComponentChildren }): VNode {
  const [dialog, open] = useLazyDialog(async (onClose) => {
    const { MoreDialog } = await import("./more-dialog.js");
    return (
      <MoreDialog run={run} onClose={onClose}>
        {children}
      </MoreDialog>
    );
  });
  return (
    <>
      <Button small quiet aria-haspopup="dialog" onClick={open}>
        {say("result.more")}
      </Button>
      {dialog}
    </>
  );
}
