import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../input/errors.js";
import type { Campaign } from "../../../site/build.js";
import { picturesOf } from "../../../site/pictures/picture.js";
import { Button } from "../../kit/button.js";
import { FilePicker, useFileDrop } from "../../kit/file-picker.js";
import { confirm } from "../../kit/questions.js";
import { UndoButtons } from "../../kit/undo-buttons.js";
import { type Draft, deleteReplaced, drafts, isBlank, replaceDraft, replacedDrafts } from "./draft.js";
import { takeCampaign } from "./intake.js";
import { wasDrawnHere } from "./link-picture.js";
import { pictures, restorePictures } from "./picture-store.js";
import { Preview } from "./preview.js";
import { Publish } from "./publish.js";
import { CollectionSection } from "./sections/collection.js";
import { DetailsSection } from "./sections/details.js";
import { LabelSection } from "./sections/label.js";
import { RewardsSection } from "./sections/rewards.js";
import { SeasonSection } from "./sections/season.js";
import { SharingSection } from "./sections/sharing.js";
import { ShopSection } from "./sections/shop.js";
import { SignUpSection } from "./sections/sign-up.js";
import { WordsSection } from "./sections/words.js";
import css from "./studio.module.css";

function draftOf({ brand, pictures }: Campaign): Draft {
  const { scenery, picture } = brand;
  return {
    ...brand,
    scenery: typeof scenery === "string" ? { look: scenery } : scenery,
    picture: wasDrawnHere(pictures.get(picture ?? "")) ? undefined : picture,
  };
}

async function askToDelete(draft: Draft): Promise<void> {
  const title = `Delete “${draft.title ?? "untitled"}”?`;
  if (await confirm({ title, message: "This cannot be undone.", yes: "Delete", no: "Keep it" }))
    deleteReplaced(draft);
}

function StudioScreen(): VNode {
  const { present } = drafts;
  const [news, setNews] = useState<{ text: string; isProblem?: boolean }>();
  const unloaded = picturesOf(present).filter(({ file }) => !pictures.value.has(file));
  // Another tab may have added a picture.
  useEffect(() => void (unloaded.length > 0 && restorePictures()), [unloaded.map(({ file }) => file).join()]);

  const open = async (files: readonly File[]): Promise<void> => {
    try {
      const campaign = await takeCampaign(files);
      replaceDraft(draftOf(campaign));
      setNews({ text: [`Opened “${campaign.brand.title}”.`, ...campaign.notes].join(" ") });
    } catch (error) {
      setNews({ text: `${messageOf(error)}\nYour draft is as it was.`, isProblem: true });
    }
    scrollTo(0, 0);
  };
  useFileDrop(open);
  const switchTo = (draft: Draft): void => {
    setNews(undefined);
    replaceDraft(draft);
  };

  return (
    <div class={css.studio}>
      <div class={`row ${css.toolbar}`}>
        <h1>Studio</h1>
        <UndoButtons store={drafts} />
        <Button small disabled={isBlank(present)} onClick={() => switchTo({})}>
          Start afresh
        </Button>
        <FilePicker small multiple label="Open a campaign" onPick={open} />
        <Publish />
      </div>
      <div class="stack">
        <p class="muted">
          Make the runner your label's own, and download it as a site to host. Your draft stays in this
          browser, and nothing is uploaded.
        </p>
        {news && (
          <p class={news.isProblem ? "problem" : "panel"} role={news.isProblem ? "alert" : "status"}>
            {news.text}
          </p>
        )}
        {replacedDrafts.value.map((replaced, index) => (
          <p key={index} class="row muted">
            Your earlier draft, “{replaced.title ?? "untitled"}”, is kept too.
            <Button small onClick={() => switchTo(replaced)}>
              Switch to it
            </Button>
            <Button small quiet onClick={() => askToDelete(replaced)}>
              Delete it
            </Button>
          </p>
        ))}
        <LabelSection />
        <CollectionSection />
        <SeasonSection />
        <RewardsSection />
        <SignUpSection />
        <ShopSection />
        <SharingSection />
        <WordsSection />
        <DetailsSection />
      </div>
      <Preview />
    </div>
  );
}

/** `#/studio` */
export async function openScreen(): Promise<VNode> {
  await restorePictures();
  return <StudioScreen />;
}
