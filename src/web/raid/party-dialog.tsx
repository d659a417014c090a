import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NamedFighter } from "../../combat/fighter.js";
import { classicRaid } from "../../games/raid/content.js";
import type { RaidSetup, RaidState } from "../../games/raid/state.js";
import { LARGEST_PARTY, unitsOf } from "../../games/raid/units-of.js";
import { FighterSelect } from "../roster/fighter-select.js";
import { allFighters } from "../roster/store.js";
import { summaryOf } from "../roster/summary.js";
import { Dialog } from "../ui/dialog.js";

interface PartyDialogProps {
  readonly state: RaidState;
  readonly onStart: (setup: RaidSetup) => void;
  readonly onClose: () => void;
}

/** The roster's own record for a unit that came from it, since a classic one brings its gear by that. */
function rosterRecord(fighter: NamedFighter): NamedFighter {
  const namesake = allFighters.value.find(({ name }) => name === fighter.name);
  return namesake && JSON.stringify(namesake) === JSON.stringify(fighter) ? namesake : fighter;
}

/** Chooses a party and a boss from the roster. */
export function PartyDialog({ state, onStart, onClose }: PartyDialogProps): VNode {
  const [party, setParty] = useState(() => state.party.map(({ loadout }) => rosterRecord(loadout.fighter)));
  const [boss, setBoss] = useState(() => rosterRecord(state.boss.loadout.fighter));
  const actions = (
    <>
      <button type="button" onClick={() => onStart(classicRaid)}>
        Classic raid
      </button>
      <button
        type="button"
        class="primary"
        disabled={party.length === 0}
        onClick={() => onStart(unitsOf(party, boss))}
      >
        Start this raid
      </button>
    </>
  );
  return (
    <Dialog title="Party and boss" onClose={onClose} closeLabel="Cancel" actions={actions}>
      <ol class="stack party-choice" aria-label="Party">
        {party.map((member, index) => (
          <li key={index}>
            <span>
              <b>{member.name}</b> {index === 0 && "(leads)"} <small class="muted">{summaryOf(member)}</small>
            </span>
            <button
              type="button"
              class="small"
              aria-label={`Remove ${member.name}`}
              onClick={() => setParty(party.toSpliced(index, 1))}
            >
              Remove
            </button>
          </li>
        ))}
      </ol>
      {party.length < LARGEST_PARTY && <MemberAdder onAdd={(fighter) => setParty([...party, fighter])} />}
      <FighterSelect label="Boss" chosen={boss} onChoose={(fighter) => fighter && setBoss(fighter)} />
      <p class="muted">{summaryOf(boss)}</p>
    </Dialog>
  );
}

/** A menu and a button, because a keyboard changes a menu at every arrow press. */
function MemberAdder({ onAdd }: { onAdd: (fighter: NamedFighter) => void }): VNode {
  const [fighter, setFighter] = useState(allFighters.value[0]);
  return (
    <div class="adder">
      <FighterSelect label="Another member" chosen={fighter} onChoose={setFighter} />
      <button type="button" onClick={() => fighter && onAdd(fighter)}>
        Add
      </button>
    </div>
  );
}
