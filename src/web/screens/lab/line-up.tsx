import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NamedFighter } from "../../../combat/fighter/fields.js";
import type { DuelSetup } from "../../../games/duel/state.js";
import { LARGEST_PARTY } from "../../../games/raid/units-of.js";
import { at } from "../../../input/checks.js";
import { summaryOf } from "../../fighters/summary.js";
import { announce } from "../../kit/announcer.js";
import { Button } from "../../kit/button.js";
import { Check } from "../../kit/field.js";
import { FighterCard, RemoveButton } from "./fighter-card.js";
import css from "./lab.module.css";
import { type LabFight, type LabRaid, withFighter } from "./setup.js";

interface LineUpProps<Fight> {
  readonly fight: Fight;
  readonly onChange: (fight: LabFight) => void;
}

export function DuelLineUp({ fight, onChange }: LineUpProps<DuelSetup>): VNode {
  const { first, second } = fight;
  return (
    <div class={`stack ${css.lineUp}`}>
      <FighterCard
        label="Strikes first"
        part="duellist"
        fighter={first}
        onChange={(fighter) => onChange({ first: fighter, second })}
      />
      <FighterCard
        label="Strikes second"
        part="duellist"
        fighter={second}
        onChange={(fighter) => onChange({ first, second: fighter })}
        buttons={
          <Button small onClick={() => onChange({ first: second, second: first })}>
            Swap
          </Button>
        }
      />
    </div>
  );
}

/** `fates` are the members' chances of dying, in words. */
export function RaidLineUp({
  fight,
  onChange,
  fates,
}: LineUpProps<LabRaid> & { fates: readonly string[] }): VNode {
  const { party, boss } = fight;

  const [open, setOpen] = useState<number>();
  const put = (place: number) => (fighter: NamedFighter) => onChange(withFighter(fight, place, fighter));
  const enlist = (members: readonly NamedFighter[]): void => {
    setOpen(undefined);
    if (members.length <= LARGEST_PARTY) onChange({ ...fight, party: members });
    announce(`The party has ${Math.min(members.length, LARGEST_PARTY)} of at most ${LARGEST_PARTY} members.`);
  };
  return (
    <div class={`stack ${css.lineUp}`} data-keeps-focus>
      <FighterCard label="Boss" part="boss" fighter={boss} onChange={put(party.length)} />
      {party.map((member, place) => (
        <FighterCard
          // A card that moves up is a new one, so the second half of a double click cannot remove it too.
          key={`${place} of ${party.length}`}
          label={`Member ${place + 1}`}
          part="member"
          fighter={member}
          onChange={put(place)}
          fold={{ isOpen: open === place, toggle: () => setOpen(open === place ? undefined : place) }}
          buttons={
            <RemoveButton
              name={`member ${place + 1}`}
              disabled={party.length === 1}
              onClick={() => enlist(party.toSpliced(place, 1))}
            />
          }
        >
          <small class={`muted ${css.briefRecord}`}>
            {summaryOf(member)}
            <b class={`clipped ${css.fate}`}>{fates[place] && `dies ${fates[place]}`}</b>
          </small>
        </FighterCard>
      ))}
      <div class={`row ${css.partyRow}`}>
        <Button
          data-lead
          small
          inactive={party.length >= LARGEST_PARTY}
          onClick={() => enlist([...party, at(party, party.length - 1)])}
        >
          Add a member
        </Button>
        <Check
          checked={fight.first === "boss"}
          onChange={(isFirst) => onChange({ ...fight, first: isFirst ? "boss" : "party" })}
        >
          The boss strikes first
        </Check>
      </div>
    </div>
  );
}
