import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Runner } from "../../games/runner/rules.js";
import type { RunEvent, RunState } from "../../games/runner/state.js";
import { Stage } from "../scene/stage.js";
import { type AnyViewer, anyViewer, type ViewProps } from "../watch/viewer.js";
import { Hud, Messages, messagesOf } from "./hud.js";
import { loadRunner } from "./load.js";
import { RunScene } from "./scene.js";

function View({ game, feed, children }: ViewProps<RunState, RunEvent>): VNode {
  const scene = useMemo(() => new RunScene(game as Runner, feed), [game, feed]);
  return (
    <div class="game run">
      <Stage scene={scene} label="A recorded run">
        <Hud runner={game as Runner} feed={feed} />
      </Stage>
      {children}
      <Messages feed={feed} />
    </div>
  );
}

export async function loadViewer(): Promise<AnyViewer> {
  return anyViewer({
    game: await loadRunner(),
    View,
    pauseBefore: () => 0,
    lines: messagesOf,
    invitation: (code) => ({ label: "Race this run", hash: `#/runner?race=${code}` }),
  });
}
