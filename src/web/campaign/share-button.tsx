import type { VNode } from "preact";
import { say } from "../platform/words.js";
import type { SoloRun } from "../runner/solo-run.js";
import { useLazyDialog } from "../ui/lazy-dialog.js";

/** Opens a finished run's picture and challenge. */
export function ShareButton({ run, class: className }: { run: SoloRun; class: string }): VNode {
  const [dialog, open] = useLazyDialog(async (onClose) =>
    (await import("./share-dialog.js")).prepareSharing(run, onClose),
  );
  return (
    <>
      <button type="button" class={className} aria-haspopup="dialog" onClick={open}>
        {say("share.open")}
      </button>
      {dialog}
    </>
  );
}
