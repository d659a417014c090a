import { actionsOf } from "../../combat/fighter/action-checks.js";
import { combatantOf, turnText } from "../../combat/fighter/combatant.js";
import type { Fighter } from "../../combat/fighter/fields.js";
import { chanceValue } from "../../dice/chance.js";
import { withCommas } from "../../input/text.js";

const MOST_ABILITIES = 6;

/** How a fighter aims, if its record says: "lands 45%", "+5 to hit". */
export function aimOf(fighter: Fighter): string[] {
  const {
    attack: { accuracy },
    attackBonus,
  } = combatantOf(fighter);
  if (accuracy) return [`lands ${Number((100 * chanceValue(accuracy)).toPrecision(4))}%`];
  return attackBonus === undefined ? [] : [`${attackBonus < 0 ? "" : "+"}${attackBonus} to hit`];
}

export const armorClassOf = ({ armorClass }: Fighter): string[] =>
  armorClass === undefined ? [] : [`AC ${armorClass}`];

/** What a fighter does besides its plain attack: "regenerates 10", "Ember Breath". */
export function abilitiesOf(fighter: Fighter): string[] {
  const regeneration = fighter.regeneration ? [`regenerates ${withCommas(fighter.regeneration)}`] : [];
  return [...regeneration, ...actionsOf(fighter).map(({ name }) => name)];
}

/** A fighter on one line: "38 health · AC 15 · 2d10 fire damage · +5 to hit · Fireball". */
export function summaryOf(fighter: Fighter): string {
  const combatant = combatantOf(fighter);
  const { challenge } = fighter;
  const abilities = abilitiesOf(fighter);
  return [
    challenge !== undefined &&
      `CR ${challenge > 0 && challenge < 1 ? `1/${Math.round(1 / challenge)}` : challenge}`,
    `${withCommas(combatant.health)} health`,
    ...armorClassOf(fighter),
    combatant.armor > 0 && `${withCommas(combatant.armor)} armor`,
    ...(combatant.formulas.length > 0 ? [`${turnText(combatant)} damage`, ...aimOf(fighter)] : []),
    ...abilities.slice(0, MOST_ABILITIES),
    abilities.length > MOST_ABILITIES && `${abilities.length - MOST_ABILITIES} more`,
  ]
    .filter(Boolean)
    .join(" · ");
}
