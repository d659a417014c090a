import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../kit/button.js";
import { Icon } from "../../kit/icon.js";
import { useLazyDialog } from "../../kit/lazy-dialog.js";
import { say } from "../../kit/words.js";
import type { RunDriver } from "./driver.js";
import css from "./runner.module.css";

const CORNERS =
  "M48 200V48h152v56h-96v96ZM312 48h152v152h-56v-96h-96ZM464 312v152H312v-56h96v-96ZM200 464H48V312h56v96h96Z";

function leaveFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
}

/** An iPhone has no full screen, and neither has a frame that was not allowed it. */
function FullScreen(): VNode | null {
  // No other screen has the button to leave it by.
  useEffect(() => leaveFullScreen, []);
  if (!document.fullscreenEnabled) return null;
  const toggle = (): void => {
    if (document.fullscreenElement) leaveFullScreen();
    else document.documentElement.requestFullscreen().catch(() => undefined);
  };
  return (
    <Button aria-label={say("menu.fullScreen")} title={say("menu.fullScreen")} onClick={toggle}>
      <Icon path={CORNERS} />
    </Button>
  );
}

interface MenuProps {
  readonly driver: RunDriver;
  readonly onExit: () => void;
  readonly children?: ComponentChildren;
}

/** The buttons under a run's scene. Each keeps its place in every phase. */
export function Menu({ driver, onExit, children }: MenuProps): VNode {
  const phase = driver.phase.value;
  const [options, showOptions] = useLazyDialog(async (onClose) => {
    const { Options } = await import("./options.js");
    return <Options onClose={onClose} />;
  });
  const openOptions = (): void => {
    driver.pause();
    showOptions();
  };
  return (
    <div class="row menu">
      <div class={css.buttons}>
        <Button
          primary={phase === "ready"}
          data-lead={phase === "ready" || undefined}
          disabled={phase !== "ready" && !(phase === "over" && driver.onAgain)}
          onClick={() => (phase === "over" ? driver.onAgain?.() : driver.proceed())}
        >
          {say("menu.start")}
        </Button>
        <Button
          class={css.pause}
          primary={phase === "paused"}
          disabled={phase === "ready" || phase === "over"}
          onClick={() => (phase === "paused" ? driver.proceed() : driver.pause())}
        >
          {phase === "paused" ? say("menu.resume") : say("menu.pause")}
        </Button>
        <Button onClick={onExit}>{say("menu.exit")}</Button>
        <Button onClick={openOptions}>{say("menu.options")}</Button>
        <FullScreen />
      </div>
      {children}
      {options}
    </div>
  );
}
