import type { NamedFighter } from "../../combat/fighter/record.js";
import type { Dice } from "../../dice/dice.js";
import type { Entry } from "../../input/entries.js";
import { type Modifiers, withAccuracyTimes, withModifiers } from "./modifiers.js";

export const ATTACK_LOOKS = ["sword", "club", "dagger", "bow", "staff", "fists"] as const;
export const DEFENSE_LOOKS = ["shield", "orb", "none"] as const;

/** A unit as code sees it. */
export interface UnitView {
  readonly name: string;
  /** What it has left. */
  readonly health: number;
  readonly fullHealth: number;
}

/** What a strategy that is written in code sees of a hit, before its damage is taken. */
export interface HitContext {
  readonly attacker: UnitView;
  /** The party's hits land together, so the boss's health here lacks only this member's earlier hits of the turn. */
  readonly target: UnitView;
  /** The number that the Feedback panel will show. */
  readonly round: number;
  /** Gives health to `attacker` or `target` after the hit, up to the full. It does nothing for one whom the hit fells. */
  heal(unit: UnitView, amount: number): void;
}

/**
 * What attacks and defenses have in common. Its numbers reach the fight in two steps: its modifiers change its
 * bearer's record, from which a hit is rolled, and then `adjust`, if it has one, changes that hit.
 */
export interface Tactic extends Entry, Modifiers {
  /** Its name in menus. An attack's also ends a boss's line: "Ogre deals 20 damage to Mage with Club." */
  readonly label: string;
  /** Its sentence in the Weapons or Armor panel, without the full stop. */
  describe(): string;
  /** Multiplies the chance that its bearer's attacks land. For a bearer that rolls a d20, give `attackBonus` too. */
  readonly accuracy?: string | number;
  /**
   * Changes each hit that lands, after armor: the attacker's attack is asked first, then the target's defense.
   * It must remember nothing and take chance only from `dice`, or undo and replays go wrong. Exact odds cannot see
   * into code, so they refuse a unit whose strategy has this method.
   */
  adjust?(damage: number, dice: Dice, hit: HitContext): number;
}

/** A record as a strategy's data changes it. */
export function withTactic(bearer: NamedFighter, tactic: Tactic): NamedFighter {
  return withAccuracyTimes(withModifiers(bearer, tactic, 1), tactic.accuracy);
}

/** A strategy with its words and its code, and none of its data. */
export function withoutData<Kind extends Attack | Defense>(tactic: Kind): Kind {
  const { id, label, look } = tactic;
  return { id, label, look, describe: () => tactic.describe(), adjust: tactic.adjust?.bind(tactic) } as Kind;
}

/**
 * **Strategy**: a way to attack. A unit holds one, and `setAttack` swaps it.
 * @example
 * ```js
 * import { BaseUnit, NoDefend } from "ogrefall/raid";
 *
 * const spear = { id: "spear", label: "Spear", describe: () => "Thrust with Spear", damageBonus: 3 };
 * const squire = new BaseUnit({ name: "Squire", damage: 10 }, spear, new NoDefend());
 * console.log(squire.attack()); // Squire : Thrust with Spear. [13]
 * ```
 */
export interface Attack extends Tactic {
  /** What the scene draws in the unit's hand. The default is a sword. */
  readonly look?: (typeof ATTACK_LOOKS)[number] | undefined;
}

/** **Strategy**: a way to defend. A unit holds one, and `setDefense` swaps it. */
export interface Defense extends Tactic {
  /** What the scene draws. The default is a shield. */
  readonly look?: (typeof DEFENSE_LOOKS)[number] | undefined;
}

/** A concrete **Strategy**: shoots from afar. */
export class ArrowAttack implements Attack {
  readonly id: string = "arrow";
  readonly label: string = "Arrow";
  readonly look: Attack["look"] = "bow";

  describe(): string {
    return "Attack with Arrow";
  }
}

/** A concrete **Strategy**: the Ogre's first choice. */
export class ClubAttack implements Attack {
  readonly id: string = "club";
  readonly label: string = "Club";
  readonly look: Attack["look"] = "club";

  describe(): string {
    return "Attack with Club";
  }
}

/** A concrete **Strategy**: a short blade. */
export class DaggerAttack implements Attack {
  readonly id: string = "dagger";
  readonly label: string = "Dagger";
  readonly look: Attack["look"] = "dagger";

  describe(): string {
    return "Attack with Dagger";
  }
}

/** A concrete **Strategy**: a long blade. */
export class SwordAttack implements Attack {
  readonly id: string = "sword";
  readonly label: string = "Sword";
  readonly look: Attack["look"] = "sword";

  describe(): string {
    return "Attack with Sword";
  }
}

/** A concrete **Strategy**: takes the blow. */
export class NoDefend implements Defense {
  readonly id: string = "none";
  readonly label: string = "No defense";
  readonly look: Defense["look"] = "none";

  describe(): string {
    return "No defense";
  }
}

/** A concrete **Strategy**: raises a shield. */
export class ShieldDefend implements Defense {
  readonly id: string = "shield";
  readonly label: string = "Shield";
  readonly look: Defense["look"] = "shield";

  describe(): string {
    return "Defend with Shield";
  }
}
