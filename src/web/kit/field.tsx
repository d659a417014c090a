// A form's controls, each with its label, and with its hint or problem tied to it for a screen reader.
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { at } from "../../input/checks.js";
import { classes } from "./classes.js";

export interface FieldProps {
  readonly label: ComponentChildren;
  readonly hint?: ComponentChildren;
  /** Shown in place of the hint, and marks the control as wrong. */
  readonly problem?: string;
  readonly id?: string;
  readonly class?: string;
}

/** What a field's control must be given. */
export interface ControlProps {
  readonly id: string;
  readonly "aria-describedby": string;
  readonly "aria-invalid": boolean;
}

export function Field({
  label,
  hint,
  problem,
  children,
  ...props
}: FieldProps & { children: (control: ControlProps) => ComponentChildren }): VNode {
  const ownId = useId();
  const id = props.id ?? ownId;
  return (
    <div class={classes("field", props.class)}>
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}-remark`, "aria-invalid": problem !== undefined })}
      <small id={`${id}-remark`} class={problem === undefined ? undefined : "wrong"} aria-live="polite">
        {problem ?? hint}
      </small>
    </div>
  );
}

export interface TextBoxProps extends Partial<ControlProps> {
  readonly value: string;
  readonly onInput: (text: string) => void;
  /** Makes it a box of several lines. */
  readonly rows?: number;
  readonly placeholder?: string;
  readonly inputMode?: "numeric" | "url";
  readonly type?: "search" | "email" | "datetime-local";
  readonly name?: string;
  readonly autocomplete?: "email";
  readonly required?: boolean;
  readonly maxLength?: number;
  readonly onBlur?: () => void;
  readonly "aria-label"?: string;
}

export function TextBox({ onInput, rows, type, ...props }: TextBoxProps): VNode {
  const box = {
    autocomplete: "off",
    ...props,
    spellcheck: false,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return rows ? <textarea {...box} rows={rows} /> : <input {...box} type={type as "text"} />;
}

export function TextField({
  label,
  hint,
  problem,
  id,
  class: own,
  ...box
}: FieldProps & TextBoxProps): VNode {
  return (
    <Field {...{ label, hint, problem, id }} class={own}>
      {(control) => <TextBox {...box} {...control} />}
    </Field>
  );
}

/** A menu's values, each with its words unless it speaks for itself. */
export type Options<Value> = readonly (Value | readonly [value: Value, text: ComponentChildren])[];

export const pairsOf = <Value extends string | number>(
  options: Options<Value>,
): (readonly [Value, ComponentChildren])[] =>
  options.map((option) => (typeof option === "object" ? option : [option, option]));

interface SelectProps<Value> extends Partial<ControlProps> {
  readonly value: Value;
  readonly options: Options<Value>;
  readonly onChange: (value: Value) => void;
  readonly "aria-label"?: string;
}

export function Select<Value extends string | number>({
  options,
  onChange,
  ...props
}: SelectProps<Value>): VNode {
  const pairs = pairsOf(options);
  return (
    <select {...props} onChange={(event) => onChange(at(pairs, event.currentTarget.selectedIndex)[0])}>
      {pairs.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function SelectField<Value extends string | number>({
  label,
  hint,
  problem,
  id,
  class: own,
  ...select
}: FieldProps & SelectProps<Value>): VNode {
  return (
    <Field {...{ label, hint, problem, id }} class={own}>
      {(control) => <Select {...select} {...control} />}
    </Field>
  );
}

interface CheckProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly hint?: string;
  readonly required?: boolean;
  readonly children: ComponentChildren;
}

export function Check({ onChange, hint, children, ...box }: CheckProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" {...box} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {children} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** A box that narrows a list as one types. */
export function Filter({
  label,
  ...box
}: Pick<TextBoxProps, "value" | "onInput"> & { label: string }): VNode {
  return <TextBox type="search" aria-label={label} placeholder={label} {...box} />;
}
