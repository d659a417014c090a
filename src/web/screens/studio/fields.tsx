import type { ComponentChildren, VNode } from "preact";
import { type FieldPath, fieldAt } from "../../../site/brand/brand.js";
import { color } from "../../../site/brand/values.js";
import { Button } from "../../kit/button.js";
import type { TextBoxProps } from "../../kit/field.js";
import { Check, type ControlProps, Field, TextBox } from "../../kit/field.js";
import { drafts, setField, typeInto } from "./draft.js";
import { review } from "./review.js";
import css from "./studio.module.css";

export interface DraftFieldProps {
  readonly path: FieldPath;
  readonly label: string;
  readonly help?: ComponentChildren;
  readonly placeholder?: string;
}

export const idOf = (path: FieldPath): string => `studio-${path.join("-")}`;

export const draftValue = (path: FieldPath): unknown => fieldAt(drafts.present, path);

const isAbout =
  (path: FieldPath) =>
  (remark: { readonly path: FieldPath }): boolean =>
    path.every((step, index) => remark.path[index] === step);

/** A control with its label above it, and below it its problem, a warning, or else its help. */
export function DraftField({
  path,
  label,
  help,
  children,
}: DraftFieldProps & { children: (control: ControlProps) => ComponentChildren }): VNode {
  const problem = review.value.problems.find(isAbout(path));
  const advice = review.value.advice.find(isAbout(path));
  // A field that has not been filled in yet is no mistake.
  const isWrong = problem && draftValue(path) !== undefined;
  const better = !problem && advice?.better;
  const warning = (problem ?? advice) && (
    <span class={css.warning}>
      {(problem ?? advice)?.hint}{" "}
      {better && (
        <Button small onClick={() => setField(path, better)}>
          <i class={css.swatch} style={{ background: better }} /> Use {better}
        </Button>
      )}
    </span>
  );
  return (
    <Field id={idOf(path)} label={label} hint={warning ?? help} problem={isWrong ? problem.hint : undefined}>
      {children}
    </Field>
  );
}

interface InputProps
  extends DraftFieldProps,
    Partial<Pick<TextBoxProps, "value" | "type" | "inputMode" | "rows" | "onBlur">> {
  /** Turns what was typed into the field's value. */
  readonly read?: (typed: string) => unknown;
}

export function DraftText({
  path,
  label,
  help,
  read = (typed) => typed || undefined,
  ...box
}: InputProps): VNode {
  return (
    <DraftField {...{ path, label, help }}>
      {(control) => (
        <TextBox
          value={String(draftValue(path) ?? "")}
          {...box}
          {...control}
          onInput={(typed) => typeInto(path, read(typed))}
        />
      )}
    </DraftField>
  );
}

export function NumberField(field: DraftFieldProps): VNode {
  // "00" stays as it is typed: it is what is left of 100 while its first digit is being changed.
  const read = (typed: string): unknown =>
    /^\s*(0|[1-9]\d{0,8})\s*$/.test(typed) ? Number(typed) : typed || undefined;
  return <DraftText {...field} inputMode="numeric" read={read} />;
}

/** People leave the `https://` off an address, as a browser does. */
export function withScheme(typed: string): string {
  return /^[^\s:/]+\.[^\s:/]+(\/|$)/.test(typed.trim()) ? `https://${typed.trim()}` : typed;
}

export function AddressField(field: DraftFieldProps): VNode {
  const complete = (): void => {
    const typed = String(draftValue(field.path) ?? "");
    if (withScheme(typed) !== typed) typeInto(field.path, withScheme(typed));
  };
  return <DraftText placeholder="https://" {...field} inputMode="url" onBlur={complete} />;
}

/** A picker beside the colour's code. `stock` is the colour that an empty field stands for. */
export function ColorField({ stock, ...field }: DraftFieldProps & { stock: string }): VNode {
  const typed = String(draftValue(field.path) ?? "");
  const type = (text: string): void => typeInto(field.path, text.trim() || undefined);
  return (
    <DraftField {...field}>
      {(control) => (
        <div class={css.color}>
          <input
            type="color"
            aria-label={`Pick: ${field.label}`}
            value={color.safeParse(typed).data ?? stock}
            onInput={(event) => type(event.currentTarget.value)}
          />
          <TextBox {...control} value={typed} placeholder={field.placeholder ?? stock} onInput={type} />
        </div>
      )}
    </DraftField>
  );
}

interface ChoicesProps {
  /** A field that lists the ids of those that are ticked. */
  readonly path: FieldPath;
  readonly legend: string;
  readonly choices: readonly { readonly id: string; readonly label: string; readonly help?: string }[];
}

export function Choices({ path, legend, choices }: ChoicesProps): VNode {
  const ticked = (draftValue(path) ?? []) as readonly string[];
  const toggle = (toggled: string): void =>
    setField(
      path,
      choices.map(({ id }) => id).filter((id) => ticked.includes(id) !== (id === toggled)),
    );
  return (
    <fieldset class="columns">
      <legend>{legend}</legend>
      {choices.map(({ id, label, help }) => (
        <Check key={id} hint={help} checked={ticked.includes(id)} onChange={() => toggle(id)}>
          {label}
        </Check>
      ))}
    </fieldset>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
