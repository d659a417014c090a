import { expect, test } from "vitest";
import { seededDice } from "../../src/index.js";
import { duelOdds, matrix, TooMuchWork } from "../../src/odds/index.js";

function mixedRoster(size) {
  const dice = seededDice("roster");
  const pick = (...choices) => choices[dice.roll(0, choices.length - 1)];
  return Array.from({ length: size }, () => ({
    health: dice.roll(1, 90),
    armor: pick(0, 0, 20, 70),
    armorClass: pick(8, 15),
    damage: pick(0, 6, "0-20", "2d6+3", "1d4 / 1d8", "4d6kh3"),
    ...pick({}, {}, { accuracy: "60%" }, { attackBonus: 4 }),
  }));
}

test("every cell is that duel's odds, to eight digits when tiny, and certain only when the duel is", async () => {
  const fighters = [
    ...mixedRoster(140),
    { health: 4000, damage: "3d10" },
    { health: 2, damage: 1, accuracy: 0.0001 },
  ];
  const { win } = await matrix(fighters);
  const wrong = fighters.flatMap((first, row) =>
    fighters.flatMap((second, column) => {
      if ((row + column) % 3 !== 0) return [];
      const [found, wanted] = [win[row][column], duelOdds(first, second).win];
      const allowed = Math.min(1e-12, Math.max(1e-20, 1e-8 * wanted));
      const isRight =
        Math.abs(found - wanted) <= allowed && Number.isInteger(found) === Number.isInteger(wanted);
      return isRight ? [] : [{ first, second, found, wanted }];
    }),
  );
  expect(wrong).toEqual([]);
});

test("the ranking averages both orders, and lists the most even opponents", async () => {
  const fighters = [10, 40, 20, 21, 19].map((maxDamage) => ({ name: `D${maxDamage}`, maxDamage }));
  const { ranking, win } = structuredClone(await matrix(fighters));
  expect(ranking.map(({ name }) => name)).toEqual(["D40", "D21", "D20", "D19", "D10"]);
  expect(ranking[2].rivals.map(({ name }) => name).slice(0, 2)).toEqual(["D21", "D19"]);
  expect(ranking[2].rivals[0].score).toBeCloseTo((win[2][3] + 1 - win[3][2]) / 2, 14);
});

test("a stalemate counts as half, and makes nobody a rival", async () => {
  const { ranking } = await matrix([{ damage: 0 }, { damage: 0 }]);
  expect(ranking[0]).toEqual({ name: "Fighter 1", index: 0, score: 0.5, rivals: [] });
});

test("a matrix reports its progress, and can be cancelled", async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (progress) => {
    seen.push(progress);
    controller.abort(new Error("enough"));
  };
  await expect(matrix(mixedRoster(500), { signal: controller.signal, onProgress })).rejects.toThrow("enough");
  expect(seen).toHaveLength(1);
  expect(seen[0].done).toBeLessThan(250_000);
  expect(seen[0].total).toBe(250_000);
});

test("a matrix past the limit is refused, naming the fighter when one is the cause", async () => {
  const heavy = matrix([...mixedRoster(50), { name: "Hoard", damage: "100d1000kh50" }]);
  await expect(heavy).rejects.toThrow(/"Hoard".*dice/);
  await expect(matrix(Array(1000).fill({ health: 60_000, maxDamage: 20 }))).rejects.toThrow(TooMuchWork);
  await expect(matrix([{ damage: 1 }])).rejects.toThrow("2 to 3,000 fighters");
});
