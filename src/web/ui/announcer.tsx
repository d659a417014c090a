import { signal } from "@preact/signals";
import type { VNode } from "preact";

const QUIET_MS = 2000;

const spoken = signal("");
let waiting: string | undefined;
let isQuiet = false;

/** Has a screen reader say something. It speaks at most once in two seconds, and then says only the newest. */
export function announce(text: string): void {
  waiting = text;
  if (isQuiet) return;
  // The same words twice would be no change, and so not be read.
  spoken.value = text === spoken.peek() ? `${text}\u00a0` : text;
  [waiting, isQuiet] = [undefined, true];
  setTimeout(() => {
    isQuiet = false;
    if (waiting !== undefined) announce(waiting);
  }, QUIET_MS);
}

/** The one live region that games speak through. */
export function Announcer(): VNode {
  return (
    <div class="unseen" role="status" aria-atomic="true">
      {spoken}
    </div>
  );
}
