import { DiceSource } from "../../combat/chance/source.js";
import { checkNamedFighter } from "../../combat/fighter/checks.js";
import { combatantOf } from "../../combat/fighter/combatant.js";
import { beforeTactics } from "../../combat/fighter/migrations.js";
import { migratedRecording } from "../../combat/fighter/word-migration.js";
import type { CombatEvent } from "../../combat/rules/events.js";
import { advance, beginBattle } from "../../combat/rules/rounds.js";
import { nobodyCanFall } from "../../combat/rules/stalemate.js";
import { type Dice, scriptedDice } from "../../dice/dice.js";
import { at, checkFields, oneOf } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import type { Game, Step } from "../../recording/game.js";
import { duelCombat, duelOrder } from "./combat.js";
import type { DuelCommand, DuelEvent, DuelSetup, DuelSide, DuelState } from "./state.js";
import { duelLines } from "./text.js";

type DuelStep = Step<DuelState, DuelEvent>;

/** In version 1 a fighter goes down its list of actions, and an effect on oneself ends with the end of a turn. */
const RULES = 2;

const opponentOf = (side: DuelSide): DuelSide => (side === 0 ? 1 : 0);

const isOver = ({ winner, isStalemate }: DuelState): boolean => winner !== undefined || isStalemate === true;

/** Refuses a duel that is wrong or could never end, and otherwise opens it. */
export function startDuel(setup: DuelSetup, rules: number = RULES): DuelStep {
  checkNamedFighter(setup?.first);
  checkNamedFighter(setup.second);
  checkFields(setup, "A duel", ["first", "second"]);
  const first = combatantOf(rules < RULES ? beforeTactics(setup.first) : setup.first);
  const second = combatantOf(rules < RULES ? beforeTactics(setup.second) : setup.second);
  const state: DuelState = {
    fighters: [first, second],
    health: [first.health, second.health],
    striker: 0,
    winner: undefined,
  };
  if (nobodyCanFall(duelCombat(state, new DiceSource(scriptedDice([]))))) {
    const beyond = first.isPlain && second.isPlain ? "" : " for long";
    throw new InputError(
      `This fight would never end: neither ${quote(first.name)} nor ${quote(second.name)} can hurt the other${beyond}.`,
    );
  }
  return { state, events: [{ type: "entered", first: first.name, second: second.name }] };
}

function won({ fighters }: DuelState, side: DuelSide): DuelEvent {
  return { type: "won", side, winner: fighters[side].name, tagLine: fighters[side].tagLine };
}

function duelEvents(event: CombatEvent, side: DuelSide): DuelEvent[] {
  if (event.type === "fell") return [];
  if (event.type !== "attacked") return [{ type: "detail", side, event }];
  const { actor: attacker, target, result, damage, healthLeft } = event;
  if (result === "miss" || result === "evaded") return [{ type: "missed", side, attacker, target }];
  return [{ type: "hit", side, attacker, target, damage, healthLeft }];
}

function playTurn(state: DuelState, command: DuelCommand, dice: Dice): DuelStep {
  oneOf(command, "A duel's command", ["turn"]);
  if (isOver(state)) throw new InputError("The duel is over.");
  const combat = duelCombat(state, new DiceSource(dice));
  const events: DuelEvent[] = [];
  const order = duelOrder(combat.plan);
  combat.tell = (event, { number }) => events.push(...duelEvents(event, number as DuelSide));
  if (!state.progress) beginBattle(combat, order);
  if (!combat.outcome) advance(combat, order);

  const { outcome, plan, round } = combat;
  const winner = outcome === "win" ? 0 : outcome === "lose" ? 1 : undefined;
  if (winner !== undefined) events.push(won(state, winner));
  if (outcome === "stalemate") events.push({ type: "stalemate" });
  const next: DuelState = {
    fighters: state.fighters,
    health: [at(combat.actors, 0).health, at(combat.actors, 1).health],
    striker: opponentOf(state.striker),
    winner,
    ...(outcome === "stalemate" && { isStalemate: true }),
    ...(!plan.isPlain && {
      progress: { round, cells: combat.save() },
    }),
  };
  return { state: next, events };
}

/** A turn whose damage comes from an `Avenger`'s own code. That code may also have changed the target's `health`. */
export function turnWithDamage(state: DuelState, damage: number, health: number): DuelStep {
  const { fighters, striker: side } = state;
  const other = opponentOf(side);
  const healthLeft = Math.max(0, health - damage);
  const winner = healthLeft === 0 ? side : undefined;
  const names = { attacker: fighters[side].name, target: fighters[other].name };
  const hit: DuelEvent = { type: "hit", side, ...names, damage, healthLeft };
  const left = state.health.with(other, healthLeft) as [number, number];
  return {
    state: { ...state, health: left, striker: other, winner },
    events: winner === undefined ? [hit] : [hit, won(state, winner)],
  };
}

function duelByRules(rules: number): Game<DuelSetup, DuelState, DuelCommand, DuelEvent> {
  return {
    id: "duel",
    rules,
    content: {},
    withContent: (_, version = rules) => duelByRules(version),
    migrated: (recording) => migratedRecording(recording, 1),
    start: (setup) => startDuel(setup, rules),
    step: playTurn,
    isOver,
    lines: duelLines,
    standing: (state) => state.health.join(" "),
  };
}

/** The duel: two fighters take turns until one falls. */
export const duel: Game<DuelSetup, DuelState, DuelCommand, DuelEvent> = duelByRules(RULES);
