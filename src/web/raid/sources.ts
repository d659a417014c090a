import { combatantOf } from "../../combat/combatant.js";
import type { Fighter } from "../../combat/fighter.js";
import { damageText } from "../../dice/notation.js";
import type { Decoration } from "../../games/raid/unit.js";
import { counted } from "../../input/text.js";

/** Where a unit's damage or armor comes from: "10 base + 2 upgrades + 11 Excalibur". */
export function sourcesOf(
  field: "damageBonus" | "armor",
  base: Fighter,
  decorations: readonly Decoration[],
): string {
  const { formulas, damageBonus, armor } = combatantOf(base);
  const parts = decorations
    .filter(({ item }) => item[field])
    .map(({ kind, item, count }) => {
      const amount = (item[field] ?? 0) * count;
      const sign = amount < 0 ? "−" : "+";
      if (kind !== "upgrades") return `${sign} ${Math.abs(amount)} ${item.label}`;
      return `${sign} ${amount === count ? "" : `${Math.abs(amount)} from `}${counted(count, "upgrade")}`;
    });
  return [`${field === "armor" ? armor : damageText(formulas, damageBonus)} base`, ...parts].join(" ");
}

/** One layer of the stack: "Golden Ring ×3". */
export function layerName({ kind, item, count }: Decoration): string {
  return `${item.label}${kind === "upgrades" ? " upgrade" : ""}${count > 1 ? ` ×${count}` : ""}`;
}
