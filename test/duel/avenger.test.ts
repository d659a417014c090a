import { describe, expect, test, vi } from "vitest";
import { duel, stockFighters } from "../../src/games/duel/index.js";
import { Avenger, InputError, Session } from "../../src/index.js";

const ROLLS = [9, 5, 10, 0, 12, 4, 9, 21, 15, 19, 8, 24, 0, 12, 12, 7, 6, 13];

function scriptedPair(rolls) {
  const left = [...rolls];
  const asked = [];
  class Scripted extends Avenger {
    generateDamage(max) {
      asked.push([this.name, max]);
      return left.shift();
    }
  }
  return {
    ironMan: new Scripted("Iron Man", 15, "I am Iron Man!"),
    hulk: new Scripted("Hulk", 25, "Hulk Smash!"),
    left,
    asked,
  };
}

function transcriptOf(first, second, seed) {
  const lines = [];
  first.fight(second, { seed, print: (line) => lines.push(line) });
  return lines;
}

test("an Avenger has the public fields name, health, maxDamage and tagLine, and starts with 100 health", () => {
  expect({ ...new Avenger("Hulk", 25, "Hulk Smash!") }).toEqual({
    name: "Hulk",
    health: 100,
    maxDamage: 25,
    tagLine: "Hulk Smash!",
  });
});

test("generateDamage gives each whole number from 0 to max equally often", () => {
  const counts = [0, 0, 0, 0];
  class Counting extends Avenger {
    generateDamage(max) {
      for (let roll = 0; roll < 40_000; roll++) counts[super.generateDamage(max)]++;
      return 100;
    }
  }
  transcriptOf(new Counting("A", 3), new Avenger("B", 3), "fair");
  expect(counts).toHaveLength(4);
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(350);
  expect(new Avenger("A", 3).generateDamage(0)).toBe(0);
});

test("the caller strikes first, they alternate, and every hit comes from generateDamage(maxDamage)", () => {
  const { ironMan, hulk, asked } = scriptedPair([1, 2, 99]);
  transcriptOf(hulk, ironMan);
  expect(asked).toEqual([
    ["Hulk", 25],
    ["Iron Man", 15],
    ["Hulk", 25],
  ]);
});

test("health stops at 0, the line shows the whole hit, and the fallen do not strike back", () => {
  const { ironMan, hulk, left } = scriptedPair([15, 25]);
  hulk.health = 4;
  expect(transcriptOf(ironMan, hulk)[2]).toBe(
    "Iron Man just dealt 15 damage to Hulk. Hulk now has 0 hp remaining",
  );
  expect([hulk.health, ironMan.health, left]).toEqual([0, 100, [25]]);
});

test("fight prints the 21-line transcript, returns the winner and leaves the wounds", () => {
  const { ironMan, hulk, left } = scriptedPair(ROLLS);
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  const winner = ironMan.fight(hulk);
  const lines = log.mock.calls.map(([line]) => line);
  log.mockRestore();
  expect(lines).toHaveLength(21);
  expect([...lines.slice(0, 4), ...lines.slice(-3)]).toEqual([
    "Iron Man and Hulk have entered the arena. Let the fight begin..",
    "-------------------------------------------",
    "Iron Man just dealt 9 damage to Hulk. Hulk now has 91 hp remaining",
    "Hulk just dealt 5 damage to Iron Man. Iron Man now has 95 hp remaining",
    "Iron Man just dealt 6 damage to Hulk. Hulk now has 19 hp remaining",
    "Hulk just dealt 13 damage to Iron Man. Iron Man now has 0 hp remaining",
    "Hulk won. Hulk says Hulk Smash!",
  ]);
  expect(winner).toBe(hulk);
  expect([ironMan.health, hulk.health, left]).toEqual([0, 19, []]);
});

test("a seed gives the very fight that the pure duel plays", () => {
  const session = new Session(duel, { first: stockFighters[0], second: stockFighters[1] }, 7);
  const events = [...session.opening];
  while (!session.isOver) events.push(...session.play("turn"));
  const pair = [new Avenger("Iron Man", 15, "I am Iron Man!"), new Avenger("Hulk", 25, "Hulk Smash!")];
  expect(transcriptOf(...pair, "7")).toEqual(events.flatMap(duel.lines));
});

describe("a fight is refused before anything is printed or changed", () => {
  const changed = (fields) => Object.assign(new Avenger("B", 5), fields);
  test.each([
    ["itself", (a) => a, /cannot fight itself/],
    ["a fighter at 0 health", () => changed({ health: 0 }), /"B" has 0 health/],
    ["a blank name", () => changed({ name: "  " }), /name is blank/],
    ["a broken maxDamage", () => changed({ maxDamage: 2.5 }), /maxDamage must be a whole number/],
    ["something else", () => ({ name: "B" }), /must be an Avenger/],
  ])("against %s", (_, enemyOf, cause) => {
    const a = new Avenger("A", 5);
    const print = vi.fn();
    expect(() => a.fight(enemyOf(a), { print })).toThrow(cause);
    expect([a.health, print.mock.calls]).toEqual([100, []]);
  });

  test("when neither can hurt the other, or it would be too long to print", () => {
    const print = vi.fn();
    expect(() => new Avenger("A", 0).fight(new Avenger("B", 0), { print })).toThrow(
      /neither "A" nor "B" can hurt/,
    );
    const tough = () => changed({ health: 1_000_000, maxDamage: 1 });
    expect(() => tough().fight(tough(), { print })).toThrow(/too long to print/);
    expect(print).not.toHaveBeenCalled();
  });

  test.each([-1, 1.5, 1_000_001, Number.NaN, "15"])(
    "and the constructor refuses maxDamage %s",
    (maxDamage) => {
      expect(() => new Avenger("A", maxDamage)).toThrow(InputError);
    },
  );

  test("but a mirror match of two objects is fine", () => {
    expect(transcriptOf(new Avenger("A", 5), new Avenger("A", 5), 1).at(-1)).toBe("A won.");
  });
});

test("the default match is Iron Man, then Hulk, among a handful of others", () => {
  expect(stockFighters.slice(0, 2)).toEqual([
    { name: "Iron Man", maxDamage: 15, tagLine: "I am Iron Man!" },
    { name: "Hulk", maxDamage: 25, tagLine: "Hulk Smash!" },
  ]);
  expect(stockFighters.length).toBeGreaterThanOrEqual(6);
});

test("an override that stalls the fight or returns nonsense ends it, and health is as before", () => {
  const stalling = scriptedPair([]);
  stalling.ironMan.generateDamage = stalling.hulk.generateDamage = () => 0;
  expect(() => stalling.ironMan.fight(stalling.hulk, { print() {} })).toThrow(/too long/);
  const { ironMan, hulk } = scriptedPair([9, -3]);
  expect(() => transcriptOf(ironMan, hulk)).toThrow(/damage from "Hulk" must be a whole number/);
  expect(hulk.health).toBe(100);
});

test("control characters in names and tag lines are not printed", () => {
  const lines = transcriptOf(new Avenger("A\u001b[2J\nB", 900, "bye\u0007\u009b"), new Avenger("C", 0), 1);
  expect(lines.at(-1)).toBe("A\ufffd[2J B won. A\ufffd[2J B says bye\ufffd\ufffd");
});
