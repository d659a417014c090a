import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { problemText, say } from "../platform/words.js";
import { Dialog } from "../ui/dialog.js";
import type { SoloRun } from "./solo-run.js";

/** Opens a finished run's picture and challenge, whose code is fetched only then. */
export function ShareButton({ run }: { run: SoloRun }): VNode {
  const [dialog, setDialog] = useState<VNode>();
  const close = (): void => setDialog(undefined);
  const open = (): Promise<void> =>
    import("../campaign/share-dialog.js")
      .then(({ prepareSharing }) => prepareSharing(run, close))
      .catch((error) => <Dialog title={say("share.title")} message={problemText(error)} onClose={close} />)
      .then(setDialog);
  return (
    <>
      <button type="button" class="small quiet" aria-haspopup="dialog" onClick={open}>
        {say("share.open")}
      </button>
      {dialog}
    </>
  );
}
