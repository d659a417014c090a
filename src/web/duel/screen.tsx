import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../core/errors.js";
import type { DuelSetup } from "../../games/duel/rules.js";
import { linkedSetup } from "../platform/linked-setup.js";
import { onFrame } from "../platform/loop.js";
import { loadFighters } from "../roster/store.js";
import type { ScreenProps } from "../shell/edition.js";
import { answer } from "../ui/announcer.js";
import { useKeptFocus } from "../ui/keep-focus.js";
import { Share } from "../watch/share.js";
import { Arena, Transcript } from "./arena.js";
import { Bout } from "./bout.js";
import { type Corner, CornerForm, fighterOf } from "./corner-form.js";
import { TrueOdds } from "./true-odds.js";

type Corners = readonly [Corner, Corner];

const setupOf = ([first, second]: Corners): DuelSetup => ({
  first: fighterOf(first),
  second: fighterOf(second),
});

function DuelScreen({ bout }: { bout: Bout }): VNode {
  const [corners, setCorners] = useState<Corners>([
    { picked: bout.opening.first },
    { picked: bout.opening.second },
  ]);
  const screen = useRef<HTMLDivElement>(null);
  useKeptFocus(screen);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => onFrame("rules", (_, seconds) => bout.wait(seconds)), [bout]);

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
    attempt(() => bout.present(setupOf(changed)));
  };
  const swap = (): void => {
    change([corners[1], corners[0]]);
    answer(`${fighterOf(corners[1]).name} now strikes first.`);
  };
  const session = bout.session.value;
  const isOver = bout.feed.state.value.winner !== undefined;
  return (
    <div class="game duel" ref={screen}>
      <h1 class="unseen">Duel</h1>
      <Arena feed={bout.feed}>
        <TrueOdds feed={bout.feed} />
      </Arena>
      <div class="row">
        <button
          type="button"
          class="primary lead"
          onClick={() => attempt(() => bout.begin(setupOf(corners)))}
        >
          Fight {isOver && <span aria-hidden="true">again</span>}
        </button>
        <button type="button" disabled={!session || isOver} onClick={() => bout.skipToEnd()}>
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
        <Transcript feed={bout.feed} />
      </div>
    </div>
  );
}

/** `#/duel`, with `?seed=` or `?setup=`. */
export async function loadDuelScreen({ params }: ScreenProps): Promise<ComponentType<ScreenProps>> {
  await loadFighters();
  const bout = new Bout(params, await linkedSetup(params));
  return () => <DuelScreen bout={bout} />;
}
