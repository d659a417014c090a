import { expect, test } from "vitest";
import { seededDice } from "../../src/dice/dice.js";
import { stockEncounters } from "../../src/games/battle/encounters.js";
import { Battle } from "../../src/games/battle/index.js";
import { dailyBattle } from "../../src/odds/daily-battle.js";
import { battleOdds } from "../../src/odds/index.js";
import { FULL_SAMPLE, rankChoices, sampleChoices } from "../../src/odds/sampling/choice-odds.js";
import { PositionPlayer } from "../../src/odds/sampling/position-player.js";
import { courseOf } from "../../src/odds/sampling/turning-point.js";
import { Session } from "../../src/recording/session.js";

const game = new Battle();
const at = (target) => ({ type: "act", target });

function oddsAt(session, commands, fights = FULL_SAMPLE.fights) {
  const player = new PositionPlayer(session.setup, game.content);
  return [...sampleChoices(player, session.state, commands, { ...FULL_SAMPLE, fights })];
}

function playedOut(setup, seed) {
  const session = new Session(game, setup, seed);
  while (!session.isOver) session.play("turn");
  return session;
}

const HERO = { name: "Hero", health: 1, damage: 1 };

test("each choice leaves the chance that the rules give it", () => {
  // The hero kills one, and must then survive one attack of the other.
  const enemies = [
    { name: "Sharp", health: 1, damage: 1, accuracy: "80%" },
    { name: "Blunt", health: 1, damage: 1, accuracy: "10%" },
  ];
  const session = new Session(game, { party: [HERO], enemies, first: "party" }, 1);
  const answers = oddsAt(session, [at("Sharp"), at("Blunt"), "turn"]);
  const { choices, fights } = answers.at(-1);
  expect(answers.map(({ isComplete }) => isComplete).indexOf(true)).toBe(answers.length - 1);
  expect(fights).toBe(10_000);
  expect(choices.map(({ rank }) => rank)).toEqual([0, 2, 1]);
  for (const [index, chance] of [0.9, 0.2, 0.55].entries())
    expect(Math.abs(choices[index].chance - chance)).toBeLessThan(0.02);
});

test("a choice that ends the battle at the round's first place is a certain win", () => {
  const enemies = [{ name: "Foe", health: 1, damage: 1 }];
  const session = new Session(game, { party: [HERO], enemies, first: "party" }, 1);
  expect(oddsAt(session, [at("Foe")], 50).at(-1).choices).toEqual([{ chance: 1, rank: 0 }]);
});

test("a sample from the middle of a series keeps the wounds, and plays the battles that are left", () => {
  const hero = { name: "Hero", health: 12, damage: "1d4" };
  const foe = (name, health) => ({ name, health, damage: "1d4" });
  const series = (party, first) => ({
    party,
    enemies: [first],
    first: "party",
    next: [{ enemies: [foe("B", 6)] }],
  });
  const session = new Session(game, series([hero], foe("A", 8)), 3);
  session.play("turn");
  session.play("turn");
  const [wounded, enemy] = game.fighters(session.state);
  const truth = battleOdds(series([{ ...hero, health: wounded.health }], foe("A", enemy.health))).win;
  expect(wounded.health).toBeLessThan(12);
  expect(Math.abs(oddsAt(session, ["turn"]).at(-1).choices[0].chance - truth)).toBeLessThan(0.02);
});

test("differences within the noise have one number, and larger ones do not", () => {
  const [best, near, worse] = rankChoices([5100, 5000, 4700], 10_000);
  expect([best, near]).toEqual([0, 0].map((rank) => ({ rank, chance: expect.closeTo(0.505) })));
  expect(worse).toEqual({ rank: 1, chance: 0.47 });
  expect(rankChoices([51, 50, 47], 100).map(({ rank }) => rank)).toEqual([0, 0, 0]);
  expect(rankChoices([1000, 999], 1000).map(({ rank }) => rank)).toEqual([0, 0]);
});

test("six choices that are truly equal are seldom told apart", () => {
  const dice = seededDice("equal");
  const sample = () => Array.from({ length: 400 }, () => dice.roll(0, 1)).reduce((sum, win) => sum + win);
  const turns = Array.from({ length: 300 }, () => rankChoices(Array.from({ length: 6 }, sample), 400));
  expect(turns.filter((choices) => choices.some(({ rank }) => rank > 0)).length).toBeLessThan(20);
});

// The sniper's one shot decides the battle, however many turns the others spend on a wall.
const sniped = (count, health) => ({
  party: [{ name: "Hero", count, health: 1, damage: 1 }],
  enemies: [
    {
      name: "Sniper",
      health,
      actions: [{ name: "Shot", damage: 9, save: { dc: 1000 }, targets: "all", uses: 1, chance: "2%" }],
    },
  ],
  first: "party",
});

test.each([
  ["short", sniped(1, 8)],
  ["long", sniped(8, 170)],
])("the turn that mattered most in a %s defeat is the one that lost it", (_, setup) => {
  const seeds = Array.from({ length: 100 }, (_, seed) => playedOut(setup, seed));
  const [session] = seeds
    .filter(({ state }) => state.outcome === "enemies")
    .sort((a, b) => b.commands.length - a.commands.length);
  const { points, turningPoint } = courseOf(game, session);
  expect(turningPoint).toMatchObject({ actor: "Sniper", turn: session.commands.length - 1, after: 0 });
  expect(session.commands.length > 150).toBe(setup.party[0].count > 1);
  expect(points.length).toBeLessThanOrEqual(151);
});

test("a battle that was never in doubt has no turn that mattered", () => {
  const session = playedOut(
    { party: [{ name: "Hero", damage: 50 }], enemies: [{ name: "Foe", damage: 1 }] },
    1,
  );
  expect(courseOf(game, session).turningPoint).toBeUndefined();
});

test("every stock battle is harder on auto-play than the one before, and none is settled", () => {
  const chances = stockEncounters.map(({ setup }) => battleOdds(setup, { fights: 1000 }).win);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect([chances[0] < 0.9, chances.at(-1) > 0.05]).toEqual([true, true]);
});

test("no hero of a daily battle is helpless, as two would be among that day's wererats", () => {
  const { warnings = [] } = battleOdds(dailyBattle("2026-12-31"), { fights: 1 });
  expect(warnings.filter((warning) => /^\w+ cannot hurt/.test(warning))).toEqual([]);
}, 30_000);

test("a date always gives the same daily battle, which auto-play wins about half the time", () => {
  const [first, again, next] = ["2027-01-01", "2027-01-01", "2027-01-02"].map(dailyBattle);
  expect(again).toEqual(first);
  expect(next).not.toEqual(first);
  expect(Math.abs(battleOdds(first, { fights: 2000 }).win - 0.5)).toBeLessThan(0.08);
}, 30_000);
