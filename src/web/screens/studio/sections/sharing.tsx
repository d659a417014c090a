import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DraftText, Section } from "../fields.js";
import { drawLinkPicture } from "../link-picture.js";
import { PictureField } from "../picture-field.js";
import { dataAddress } from "../picture-store.js";
import { review } from "../review.js";
import css from "../studio.module.css";
import { useSettled } from "../use-settled.js";

/** The link as a chat app will show it. */
function LinkPreview(): VNode {
  const brand = useSettled(review.value.shown);
  const [drawn, setDrawn] = useState<string>();
  useEffect(() => {
    let isCurrent = true;
    if (!brand.picture)
      drawLinkPicture(brand).then((bytes) => isCurrent && setDrawn(dataAddress(".jpg", bytes)));
    return () => {
      isCurrent = false;
    };
  }, [brand]);
  return (
    <figure class={css.linkPreview} aria-label="How a shared link looks">
      <img src={brand.picture ?? drawn} alt="" width={1200} height={630} />
      <figcaption lang={brand.language}>
        <b>{brand.title}</b>
        <span>{brand.description}</span>
      </figcaption>
    </figure>
  );
}

export function SharingSection(): VNode {
  return (
    <Section title="Shared links">
      <div class="columns">
        <div class="stack">
          <DraftText
            path={["description"]}
            label="Description"
            help="A sentence or two, shown under the link."
            rows={3}
          />
          <PictureField
            path={["picture"]}
            label="Your own picture"
            help="1200 by 630. Without one, the Studio draws this."
          />
        </div>
        <LinkPreview />
      </div>
    </Section>
  );
}
