import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { at } from "../../../../input/checks.js";
import type { OwnScenery } from "../../../../site/brand/brand.js";
import { LOOK_NAMES, LOOKS, type LookName } from "../../../../site/scenery/looks.js";
import { drawBackdrop } from "../../../stage/backdrop.js";
import { drafts, setField } from "../draft.js";
import { Choices, ColorField, Section } from "../fields.js";
import { PictureField } from "../picture-field.js";
import css from "../studio.module.css";

const EXTRAS = [
  { id: "double", label: "Double jump", help: "A second press in the air." },
  { id: "glide", label: "Glide", help: "Hold the key to float." },
  { id: "shield", label: "Shield", help: "Takes one hit." },
  { id: "life", label: "Extra life", help: "One more try." },
];

const THUMBNAIL = { width: 480, height: 300 };

function Thumbnail({ look }: { look: LookName }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) drawBackdrop(pen, THUMBNAIL, THUMBNAIL.height - 24, 900, LOOKS[look]);
  }, [look]);
  return <canvas ref={canvas} {...THUMBNAIL} />;
}

export function SeasonSection(): VNode {
  // The form holds scenery as an object, even where a brand file gave a name alone.
  const scenery = drafts.present.scenery as OwnScenery | undefined;
  const chosen = scenery?.look ?? "dusk";
  const { sky, hills } = at(LOOKS[chosen].lands, 0);
  return (
    <Section title="Season">
      <fieldset class={`columns ${css.looks}`}>
        <legend>Scenery</legend>
        {LOOK_NAMES.map((look) => (
          <label key={look}>
            <Thumbnail look={look} />
            <input
              type="radio"
              name="look"
              checked={look === chosen}
              onChange={() => setField(["scenery", "look"], look)}
            />
            {look.replace(/^./, (letter) => letter.toUpperCase())}
          </label>
        ))}
      </fieldset>
      <div class="columns">
        <ColorField path={["scenery", "sky"]} label="Sky" stock={sky[0]} />
        <ColorField path={["scenery", "horizon"]} label="Horizon" stock={sky[1]} />
        <ColorField
          path={["scenery", "hills"]}
          label="Hills"
          stock={hills[2]}
          help="Obstacles are seen against these."
        />
        <PictureField
          path={["scenery", "backdrop"]}
          label="Backdrop"
          help="A wide picture, in place of the sky."
        />
      </div>
      <Choices path={["extras"]} legend="Extra moves and power-ups" choices={EXTRAS} />
    </Section>
  );
}
