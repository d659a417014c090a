import { type Combatant, checkNamedFighter, combatantOf, type NamedFighter } from "../../combat/fighter.js";
import { attacksPerTurn, canHurt, MISS, rollAttack } from "../../combat/hit.js";
import type { Dice } from "../../dice/dice.js";
import type { Formula } from "../../dice/notation.js";
import { at, checkFields, oneOf } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import type { Game, Step } from "../../recording/game.js";
import { duelLines } from "./text.js";

/** Who duels. `first` strikes first. */
export interface DuelSetup {
  readonly first: NamedFighter;
  readonly second: NamedFighter;
}

/** 0 for the first fighter, 1 for the second. */
export type DuelSide = 0 | 1;

/** A duel between two turns. */
export interface DuelState {
  readonly fighters: readonly [Combatant, Combatant];
  readonly health: readonly [number, number];
  /** Whose turn is next. */
  readonly striker: DuelSide;
  readonly winner: DuelSide | undefined;
}

/** A duel has no decisions: the one command plays the next fighter's turn. */
export type DuelCommand = "turn";

/** What can happen in a duel. `side` is the side that acts. */
export type DuelEvent =
  | { readonly type: "entered"; readonly first: string; readonly second: string }
  | {
      readonly type: "hit";
      readonly side: DuelSide;
      readonly attacker: string;
      readonly target: string;
      readonly damage: number;
      readonly healthLeft: number;
    }
  | { readonly type: "missed"; readonly side: DuelSide; readonly attacker: string; readonly target: string }
  | { readonly type: "won"; readonly side: DuelSide; readonly winner: string; readonly tagLine: string };

type DuelStep = Step<DuelState, DuelEvent>;

const opponentOf = (side: DuelSide): DuelSide => (side === 0 ? 1 : 0);

/** Refuses a duel that is wrong or could never end, and otherwise opens it. */
export function startDuel(setup: DuelSetup): DuelStep {
  checkNamedFighter(setup?.first);
  checkNamedFighter(setup.second);
  checkFields(setup, "A duel", ["first", "second"]);
  const [first, second] = [combatantOf(setup.first), combatantOf(setup.second)];
  if (!canHurt(first, second) && !canHurt(second, first)) {
    throw new InputError(
      `This fight would never end: neither ${quote(first.name)} nor ${quote(second.name)} can hurt the other.`,
    );
  }
  return {
    state: {
      fighters: [first, second],
      health: [first.health, second.health],
      striker: 0,
      winner: undefined,
    },
    events: [{ type: "entered", first: first.name, second: second.name }],
  };
}

const healthAfter = (health: number, damage: number): number =>
  damage === MISS ? health : Math.max(0, health - damage);

function attackEvent(state: DuelState, damage: number, healthLeft: number): DuelEvent {
  const side = state.striker;
  const attacker = state.fighters[side].name;
  const target = state.fighters[opponentOf(side)].name;
  if (damage === MISS) return { type: "missed", side, attacker, target };
  return { type: "hit", side, attacker, target, damage, healthLeft };
}

/** One attack's damage, or `MISS`, lands on the striker's opponent. Returns the health that it leaves. */
export function strike(state: DuelState, health: number, damage: number, events: DuelEvent[]): number {
  const healthLeft = healthAfter(health, damage);
  events.push(attackEvent(state, damage, healthLeft));
  return healthLeft;
}

/** Ends the striker's turn, which left the opponent with `healthLeft`. */
export function endTurn(state: DuelState, healthLeft: number, events: DuelEvent[]): DuelState {
  const { fighters, health, striker } = state;
  if (healthLeft === 0) {
    events.push({
      type: "won",
      side: striker,
      winner: fighters[striker].name,
      tagLine: fighters[striker].tagLine,
    });
  }
  return {
    fighters,
    health: striker === 0 ? [health[0], healthLeft] : [healthLeft, health[1]],
    striker: opponentOf(striker),
    winner: healthLeft === 0 ? striker : undefined,
  };
}

function playTurn(state: DuelState, command: DuelCommand, dice: Dice): DuelStep {
  if (command !== "turn") oneOf(command, "A duel's command", ["turn"]);
  if (state.winner !== undefined) throw new InputError("The duel is over.");
  const attacker = state.fighters[state.striker];
  const target = state.fighters[opponentOf(state.striker)];
  // Most turns are one attack, and a list that starts full is far cheaper than one that has to grow.
  const opening = rollAttack(attacker, attacker.formulas[0] as Formula, target, dice);
  let health = healthAfter(state.health[opponentOf(state.striker)], opening);
  const events = [attackEvent(state, opening, health)];
  for (let attack = 1; attack < attacksPerTurn(attacker) && health > 0; attack++) {
    const formula = at(attacker.formulas, attack % attacker.formulas.length);
    health = strike(state, health, rollAttack(attacker, formula, target, dice), events);
  }
  return { state: endTurn(state, health, events), events };
}

/** The duel: two fighters take turns until one falls. */
export const duel: Game<DuelSetup, DuelState, DuelCommand, DuelEvent> = {
  id: "duel",
  rules: 1,
  content: {},
  withContent: () => duel,
  start: startDuel,
  step: playTurn,
  isOver: (state) => state.winner !== undefined,
  lines: duelLines,
  standing: (state) => state.health.join(" "),
};
