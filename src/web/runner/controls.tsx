import type { VNode } from "preact";
import { isTouchScreen, settings } from "../platform/settings.js";
import { filled } from "../ui/filled.js";
import { WORDS } from "./words.js";

/** `KeyJ` as "J", `ArrowUp` as "Arrow Up". */
export function keyName(code: string): string {
  return code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

/** How to play, with this player's own keys. */
export function Controls(): VNode {
  const { autoRun, runKey, jumpKey } = settings.value;
  if (isTouchScreen) return <p>{autoRun ? WORDS.touchAutoRun : WORDS.touchHoldRun}</p>;
  const withKey = (sentence: string, code: string): VNode => (
    <span>{filled(sentence, <kbd>{keyName(code)}</kbd>)}</span>
  );
  return (
    <p class="controls">
      {autoRun ? <span>{WORDS.autoRuns}</span> : withKey(WORDS.holdToRun, runKey || "KeyD")}
      {withKey(WORDS.keyJumps, jumpKey || "Space")}
      {withKey(WORDS.keyPauses, "KeyP")}
    </p>
  );
}
