import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Action, ActionStep, Fighter } from "../../../combat/fighter/record.js";
import { Button } from "../../kit/button.js";
import { Check, SelectField, TextField } from "../../kit/field.js";
import { Fold } from "../../kit/fold.js";
import css from "./actions.module.css";
import {
  asKind,
  EACH_TURN,
  EFFECT,
  type FormField,
  freshAttack,
  KINDS,
  type Kind,
  kindOf,
  LIMITS,
  NAME,
  ON_HIT,
  valueAt,
  withValueAt,
} from "./fields.js";

interface FormProps<Shape> {
  readonly record: Shape;
  /** Called with wrong records too. */
  readonly onChange: (record: Shape) => void;
}

const ANY_SIZE = "any size";

function shown(value: unknown): string {
  if (Array.isArray(value)) return value.join(", ");
  return value === true ? ANY_SIZE : String(value ?? "");
}

function read({ type }: FormField, typed: string): unknown {
  const text = typed.trim();
  if (text === "") return undefined;
  if (type === "words") return text.split(/ *, */).filter(Boolean);
  if (type === "area" && text === ANY_SIZE) return true;
  return type !== "word" && /^[+-]?\d*\.?\d+$/.test(text) ? Number(text) : text;
}

function Control<Shape extends object>({
  field,
  record,
  onChange,
}: FormProps<Shape> & { field: FormField }): VNode {
  const { path, label, type, hint } = field;
  const value = valueAt(record, path);
  const set = (wanted: unknown): void => onChange(withValueAt(record, path, wanted));
  // What was typed is shown for as long as it means the record's value, so that "+5" or a last space stays.
  const [typed, setTyped] = useState("");
  if (type === "flag") {
    return (
      <Check checked={value === true} onChange={(isOn) => set(isOn || undefined)}>
        {label}
      </Check>
    );
  }
  const text = shown(read(field, typed)) === shown(value) ? typed : shown(value);
  const onInput = (text: string): void => {
    setTyped(text);
    set(read(field, text));
  };
  if (typeof type === "string")
    return <TextField label={label} value={text} placeholder={hint} onInput={onInput} />;
  return (
    <SelectField
      label={label}
      value={text}
      options={hint ? [["", hint], ...type] : type}
      onChange={onInput}
    />
  );
}

function Controls<Shape extends object>({
  fields,
  ...editing
}: FormProps<Shape> & { fields: readonly FormField[] }): VNode {
  return (
    <div class={`columns ${css.actionFields}`}>
      {fields.map((field) => (
        <Control key={field.path} field={field} {...editing} />
      ))}
    </div>
  );
}

/** Fields that fold away, and start open if any of them is in use. */
function Folded<Shape extends object>({
  title,
  ...props
}: FormProps<Shape> & { title: string; fields: readonly FormField[] }): VNode {
  const isInUse = props.fields.some(({ path }) => valueAt(props.record, path) !== undefined);
  return (
    <Fold title={title} startsOpen={isInUse}>
      {() => <Controls {...props} />}
    </Fold>
  );
}

function StepForm<Step extends ActionStep>({
  attacker,
  ...editing
}: FormProps<Step> & { attacker: Fighter }): VNode {
  const { record, onChange } = editing;
  // While the field that tells the kind is empty, the form must not turn into another.
  const [last, setLast] = useState(kindOf(record));
  const isTold =
    kindOf(record) !== "attack" || record.attackBonus !== undefined || record.accuracy !== undefined;
  const kind = isTold ? kindOf(record) : last;
  if (kind !== last) setLast(kind);
  return (
    <>
      <SelectField
        class="inline"
        label="It is"
        value={kind}
        options={Object.entries(KINDS)
          .filter(([key]) => key !== "guard" || "name" in record)
          .map(([key, { label }]) => [key as Kind, label] as const)}
        onChange={(chosen) => onChange(asKind(record, chosen, attacker))}
      />
      <Controls fields={KINDS[kind].fields} {...editing} />
      {kind !== "guard" && <Folded key={kind} title="An effect that lasts" fields={EFFECT} {...editing} />}
      {kind === "boost" && <Folded title="On each turn while it lasts" fields={EACH_TURN} {...editing} />}
      {kind === "attack" && <Folded title="After a hit" fields={ON_HIT} {...editing} />}
    </>
  );
}

/** Every field of an action. */
export function ActionForm({ attacker, ...editing }: FormProps<Action> & { attacker: Fighter }): VNode {
  const { record, onChange } = editing;
  const { also = [] } = record;
  const setSteps = (steps: readonly ActionStep[]): void =>
    onChange(withValueAt(record, "also", steps.length > 0 ? steps : undefined));
  return (
    <>
      <Control field={NAME} {...editing} />
      <StepForm attacker={attacker} {...editing} />
      <Folded title="When it is used" fields={LIMITS} {...editing} />
      {also.map((step, index) => (
        <fieldset key={`${index} of ${also.length}`} class={`stack ${css.step}`}>
          <legend>Step {index + 2} of the same action</legend>
          <StepForm
            attacker={attacker}
            record={step}
            onChange={(changed) => setSteps(also.with(index, changed))}
          />
          <Button small onClick={() => setSteps(also.toSpliced(index, 1))}>
            Remove step {index + 2}
          </Button>
        </fieldset>
      ))}
      <Button small onClick={() => setSteps([...also, freshAttack(attacker)])}>
        Add a step
      </Button>
    </>
  );
}
