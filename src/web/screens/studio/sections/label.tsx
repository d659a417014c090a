import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SelectField } from "../../../kit/field.js";
import { drafts, setField } from "../draft.js";
import { ColorField, DraftText, Section } from "../fields.js";
import { PictureField } from "../picture-field.js";

const SHIPPED = { en: "English", tr: "Türkçe" };

function Language(): VNode {
  const { language = "en" } = drafts.present;
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || !Object.hasOwn(SHIPPED, language);
  const choose = (choice: string): void => {
    setWantsOther(choice === "");
    setField(["language"], choice);
  };
  return (
    <>
      <SelectField
        label="Language"
        hint="Of everything that a player sees."
        value={isOther ? "" : language}
        options={[...Object.entries(SHIPPED), ["", "Another, in my own words"]]}
        onChange={choose}
      />
      {isOther && (
        <div class="whole-row" onFocusIn={() => setWantsOther(true)}>
          <DraftText
            path={["language"]}
            label="Language code"
            read={(typed) => typed}
            placeholder="de"
            help="Write its texts under Words."
          />
        </div>
      )}
    </>
  );
}

export function LabelSection(): VNode {
  return (
    <Section title="Your label">
      <div class="columns">
        <DraftText path={["title"]} label="Title" help="The game's name." />
        <Language />
        <PictureField path={["logo"]} label="Logo" help="Shown at the top, on banners and on the jacket." />
        <ColorField
          path={["accent"]}
          label="Accent colour"
          stock="#ffa53d"
          help="Of buttons, links and the headband."
        />
      </div>
    </Section>
  );
}
