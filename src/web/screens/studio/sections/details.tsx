import type { VNode } from "preact";
import { drafts } from "../draft.js";
import { Choices, ColorField, DraftText, NumberField, Section } from "../fields.js";
import { ItemList } from "../item-list.js";
import { PictureField } from "../picture-field.js";

const HIDDEN_PARTS = [
  { id: "frameRate", label: "Hide the frame rate" },
  { id: "messages", label: "Hide the messages" },
];

/** Recordings name a power-up by its id, so a new one gets an id that no other has. */
function freshPowerUp(): object {
  const taken = (drafts.present.powerUps ?? []).map(({ id }) => id);
  let number = 1;
  while (taken.includes(`own-${number}`)) number++;
  return { id: `own-${number}`, factor: 3 };
}

export function DetailsSection(): VNode {
  return (
    <Section title="Details">
      <Choices path={["hide"]} legend="A plainer screen" choices={HIDDEN_PARTS} />
      <div class="columns">
        <PictureField path={["icon"]} label="App icon" help="For the tab, and for a phone's home screen." />
        <ColorField
          path={["logoBackground"]}
          label="Plate behind the logo"
          stock="#ffffff"
          placeholder="Only if needed"
        />
      </div>
      <ItemList
        field="powerUps"
        noun="Multiplier"
        addLabel="Add a multiplier of your own"
        fresh={freshPowerUp}
        firstField="label"
      >
        {(path) => (
          <>
            <DraftText path={[...path, "label"]} label="Letter" help="Shown on its lantern." />
            <NumberField path={[...path, "factor"]} label="Multiplies the score by" />
            <ColorField path={[...path, "color"]} label="Colour" stock="#fff4e0" />
            <NumberField
              path={[...path, "weight"]}
              label="How often"
              placeholder="2"
              help="The game's own add up to 12."
            />
          </>
        )}
      </ItemList>
    </Section>
  );
}
