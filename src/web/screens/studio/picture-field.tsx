import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../input/errors.js";
import type { PictureUse } from "../../../site/pictures/picture.js";
import { Button } from "../../kit/button.js";
import { FileInput } from "../../kit/file-picker.js";
import { Problem } from "../../kit/problem.js";
import { drafts, setField } from "./draft.js";
import { DraftField, type DraftFieldProps, draftValue } from "./fields.js";
import { takePicture } from "./intake.js";
import { dataAddress, pictures } from "./picture-store.js";
import css from "./studio.module.css";

/** A place to drop or choose a picture. One that is refused leaves the field as it was. */
export function PictureField(field: DraftFieldProps): VNode {
  const { path } = field;
  const [outcome, setOutcome] = useState<{ problem?: string; note?: string; isBusy?: boolean }>({});
  const file = draftValue(path) as string | undefined;
  const bytes = pictures.value.get(file ?? "");

  const take = async ([chosen, ...others]: readonly [File, ...File[]]): Promise<void> => {
    setOutcome({ isBusy: true });
    const outfitsBefore = drafts.present.outfits?.length ?? 0;
    try {
      const taken = await takePicture(chosen, path.at(-1) as PictureUse);
      // Scaling takes a moment, in which the outfit may have been removed.
      if (path[0] === "outfits" && (drafts.present.outfits?.length ?? 0) < outfitsBefore)
        return setOutcome({});
      setField(path, taken.path);
      setOutcome({
        note: others.length > 0 ? `Only ${chosen.name} was taken: one picture goes here.` : taken.note,
      });
    } catch (error) {
      setOutcome({ problem: messageOf(error) });
    }
  };
  const remove = (): void => {
    setOutcome({});
    setField(path, undefined);
  };

  return (
    <DraftField {...field} help={outcome.note ?? field.help}>
      {(control) => (
        <>
          <div class={css.picture}>
            {file && bytes ? <img src={dataAddress(file, bytes)} alt="" /> : <i aria-hidden="true">+</i>}
            <span>
              {outcome.isBusy
                ? "Reading…"
                : file
                  ? "Drop or choose another"
                  : "Drop a picture, or choose one"}
            </span>
            {/* It covers the whole box, so the browser's own handling of clicks and drops serves. */}
            <FileInput {...control} accept="image/png,image/jpeg,image/webp,image/svg+xml" onPick={take} />
            {file && (
              <Button small aria-label={`Remove: ${field.label}`} onClick={remove}>
                Remove
              </Button>
            )}
          </div>
          <Problem>{outcome.problem}</Problem>
        </>
      )}
    </DraftField>
  );
}
