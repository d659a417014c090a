import { uniformInt } from "pure-rand/distribution/uniformInt";
import { expect, test } from "vitest";
import { seededDice } from "../../src/index.js";

test.each([1, 2, 3, 16, 26, 1_000_001, 2 ** 30 + 1, 2 ** 31 - 1, 2 ** 31, 1e15])(
  "a die of %d sides rolls just what the generator's own method would",
  (sides) => {
    const dice = seededDice(sides);
    const { generator } = dice.copy();
    const rolls = (roll) => Array.from({ length: 2000 }, () => roll(-3, sides - 4));
    expect(rolls((min, max) => dice.roll(min, max))).toEqual(
      rolls((min, max) => uniformInt(generator, min, max)),
    );
  },
);
