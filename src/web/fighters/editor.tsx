import type { ComponentChildren, VNode } from "preact";
import { BASIC_FIELDS } from "../../combat/fighter/field-table.js";
import { SOURCE_FIELDS } from "../../combat/fighter/fields.js";
import { withoutMended } from "../../combat/fighter/mending.js";
import type { NamedFighter } from "../../combat/fighter/record.js";
import { Fold } from "../kit/fold.js";
import { ActionsEditor } from "./actions/editor.js";
import css from "./editor.module.css";
import { FieldInput } from "./field-input.js";
import { type RecordField, TYPED_FIELDS } from "./fields.js";
import { LossesToMend } from "./losses.js";

export interface Editing {
  readonly fighter: NamedFighter;
  /** Called only with records that are right. */
  readonly onChange: (fighter: NamedFighter) => void;
}

/** Fields that most fighters do without. Any field that is in none of these lists goes under "Turns and actions". */
const GROUPS: Record<string, readonly RecordField[]> = {
  "Critical hits and advantage": ["advantage", "disadvantage", "critOn", "critChance", "critMultiplier"],
  Defenses: [
    "evasion",
    "soak",
    "reduction",
    "resist",
    "immune",
    "vulnerable",
    "saves",
    "saveAdvantage",
    "freeSaves",
    "saveEvasion",
    "spellImmunity",
  ],
};
const USUAL = TYPED_FIELDS.filter((field) => BASIC_FIELDS.includes(field));
const RATING = TYPED_FIELDS.filter((field) => SOURCE_FIELDS.includes(field));
const SORTED = [...USUAL, ...RATING, ...Object.values(GROUPS).flat()];
const ALL_GROUPS = Object.entries({
  ...GROUPS,
  "Turns and actions": TYPED_FIELDS.filter((field) => !SORTED.includes(field)),
  "Class and rating": RATING,
});

interface EditorProps extends Editing {
  /** The fields to show first, with all others folded away. Such an editor stands in a narrow place, and has no hints. */
  readonly leading?: readonly RecordField[];
  /** A further control for a field, such as a slider. */
  readonly beside?: (field: RecordField) => ComponentChildren;
  /** What is wrong with the name, such as that it is taken. */
  readonly nameProblem?: string;
  /** Goes beside the fold. */
  readonly children?: ComponentChildren;
}

/** Every field of a fighter's record, and what it lost on import. */
export function FighterEditor({
  fighter,
  onChange,
  leading,
  beside,
  nameProblem,
  children,
}: EditorProps): VNode {
  const onTyped = (edited: NamedFighter): void => onChange(withoutMended(fighter, edited));
  const input = (field: RecordField): VNode =>
    field === "actions" && leading ? (
      <ActionsEditor key={field} fighter={fighter} onChange={onTyped} />
    ) : (
      <FieldInput
        key={field}
        {...{ fighter, field }}
        onChange={onTyped}
        hasHint={!leading}
        problem={field === "name" ? nameProblem : undefined}
      >
        {beside?.(field)}
      </FieldInput>
    );
  const inputs = (fields: readonly RecordField[]): VNode => (
    <div class={leading ? css.recordRows : `columns ${css.record}`}>{fields.map(input)}</div>
  );
  const notLeading = (fields: readonly RecordField[]): RecordField[] =>
    fields.filter((field) => !leading?.includes(field));
  const rest = (): VNode => (
    <>
      {inputs(notLeading(USUAL))}
      {ALL_GROUPS.map(([title, fields]) => (
        <Fold
          key={title}
          title={title}
          startsOpen={notLeading(fields).some((field) => fighter[field] !== undefined)}
        >
          {() => inputs(notLeading(fields))}
        </Fold>
      ))}
      <LossesToMend {...{ fighter, onChange }} />
    </>
  );
  if (!leading) return rest();
  return (
    <>
      {inputs(leading)}
      <div class={css.more}>
        <Fold title={fighter.losses ? "More fields, and what is left out" : "More fields"}>{rest}</Fold>
        {children}
      </div>
    </>
  );
}
