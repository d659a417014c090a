import type { ComponentChildren, VNode } from "preact";
import { ShareButton } from "../campaign/share-button.js";
import { say } from "../platform/words.js";
import { Dialog } from "../ui/dialog.js";
import { Share } from "../watch/share.js";
import type { SoloRun } from "./solo-run.js";

interface MoreDialogProps {
  readonly run: SoloRun;
  readonly onClose: () => void;
  /** The other runs that a player can turn to. */
  readonly children?: ComponentChildren;
}

/** A run's recording, and any other runs. */
export function MoreDialog({ run, onClose, children }: MoreDialogProps): VNode {
  return (
    <Dialog title={say("result.more")} onClose={onClose}>
      <h3>{say("result.thisRun")}</h3>
      {run.isOver && !run.request.campaign && <ShareButton run={run} class="primary" />}
      <Share recording={() => run.session.recording()} />
      {children && <h3>{say("result.otherRuns")}</h3>}
      {children}
    </Dialog>
  );
}
