import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { duel } from "../../../games/duel/rules.js";
import { loadFighters } from "../../fighters/store.js";
import { announceNow } from "../../kit/announcer.js";
import { Button } from "../../kit/button.js";
import { onFrame } from "../../kit/loop.js";
import { Problem } from "../../kit/problem.js";
import type { ScreenProps } from "../../kit/router.js";
import { UndoButtons } from "../../kit/undo-buttons.js";
import { Arena, Transcript } from "../../stage/duel/arena.js";
import css from "../../stage/duel/duel.module.css";
import { Share } from "../../stage/share.js";
import { linkedSetup } from "../../state/linked-setup.js";
import { CornerForm } from "./corner-form.js";
import { CORNER_LABELS, nameOf } from "./corners.js";
import { DuelStore } from "./store.js";
import { TrueOdds } from "./true-odds.js";

function DuelScreen({ store }: { store: DuelStore }): VNode {
  useLayoutEffect(() => onFrame("rules", (_, seconds) => store.wait(seconds)), [store]);

  const isOver = duel.isOver(store.feed.state.value);
  const { corners, isBegun, formProblem } = store.timeline;
  const [first, second] = corners;
  const swap = (): void => {
    store.change([second, first]);
    announceNow(`${nameOf(second)} now strikes first.`);
  };
  const problem = formProblem ?? store.problem.value;
  return (
    <div class={`game ${css.duel}`} data-keeps-focus>
      <h1 class="unseen">Duel</h1>
      <Arena feed={store.feed}>{!problem && <TrueOdds feed={store.feed} />}</Arena>
      <div class={css.ringside}>
        <div class={`row ${css.bell}`}>
          <Button primary lead onClick={() => store.begin()}>
            Fight {isOver && <span aria-hidden="true">again</span>}
          </Button>
          <Button disabled={!isBegun || isOver} onClick={() => store.skipToEnd()}>
            Skip to end
          </Button>
          <Button onClick={swap}>Swap sides</Button>
        </div>
        <CornerForm
          label={CORNER_LABELS[0]}
          corner={first}
          onChange={(corner) => store.change([corner, second])}
        />
        <CornerForm
          label={CORNER_LABELS[1]}
          corner={second}
          onChange={(corner) => store.change([first, corner])}
        />
        <Transcript feed={store.feed} />
        <Problem>{problem}</Problem>
        <fieldset class={`row ${css.extras}`} aria-label="This duel" tabIndex={-1} data-keeps-focus>
          <UndoButtons store={store} />
          <Share recording={() => store.session.recording()} disabled={!isBegun} />
        </fieldset>
      </div>
    </div>
  );
}

/** `#/duel`, with `?seed=` or `?setup=`. */
export async function openScreen({ params }: ScreenProps): Promise<VNode> {
  await loadFighters();
  const store = new DuelStore(params, await linkedSetup(params));
  return <DuelScreen store={store} />;
}
