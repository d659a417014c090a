import type { VNode } from "preact";
import { at } from "../../../../input/checks.js";
import { drafts } from "../draft.js";
import { AddressField, ColorField, DraftText, NumberField, Section } from "../fields.js";
import { ItemList } from "../item-list.js";
import { PictureField } from "../picture-field.js";
import { review } from "../review.js";
import css from "../studio.module.css";

const JACKETS = ["#fff4e0", "#ff6b4a", "#6fe0b5", "#4a5fd0"];

export function CollectionSection(): VNode {
  const { outfits = [] } = drafts.present;
  const fresh = (index: number): object => ({
    jacket: at(JACKETS, index % JACKETS.length),
    ...(index > 0 && { unlockAt: 10 * index }),
  });
  return (
    <Section title="Collection">
      <p class="muted">
        The runner wears these, and players unlock them by running far.
        {outfits.length === 0 && " Until you add one, the game has its own."}
      </p>
      <ItemList field="outfits" noun="Outfit" addLabel="Add an outfit" fresh={fresh} firstField="name">
        {(path, index) => (
          <>
            <DraftText path={[...path, "name"]} label="Name" />
            <DraftText path={[...path, "price"]} label="Price" help="With its currency." />
            <div class="whole-row">
              <PictureField
                path={[...path, "photo"]}
                label="Photo"
                help="Best upright, 3 by 4. It is scaled down for you."
              />
            </div>
            <ColorField path={[...path, "jacket"]} label="Jacket" stock={at(JACKETS, 0)} />
            <ColorField
              path={[...path, "trousers"]}
              label="Trousers"
              stock={review.value.shown.outfits?.[index]?.jacket ?? at(JACKETS, 0)}
              placeholder="As the jacket"
            />
            <AddressField path={[...path, "url"]} label="Page in your shop" />
            {index === 0 && !outfits[0]?.unlockAt ? (
              <p class={`muted ${css.aside}`}>The first outfit is worn from the start.</p>
            ) : (
              <NumberField
                path={[...path, "unlockAt"]}
                label="Unlocked at"
                help="Obstacles in one run. 0 is from the start."
              />
            )}
          </>
        )}
      </ItemList>
    </Section>
  );
}
