import type { Dice } from "./dice.js";
import { type DiceTerm, MOST_EXPLOSIONS } from "./notation.js";

function rollDie(term: DiceTerm, dice: Dice): number {
  let face = dice.roll(term.low, term.high);
  if (face < term.rerollBelow) face = dice.roll(term.low, term.high);
  if (!term.explodes) return face;
  let sum = face;
  for (let explosions = 0; face === term.high && explosions < MOST_EXPLOSIONS; explosions++) {
    face = dice.roll(term.low, term.high);
    sum += face;
  }
  return sum;
}

function rollKept(term: DiceTerm, dice: Dice): number {
  // A typed array sorts several times faster, which bounds how long a link full of such dice can take.
  const rolls = new Int32Array(term.count);
  for (let die = 0; die < term.count; die++) rolls[die] = rollDie(term, dice);
  rolls.sort();
  const kept = term.keepLowest ? rolls.subarray(0, term.keep) : rolls.subarray(-term.keep);
  return kept.reduce((sum, roll) => sum + roll);
}

/** Rolls the dice of some terms, in order, and adds them up. */
export function rollTerms(terms: readonly DiceTerm[], dice: Dice): number {
  let sum = 0;
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index] as DiceTerm;
    if (term.keep < term.count) sum += term.sign * rollKept(term, dice);
    else for (let die = 0; die < term.count; die++) sum += term.sign * rollDie(term, dice);
  }
  return sum;
}

/** The most that one die of a term can come to. */
export function highestFace({ high, explodes }: DiceTerm): number {
  return explodes ? high * (MOST_EXPLOSIONS + 1) : high;
}

/** The most that `rollTerms` can give. */
export function highestRoll(terms: readonly DiceTerm[]): number {
  return terms.reduce((sum, term) => sum + term.keep * (term.sign > 0 ? highestFace(term) : -term.low), 0);
}
