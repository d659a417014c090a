import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { NamedFighter } from "../../../combat/fighter/record.js";
import type { Editing } from "../../fighters/editor.js";
import { FighterSearch } from "../../fighters/search-box.js";
import { Button, type ButtonProps } from "../../kit/button.js";
import { Fields, type Part } from "./fields.js";
import css from "./lab.module.css";

interface CardProps extends Editing {
  readonly label: string;
  readonly part: Part;
  /** Who it is, with its own controls. Without one, a search box names the fighter, and can choose another. */
  readonly heading?: ComponentChildren;
  /** Without this, the fields are always open. */
  readonly fold?: { readonly isOpen: boolean; readonly toggle: () => void };
  /** Buttons to put last in the heading's row. */
  readonly buttons?: ComponentChildren;
  /** Goes under that row. */
  readonly children?: ComponentChildren;
}

/** One place in a fight: who takes it, and every field of their record. */
export function FighterCard({
  label,
  part,
  heading,
  fold,
  buttons,
  fighter,
  onChange,
  children,
}: CardProps): VNode {
  // The fields start afresh for a fighter that they did not make themselves, unless it is the same one tuned.
  const shown = useRef({ name: fighter.name, count: 0 });
  if (shown.current.name !== fighter.name)
    shown.current = { name: fighter.name, count: shown.current.count + 1 };
  const edit = (edited: NamedFighter): void => {
    shown.current.name = edited.name;
    onChange(edited);
  };
  const choose = (chosen: NamedFighter): void => {
    shown.current.count++;
    onChange(chosen);
  };
  return (
    <fieldset
      class={heading ? `${css.entry} ${css.fighterCard}` : `panel ${css.fighterCard}`}
      aria-label={label}
    >
      <div class={`caption ${css.who}`}>
        {heading ?? (
          <>
            <small class="muted" aria-hidden="true">
              {label}
            </small>
            <FighterSearch label={label} chosen={fighter} onPick={choose} />
          </>
        )}
        {fold && (
          <Button small aria-label={`Edit ${label}`} aria-expanded={fold.isOpen} onClick={fold.toggle}>
            Edit
          </Button>
        )}
        {buttons}
      </div>
      {children}
      {(fold?.isOpen ?? true) && (
        <Fields key={shown.current.count} fighter={fighter} onChange={edit} part={part} />
      )}
    </fieldset>
  );
}

export function RemoveButton({
  name,
  ...props
}: Pick<ButtonProps, "disabled" | "onClick"> & { name: string }): VNode {
  return (
    <Button small quiet aria-label={`Remove ${name}`} title="Remove" {...props}>
      ✕
    </Button>
  );
}
