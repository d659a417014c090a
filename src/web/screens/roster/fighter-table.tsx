import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { combatantOf } from "../../../combat/fighter/combatant.js";
import { kindOf, type NamedFighter } from "../../../combat/fighter/fields.js";
import { lossTitle, mayDecide } from "../../../combat/fighter/losses.js";
import { chanceValue, parseChance } from "../../../dice/chance.js";
import { averageOf } from "../../../dice/distribution.js";
import { isChanceField } from "../../../roster/cells/chances.js";
import { isListField } from "../../../roster/cells/lists.js";
import { cellText, shownFields } from "../../../roster/write.js";
import { LABELS, type RecordField } from "../../fighters/fields.js";
import { Button } from "../../kit/button.js";
import { Table } from "../../kit/table.js";
import css from "./roster.module.css";

const COLLATION = new Intl.Collator("en", { numeric: true });

/** Where a fighter stands in a column: text in the order of the alphabet, and damage by its average. */
function sizeIn(field: RecordField, fighters: readonly NamedFighter[]): (fighter: NamedFighter) => number {
  if (kindOf(field) === "text" || kindOf(field) === "choice" || isListField(field)) {
    const texts = fighters.map((fighter) => cellText(fighter, field)).sort(COLLATION.compare);
    const places = new Map(texts.map((text, place) => [text, place]));
    return (fighter) => places.get(cellText(fighter, field)) ?? 0;
  }
  return (fighter) => {
    if (field === "damage")
      return combatantOf(fighter).formulas.reduce((sum, formula) => sum + (averageOf(formula) ?? 0), 0);
    if (!isChanceField(field)) return Number(fighter[field] ?? Reflect.get(combatantOf(fighter), field)) || 0;
    return chanceValue(parseChance(fighter[field] ?? Number(field === "accuracy"), field));
  };
}

interface FighterTableProps {
  readonly label: string;
  readonly fighters: readonly NamedFighter[];
  /** The buttons of a row. */
  readonly actions?: (fighter: NamedFighter) => ComponentChildren;
}

/** Fighters, with a column for each field that any of them has. A heading sorts by its column. */
export function FighterTable({ label, fighters, actions }: FighterTableProps): VNode {
  const [sort, setSort] = useState<{ field: RecordField; sign: number }>();
  const fields = useMemo(() => shownFields(fighters), [fighters]);
  const rows = useMemo(() => {
    if (!sort) return fighters;
    const sizeOf = sizeIn(sort.field, fighters);
    return fighters
      .map((fighter) => ({ fighter, size: sizeOf(fighter) }))
      .sort((a, b) => sort.sign * (a.size - b.size))
      .map(({ fighter }) => fighter);
  }, [fighters, sort]);
  const hasLosses = useMemo(() => fighters.some(({ losses }) => losses?.some(mayDecide)), [fighters]);
  const lastHeadings = [...(hasLosses ? ["Lost on import"] : []), ...(actions ? ["Change"] : [])];
  const headings = fields.map((field) => (
    <Button
      key={field}
      class="plain"
      // With a name that the arrow does not change, a double click is two presses.
      aria-label={LABELS[field]}
      onClick={() => setSort({ field, sign: sort?.field === field ? -sort.sign : 1 })}
    >
      {LABELS[field]}
      {sort?.field === field && <span aria-hidden="true">{sort.sign > 0 ? "▲" : "▼"}</span>}
    </Button>
  ));
  return (
    <div class={actions ? `${css.fighters} ${css.withActions}` : css.fighters}>
      <Table
        {...{ label, rows }}
        headings={[...headings, ...lastHeadings]}
        sorted={
          sort && { column: fields.indexOf(sort.field), order: sort.sign > 0 ? "ascending" : "descending" }
        }
        cells={(fighter) => [
          ...fields.map((field) => cellText(fighter, field)),
          ...(hasLosses ? [fighter.losses?.filter(mayDecide).map(lossTitle).join(", ")] : []),
          ...(actions ? [actions(fighter)] : []),
        ]}
      />
    </div>
  );
}
