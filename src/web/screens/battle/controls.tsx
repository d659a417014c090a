import type { VNode } from "preact";
import { packValue } from "../../../recording/link.js";
import { Button } from "../../kit/button.js";
import { go } from "../../kit/router.js";
import { UndoButtons } from "../../kit/undo-buttons.js";
import { CoachButton } from "../../stage/review/aid-buttons.js";
import { Share } from "../../stage/share.js";
import type { BattleStore } from "./store.js";

/** What can be done with the battle as a whole. Every button keeps its place from the first turn to the last. */
export function Controls({ store }: { store: BattleStore }): VNode {
  const { pace, timeline } = store;
  const { session } = timeline;
  const isOver = store.feed.state.value.outcome !== undefined;
  const toggleAuto = (): void => store.setPace(pace.peek() === "player" ? "auto" : "player");
  return (
    <fieldset class="row" aria-label="This battle" tabIndex={-1} data-keeps-focus>
      <Button small aria-pressed={pace.value !== "player" && !isOver} disabled={isOver} onClick={toggleAuto}>
        Auto-play
      </Button>
      <Button small disabled={isOver} onClick={() => store.setPace("skip")}>
        Skip to end
      </Button>
      <UndoButtons store={store} />
      <CoachButton store={store} />
      <Button small onClick={() => store.restart()}>
        Start again
      </Button>
      <Button small onClick={() => go(`#/lab?battle=${packValue(session.setup)}`)}>
        Open in the Lab
      </Button>
      <Share recording={() => store.timeline.session.recording()} disabled={session.commands.length === 0} />
    </fieldset>
  );
}
