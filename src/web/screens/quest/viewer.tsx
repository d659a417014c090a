import type { VNode } from "preact";
import { Quest } from "../../../quest/rules.js";
import type { Choice, QuestCommand, QuestEvent, QuestState } from "../../../quest/state.js";
import type { AnyViewer } from "../../stage/viewer.js";
import { anyViewer, type ViewProps } from "../../stage/viewer.js";
import css from "./quest.module.css";
import { QuestView } from "./view.js";

/** Long enough to take in what was on offer. */
const PAUSES: Record<Choice["type"], number> = {
  onward: 120,
  challenge: 240,
  buy: 120,
  blow: 50,
  throw: 90,
  flee: 90,
};

function View({ game, feed, children }: ViewProps<QuestState, QuestEvent>): VNode {
  return (
    <QuestView
      quest={game as Quest}
      feed={feed}
      footer={<div class={css.controlsOfReplay}>{children}</div>}
    />
  );
}

export const loadViewer = (): AnyViewer =>
  anyViewer<QuestState, QuestCommand, QuestEvent>({
    game: new Quest(),
    View,
    pauseBefore: (command) => (typeof command === "object" ? PAUSES[command.type] : 0),
  });
