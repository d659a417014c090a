import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DuelSetup } from "../../games/duel/state.js";
import { InputError } from "../../input/errors.js";
import { linkedSetup } from "../platform/linked-setup.js";
import { onFrame } from "../platform/loop.js";
import { loadFighters } from "../roster/store.js";
import type { ScreenProps } from "../shell/edition.js";
import { answer } from "../ui/announcer.js";
import { useKeptFocus } from "../ui/keep-focus.js";
import { Share } from "../watch/share.js";
import { Arena, Transcript } from "./arena.js";
import { type Corner, CornerForm, fighterOf } from "./corner-form.js";
import { DuelTable } from "./table.js";
import { TrueOdds } from "./true-odds.js";

type Corners = readonly [Corner, Corner];

const setupOf = ([first, second]: Corners): DuelSetup => ({
  first: fighterOf(first),
  second: fighterOf(second),
});

function DuelScreen({ table }: { table: DuelTable }): VNode {
  const [corners, setCorners] = useState<Corners>([
    { picked: table.opening.first },
    { picked: table.opening.second },
  ]);
  const screen = useRef<HTMLDivElement>(null);
  useKeptFocus(screen);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => onFrame("rules", (_, seconds) => table.wait(seconds)), [table]);

  const attempt = (action: () => void): void => {
    try {
      action();
      setProblem(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };
  const change = (changed: Corners): void => {
    setCorners(changed);
    attempt(() => table.present(setupOf(changed)));
  };
  const swap = (): void => {
    change([corners[1], corners[0]]);
    answer(`${fighterOf(corners[1]).name} now strikes first.`);
  };
  const session = table.session.value;
  const isOver = table.feed.state.value.winner !== undefined;
  return (
    <div class="game duel" ref={screen}>
      <h1 class="unseen">Duel</h1>
      <Arena feed={table.feed}>
        <TrueOdds feed={table.feed} />
      </Arena>
      <div class="row">
        <button
          type="button"
          class="primary lead"
          onClick={() => attempt(() => table.begin(setupOf(corners)))}
        >
          Fight {isOver && <span aria-hidden="true">again</span>}
        </button>
        <button type="button" disabled={!session || isOver} onClick={() => table.skipToEnd()}>
          Skip to end
        </button>
        <button type="button" onClick={swap}>
          Swap sides
        </button>
        {session && <Share recording={() => session.recording()} />}
      </div>
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
      <div class="ringside">
        <CornerForm
          label="Strikes first"
          corner={corners[0]}
          onChange={(corner) => change([corner, corners[1]])}
        />
        <CornerForm
          label="Strikes second"
          corner={corners[1]}
          onChange={(corner) => change([corners[0], corner])}
        />
        <Transcript feed={table.feed} />
      </div>
    </div>
  );
}

/** `#/duel`, with `?seed=` or `?setup=`. */
export async function loadDuelScreen({ params }: ScreenProps): Promise<ComponentType<ScreenProps>> {
  await loadFighters();
  const table = new DuelTable(params, await linkedSetup(params));
  return () => <DuelScreen table={table} />;
}
