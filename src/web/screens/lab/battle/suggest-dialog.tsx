import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { briefChance } from "../../../../odds/report/format.js";
import { ratingText } from "../../../../odds/report/verdict.js";
import { enemiesText, monsterTypes, type Suggestion } from "../../../../odds/suggest.js";
import { type Entry, recordOf, withCount } from "../../../fighters/entries.js";
import { useJob } from "../../../jobs/use-job.js";
import { announceNow } from "../../../kit/announcer.js";
import { Button } from "../../../kit/button.js";
import { Dialog } from "../../../kit/dialog.js";
import { SelectField } from "../../../kit/field.js";
import css from "../lab.module.css";
import { labWorker } from "../lab-worker.js";
import type { Encounter } from "./encounter.js";

const TARGETS = ["99%", "95%", "90%", "80%", "70%", "50%"];

interface SuggestProps {
  readonly encounter: Encounter;
  /** The enemies that a suggestion would replace. It can be built around one of them. */
  readonly enemies: readonly Entry[];
  readonly onPick: (enemies: readonly Entry[]) => void;
  readonly onClose: () => void;
}

/** Offers encounters that give the party a wanted chance, as they are found. */
export function SuggestDialog({ encounter, enemies, onPick, onClose }: SuggestProps): VNode {
  const [target, setTarget] = useState("90%");
  const [type, setType] = useState("");
  const [place, setPlace] = useState(-1);
  const [seed, setSeed] = useState(0);
  const { party, first, surprised, spacing } = encounter;
  const lead = enemies[place];
  const options = { target, seed, type: type || undefined, with: lead && recordOf(lead) };
  const job = useJob(
    labWorker,
    "suggest",
    [{ party, first, surprised, spacing }, options],
    [target, type, place, seed],
  );
  const found = (job.isFresh && job.value) || [];
  const pick = (suggestion: Suggestion): void => {
    onPick(suggestion.enemies.map((entry) => withCount(entry, entry.count)));
    announceNow(`The enemies are now ${enemiesText(suggestion)}. Undo brings back those before.`);
    onClose();
  };
  const others = <Button onClick={() => setSeed(seed + 1)}>Find others</Button>;
  return (
    <Dialog title="Find me a fight" closeLabel="Close" actions={others} onClose={onClose}>
      <div class={`columns ${css.wishes}`}>
        <SelectField label="The party wins" value={target} options={TARGETS} onChange={setTarget} />
        <SelectField
          label="Type"
          value={type}
          options={[["", "Any"], ...monsterTypes()]}
          onChange={setType}
        />
        <SelectField
          label="Build around"
          value={place}
          options={[[-1, "Anything"], ...enemies.map(({ name }, each) => [each, name] as const)]}
          onChange={setPlace}
        />
      </div>
      <ul
        class={`stack ${css.savedList} ${css.suggestions}`}
        aria-label="Suggested fights"
        aria-busy={job.isBusy}
      >
        {found.map((each) => (
          <li key={enemiesText(each)} class="caption">
            <p>
              <b>{enemiesText(each)}</b>{" "}
              <small class="remark">{each.rating && ratingText(each.rating)}</small>
            </p>
            <b>{briefChance(each.win, each)}</b>
            <Button small aria-label={`Use ${enemiesText(each)}`} onClick={() => pick(each)}>
              Use
            </Button>
          </li>
        ))}
        {job.isBusy && <li class="muted">Playing fights…</li>}
        {job.error && <li class="problem">{job.error.message}</li>}
      </ul>
    </Dialog>
  );
}
