import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../../kit/classes.js";
import { isIn, useListener } from "../../kit/events.js";
import { midRun } from "../../kit/notices.js";
import { say } from "../../kit/words.js";
import { isTouchScreen, settings } from "../../state/settings.js";
import { Stage } from "../stage.js";
import { Controls } from "./controls.js";
import type { RunDriver } from "./driver.js";
import { Hud, Messages } from "./hud.js";
import { Menu } from "./menu.js";
import css from "./runner.module.css";
import { type RunExtras, RunScene } from "./scene.js";

interface RunViewProps {
  readonly driver: RunDriver;
  readonly extras?: RunExtras;
  /** Says which run it is that is paused. */
  readonly title?: string;
  /** Shown over the scene before the start, above the controls. */
  readonly intro: ComponentChildren;
  /** Shown under the controls, before the start and in a pause. */
  readonly cardFooter?: ComponentChildren;
  /** Shown over the scene at the end. */
  readonly ending: ComponentChildren;
  /** More to show under the run's figures. */
  readonly figures?: ComponentChildren;
  readonly onExit: () => void;
  /** More for the menu's row. */
  readonly children?: ComponentChildren;
}

/** Space must jump, and not press again whichever button was clicked last. One that Tab reached keeps the focus. */
function useFocusForPlay(surface: RefObject<HTMLElement | null>, isLive: boolean): void {
  const takeFocus = (): void => surface.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (isLive) takeFocus();
  }, [isLive]);
  // Before the button acts, so that a dialog which it opens hands the focus back to the run.
  useListener("click", (event) => event.detail > 0 && !isIn(event, "dialog") && takeFocus(), true);
}

/** A run being played: the scene with its figures, the menu, and the messages. */
export function RunView(props: RunViewProps): VNode {
  const { driver, extras, title, intro, cardFooter, ending, figures, onExit, children } = props;
  const { feed, run, isLive } = driver;
  const phase = driver.phase.value;
  const surface = useRef<HTMLElement>(null);
  const scene = useMemo(() => new RunScene(run.runner, feed, extras), [run.runner, feed]);

  useLayoutEffect(() => (surface.current ? driver.attach(surface.current) : undefined), [driver]);
  useFocusForPlay(surface, isLive);
  useEffect(() => {
    midRun.value = isLive || phase === "paused";
    return () => {
      midRun.value = false;
    };
  }, [isLive, phase]);

  return (
    <section
      class={classes(
        `game run ${css.played}`,
        isLive ? css.live : driver.hasJustEnded.value && css.justEnded,
      )}
      ref={surface}
      tabIndex={-1}
      aria-label={say("run.region")}
    >
      <Stage scene={scene} label={say("run.scene")}>
        {(isLive || driver.hasJustEnded.value) && <div class={css.jumpPad} data-action="jump" />}
        <Hud runner={run.runner} feed={feed}>
          {figures}
        </Hud>
        {phase === "countdown" && <p class={css.countdown}>{driver.countdown}</p>}
        {isLive && isTouchScreen && !settings.value.autoRun && (
          <div class={css.pads} aria-hidden="true">
            <div data-action="run">{say("run.runPad")}</div>
            <div data-action="jump">{say("run.jumpPad")}</div>
          </div>
        )}
        {!isLive && (
          <div class="overlay" data-starts={phase === "over" ? undefined : true}>
            <div class="card">
              {phase === "ready" && intro}
              {phase === "paused" && <h2>{title ? say("run.pausedIn", { title }) : say("run.paused")}</h2>}
              {phase === "over" ? ending : <Controls />}
              {phase !== "over" && cardFooter}
              {phase === "ready" && <p class="unseen">{say("start.cuesHint")}</p>}
            </div>
          </div>
        )}
      </Stage>
      <Menu driver={driver} onExit={onExit}>
        {children}
      </Menu>
      <Messages feed={feed} />
    </section>
  );
}
