import { expect, test } from "vitest";
import { scriptedDice, seededDice } from "../../src/index.js";

const rolls = (dice, count, max = 100) => Array.from({ length: count }, () => dice.roll(1, max));

test("a seed's rolls never change, because recordings rest on them", () => {
  expect(rolls(seededDice("ogrefall"), 6).join()).toMatchInlineSnapshot(`"81,25,27,53,34,61"`);
  expect(rolls(seededDice(7), 3, 1e12).join()).toMatchInlineSnapshot(
    `"35455694276,451915384754,284686344909"`,
  );
});

test("a number and its digits are one seed, and a copy rolls the same without moving the original", () => {
  const dice = seededDice(7);
  expect(rolls(dice.copy(), 20)).toEqual(rolls(dice, 20));
  expect(rolls(seededDice("7"), 20)).toEqual(rolls(seededDice(7), 20));
});

test("the first rolls of consecutive seeds are unrelated", () => {
  const first = Array.from({ length: 16_001 }, (_, seed) => seededDice(seed).roll(0, 3));
  const pairs = new Array(16).fill(0);
  for (let seed = 1; seed < first.length; seed++) pairs[first[seed - 1] * 4 + first[seed]]++;
  // Chi-squared with 15 degrees of freedom passes 37.7 one time in a thousand.
  expect(pairs.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(37.7);
});

test("scripted dice refuse a roll that cannot occur, and say when they run out", () => {
  expect(() => scriptedDice([7]).roll(1, 6)).toThrow(/7 is not from 1 to 6/);
  expect(() => rolls(scriptedDice([1]), 2)).toThrow(/run out/);
});

test.each([[6], [6, 1], [1, 2.5]])("a roll from %j to %j is refused", (min, max) => {
  expect(() => seededDice(1).roll(min, max)).toThrow("from one whole number up to another");
});
