import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../input/errors.js";
import { counted } from "../../../input/text.js";
import type { Brand, Remark } from "../../../site/brand/brand.js";
import { embedSnippet, publishingSteps, STEPS_FILE } from "../../../site/embed.js";
import { searchKey } from "../../fighters/search.js";
import { Button } from "../../kit/button.js";
import { CopyButton } from "../../kit/copy-button.js";
import { Dialog } from "../../kit/dialog.js";
import { download } from "../../kit/download.js";
import { tell } from "../../kit/questions.js";
import { idOf } from "./fields.js";
import { makeZip } from "./make-site.js";
import { review } from "./review.js";
import css from "./studio.module.css";

type Outcome =
  | { readonly kind: "busy" | "unfinished" }
  | { readonly kind: "done"; readonly brand: Brand; readonly size: number };

/** The control that a remark is about. A remark on one line of a box leads to the whole box. */
function controlOf({ path }: Remark): HTMLElement | null {
  return document.getElementById(idOf(path)) ?? document.getElementById(idOf(path.slice(0, -1)));
}

/** "Outfit 2, Name", as the form says it. */
function placeOf(remark: Remark): string {
  const control = controlOf(remark);
  const item = control?.closest(`.${css.item}`)?.querySelector("legend");
  const label = control?.closest(".field")?.querySelector("label");
  return [item?.textContent, label?.textContent ?? remark.path.at(-1)].filter(Boolean).join(", ");
}

function Remarks({ remarks, onPick }: { remarks: readonly Remark[]; onPick: () => void }): VNode {
  const pick = (remark: Remark): void => {
    onPick();
    // The dialog hands the focus back as it closes.
    setTimeout(() => controlOf(remark)?.focus());
  };
  return (
    <ul class="stack">
      {remarks.map((remark) => (
        <li key={remark.text}>
          <Button small onClick={() => pick(remark)}>
            {placeOf(remark)}
          </Button>{" "}
          {remark.hint}
        </li>
      ))}
    </ul>
  );
}

function Steps({ brand }: { brand: Brand }): VNode {
  const snippet = embedSnippet(brand);
  return (
    <>
      <ol class="stack bullets">
        {publishingSteps(brand).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <textarea readOnly rows={4} aria-label="Snippet" value={snippet} />
      <CopyButton text={snippet} label="Copy the snippet" done="Copied" />
      <p class="muted">The zip has these steps too, in {STEPS_FILE}.</p>
    </>
  );
}

function fileNameOf({ title }: Brand): string {
  return `${
    searchKey(title)
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "campaign"
  }.zip`;
}

/** The button that downloads the site, and what it then has to say. */
export function Publish(): VNode {
  const [outcome, setOutcome] = useState<Outcome>();
  const { brand, shown, problems, advice } = review.value;
  const close = (): void => setOutcome(undefined);
  const publish = async (): Promise<void> => {
    if (outcome) return;
    if (!brand) return setOutcome({ kind: "unfinished" });
    setOutcome({ kind: "busy" });
    try {
      const zip = await makeZip(brand, shown);
      download(fileNameOf(brand), zip as Uint8Array<ArrayBuffer>, "application/zip");
      setOutcome({ kind: "done", brand, size: zip.length });
    } catch (error) {
      close();
      tell("No zip was made", messageOf(error));
    }
  };
  return (
    <>
      <Button primary class={css.publish} aria-busy={outcome?.kind === "busy"} onClick={publish}>
        {outcome?.kind === "busy" ? "Making the zip…" : "Download the zip"}
      </Button>
      {outcome?.kind === "unfinished" && (
        <Dialog
          title={`${counted(problems.length, "thing")} to mend first`}
          onClose={close}
          closeLabel="Close"
        >
          <Remarks remarks={problems} onPick={close} />
        </Dialog>
      )}

      {outcome?.kind === "done" && (
        <Dialog title={`Your game is ready: ${Math.ceil(outcome.size / 1000)} kB`} onClose={close}>
          <Steps brand={outcome.brand} />
          {advice.length > 0 && (
            <>
              <h3>Worth a second look</h3>
              <Remarks remarks={advice} onPick={close} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
