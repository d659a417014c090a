import { FIELD_DEFAULTS, FIELD_RANGES, type NamedFighter } from "../../combat/fighter.js";
import { oneOf, wholeNumber } from "../../input/checks.js";
import { checkEntries, checkLabel, type Entry } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";
import { ATTACK_LOOKS, type Attack, DEFENSE_LOOKS, type Defense, type Tactic } from "./strategies.js";
import type { Unit } from "./unit.js";

/** An upgrade, a piece of equipment or a named weapon. Each number is added to that field of its bearer's record. */
export interface Item extends Entry {
  readonly label: string;
  readonly damageBonus?: number;
  readonly armor?: number;
  readonly attacks?: number;
  /** Counts only for a bearer that has an `attackBonus`. */
  readonly attackBonus?: number;
  readonly armorClass?: number;
  /**
   * Wraps the bearer in a decorator of your own, in place of the stock one. Combat and the exact odds both read the
   * record that it yields. It must leave the name and the health alone, and sees the full health, not what is left.
   */
  decorate?(inner: Unit, count: number): Unit;
}

/** All that a raid's units can be given. */
export type RaidContent = {
  readonly attacks: readonly Attack[];
  readonly defenses: readonly Defense[];
  readonly upgrades: readonly Item[];
  readonly equipment: readonly Item[];
  readonly weapons: readonly Item[];
};

/** The lists of the content that hold items. */
export const ITEM_KINDS = ["upgrades", "equipment", "weapons"] as const;

/** The fields of the fighter record that items add to. */
const ITEM_FIELDS = ["damageBonus", "armor", "attacks", "attackBonus", "armorClass"] as const;

/** Fields that an author may well try, and that no item changes. */
const IDLE_FIELDS = ["health", "damage", "maxDamage", "accuracy", "armour", "adjust"];

/** A record with `count` of an item's bonuses added. */
export function withItem(fighter: NamedFighter, item: Item, count: number): NamedFighter {
  const sum = (field: (typeof ITEM_FIELDS)[number]): number =>
    (fighter[field] ?? (field === "attackBonus" ? 0 : FIELD_DEFAULTS[field])) + (item[field] ?? 0) * count;
  const [fewestAttacks, mostAttacks] = FIELD_RANGES.attacks;
  return {
    ...fighter,
    ...(item.damageBonus && { damageBonus: sum("damageBonus") }),
    ...(item.armor && { armor: Math.max(0, sum("armor")) }),
    ...(item.attacks && { attacks: Math.min(mostAttacks, Math.max(fewestAttacks, sum("attacks"))) }),
    ...(item.attackBonus && fighter.attackBonus !== undefined && { attackBonus: sum("attackBonus") }),
    ...(item.armorClass && { armorClass: sum("armorClass") }),
  };
}

function checkItem(item: Item, what: string): void {
  checkLabel(item.label, `${what} label`);
  const idle = IDLE_FIELDS.find((field) => field in item);
  if (idle)
    throw new InputError(
      `${what} ${idle} would do nothing. An item can add to ${ITEM_FIELDS.join(", ")}, or have a decorate() method.`,
    );
  if (item.decorate !== undefined && typeof item.decorate !== "function")
    throw new InputError(`${what} decorate must be a method.`);
  for (const field of ITEM_FIELDS) wholeNumber(item[field] ?? 0, `${what} ${field}`, -10_000, 10_000);
}

function checkTactic(tactic: Tactic & { look?: string }, what: string, looks: readonly string[]): void {
  if (tactic.look !== undefined) oneOf(tactic.look, `${what} look`, looks);
  checkLabel(tactic.label, `${what} label`);
  if (typeof tactic.describe !== "function") throw new InputError(`${what} it needs a describe() method.`);
  checkLabel(tactic.describe(), `${what} what describe() returns`);
  if (tactic.adjust !== undefined && typeof tactic.adjust !== "function") {
    throw new InputError(`${what} adjust must be a method.`);
  }
}

/** Refuses content that the raid cannot be played with. */
export function checkRaidContent(content: RaidContent): void {
  checkEntries(content.attacks, "attacks", (attack, what) => checkTactic(attack, what, ATTACK_LOOKS));
  checkEntries(content.defenses, "defenses", (defense, what) => checkTactic(defense, what, DEFENSE_LOOKS));
  for (const kind of ITEM_KINDS) checkEntries(content[kind], kind, checkItem);
}
