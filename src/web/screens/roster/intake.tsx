import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { STARTER_CSV } from "../../../roster/starter.js";
import { PasteDialog, pastedText } from "../../fighters/paste-dialog.js";
import { pastedFile } from "../../fighters/reader.js";
import { Button } from "../../kit/button.js";
import { download } from "../../kit/download.js";
import { useListener } from "../../kit/events.js";
import { FilePicker } from "../../kit/file-picker.js";
import { ImportDialog } from "./import-dialog.js";
import css from "./roster.module.css";

/** Takes files that are dropped, and files or text that are pasted, anywhere on the page. */
function useDropAndPaste(open: (files: File[]) => void): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain") ?? "";
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    // A spreadsheet copies a picture of its cells along with their text.
    const given = [...(data?.files ?? [])].filter(({ type }) => !(text && type.startsWith("image/")));
    const files = given.length === 0 && text.trim() && !isInField ? [pastedFile(text)] : given;
    if (files.length === 0) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) open(files);
  };
  useListener("dragover", (event) => event.preventDefault());
  useListener("drop", (event) => take(event, event.dataTransfer));
  useListener("paste", (event) => take(event, event.clipboardData));
}

/** Every way to bring fighters in. */
export function Intake({ onImported }: { onImported: () => void }): VNode {
  const [files, setFiles] = useState<readonly File[]>([]);
  const [isPasting, setIsPasting] = useState(false);

  useDropAndPaste(setFiles);
  return (
    <section class={`row ${css.intake}`} aria-label="Import">
      <p>
        <b>Drop your spreadsheet or bestiary here, as it is.</b>
        <small class="remark">
          CSV, TSV, xlsx, JSON or YAML, or 5e stat blocks as text. Nothing is uploaded.
        </small>
      </p>
      <div class="row">
        <FilePicker primary multiple label="Choose files" onPick={setFiles} />
        <Button onClick={() => setIsPasting(true)}>Paste</Button>
        <Button onClick={() => download("fighters.csv", STARTER_CSV, "text/csv")}>Starter file</Button>
      </div>

      {isPasting && (
        <PasteDialog
          title="Paste"
          label="A 5e stat block, cells from a spreadsheet with their headings, or CSV, JSON or YAML"
          onClose={() => setIsPasting(false)}
          actions={
            <Button
              primary
              disabled={pastedText.value.trim() === ""}
              onClick={() => setFiles([pastedFile(pastedText.value)])}
            >
              Read
            </Button>
          }
        />
      )}
      {files.length > 0 && (
        <ImportDialog
          files={files}
          onClose={() => setFiles([])}
          onImported={() => {
            setFiles([]);
            setIsPasting(false);
            if (isPasting) pastedText.value = "";
            onImported();
          }}
        />
      )}
    </section>
  );
}
