import type { VNode } from "preact";
import { messageOf } from "../../../input/errors.js";
import { findNamed } from "../../../input/text.js";
import { saveFighter } from "../../fighters/changes.js";
import type { Editing } from "../../fighters/editor.js";
import { changesText } from "../../fighters/edits.js";
import { ownRoster } from "../../fighters/store.js";
import { Button } from "../../kit/button.js";
import { confirm, tell } from "../../kit/questions.js";

/** Saves a fighter to the roster. It refuses while a field beside it is wrong, and asks before it replaces anyone. */
export function SaveButton({ fighter, onChange }: Editing): VNode {
  const save = async (button: HTMLElement): Promise<string | undefined> => {
    const wrong = button.closest("fieldset")?.querySelector<HTMLInputElement>("[aria-invalid=true]");
    if (wrong) return `It was not saved. First correct what is typed in "${wrong.labels?.[0]?.textContent}".`;
    const namesake = findNamed(ownRoster.peek(), fighter.name);
    const changes = namesake ? changesText(namesake, fighter) : [];
    const message = `Your roster already has ${namesake?.name}. The differences are: ${changes.join("; ")}.`;
    if (
      changes.length > 0 &&
      !(await confirm({ title: "Replace it?", message, yes: "Replace", no: "Cancel" }))
    )
      return undefined;
    saveFighter(fighter);
    onChange(findNamed(ownRoster.peek(), fighter.name) ?? fighter);
    return "It is on your roster. Undo, on the Roster screen, takes that back.";
  };
  const press = async (button: HTMLElement): Promise<void> => {
    const news = await save(button).catch((error) => `It was not saved. ${messageOf(error)}`);
    if (news) tell(fighter.name, news);
  };
  return (
    <Button small onClick={(event) => press(event.currentTarget)}>
      Save to roster
    </Button>
  );
}
