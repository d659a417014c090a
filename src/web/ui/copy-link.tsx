import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../input/errors.js";
import { addressOf } from "../shell/router.js";
import { Dialog } from "./dialog.js";

const LOCAL = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

type CopyResult = { readonly link: string; readonly copied: boolean } | { readonly problem: string };

async function copy(hash: () => Promise<string> | string): Promise<CopyResult> {
  try {
    const link = addressOf(await hash());
    const write = async (): Promise<void> => navigator.clipboard.writeText(link);
    return {
      link,
      copied: await write().then(
        () => true,
        () => false,
      ),
    };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** The "Copy link" button. `hash` gives the link's fragment, such as `#/watch/…`. */
export function CopyLink({
  hash,
  disabled,
}: {
  hash: () => Promise<string> | string;
  disabled?: boolean;
}): VNode {
  const [outcome, setOutcome] = useState<CopyResult>();
  const close = (): void => setOutcome(undefined);
  return (
    <>
      <button
        type="button"
        class="small"
        disabled={disabled}
        onClick={async () => setOutcome(await copy(hash))}
      >
        Copy link
      </button>
      {outcome && "problem" in outcome && (
        <Dialog title="No link" message={outcome.problem} onClose={close} />
      )}
      {outcome && "link" in outcome && (
        <Dialog title={outcome.copied ? "Link copied" : "Copy this link"} onClose={close}>
          <label class="field">
            Link
            <input readOnly value={outcome.link} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <p class="muted">
            {LOCAL.test(location.hostname)
              ? "This is a link to localhost, so it works only on this computer. To share it more widely, publish the site."
              : "Everything is inside the link itself: nothing was uploaded."}
          </p>
        </Dialog>
      )}
    </>
  );
}
