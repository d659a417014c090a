import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { entryText } from "../../../fighters/entries.js";
import { announceNow } from "../../../kit/announcer.js";
import { Button } from "../../../kit/button.js";
import { Dialog } from "../../../kit/dialog.js";
import { TextField } from "../../../kit/field.js";
import { confirm } from "../../../kit/questions.js";
import css from "../lab.module.css";
import { type Encounter, type EncounterProps, listsOf, setupOf } from "./encounter.js";
import { FileOpener } from "./file.js";
import { deleteEncounter, encounters, haveOneName, saveEncounter } from "./saved-encounters.js";

const LONGEST_TITLE = 80;

/** Its enemies in words: "Moss Troll, Goblin x6, then Ogre King". */
function enemiesText(encounter: Encounter): string {
  const battles = listsOf(encounter).slice(1);
  return battles.flatMap((entries) => entries.map(entryText).join(", ") || []).join(", then ");
}

const isParty = (saved: Encounter): boolean => enemiesText(saved) === "";
const summaryOf = (saved: Encounter): string => enemiesText(saved) || saved.party.map(entryText).join(", ");
const contentOf = (saved: Encounter): string => JSON.stringify(setupOf(saved) ?? saved.party);

export function SavedDialog({
  encounter,
  onChange,
  onClose,
}: EncounterProps & { onClose: () => void }): VNode {
  const [typed, setTyped] = useState(encounter.title ?? enemiesText(encounter).slice(0, LONGEST_TITLE));

  const box = useId();
  const all = encounters.current.value;
  const title = typed.trim();

  const submit = async (event: Event, kept = encounter): Promise<void> => {
    event.preventDefault();
    if (title === "") return document.getElementById(box)?.focus();
    const named = { ...kept, title };
    const namesake = encounters.read().find((each) => haveOneName(each, named));
    const isOther = namesake && contentOf(namesake) !== contentOf(kept);
    const message = isOther && `You have saved "${namesake.title}" already: ${summaryOf(namesake)}.`;
    if (message && !(await confirm({ title: "Replace it?", message, yes: "Replace", no: "Cancel" }))) return;
    saveEncounter(named);
    if (kept === encounter) onChange(named);
    announceNow(`Saved ${title}.`);
    onClose();
  };
  const askToDelete = async (doomed: Encounter): Promise<void> => {
    const message = `"${doomed.title}" will be gone for good.`;
    if (!(await confirm({ title: "Delete it?", message, yes: "Delete", no: "Cancel" }))) return;
    deleteEncounter(doomed);
    setTimeout(() => document.getElementById(box)?.focus());
  };
  const open = (chosen: Encounter, opened = chosen): void => {
    onChange(opened);
    announceNow(`Opened ${chosen.title}. Undo brings back the encounter before it.`);
    onClose();
  };
  return (
    <Dialog title="Your encounters" closeLabel="Close" onClose={onClose}>
      <form class={`row ${css.saveAs}`} onSubmit={submit}>
        <TextField
          id={box}
          label="Name for this encounter or party"
          maxLength={LONGEST_TITLE}
          value={typed}
          onInput={setTyped}
        />
        <Button type="submit" primary inactive={title === ""}>
          Save
        </Button>
        <Button
          inactive={title === ""}
          onClick={(event) => submit(event, { party: encounter.party, enemies: [] })}
        >
          Save the party alone
        </Button>
      </form>
      {all.length === 0 && (
        <p class="muted">Encounters and parties that you save are listed here. They stay in this browser.</p>
      )}
      <ul class={`stack ${css.savedList}`} aria-label="Saved encounters" hidden={all.length === 0}>
        {all.map((each) => (
          <li key={each.title} class="caption">
            <p class="clipped">
              <b>{each.title}</b> <small class="remark clipped">{summaryOf(each)}</small>
            </p>
            {!isParty(each) && JSON.stringify(each.party) !== JSON.stringify(encounter.party) && (
              <Button
                small
                aria-label={`Open ${each.title} with this party`}
                onClick={() => open(each, { ...each, party: encounter.party })}
              >
                With this party
              </Button>
            )}
            <Button
              small
              aria-label={`Open ${each.title}`}
              onClick={() => open(each, isParty(each) ? { ...encounter, party: each.party } : each)}
            >
              Open
            </Button>
            <Button small quiet aria-label={`Delete ${each.title}`} onClick={() => askToDelete(each)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
      <FileOpener onOpen={open} />
    </Dialog>
  );
}
