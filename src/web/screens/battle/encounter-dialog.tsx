import type { VNode } from "preact";
import { type Encounter, stockEncounters } from "../../../games/battle/encounters.js";
import { LinkButton } from "../../kit/button.js";
import { Dialog } from "../../kit/dialog.js";
import { encounterPicture } from "../../stage/battle/picture.js";
import { Door } from "../../stage/door.js";
import { Days } from "../../stage/review/review.js";
import css from "./battle.module.css";
import { progress } from "./progress.js";

/** The stock battles. Each keeps its own game, so opening another loses nothing. */
export function EncounterDialog({
  open,
  onClose,
}: {
  open: Encounter | undefined;
  onClose: () => void;
}): VNode {
  const build = <LinkButton href="#/lab/battle">Build your own</LinkButton>;
  return (
    <Dialog title="Battles, from easy to hard" closeLabel="Close" actions={build} onClose={onClose}>
      <div class="row">
        <LinkButton primary href="#/battle/daily" onClick={onClose}>
          Today's battle
        </LinkButton>
        <Days game="battle" />
      </div>
      <ol class={`columns ${css.encounters}`}>
        {stockEncounters.map((encounter, index) => (
          <li key={encounter.id}>
            <Door
              href={`#/battle/${encounter.id}`}
              title={`${index + 1}. ${encounter.title}`}
              text={encounter.hint}
              picture={() => encounterPicture(encounter)}
              aria-current={encounter === open || undefined}
              onClick={onClose}
            >
              {progress.current.value.won.includes(encounter.id) && <span class="tag">Won</span>}
            </Door>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
