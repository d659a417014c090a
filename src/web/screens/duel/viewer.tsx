import type { VNode } from "preact";
import { duel } from "../../../games/duel/rules.js";
import type { DuelEvent, DuelState } from "../../../games/duel/state.js";
import { Arena, Transcript, TURN_TICKS } from "../../stage/duel/arena.js";
import css from "../../stage/duel/duel.module.css";
import type { AnyViewer } from "../../stage/viewer.js";
import { anyViewer, type ViewProps } from "../../stage/viewer.js";
import { TrueOdds } from "./true-odds.js";

function View({ feed, children }: ViewProps<DuelState, DuelEvent>): VNode {
  return (
    <div class={`game ${css.duel}`}>
      <Arena feed={feed}>
        <TrueOdds feed={feed} />
      </Arena>
      {children}
      <Transcript feed={feed} />
    </div>
  );
}

export const loadViewer = (): AnyViewer => anyViewer({ game: duel, View, pauseBefore: () => TURN_TICKS });
