import { expect, test } from "vitest";
import { duelOdds } from "../../src/odds/index.js";

test("an action with whenBelow is used only at or under that share of the fighter's own health", () => {
  const raging = (whenBelow) => ({
    name: "A",
    health: 10,
    damage: 0,
    actions: [{ name: "Rage", damage: 9, whenBelow }],
  });
  // A has two turns, the second at 5 of its 10 health.
  const enemy = { name: "B", health: 9, damage: 5 };
  expect(duelOdds(raging("50%"), enemy).win).toBe(1);
  expect(duelOdds(raging("49%"), enemy).win).toBe(0);
});
