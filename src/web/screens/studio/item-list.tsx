import type { ComponentChildren, VNode } from "preact";
import { type FieldPath, type Outfit, withField } from "../../../site/brand/brand.js";
import { MOST } from "../../../site/brand/schema.js";
import { Button } from "../../kit/button.js";
import { drafts, setField } from "./draft.js";
import { idOf } from "./fields.js";
import css from "./studio.module.css";

interface ItemListProps {
  readonly field: "outfits" | "rewards" | "powerUps";
  /** What one item is called, such as "Outfit". */
  readonly noun: string;
  readonly addLabel: string;
  /** What a new item starts with, and its field that takes the focus. */
  readonly fresh: (index: number) => object;
  readonly firstField: string;
  readonly children: (path: FieldPath, index: number) => ComponentChildren;
}

/** A brand's list of outfits, rewards or power-ups, with the buttons that add, order and remove them. */
export function ItemList({ field, noun, addLabel, fresh, firstField, children }: ItemListProps): VNode {
  const items: readonly object[] = drafts.present[field] ?? [];
  // The second click of a double click would land on the next item's button.
  const once =
    (change: () => void) =>
    (event: MouseEvent): void =>
      void (event.detail <= 1 && change());
  const add = (): void => {
    setField([field], [...items, fresh(items.length)]);
    setTimeout(() => document.getElementById(idOf([field, items.length, firstField]))?.focus());
  };
  // What unlocks an outfit belongs to its place in the row, so the first stays free.
  const moveUp = (index: number): void => {
    const [above, below] = items.slice(index - 1) as Partial<Outfit>[];
    const swapped = [
      withField(below, ["unlockAt"], above?.unlockAt),
      withField(above, ["unlockAt"], below?.unlockAt),
    ];
    setField([field], [...items.slice(0, index - 1), ...swapped, ...items.slice(index + 1)]);
  };
  return (
    <div class="stack" data-keeps-focus>
      {items.map((_, index) => (
        <fieldset key={index} class={`${css.item} columns`}>
          <legend>
            {noun} {index + 1}
          </legend>
          {children([field, index], index)}
          <div class="row end whole-row">
            {field === "outfits" && index > 0 && (
              <Button small onClick={once(() => moveUp(index))}>
                Move up
              </Button>
            )}
            <Button small onClick={once(() => setField([field, index], undefined))}>
              Remove {noun.toLowerCase()} {index + 1}
            </Button>
          </div>
        </fieldset>
      ))}
      <div class="row">
        <Button data-lead disabled={items.length >= MOST[field]} onClick={once(add)}>
          {addLabel}
        </Button>
        {items.length >= MOST[field] && <small class="muted">{MOST[field]} is the most.</small>}
      </div>
    </div>
  );
}
