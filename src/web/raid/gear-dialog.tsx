import type { VNode } from "preact";
import { countOf } from "../../games/raid/loadout.js";
import type { Raid } from "../../games/raid/rules.js";
import type { RaidCommand, RaidState, UnitState } from "../../games/raid/state.js";
import { Dialog } from "../ui/dialog.js";

interface GearProps {
  readonly raid: Raid;
  readonly state: RaidState;
  readonly unit: UnitState;
  readonly play: (command: RaidCommand) => void;
  readonly onClose: () => void;
}

interface GearChoiceProps {
  readonly title: string;
  readonly entries: readonly { readonly id: string; readonly label: string }[];
  readonly chosen: (id: string) => boolean;
  readonly onChoose: (id: string) => void;
}

function GearChoice({ title, entries, chosen, onChoose }: GearChoiceProps): VNode {
  return (
    <fieldset class="row gear">
      <legend>{title}</legend>
      {entries.map(({ id, label }) => (
        <button key={id} type="button" class="small" aria-pressed={chosen(id)} onClick={() => onChoose(id)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

/** Everything in the content that a unit can be given. */
export function GearDialog({ raid, state, unit: { name, loadout }, play, onClose }: GearProps): VNode {
  const { attacks, defenses, weapons, equipment, upgrades } = raid.content;
  const built = raid.unit(state, name);
  const holds = (id: string): boolean => countOf(loadout, "weapons", id) > 0;
  return (
    <Dialog title={`${name}'s gear`} onClose={onClose}>
      <p class="muted" aria-live="polite">
        {built.attack()}
        <br />
        {built.defend()}
      </p>
      <GearChoice
        title="Attack"
        entries={attacks}
        chosen={(id) => built.attackStrategy().id === id}
        onChoose={(id) => play({ type: "setAttack", unit: name, id })}
      />
      <GearChoice
        title="Named weapon (press again to put it down)"
        entries={weapons}
        chosen={holds}
        onChoose={(id) =>
          play(holds(id) ? { type: "putDown", unit: name } : { type: "wield", unit: name, id })
        }
      />
      <GearChoice
        title="Defense"
        entries={defenses}
        chosen={(id) => loadout.defense === id}
        onChoose={(id) => play({ type: "setDefense", unit: name, id })}
      />
      <fieldset class="stack gear">
        <legend>Equipment and upgrades</legend>
        {equipment.map(({ id, label }) => (
          <p key={id} class="row">
            <span>
              {countOf(loadout, "equipment", id)} x {label}
            </span>
            <button
              type="button"
              class="small"
              aria-label={`Remove ${label} from ${name}`}
              onClick={() => play({ type: "unequip", unit: name, id })}
            >
              Remove
            </button>
            <button
              type="button"
              class="small"
              aria-label={`Add ${label} to ${name}`}
              onClick={() => play({ type: "equip", unit: name, id })}
            >
              Add
            </button>
          </p>
        ))}
        {upgrades.map(({ id, label }) => (
          <p key={id} class="row">
            <span>
              {countOf(loadout, "upgrades", id)} x {label} upgrade
            </span>
            {[1, 10].map((count) => (
              <button
                key={count}
                type="button"
                class="small"
                aria-label={`+${count} ${label}`}
                onClick={() => play({ type: "upgrade", unit: name, id, count })}
              >
                +{count}
              </button>
            ))}
          </p>
        ))}
      </fieldset>
    </Dialog>
  );
}
