import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { midRun } from "../platform/notices.js";
import { isTouchScreen, settings } from "../platform/settings.js";
import { Stage } from "../scene/stage.js";
import type { RunDriver } from "./driver.js";
import { Hud, Messages } from "./hud.js";
import { keyName, Options } from "./options.js";
import { type RunExtras, RunScene } from "./scene.js";

interface RunViewProps {
  readonly driver: RunDriver;
  readonly extras?: RunExtras;
  /** Says which run it is that is paused. */
  readonly title?: string;
  /** Shown over the scene before the start, above the controls. */
  readonly intro: ComponentChildren;
  /** Shown over the scene at the end. */
  readonly ending: ComponentChildren;
  readonly onExit: () => void;
  /** More for the menu's row. */
  readonly children?: ComponentChildren;
}

function Controls(): VNode {
  const { autoRun, runKey, jumpKey } = settings.value;
  if (isTouchScreen)
    return (
      <p>{autoRun ? "You run by yourself." : "Hold Run to move."} Tap here to go, and anywhere to jump.</p>
    );
  return (
    <p class="controls">
      <span>
        {autoRun ? (
          "You run by yourself"
        ) : (
          <>
            Hold <kbd>{keyName(runKey || "KeyD")}</kbd> to run
          </>
        )}
      </span>
      <span>
        <kbd>{keyName(jumpKey || "Space")}</kbd> jumps
      </span>
      <span>
        <kbd>P</kbd> pauses
      </span>
    </p>
  );
}

/** A run being played: the scene with its figures, the menu, and the messages. */
export function RunView({ driver, extras, title, intro, ending, onExit, children }: RunViewProps): VNode {
  const { feed, run, isLive } = driver;
  const phase = driver.phase.value;
  const surface = useRef<HTMLElement>(null);
  const scene = useMemo(() => new RunScene(run.runner, feed, extras), [run.runner, feed]);
  const [showsOptions, setShowsOptions] = useState(false);

  useLayoutEffect(() => (surface.current ? driver.attach(surface.current) : undefined), [driver]);
  useLayoutEffect(() => {
    // Space must jump, and not press again whichever button was clicked last.
    const takeFocus = (): void => surface.current?.focus({ preventScroll: true });
    const afterClick = (event: MouseEvent): void => void (event.detail > 0 && takeFocus());
    if (!isLive) return undefined;
    takeFocus();
    addEventListener("click", afterClick);
    return () => removeEventListener("click", afterClick);
  }, [isLive, driver]);
  useEffect(() => {
    midRun.value = isLive || phase === "paused";
    return () => {
      midRun.value = false;
    };
  }, [isLive, phase]);

  const openOptions = (): void => {
    driver.pause();
    setShowsOptions(true);
  };
  return (
    <section
      class={`game run ${isLive ? "live" : driver.hasJustEnded.value ? "just-ended" : ""}`}
      ref={surface}
      tabIndex={-1}
      aria-label="The run"
    >
      <Stage scene={scene} label="A martial artist runs to the right, toward fences to jump">
        {isLive && <div class="jump-pad" data-action="jump" />}
        <Hud runner={run.runner} feed={feed} />
        {phase === "countdown" && <p class="countdown">{driver.countdown}</p>}
        {!isLive && (
          <div class="overlay" data-starts={phase === "over" ? undefined : true}>
            <div class="card">
              {phase === "ready" && intro}
              {phase === "paused" && <h2>{title ? `Paused: ${title}` : "Paused"}</h2>}
              {phase === "over" ? ending : <Controls />}
              {phase === "ready" && (
                <p class="unseen">Options has audio cues, which tell you when to jump.</p>
              )}
            </div>
          </div>
        )}
      </Stage>
      <div class="row menu">
        <button
          type="button"
          class="primary"
          disabled={phase !== "ready" && !(phase === "over" && driver.onAgain)}
          onClick={() => (phase === "over" ? driver.onAgain?.() : driver.proceed())}
        >
          Start
        </button>
        <button
          type="button"
          class={phase === "paused" ? "primary" : undefined}
          disabled={phase === "ready" || phase === "over"}
          onClick={() => (phase === "paused" ? driver.proceed() : driver.pause())}
        >
          {phase === "paused" ? "Resume" : "Pause"}
        </button>
        <button type="button" onClick={onExit}>
          Exit
        </button>
        <button type="button" onClick={openOptions}>
          Options
        </button>
        {children}
      </div>
      {isTouchScreen && !settings.value.autoRun && (
        <div class="pads" aria-hidden="true">
          <div data-action="run">Run</div>
          <div data-action="jump">Jump</div>
        </div>
      )}
      <Messages feed={feed} />
      {showsOptions && <Options onClose={() => setShowsOptions(false)} />}
    </section>
  );
}
