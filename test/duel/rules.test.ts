import fc from "fast-check";
import { expect, test } from "vitest";
import { duel, stockFighters } from "../../src/games/duel/index.js";
import { Session, scriptedDice } from "../../src/index.js";
import { playOut } from "../../src/recording/play-out.js";
import { anyFighter } from "../support/arbitraries.js";

const fight = (setup, seed) => playOut(new Session(duel, setup, seed), () => "turn");

test("a miss has a line of its own, and a fighter makes no further attack on one it has felled", () => {
  const first = { name: "A", damage: "1d6 / 9", attacks: 2, accuracy: "1/2" };
  const dice = scriptedDice([2, 1, 1, 4]);
  const { state } = duel.start({ first, second: { name: "B", health: 12, damage: 1 } }, dice);
  expect(duel.step(state, "turn", dice).events.flatMap(duel.lines)).toEqual([
    "A just missed B.",
    "A just dealt 9 damage to B. B now has 3 hp remaining",
    "A just dealt 4 damage to B. B now has 0 hp remaining",
    "A won.",
  ]);
  expect(dice.left).toBe(0);
});

test("a duel that armor makes endless is refused, and so is a turn after the end", () => {
  const wall = { name: "Wall", damage: "1d4", armor: 40 };
  expect(() => fight({ first: wall, second: wall }, 1)).toThrow(/never end/);
  const session = new Session(duel, { first: { name: "A", damage: 100 }, second: wall }, 1);
  playOut(session, () => "turn");
  expect(() => session.play("turn")).toThrow(/is over/);
});

test("health never goes below 0, and the same seed gives the same events", () => {
  const property = fc.property(anyFighter("A"), anyFighter("B"), fc.string(), (first, second, seed) => {
    const events = fight({ first, second }, seed);
    expect(fight({ first, second }, seed)).toEqual(events);
    expect(events.filter(({ healthLeft }) => healthLeft < 0)).toEqual([]);
    expect(events.at(-2).healthLeft).toBe(0);
  });
  fc.assert(property);
});

test("consecutive seeds give unrelated fights", () => {
  const setup = { first: stockFighters[0], second: stockFighters[1] };
  const hits = Array.from({ length: 2001 }, (_, seed) => fight(setup, seed).map(({ damage }) => damage));
  for (const turn of [1, 3, 5]) {
    const products = hits.slice(1).map((next, seed) => (next[turn] - 7.5) * (hits[seed][turn] - 7.5));
    const correlation = products.reduce((sum, product) => sum + product) / products.length / 21.25;
    expect(Math.abs(correlation)).toBeLessThan(0.07);
  }
});
