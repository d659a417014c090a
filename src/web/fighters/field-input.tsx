import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { actionsOf } from "../../combat/fighter/action-checks.js";
import { fighterProblems } from "../../combat/fighter/checks.js";
import {
  alternativeTo,
  FIELD_DEFAULTS,
  FIELDS,
  type Fighter,
  type NamedFighter,
} from "../../combat/fighter/fields.js";
import type { Action } from "../../combat/fighter/record.js";
import { messageOf } from "../../input/errors.js";
import { isFlagField, readCell, type Value } from "../../roster/cells/field.js";
import { cellText } from "../../roster/write.js";
import { usualFor } from "../../srd/heroes.js";
import { Field, Select, TextBox } from "../kit/field.js";
import { withRoll } from "./actions/fields.js";
import { LABELS, type RecordField, withField } from "./fields.js";

/** Shorter words, or an example, in place of a field's description. */
const HINTS: { readonly [Each in RecordField]?: string } = {
  name: "",
  tagLine: "",
  health: "",
  damage: "12, 2d6+3, 3-18 or 1d6 / 2d6",
  maxDamage: "Instead of damage: 0 up to this",
  attacks: "In each turn",
  accuracy: "45%, 0.45 or 5/36",
  attackBonus: "Instead of accuracy: d20 + this",
  armorClass: "What that d20 roll must reach",
  targets: "As usual: one at random, or all as a raid's boss",
  resist: "Half damage: fire, cold",
  saves: "+2, or dex +2, con +5",
  actions:
    "One a line. Fireball: 8d6 fire, DC 15 dex half, 20 ft radius, 2 uses. An attack rolls to hit as the fighter does, unless it has its own roll or says: always hits",
};

/** What an empty field stands for. */
function placeholderOf(field: RecordField, fighter: NamedFighter): string {
  if (field === "accuracy") return fighter.attackBonus === undefined ? "100%" : "";
  return cellText({ ...FIELD_DEFAULTS, ...usualFor(fighter) }, field);
}

/** A menu's values and their words, for the fields that have few. */
function choicesFor(field: RecordField): [value: string, text: string][] | undefined {
  const { choices } = FIELDS[field].kind;
  if (choices) return [["", "as usual"], ...choices.map((each): [string, string] => [each, each])];
  return isFlagField(field)
    ? [
        ["", "no"],
        ["yes", "yes"],
      ]
    : undefined;
}

interface FieldInputProps {
  readonly fighter: NamedFighter;
  readonly field: RecordField;
  /** Called only with records that are right. */
  readonly onChange: (fighter: NamedFighter) => void;

  /** What else is wrong with the field, such as a name that is taken. */
  readonly problem?: string;
  readonly hasHint: boolean;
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

/** A record with some fields set, each in place of its alternative. */
function withFields(fighter: NamedFighter, fields: Fighter): NamedFighter {
  return (Object.keys(fields) as RecordField[]).reduce(
    (record, field) => withField(record, field, fields[field]),
    fighter,
  );
}

/** A fighter whose typed attacks roll to hit as it does itself, unless their lines say otherwise. */
function withRolls(fighter: NamedFighter, text: string): NamedFighter {
  const lines = text.split(/[;\n]/);
  const lineOf = ({ name }: Action): string =>
    lines.find((line) => line.trimStart().startsWith(`${name}:`)) ?? text;
  const actions = actionsOf(fighter).map((action) => withRoll(action, lineOf(action), fighter));
  return actions.length > 0 ? { ...fighter, actions } : fighter;
}

/** One field of a record, read as a file's cell would be, with its error beside it. */
export function FieldInput({
  fighter,
  field,
  onChange,
  hasHint,
  children,
  ...props
}: FieldInputProps): VNode {
  const [typed, setTyped] = useState<Draft>();
  const current = cellText(fighter, field);
  const draft = typed?.leaves === current ? typed : undefined;
  if (typed && !draft) setTyped(undefined);

  // An attack bonus takes the place of the accuracy, which comes back if the bonus is erased again.
  const displaced = useRef<Fighter>({});
  if (!draft) displaced.current = {};
  const changedTo = (value: Value, implied: Fighter): NamedFighter => {
    const other = alternativeTo(field);
    if (other && fighter[other] !== undefined) displaced.current = { [other]: fighter[other] };
    return withField(withFields(fighter, value === undefined ? displaced.current : implied), field, value);
  };
  const type = (text: string): void => {
    const cell = readCell(field, text);
    let changed = fighter;
    let problem = cell.ok ? undefined : `${cell.message} ${cell.cure}`;
    try {
      if (cell.ok) changed = changedTo(cell.value, cell.implied);
      if (cell.ok && field === "actions") changed = withRolls(changed, text);
      problem ??= fighterProblems(changed)[0]?.message;
    } catch (error) {
      problem = messageOf(error);
    }
    const note = cell.ok ? cell.notes.join(" ") : undefined;
    setTyped({ text, leaves: problem ? current : cellText(changed, field), problem, note });
    if (!problem) onChange(changed);
  };
  const problem = draft?.problem ?? props.problem;
  const hint = draft?.note || (hasHint && (HINTS[field] ?? FIELDS[field].description));
  const isList = field === "actions";
  const choices = choicesFor(field);
  return (
    <Field label={LABELS[field]} {...{ hint, problem }} class={isList ? "whole-row" : undefined}>
      {(control) => (
        <>
          {children}
          {choices ? (
            <Select {...control} value={current === "no" ? "" : current} options={choices} onChange={type} />
          ) : (
            <TextBox
              {...control}
              value={draft?.text ?? (isList ? current.replaceAll("; ", ";\n") : current)}
              rows={isList ? 4 : undefined}
              placeholder={placeholderOf(field, fighter)}
              onInput={type}
            />
          )}
        </>
      )}
    </Field>
  );
}
