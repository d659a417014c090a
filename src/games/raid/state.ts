import type { Combatant } from "../../core/fighter.js";
import type { Loadout, UnitSetup } from "./loadout.js";

/** The two sides of a raid. */
export type RaidSide = "party" | "boss";

/** Who raids. */
export interface RaidSetup {
  readonly party: readonly UnitSetup[];
  readonly boss: UnitSetup;
  /** The name of the member who leads. The default is the first. */
  readonly leader?: string;
  /** The side that moves first when the raid plays itself. The default is the party. */
  readonly first?: RaidSide;
}

/** One unit as it stands. */
export interface UnitState {
  readonly name: string;
  readonly loadout: Loadout;
  /** The record that the loadout's decorators yield, parsed once for combat. */
  readonly combatant: Combatant;
  readonly health: number;
  readonly status: "fighting" | "fled" | "dead";
}

/** A raid between two commands. */
export interface RaidState {
  /** All who started in the party, those who have left it included. */
  readonly party: readonly UnitState[];
  readonly boss: UnitState;
  /** Undefined once the party is leaderless. */
  readonly leader: string | undefined;
  readonly first: RaidSide;
  readonly round: number;
  /** What the Feedback panel tells. */
  readonly feedback: readonly RaidEvent[];
  /** The side that won, once the raid is over. */
  readonly outcome: RaidSide | "stalemate" | undefined;
}

/**
 * All that a player can do. `unit` names a unit, and `id` an entry of the content. `stalemate` ends a raid in which
 * nobody can be hurt, and is refused otherwise.
 */
export type RaidCommand =
  | { readonly type: "combat" | "bossAttack" | "stalemate" }
  | { readonly type: "flee"; readonly unit: string }
  | { readonly type: "putDown"; readonly unit: string }
  | {
      readonly type: "upgrade" | "equip";
      readonly unit: string;
      readonly id: string;
      readonly count?: number;
    }
  | {
      readonly type: "unequip" | "wield" | "setAttack" | "setDefense";
      readonly unit: string;
      readonly id: string;
    };

/** A command that changes what one unit has. */
export type GearCommand = Exclude<
  RaidCommand,
  { readonly type: "combat" | "bossAttack" | "stalemate" | "flee" }
>;

/** What can happen in a raid. */
export type RaidEvent =
  | {
      readonly type: "hit";
      readonly attacker: string;
      readonly target: string;
      readonly damage: number;
      /** What a boss hit with. */
      readonly weapon: string | undefined;
    }
  | { readonly type: "missed"; readonly attacker: string; readonly target: string }
  | { readonly type: "rallied" | "died" | "fled" | "geared"; readonly unit: string }
  | { readonly type: "leaderless" }
  | { readonly type: "ended"; readonly outcome: RaidSide | "stalemate"; readonly boss: string };

/** The members who are still in the party. */
export function membersOf(state: Pick<RaidState, "party">): UnitState[] {
  return state.party.filter(({ status }) => status === "fighting");
}
