import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { NamedFighter } from "../../../combat/fighter/fields.js";
import { findNamed, nameKey } from "../../../input/text.js";
import { saveFighter } from "../../fighters/changes.js";
import { FighterEditor } from "../../fighters/editor.js";
import { ownRoster } from "../../fighters/store.js";
import { Button } from "../../kit/button.js";
import { Dialog } from "../../kit/dialog.js";
import { tellIfRefused } from "../../kit/questions.js";
import css from "./roster.module.css";

interface EditProps {
  readonly start: NamedFighter;
  /** Whether saving adds a fighter, and does not change `start`. */
  readonly isNew: boolean;
  readonly onSaved: () => void;
  readonly onClose: () => void;
}

export function EditDialog({ start, isNew, onSaved, onClose }: EditProps): VNode {
  const id = useId();
  const [fighter, setFighter] = useState(start);

  const keepsName = !isNew && nameKey(fighter.name) === nameKey(start.name);
  const namesake = keepsName ? undefined : findNamed(ownRoster.value, fighter.name);
  const save = (form: HTMLFormElement): void => {
    const wrong = form.querySelector<HTMLElement>("[aria-invalid=true]");
    if (wrong) {
      wrong.closest("details")?.setAttribute("open", "");
      wrong.focus();
    } else {
      saveFighter(fighter, isNew ? undefined : start);
      onSaved();
    }
  };
  const actions = (
    <Button type="submit" form={id} primary>
      Save
    </Button>
  );
  return (
    <Dialog
      title={isNew ? "New fighter" : `Edit ${start.name}`}
      closeLabel="Cancel"
      {...{ actions, onClose }}
    >
      <form
        id={id}
        class={css.wide}
        onSubmit={(event) => {
          event.preventDefault();
          tellIfRefused("Nothing was saved", () => save(event.currentTarget));
        }}
      >
        <FighterEditor
          fighter={fighter}
          onChange={setFighter}
          nameProblem={namesake && `Your roster already has ${namesake.name}.`}
        />
      </form>
    </Dialog>
  );
}
