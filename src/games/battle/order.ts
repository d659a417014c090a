import { FIELD_RANGES } from "../../combat/fighter/fields.js";
import type { Plan } from "../../combat/plan/plan.js";
import type { Actor } from "../../combat/rules/actor.js";
import type { Combat } from "../../combat/rules/combat.js";
import { D20 } from "../../combat/rules/hit.js";
import { type Ending, ROUND_LIMIT, type TurnOrder } from "../../combat/rules/rounds.js";
import { startFight, takeTurn } from "../../combat/rules/turn.js";
import type { Choice } from "../../combat/tactics/choose.js";
import { at } from "../../input/checks.js";
import { type Rest, recover, restIn, settle } from "./between.js";
import type { BattleSetup, FirstTurn } from "./setup.js";
import type { BattleEvent, BattleSide } from "./state.js";

export const OUTCOMES = { win: "party", lose: "enemies", stalemate: "stalemate" } as const;

/** A place in the order is one number: how far its initiative is from the highest, and then the fighter's number. */
const FIGHTER_BITS = 13;
const HIGHEST_INITIATIVE = FIELD_RANGES.initiative[1] + D20;

/** Each entry's name and count. */
type Entries = readonly (readonly [string, number])[];

/** Each fighter takes its own turn, in an order that is set once for each battle. */
export class BattleOrder implements TurnOrder {
  readonly roundLimit: number;
  /** Takes the events that lie between turns. */
  tell: ((event: BattleEvent) => void) | undefined = undefined;
  readonly #first: FirstTurn;
  /** For each battle, the rest before it and who is surprised in it. */
  readonly #openings: readonly { readonly rest: Rest; readonly surprised: BattleSide | undefined }[];
  readonly #initiatives: readonly number[];
  /** For each battle, room to sort its places. */
  readonly #keys: readonly Int32Array[];

  /** `sides` are the party's entries, and then those of each battle's enemies. */
  constructor(
    plan: Plan,
    { first = "rolled", roundLimit = ROUND_LIMIT, surprised, next = [] }: BattleSetup,
    private readonly sides: readonly Entries[],
  ) {
    this.roundLimit = roundLimit;
    this.#first = first;
    this.#openings = [{ surprised, rest: undefined }, ...next].map((battle) => ({
      rest: restIn(battle.rest),
      surprised: battle.surprised,
    }));
    this.#initiatives = plan.fighters.map(({ profile }, fighter) => {
      if (first === "party" || first === "enemies")
        return Number(fighter < plan.party.to === (first === "party"));
      return profile.record.initiative ?? 0;
    });
    this.#keys = plan.enemies.map(({ from, to }) => new Int32Array(plan.party.to + to - from));
  }

  begin(combat: Combat): void {
    const { battle, actors, plan } = combat;
    const { rest, surprised } = at(this.#openings, battle);
    if (battle > 0) recover(combat, rest, this.tell);
    const keys = at(this.#keys, battle);
    const enemiesBefore = at(plan.enemies, battle).from - plan.party.to;
    for (let place = 0; place < keys.length; place++) {
      const fighter = place < plan.party.to ? place : place + enemiesBefore;
      const roll = this.#first === "rolled" ? combat.chance.roll(1, D20) : 0;
      keys[place] =
        ((HIGHEST_INITIATIVE - (this.#initiatives[fighter] as number) - roll) << FIGHTER_BITS) | fighter;
    }
    keys.sort();
    if (combat.order.length !== keys.length) combat.order = new Array(keys.length);
    for (let place = 0; place < keys.length; place++)
      combat.order[place] = actors[(keys[place] as number) & ((1 << FIGHTER_BITS) - 1)] as Actor;
    this.tell?.({
      type: "began",
      battle: battle + 1,
      battles: plan.enemies.length,
      first: this.#first,
      ...(surprised && { surprised }),
      party: at(this.sides, 0),
      enemies: at(this.sides, battle + 1),
      order: combat.order.map(({ name }, place) => [
        name,
        HIGHEST_INITIATIVE - (at(keys, place) >> FIGHTER_BITS),
      ]),
    });
    // What is ready before the battle starts is no reaction, so surprise does not stop it.
    startFight(combat);
    const { members } = surprised === "party" ? combat.party : combat.enemies;
    if (surprised) for (const actor of members) actor.isSurprised = true;
  }

  turnsARound({ order }: Combat): number {
    return order.length;
  }

  takeTurn(combat: Combat, choice?: Choice): void {
    takeTurn(combat, combat.order[combat.place] as Actor, choice);
  }

  end(combat: Combat, ending: Ending): void {
    settle(combat, ending, this.tell);
    const { battle, round, plan } = combat;
    this.tell?.({
      type: "ended",
      outcome: OUTCOMES[ending],
      battle: battle + 1,
      battles: plan.enemies.length,
      round,
    });
  }
}
