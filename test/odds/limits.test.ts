import { expect, test } from "vitest";
import { duelOdds, raidOdds, TooMuchWork } from "../../src/odds/index.js";

test.each([{ maxDamage: 15 }, { damage: "2d6+3" }, { damage: "1d4", attackBonus: -20 }])(
  "a mirror duel of %o at 10,000 health is admitted, and its two orders add up",
  (fields) => {
    const fighter = { health: 10_000, ...fields };
    const { first, second } = duelOdds(fighter, fighter).firstStrike();
    expect(first).toBeGreaterThan(0.5);
    expect(Math.abs(first + second - 1)).toBeLessThan(1e-12);
  },
);

test("a party of 8 against a boss of 10,000 is admitted", () => {
  const odds = raidOdds(Array(8).fill({ health: 1250, damage: "2d6+3" }), { health: 10_000, maxDamage: 20 });
  expect(odds.method).toBe("exact");
  expect(odds.win).toBeCloseTo(0.6, 1);
});

test("a fraction is short when the hits are large, whatever the health", () => {
  const mirror = (health, damage) =>
    duelOdds({ health, damage, accuracy: 0.5 }, { health, damage, accuracy: 0.5 });
  expect(mirror(10_000, 3000).fraction()).toBe(mirror(4, 1).fraction());
});

test("what passes the limit is refused, with what to try", () => {
  const giant = { health: 1_000_000, maxDamage: 15 };
  for (const work of [
    () => duelOdds(giant, giant),
    () => raidOdds([giant, giant], giant),
    () => raidOdds([giant, giant], { ...giant, targets: "random" }),
    () => duelOdds({ damage: "100d1000kh50" }, { maxDamage: 9 }),
  ]) {
    expect(work).toThrow(TooMuchWork);
    expect(work).toThrow("use simulate");
  }
  expect(() => duelOdds({ ...giant, health: 1000 }, { ...giant, health: 1000 }).fraction()).toThrow(
    "without the fraction",
  );
});

test("a wrong record is refused by its field", () => {
  expect(() => duelOdds({ helth: 3, damage: 1 }, { damage: 1 })).toThrow('Did you mean "health"?');
  expect(() => raidOdds([], { damage: 1 })).toThrow("party of 1 to 50");
  expect(() => raidOdds([null], { damage: 1 })).toThrow("must be a record");
});
