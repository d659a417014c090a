import type { VNode } from "preact";
import type { Fighter } from "../../../../combat/fighter/record.js";
import { changeHero, isHero } from "../../../../srd/heroes.js";
import type { Entry } from "../../../fighters/entries.js";
import { withField } from "../../../fighters/fields.js";
import { Dialog } from "../../../kit/dialog.js";
import { DialogButton } from "../../../kit/dialog-button.js";
import { Check, SelectField } from "../../../kit/field.js";
import { type Encounter, type EncounterProps, listsOf, withLists } from "./encounter.js";

/** The first choice of each is what an encounter has without it. */
const SETTINGS = {
  first: {
    label: "Order of turns",
    choices: {
      rolled: "Roll initiative",
      fastest: "Fastest first",
      party: "Party first",
      enemies: "Enemies first",
    },
  },
  surprised: {
    label: "Surprise",
    choices: {
      "": "Nobody is surprised",
      party: "The party is surprised",
      enemies: "The enemies are surprised",
    },
  },
  spacing: {
    label: "Spacing",
    choices: {
      normal: "Usual: an area catches half of a side",
      spread: "Far apart: it catches a quarter",
      packed: "Close together: it catches all",
    },
  },
};

const KEYS = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];
const usualOf = (key: (typeof KEYS)[number]): string => Object.keys(SETTINGS[key].choices)[0] ?? "";

const FLIGHTS = {
  "": "They fight to the death",
  "25%": "Each flees at a quarter of its health",
  "50%": "Each flees at half its health",
};

const enemiesOf = (encounter: Encounter): Entry[] => listsOf(encounter).slice(1).flat();
const lacksMagic = ({ party }: Encounter): boolean => party.some(({ magicItems }) => magicItems === false);

function SituationDialog({ encounter, onChange, onClose }: EncounterProps & { onClose: () => void }): VNode {
  const { party } = encounter;
  const flights = [...new Set(enemiesOf(encounter).map(({ fleesBelow = "" }) => String(fleesBelow)))];
  const flight = flights.length > 1 ? "mixed" : (flights[0] ?? "");
  const setFlight = (share: Fighter["fleesBelow"]): void => {
    const fleeing = (entry: Entry): Entry => withField(entry, "fleesBelow", share || undefined);
    onChange(
      withLists(
        encounter,
        listsOf(encounter).map((entries, side) => (side > 0 ? entries.map(fleeing) : entries)),
      ),
    );
  };
  const setParty = (change: (entry: Entry, place: number) => Entry): void =>
    onChange({ ...encounter, party: party.map(change) });
  return (
    <Dialog title="The situation" onClose={onClose}>
      {KEYS.map((key) => (
        <SelectField
          key={key}
          label={SETTINGS[key].label}
          value={encounter[key] ?? usualOf(key)}
          options={Object.entries(SETTINGS[key].choices)}
          onChange={(chosen) =>
            onChange({ ...encounter, [key]: chosen === usualOf(key) ? undefined : chosen })
          }
        />
      ))}
      <SelectField
        label="The enemies' nerve"
        value={flight}
        options={Object.entries({
          ...(!(flight in FLIGHTS) && { [flight]: "As their records say" }),
          ...FLIGHTS,
        })}
        onChange={setFlight}
      />
      {party.some(isHero) && (
        <Check
          checked={!lacksMagic(encounter)}
          hint="+1 from level 5, +2 from 11 and +3 from 17."
          onChange={(has) => setParty((entry) => changeHero(entry, { magicItems: has && undefined }))}
        >
          The heroes have magic weapons
        </Check>
      )}
      <fieldset class="stack">
        <legend>Allies fight for the party, but no answer counts their death</legend>
        {party.map(({ name, ally = false }, place) => (
          <Check
            key={place}
            checked={ally}
            onChange={(is) =>
              setParty((entry, each) => (each === place ? withField(entry, "ally", is || undefined) : entry))
            }
          >
            {name} is an ally
          </Check>
        ))}
      </fieldset>
    </Dialog>
  );
}

/** Opens all that the table decides besides who fights, and says how much of it is unusual. */
export function SituationButton({ encounter, onChange }: EncounterProps): VNode {
  const changes = [
    ...KEYS.map((key) => (encounter[key] ?? usualOf(key)) !== usualOf(key)),
    enemiesOf(encounter).some(({ fleesBelow }) => fleesBelow),
    lacksMagic(encounter),
    encounter.party.some(({ ally }) => ally),
  ].filter(Boolean).length;
  return (
    <DialogButton small dialog={(onClose) => <SituationDialog {...{ encounter, onChange, onClose }} />}>
      Situation{changes > 0 && ` (${changes} set)`}
    </DialogButton>
  );
}
