import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NamedFighter } from "../../../combat/fighter/fields.js";
import { classicRaid } from "../../../games/raid/content.js";
import type { RaidSetup } from "../../../games/raid/state.js";
import { LARGEST_PARTY } from "../../../games/raid/units-of.js";
import { at } from "../../../input/checks.js";
import { FighterField } from "../../fighters/search-box.js";
import { summaryOf } from "../../fighters/summary.js";
import { Button } from "../../kit/button.js";
import { Dialog } from "../../kit/dialog.js";
import css from "../../stage/raid/raid.module.css";
import { leaderPlace, type PartyChoice, setupOf, unitOf, withMember } from "./party-choice.js";

interface PartyDialogProps {
  readonly choice: PartyChoice;
  readonly onChange: (choice: PartyChoice) => void;
  readonly onStart: (setup: RaidSetup) => void;
  readonly onClose: () => void;
}

/** Chooses a party, its leader and a boss from the roster. */
export function PartyDialog({ choice, onChange, onStart, onClose }: PartyDialogProps): VNode {
  const { members, boss } = choice;
  const chosen = setupOf(choice);
  const group = useId();
  const list = useRef<HTMLOListElement>(null);
  const [added, setAdded] = useState(0);
  useLayoutEffect(() => {
    if (added > 0) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [added]);
  const add = (fighter: NamedFighter): void => {
    if (members.length >= LARGEST_PARTY) return;
    onChange(withMember(choice, fighter));
    setAdded(added + 1);
  };
  const actions = (
    <>
      <Button onClick={() => onStart(classicRaid)}>Classic raid</Button>
      <Button primary disabled={members.length === 0} onClick={() => onStart(chosen)}>
        Start this raid
      </Button>
    </>
  );
  return (
    <Dialog title="Party and boss" onClose={onClose} closeLabel="Cancel" actions={actions}>
      <FighterField
        label="Another member"
        hint={`${members.length} of at most ${LARGEST_PARTY} members`}
        placeholder="Find a fighter to add"
        onPick={add}
      />
      <ol ref={list} class={`stack ${css.partyChoice}`} aria-label="Party">
        {members.map(({ key }, place) => {
          const { fighter } = at(chosen.party, place);
          return (
            <li key={key} class="caption">
              <span>
                <b>{fighter.name}</b> <small class="remark">{summaryOf(fighter)}</small>
              </span>
              <label class="caption">
                <input
                  type="radio"
                  name={group}
                  aria-label={`${fighter.name} leads`}
                  checked={place === leaderPlace(choice)}
                  onChange={() => onChange({ ...choice, leader: key })}
                />
                Leads
              </label>
              <Button
                small
                aria-label={`Remove ${fighter.name}`}
                onClick={() => onChange({ ...choice, members: members.toSpliced(place, 1) })}
              >
                Remove
              </Button>
            </li>
          );
        })}
      </ol>
      <FighterField
        label="Boss"
        hint={summaryOf(boss.fighter)}
        chosen={boss.fighter}
        onPick={(fighter) => onChange({ ...choice, boss: unitOf(fighter) })}
      />
    </Dialog>
  );
}
