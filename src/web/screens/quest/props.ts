import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Quest } from "../../../quest/rules.js";
import type { QuestEvent, QuestStage, QuestState } from "../../../quest/state.js";
import { Feed } from "../../state/feed.js";
import type { Chances } from "./chances.js";
import type { QuestStore } from "./store.js";

/** What every part of the Quest's screen is given. */
export interface QuestProps {
  readonly quest: Quest;
  readonly feed: Feed<QuestState, QuestEvent>;
  readonly chances: Chances;
  /** Takes the player's choices. A replay has none. */
  readonly store?: QuestStore;
  /** The screen's own controls, to be put in the stage's row of buttons. */
  readonly children?: ComponentChildren;
}

/** What the view of one kind of stage is given. */
export interface QuestStageProps<Type extends QuestStage["type"]> extends QuestProps {
  readonly state: QuestState;
  readonly stage: Extract<QuestStage, { type: Type }>;
}

/** The feed of one of the three games, kept up with the Quest's for as long as the Quest is in that game. */
export function useInnerFeed<State, Event>(
  outer: Feed<QuestState, QuestEvent>,
  first: State,
  stateIn: (stage: QuestStage) => State | false,
  eventsIn: (event: QuestEvent) => readonly Event[],
): Feed<State, Event> {
  const inner = useMemo(() => new Feed<State, Event>(first), [outer]);
  useLayoutEffect(() => {
    const stops = [
      outer.state.subscribe(({ stage }) => {
        inner.state.value = stateIn(stage) || inner.state.peek();
        inner.fraction = outer.fraction;
      }),
      outer.listen((events) =>
        inner[events ? "show" : "skip"](inner.state.peek(), events?.flatMap(eventsIn) ?? []),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [inner]);
  return inner;
}

/** Whether each choice shows its chance beforehand. In a replay it always does. */
export const showsChances = ({ store }: QuestProps): boolean => store?.showsChances ?? true;
