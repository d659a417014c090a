import { combatantOf, type Fighter } from "../../core/fighter.js";
import { damageText } from "../../core/notation.js";
import { withCommas } from "../../core/text.js";

/** A record in a few words: "80 health · 2 x 1d8+3 damage · lands 45%". */
export function summaryOf(fighter: Fighter): string {
  const { health, formulas, damageBonus, attacks, armor, accuracy, attackBonus, armorClass } =
    combatantOf(fighter);
  const parts = [
    `${withCommas(health)} health`,
    `${attacks > 1 ? `${attacks} x ` : ""}${damageText(formulas, damageBonus)} damage`,
    accuracy && `lands ${Number(((100 * accuracy.numerator) / accuracy.denominator).toPrecision(4))}%`,
    attackBonus !== undefined && `${attackBonus < 0 ? "" : "+"}${attackBonus} to hit`,
    armor > 0 && `${withCommas(armor)} armor`,
    fighter.armorClass !== undefined && `armor class ${armorClass}`,
  ];
  return parts.filter(Boolean).join(" · ");
}
