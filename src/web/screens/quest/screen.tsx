import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Quest } from "../../../quest/rules.js";
import type { ScreenProps } from "../../kit/router.js";
import { Menu } from "./menu.js";
import { QuestStore } from "./store.js";
import { QuestView } from "./view.js";

function QuestScreen({ store, params }: { store: QuestStore; params: URLSearchParams }): VNode {
  const restarts = store.switches.value;

  const choices = store.choices.value;
  const { stage, chapter } = store.session.state;
  useEffect(() => {
    if (choices + restarts > 0) scrollTo(0, 0);
  }, [stage.type, chapter, restarts]);

  return (
    <div data-keeps-focus>
      <QuestView key={restarts} quest={store.quest} feed={store.feed} store={store}>
        <Menu store={store} params={params} />
      </QuestView>
    </div>
  );
}

/** `#/quest`, with `?seed=` or `?daily`. */
export function openScreen({ params }: ScreenProps): VNode {
  return <QuestScreen store={new QuestStore(new Quest(), params)} params={params} />;
}
