import type { SeededDice } from "../../dice/dice.js";
import { addendsOf, sumOfAll } from "../../dice/distribution.js";
import type { DiceTerm } from "../../dice/notation.js";
import { CHANCES } from "../../dice/weights.js";
import { at } from "../../input/checks.js";
import type { PlannedDamage, PlannedDice } from "../plan/rolls.js";
import { partDamage, WHOLE } from "../rules/damage.js";
import { type Landing, ORDINARY } from "../rules/hit.js";
import { diceWork } from "../rules/hit-distribution.js";
import { AliasTable } from "./alias-table.js";
import { DiceSource } from "./source.js";

/** Past this, making a table would take longer than it saves, and the dice are rolled. */
const MOST_TABLE_WORK = 100_000;

const WORDS = 2 ** 32;

const MOST_REMEMBERED = 20_000;

/** Tables by what they are of. A matrix or a search rolls the same dice in many plans. */
const remembered = new Map<string, AliasTable | null>();

function tableOf(terms: readonly DiceTerm[]): AliasTable | null {
  const key = JSON.stringify(terms);
  let table = remembered.get(key);
  if (table !== undefined) return table;
  table =
    diceWork(terms) <= MOST_TABLE_WORK ? AliasTable.of(sumOfAll(addendsOf(terms, CHANCES), CHANCES)) : null;
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, table);
  return table;
}

/** For the sampler: draws all the dice of a part from their distribution in one step. */
export class TableSource extends DiceSource {
  declare dice: SeededDice;
  /** Told how many dice had to be rolled one by one, for want of a table. */
  onRolled: (dice: number) => void = () => undefined;

  /** Scaling a word is quicker than an exact roll, and off by under a millionth for the sides that a fight has. */
  override roll(min: number, max: number): number {
    return min + ((((this.dice.word() >>> 0) / WORDS) * (max - min + 1)) | 0);
  }

  /** Most hits have one part and no bonus, and so are drawn with the target's resistance already in the table. */
  override damageSum(planned: PlannedDamage, landing: Landing, bonus: number): number {
    return planned.table !== undefined && landing === ORDINARY && bonus === 0
      ? planned.table.draw(this.dice.word())
      : this.#sumOfParts(planned, landing, bonus);
  }

  #sumOfParts(planned: PlannedDamage, landing: Landing, bonus: number): number {
    const { dice, damage } = planned;
    if (planned.table === undefined && dice.length === 1)
      planned.table = dice[0]?.table?.map((rolled) => partDamage(at(damage.parts, 0), rolled, WHOLE));
    return super.damageSum(planned, landing, bonus);
  }

  protected override rollDice(dice: PlannedDice): number {
    return dice.table ? dice.table.draw(this.dice.word()) : this.#rollWithoutTable(dice);
  }

  #rollWithoutTable(dice: PlannedDice): number {
    if (dice.table === undefined) dice.table = tableOf(dice.terms);
    if (dice.table) return this.rollDice(dice);
    this.onRolled(dice.terms.reduce((sum, { count }) => sum + count, 0));
    return super.rollDice(dice);
  }
}
