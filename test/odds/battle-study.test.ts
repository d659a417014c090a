import { expect, test } from "vitest";
import { stockFighter } from "../../src/games/battle/index.js";
import { duel } from "../../src/games/duel/rules.js";
import { estimateBattle, studyBattle } from "../../src/odds/battle-study.js";
import { oddsFromHere } from "../../src/odds/duel-under-way.js";
import { battleOdds, duelOdds } from "../../src/odds/index.js";
import { Session } from "../../src/recording/session.js";

const SETUP = { party: [stockFighter("Fighter 2")], enemies: [{ ...stockFighter("Goblin"), count: 3 }] };
const studiesOf = (setup) => [...studyBattle(setup)].filter(Boolean);

test("a study sharpens until it has the odds that battleOdds gives", () => {
  const studies = studiesOf(SETUP);
  const { win, anyFalls } = battleOdds(SETUP);
  expect(studies.map(({ fights }) => fights)).toEqual([500, 2500, 10_000, 20_000]);
  expect(studies.at(-1)).toMatchObject({ win, anyFalls });
  const job = estimateBattle(SETUP);
  let step = job.next();
  while (!step.done) step = job.next();
  expect(step.value.win).toBe(win);
});

test("a very small battle is exact from the first", () => {
  const setup = { party: [{ health: 4, damage: "1d2" }], enemies: [{ health: 4, damage: "1d3" }] };
  expect(studiesOf(setup)[0]).toMatchObject({ method: "exact", win: battleOdds(setup).win });
});

test("health is noted after each round, and a battle's end before the rest that follows it", () => {
  const enemies = [{ health: 20, damage: 30 }];
  const setup = {
    party: [{ health: 100, damage: 10 }],
    enemies,
    first: "party",
    next: [{ enemies, rest: "10%" }],
  };
  const { health } = studiesOf(setup).at(-1);
  expect(
    health.map(({ battle, round, party, enemies }) => [battle, round, party.middle, enemies.middle]),
  ).toEqual([
    [1, 0, 100, 100],
    [1, 1, 70, 50],
    [1, 2, 70, 0],
    [2, 0, 80, 100],
    [2, 1, 50, 50],
    [2, 2, 50, 0],
  ]);
});

test("a band holds eight fights in ten, and a fight that is over counts as it ended", () => {
  const party = [{ health: 100, damage: 1, accuracy: "70%" }];
  const setup = { party, enemies: [{ health: 1, damage: "1d100" }], first: "enemies", roundLimit: 1 };
  const { low, middle, high } = studiesOf(setup).at(-1).health[1].party;
  for (const [found, wanted] of [
    [low, 10],
    [middle, 50],
    [high, 90],
  ])
    expect(Math.abs(found - wanted)).toBeLessThan(4);

  // Seven fights in ten end in round 1, with 90 health left.
  const { health } = studiesOf({ party, enemies: [{ health: 1, damage: 10 }], first: "enemies" }).at(-1);
  expect(health.at(-1)).toMatchObject({ round: 3, party: { middle: 90 } });
});

test("a duel under way keeps its spent uses and its full health", () => {
  const wizard = { name: "Wizard", health: 30, damage: "1d6", actions: "Blast: 20, 1 use" };
  const troll = { name: "Troll", health: 40, damage: "1d4", regeneration: 2 };
  const session = new Session(duel, { first: wizard, second: troll }, "1");
  expect(oddsFromHere(session.state).win).toBeCloseTo(duelOdds(wizard, troll).win, 1.7);

  // The first turn is certain, so the odds after it are still those of the whole duel.
  session.play("turn");
  expect(session.state.health).toEqual([30, 20]);
  const odds = oddsFromHere(session.state);
  expect(odds.fights).toBe(20_000);
  expect(odds.win).toBeCloseTo(duelOdds(wizard, troll).win, 1.7);
  expect(odds.win).toBeGreaterThan(0.1);
  expect(odds.win).toBeLessThan(0.9);

  while (!session.isOver) session.play("turn");
  expect(oddsFromHere(session.state)).toMatchObject({
    win: Number(session.state.winner === 0),
    stalemate: 0,
  });
});
