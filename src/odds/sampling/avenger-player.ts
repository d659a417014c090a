// Plays Avengers whose own code decides their hits. Code may use private fields, which no copy would have, so the
// caller's objects themselves fight, and are put back as they were after every fight.

import type { Fighter } from "../../combat/fighter.js";
import type { Dice } from "../../dice/dice.js";
import { damageFrom, hooksOf, overrides, refuseSelfFight } from "../../games/duel/overrides.js";
import { duel, endTurn, strike } from "../../games/duel/rules.js";
import { type DuelState } from "../../games/duel/state.js";
import { isObject } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { type FightEnd, type FightPlayer, stallWatch } from "./players.js";

interface Scripted extends Fighter {
  health: number;
  generateDamage(max: number | undefined): number;
  fight(enemy: Scripted, options: { seed: string; print(line: string): void }): unknown;
}

type Pair = readonly [Scripted, Scripted];

/** A copy of plain data, however deep. Functions and instances of other classes are shared. */
function copyOf(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (copies.has(value)) return copies.get(value);
  if (typeof value !== "object" || value === null) return value;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Set.prototype) return new Set(value as Set<unknown>);
  if (prototype === Map.prototype) return new Map(value as Map<unknown, unknown>);
  if (prototype !== Array.prototype && prototype !== Object.prototype) return value;
  const copy = isObject(value) ? {} : [];
  copies.set(value, copy);
  for (const [key, inner] of Object.entries(value)) Reflect.set(copy, key, copyOf(inner, copies));
  return copy;
}

/** Gives a fighter these dice and copies of its fields. Returns the function that undoes that, and all since. */
function borrow(fighter: object, dice: Dice, copies: Map<unknown, unknown>): () => void {
  const fields = Object.getOwnPropertyDescriptors(fighter);
  const held = hooksOf(fighter)?.swapDice(fighter, dice);
  for (const [key, { value, writable }] of Object.entries(fields)) {
    if (writable) Reflect.set(fighter, key, copyOf(value, copies));
  }
  return () => {
    for (const key of Object.keys(fighter))
      if (!Object.hasOwn(fields, key)) Reflect.deleteProperty(fighter, key);
    Object.defineProperties(fighter, fields);
    if (held) hooksOf(fighter)?.swapDice(fighter, held);
  };
}

function byTurns(start: DuelState, pair: Pair, dice: Dice): FightEnd {
  const watch = stallWatch();
  let state = start;
  let turns = 0;
  while (state.winner === undefined) {
    const other = state.striker === 0 ? 1 : 0;
    const [striker, target] = [pair[state.striker], pair[other]];
    const keepsHealth = "generateDamage" in target;
    // As in `fight`, code sees the wounds so far, and may change its own health.
    if (keepsHealth)
      state = { ...state, health: state.health.with(other, target.health) as [number, number] };
    if ("generateDamage" in (striker as object)) {
      const damage = damageFrom(striker);
      state = endTurn(state, strike(state, state.health[other], damage, []), []);
    } else state = duel.step(state, "turn", dice).state;
    if (keepsHealth) Reflect.set(target, "health", state.health[other]);
    watch(++turns, state.health[0] + state.health[1]);
  }
  return { result: state.winner === 0 ? "win" : "lose", turns, health: state.health };
}

function byOwnFight([first, second]: Pair, dice: Dice): FightEnd {
  let lines = 0;
  const seed = `${dice.roll(0, 2 ** 31)} ${dice.roll(0, 2 ** 31)}`;
  const winner = first.fight(second, { seed, print: () => lines++ });
  if (winner !== first && winner !== second) {
    throw new InputError(`${quote(first.name)}'s fight() must return the winner, not ${quote(winner)}.`);
  }
  const health = [first, second].map((fighter) => (fighter === winner ? Math.max(1, fighter.health) : 0));
  // A transcript has three lines besides its turns.
  return { result: winner === first ? "win" : "lose", turns: Math.max(1, lines - 3), health };
}

/** Plays a duel in which one fighter or both override `generateDamage` or `fight`. */
export function scriptedPlayer(start: DuelState, first: Fighter, second: Fighter): FightPlayer {
  const pair = [first, second] as unknown as Pair;
  refuseSelfFight(first, second);
  const leadsItsOwnFight = overrides(first, "fight");
  if (leadsItsOwnFight && !hooksOf(second)) {
    throw new InputError(`${quote(first.name)} overrides fight(), so its enemy must be an Avenger too.`);
  }
  const frozen = pair.find((fighter) => "generateDamage" in fighter && Object.isFrozen(fighter));
  if (frozen) throw new InputError(`${quote(frozen.name)} is frozen, and so cannot be wounded.`);
  return {
    effort: leadsItsOwnFight ? 50 : 10,
    play(dice) {
      const copies = new Map();
      const returns = pair.map((fighter) => borrow(fighter, dice, copies));
      try {
        return leadsItsOwnFight ? byOwnFight(pair, dice) : byTurns(start, pair, dice);
      } finally {
        for (const giveBack of returns) giveBack();
      }
    },
  };
}
