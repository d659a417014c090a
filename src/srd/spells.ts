// A spell as an action of one caster.
import { parseActions } from "../combat/fighter/action-line.js";
import type { Action, ActionStep } from "../combat/fighter/record.js";
import { SPELLS_2014, SPELLS_2024, type Spell } from "./spell-list.js";

export type Edition = 2014 | 2024;

export interface Caster {
  readonly edition: Edition;
  readonly dc: number;
  readonly attackBonus: number;
  /** Of its spellcasting ability. */
  readonly modifier: number;
  readonly level: number;
}

/** The levels at which a cantrip gains a die. */
const CANTRIP_STEPS = [0, 5, 11, 17];

/** The spell of a name in lower case. One that only the other edition's SRD has will do. */
export function spellNamed(name: string, edition: Edition): Spell | undefined {
  const lists = edition === 2024 ? [SPELLS_2024, SPELLS_2014] : [SPELLS_2014, SPELLS_2024];
  return lists.find((list) => Object.hasOwn(list, name))?.[name];
}

/** What a spell does when it is cast with a slot of some level. The caller names it and limits its uses. */
export function castSpell([level, line]: Spell, slot: number, caster: Caster): Omit<Action, "name"> {
  const above = Math.max(0, slot - level);
  const filled = line
    .replace(/\{(\d+)\+(\d+)\}/g, (_, usual, step) => String(Number(usual) + above * Number(step)))
    .replace(", 1 targets", "")
    .replace("#", String(CANTRIP_STEPS.filter((step) => caster.level >= step).length))
    .replaceAll("DC", `DC ${caster.dc}`)
    .replaceAll("HIT", `+${caster.attackBonus} to hit`)
    .replaceAll("+MOD", caster.modifier === 0 ? "" : `+${caster.modifier}`)
    .replaceAll("+-", "-");
  const [{ name: _, ...action } = { name: "" }] = parseActions(`spell: ${filled}`);
  const marked = <Step extends ActionStep>(step: Step): Step => {
    const { effect, on, heal } = step;
    if (effect?.eachTurn) return { ...step, effect: { ...effect, eachTurn: marked(effect.eachTurn) } };
    // Only what is aimed at an enemy can meet an immunity.
    return (on ?? heal) === undefined ? { ...step, spellLevel: level + above } : step;
  };
  return { ...marked(action), ...(action.also && { also: action.also.map(marked) }) };
}
