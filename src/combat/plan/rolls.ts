// Dice as the engine rolls them, and what they come to against each defense.
import { averageOf } from "../../dice/distribution.js";
import { type DiceTerm, type Formula, parseDamage } from "../../dice/notation.js";
import { at } from "../../input/checks.js";
import type { AliasTable } from "../chance/alias-table.js";
import { afterArmor, type Damage, type DefenseStats, damageAgainst, partDamage } from "../rules/damage.js";
import { highestDamage, type Landing, ORDINARY } from "../rules/hit.js";

/** The dice of one typed part. */
export interface PlannedDice {
  readonly terms: readonly DiceTerm[];
  /** The sampler's table, once it has been needed. Null if the dice are too many for one. */
  table: AliasTable | null | undefined;
}

/** How a hit may be critical, and the share of hits that usually are. */
export interface Critical {
  readonly landing: Landing;
  readonly share: number;
}

/** The dice of an attack, a save, a heal or a bonus. */
export interface PlannedRoll {
  readonly formula: Formula;
  /** Joins the first part. */
  readonly bonus: number;
  readonly critical: Critical | undefined;
  /** One for each part. */
  readonly dice: readonly PlannedDice[];
  /** Before any defense. */
  readonly average: number;
  /** By the number of a defense, filled in as targets are met. */
  readonly against: (PlannedDamage | undefined)[];
}

/** A roll against one defense. */
export interface PlannedDamage {
  readonly dice: readonly PlannedDice[];
  readonly damage: Damage;
  readonly highest: number;
  /** An estimate for the tactics. It is 0 only if no roll does any damage. */
  readonly average: number;
  /** The sampler's table of an ordinary hit before armor, once it has been needed. */
  table: AliasTable | undefined;
}

const LEAST_AVERAGE = 0.01;

/** Dice of which only some are kept count as that many plain ones. */
function meanOf(terms: readonly DiceTerm[]): number {
  const kept = terms.map((term) => ({ ...term, count: term.keep }));
  return averageOf({ parts: [{ terms: kept, flat: 0, type: "" }] }) ?? 0;
}

function deviationOf(terms: readonly DiceTerm[]): number {
  const variances = terms.map(({ keep, low, high }) => (keep * (high - low) * (high - low + 2)) / 12);
  return Math.sqrt(variances.reduce((sum, variance) => sum + variance, 0));
}

export function rollOf(formula: Formula, bonus = 0, critical?: Critical): PlannedRoll {
  return {
    formula,
    bonus,
    critical,
    dice: formula.parts.map(({ terms }) => ({ terms, table: undefined })),
    average: formula.parts.reduce((sum, { terms, flat }) => sum + meanOf(terms) + flat, bonus),
    against: [],
  };
}

/** The roll of some notation, if there is any. */
export function rollIn(dice: string | number | undefined): PlannedRoll | undefined {
  return dice === undefined ? undefined : rollOf(at(parseDamage(String(dice)), 0));
}

/** The mean of a low roll and a high one, a standard deviation either way. So armor that stops only low rolls counts. */
function averageDamage(damage: Damage, { timesRolled, factor }: Landing): number {
  const [low = 0, high = 0] = [-1, 1].map((way) => {
    const parts = damage.parts.map((part) =>
      partDamage(part, timesRolled * meanOf(part.terms) + way * deviationOf(part.terms), factor),
    );
    return afterArmor(
      damage,
      parts.reduce((sum, part) => sum + part),
    );
  });
  return (low + high) / 2;
}

export function plannedDamage(roll: PlannedRoll, defense: DefenseStats): PlannedDamage {
  const { formula, bonus, dice, critical: { landing, share } = { landing: ORDINARY, share: 0 } } = roll;
  const damage = damageAgainst(formula, bonus, defense);
  const highest = Math.max(highestDamage(damage), highestDamage(damage, landing));
  const average = (1 - share) * averageDamage(damage, ORDINARY) + share * averageDamage(damage, landing);
  return {
    dice,
    damage,
    highest,
    average: highest > 0 ? Math.max(LEAST_AVERAGE, average) : 0,
    table: undefined,
  };
}
