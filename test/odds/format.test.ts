import fc from "fast-check";
import { expect, test } from "vitest";
import { formatChance, wilsonInterval } from "../../src/odds/report/format.js";

test.each([
  [0, "0%"],
  [1, "100%"],
  [0.043802972294521, "4.38%"],
  [0.00002, "1 in 50,000"],
  [1.15872822549e-9, "1 in 863 million"],
  [1 / 999_700_000, "1 in 1 billion"],
  [1e-13, "under 1 in a trillion"],
  [1 - 1.15872822549e-9, "all but 1 in 863 million"],
  [1 - 1e-15, "over 99.9999999999%"],
])("an exact chance of %d reads %s", (chance, text) => {
  expect(formatChance(chance)).toBe(text);
});

test.each([
  [3 / 7, 7, "about 40%"],
  [0.4321, 10_000, "about 43%"],
  [0.432_123, 1_000_000, "about 43.2%"],
  [0, 1000, "under 0.4%"],
  [1, 1000, "over 99.6%"],
])("a share of %d in %d fights reads %s", (share, fights, text) => {
  expect(formatChance(share, { fights })).toBe(text);
});

test("only a certainty reads as 0% or 100%", () => {
  const certain = /^(about |under |over )?(0|100)(\.0+)?%$/;
  const open = fc.double({ min: 0, max: 1, minExcluded: true, maxExcluded: true, noNaN: true });
  fc.assert(fc.property(open, (chance) => !certain.test(formatChance(chance))));
  const samples = fc.tuple(fc.integer({ min: 1, max: 1e9 }), fc.nat(3), fc.boolean());
  fc.assert(
    fc.property(samples, ([fights, few, flip]) => {
      const share = Math.min(few, fights) / fights;
      return !certain.test(formatChance(flip ? 1 - share : share, { fights }));
    }),
  );
});

test("each end of the interval lies 1.96 of its own standard errors from the share", () => {
  for (const end of wilsonInterval(0.3, 50)) {
    expect(Math.abs(end - 0.3) / Math.sqrt((end * (1 - end)) / 50)).toBeCloseTo(1.96, 3);
  }
});
