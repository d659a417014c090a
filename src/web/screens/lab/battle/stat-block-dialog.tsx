import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NamedFighter } from "../../../../combat/fighter/record.js";
import { findNamed } from "../../../../input/text.js";
import type { RosterReport } from "../../../../roster/types.js";
import { importRoster } from "../../../fighters/changes.js";
import { Losses } from "../../../fighters/losses.js";
import { PasteDialog, pastedText } from "../../../fighters/paste-dialog.js";
import { pastedFile, readerWorker } from "../../../fighters/reader.js";
import { ownRoster } from "../../../fighters/store.js";
import { summaryOf } from "../../../fighters/summary.js";
import { useJob } from "../../../jobs/use-job.js";
import { Button } from "../../../kit/button.js";
import { Check } from "../../../kit/field.js";
import { tellIfRefused } from "../../../kit/questions.js";
import css from "../lab.module.css";

const NO_BLOCK =
  "No stat block was found. Paste all of it: the name, the lines for armor class and hit points, and the actions.";

function problemIn({ fighters, problems: [problem], files }: RosterReport): string | undefined {
  if (problem && (files[0]?.format === "text" || problem.row !== undefined))
    return `${problem.message} ${problem.cure}`;
  return fighters.length > 0 ? undefined : NO_BLOCK;
}

interface PasteProps {
  readonly onAdd: (pasted: readonly NamedFighter[]) => void;
  readonly onClose: () => void;
}

/** Reads stat blocks as they are pasted, and shows what became of them before they are added. */
export function StatBlockDialog({ onAdd, onClose }: PasteProps): VNode {
  const text = pastedText.value;
  const [wish, setWish] = useState<boolean>();

  const reading = useJob(readerWorker, "read", text.trim() ? [[pastedFile(text)], {}] : undefined, [text]);
  const pasted = reading.value?.fighters ?? [];
  const problem = reading.error?.message ?? (reading.value && problemIn(reading.value));
  const taken = pasted.filter(({ name }) => findNamed(ownRoster.value, name)).map(({ name }) => name);
  const isKept = wish ?? taken.length === 0;
  const add = (): void => {
    if (isKept) importRoster({ fighters: pasted }, "add");
    pastedText.value = "";
    onAdd(pasted);
    onClose();
  };
  const addButton = (
    <Button
      primary
      disabled={pasted.length === 0 || reading.isBusy}
      onClick={() => tellIfRefused("Nothing was added", add)}
    >
      Add to the battle
    </Button>
  );
  return (
    <PasteDialog
      title="Paste a stat block"
      label="A 5e monster, from its name to its last action"
      actions={addButton}
      onClose={onClose}
    >
      <div class={`stack ${css.pasted}`} aria-live="polite">
        {problem && <p class="problem">{problem}</p>}
        {pasted.map((fighter) => (
          <p key={fighter.name}>
            <b>{fighter.name}</b> <span class="muted">{summaryOf(fighter)}</span>
          </p>
        ))}
        <Losses fighters={pasted} />
        <small class="muted">{[...new Set(pasted.map(({ importNote }) => importNote))].join(" ")}</small>
      </div>
      <Check checked={isKept} onChange={setWish}>
        {taken.length > 0
          ? `Replace the ${taken.join(" and the ")} on my roster too`
          : `Keep ${pasted.length > 1 ? "them" : "it"} on my roster too`}
      </Check>
    </PasteDialog>
  );
}
