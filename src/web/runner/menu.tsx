import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../ui/icon.js";
import type { RunDriver } from "./driver.js";
import { Options } from "./options.js";
import { WORDS } from "./words.js";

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
    <button
      type="button"
      class="full-screen"
      aria-label={WORDS.fullScreen}
      title={WORDS.fullScreen}
      onClick={toggle}
    >
      <Icon path={CORNERS} />
    </button>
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
  const [showsOptions, setShowsOptions] = useState(false);
  const openOptions = (): void => {
    driver.pause();
    setShowsOptions(true);
  };
  return (
    <div class="row menu">
      <div class="buttons">
        <button
          type="button"
          class={phase === "ready" ? "primary" : undefined}
          disabled={phase !== "ready" && !(phase === "over" && driver.onAgain)}
          onClick={() => (phase === "over" ? driver.onAgain?.() : driver.proceed())}
        >
          {WORDS.start}
        </button>
        <button
          type="button"
          class={phase === "paused" ? "pause primary" : "pause"}
          disabled={phase === "ready" || phase === "over"}
          onClick={() => (phase === "paused" ? driver.proceed() : driver.pause())}
        >
          {phase === "paused" ? WORDS.resume : WORDS.pause}
        </button>
        <button type="button" onClick={onExit}>
          {WORDS.exit}
        </button>
        <button type="button" onClick={openOptions}>
          {WORDS.options}
        </button>
        <FullScreen />
      </div>
      {children}
      {showsOptions && <Options onClose={() => setShowsOptions(false)} />}
    </div>
  );
}
