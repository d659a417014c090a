import type { Entry } from "../../input/entries.js";
import type { Modifiers } from "./modifiers.js";
import type { Delegate } from "./party.js";
import type { Attack, Defense } from "./strategies.js";
import type { Unit } from "./unit.js";

/** An upgrade, a piece of equipment or a named weapon. Its modifiers change its bearer's record. */
export interface Item extends Entry, Modifiers {
  readonly label: string;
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
  readonly delegates?: readonly Delegate[];
};

/** The lists of the content that hold items. */
export const ITEM_KINDS = ["upgrades", "equipment", "weapons"] as const;
