import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { FIELD_DEFAULTS, fighterProblems, type NamedFighter, TARGETS } from "../../combat/fighter.js";
import { readCell } from "../../roster/cells/field.js";
import { cellText } from "../../roster/write.js";
import { type Field, LABELS, withField } from "./fields.js";
import "./field-input.css";

/** What an empty field stands for. */
function placeholderOf(field: Field, fighter: NamedFighter): string {
  if (field === "accuracy") return fighter.attackBonus === undefined ? "100%" : "";
  return cellText(FIELD_DEFAULTS, field);
}

interface FieldInputProps {
  readonly fighter: NamedFighter;
  readonly field: Field;
  /** Called only with records that are right. */
  readonly onChange: (fighter: NamedFighter) => void;
  /** What else is wrong with the field, such as a name that is taken. */
  readonly problem?: string;
  readonly hint?: string;
  /** Goes between the label and the box. */
  readonly children?: ComponentChildren;
}

/** What was typed. It is shown for as long as the field has the value that the typing left it with. */
interface Draft {
  readonly text: string;
  readonly leaves: string;
  readonly problem?: string;
  readonly note?: string;
}

/** One field of a record, read as a file's cell would be, with its error beside it. */
export function FieldInput({ fighter, field, onChange, hint, children, ...props }: FieldInputProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState<Draft>();
  const current = cellText(fighter, field);
  const draft = typed?.leaves === current ? typed : undefined;
  if (typed && !draft) setTyped(undefined);
  const type = (text: string): void => {
    const cell = readCell(field, text);
    const changed = cell.ok ? withField(fighter, field, cell.value) : fighter;
    const problem = cell.ok ? fighterProblems(changed)[0]?.message : `${cell.message} ${cell.cure}`;
    const note = cell.ok ? cell.notes.join(" ") : undefined;
    setTyped({ text, leaves: problem ? current : cellText(changed, field), problem, note });
    if (!problem) onChange(changed);
  };
  const problem = draft?.problem ?? props.problem;
  const remark = problem ?? (draft?.note || hint);
  const describedBy = remark && `${id}-remark`;
  return (
    <div class="field-input">
      <label for={id}>{LABELS[field]}</label>
      {children}
      {field === "targets" ? (
        <select
          id={id}
          value={fighter.targets ?? FIELD_DEFAULTS.targets}
          aria-describedby={describedBy}
          onChange={(event) => type(event.currentTarget.value)}
        >
          {TARGETS.map((targets) => (
            <option key={targets}>{targets}</option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          value={draft?.text ?? current}
          placeholder={placeholderOf(field, fighter)}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby={describedBy}
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
      <small id={`${id}-remark`} class={problem ? "wrong" : "muted"} aria-live="polite">
        {remark}
      </small>
    </div>
  );
}
