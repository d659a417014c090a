import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { combatantOf } from "../../combat/combatant.js";
import type { NamedFighter } from "../../combat/fighter.js";
import { parseChance } from "../../dice/chance.js";
import { alphabetical } from "../../input/text.js";
import { averageOf } from "../../roster/cells/damage.js";
import { cellText, shownFields } from "../../roster/write.js";
import { Table } from "../ui/table.js";
import { type Field, LABELS } from "./fields.js";

/** Where a fighter stands in a column: text in the order of the alphabet, and damage by its average. */
function sizeIn(field: Field, fighters: readonly NamedFighter[]): (fighter: NamedFighter) => number {
  if (field === "name" || field === "tagLine" || field === "targets") {
    const texts = alphabetical(fighters.map((fighter) => cellText(fighter, field)));
    const places = new Map(texts.map((text, place) => [text, place]));
    return (fighter) => places.get(cellText(fighter, field)) ?? 0;
  }
  return (fighter) => {
    if (field === "damage")
      return combatantOf(fighter).formulas.reduce((sum, formula) => sum + (averageOf(formula) ?? 0), 0);
    if (field !== "accuracy") return Number(fighter[field] ?? Reflect.get(combatantOf(fighter), field)) || 0;
    const { numerator, denominator } = parseChance(fighter.accuracy ?? 1, field);
    return numerator / denominator;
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
  const [sort, setSort] = useState<{ field: Field; sign: number }>();
  const fields = useMemo(() => shownFields(fighters), [fighters]);
  const rows = useMemo(() => {
    if (!sort) return fighters;
    const sizeOf = sizeIn(sort.field, fighters);
    return fighters
      .map((fighter) => ({ fighter, size: sizeOf(fighter) }))
      .sort((a, b) => sort.sign * (a.size - b.size))
      .map(({ fighter }) => fighter);
  }, [fighters, sort]);
  const headings = fields.map((field) => (
    <button
      key={field}
      type="button"
      class="plain"
      onClick={() => setSort({ field, sign: sort?.field === field ? -sort.sign : 1 })}
    >
      {LABELS[field]}
      {sort?.field === field && <span aria-hidden="true">{sort.sign > 0 ? "▲" : "▼"}</span>}
    </button>
  ));
  return (
    <div class={actions ? "fighters with-actions" : "fighters"}>
      <Table
        {...{ label, rows }}
        headings={actions ? [...headings, "Change"] : headings}
        sorted={
          sort && { column: fields.indexOf(sort.field), order: sort.sign > 0 ? "ascending" : "descending" }
        }
        cells={(fighter) => [
          ...fields.map((field) => cellText(fighter, field)),
          ...(actions ? [actions(fighter)] : []),
        ]}
      />
    </div>
  );
}
