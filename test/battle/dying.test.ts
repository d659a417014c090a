import { describe, expect, test } from "vitest";
import { battleOdds } from "../../src/odds/index.js";
import { fighter, table } from "./table.js";

const hero = (fields) => fighter("Hero", { health: 10, deathSaves: true, ...fields });
const within = (found, wanted, fights) =>
  expect(Math.abs(found - wanted)).toBeLessThan(4 * Math.sqrt((wanted * (1 - wanted)) / fights));

/** The hero has just taken one blow, and it is its turn. Its friend's comes next, and then the enemy's. */
function struck(damage, friend = {}, more = {}) {
  const game = table({
    party: [hero(), fighter("Friend", { damage: 0, ...friend })],
    enemies: [fighter("X", { actions: `Blow: ${damage}, 1 use` })],
    first: "enemies",
    ...more,
  });
  return { game, lines: game.turn() };
}

function afterDeathSaves(...faces) {
  const { game } = struck(10);
  for (const face of faces) {
    game.turn(face);
    game.turns(2);
  }
  return game;
}

describe("D1: at 0 health", () => {
  test("one with death saves is down, or dead if the damage left over reaches its full health", () => {
    expect(struck(19).lines).toContain("Hero falls, and is dying.");
    expect(struck(19).game.status("Hero").status).toBe("down");
    expect(struck(20).game.status("Hero").status).toBe("dead");
  });

  test("one without them has fallen, and counts as dead if it ends a battle so", () => {
    const party = (actions) => [fighter("Hero", { health: 10 }), fighter("Friend", { damage: 60, actions })];
    const enemies = [fighter("X", { actions: "Blow: 10, 1 use" })];
    const odds = (actions) => battleOdds({ party: party(actions), enemies, first: "enemies" }, { fights: 5 });
    expect(odds([])).toMatchObject({ win: 1, anyFalls: 1, anyDies: 1 });
    expect(odds("Raise: bonus, heal 5, revives")).toMatchObject({ anyFalls: 1, anyDies: 0 });
  });
});

describe("D2: one who is down rolls a d20 on each of its turns", () => {
  test("from 10 it is a success, below that a failure, and a 1 is two", () => {
    expect(afterDeathSaves(10, 9, 19).status("Hero").deathSaves).toEqual({ successes: 2, failures: 1 });
    expect(afterDeathSaves(1).status("Hero").deathSaves).toEqual({ successes: 0, failures: 2 });
  });

  test("three successes make it stable, and three failures dead, and it rolls no more", () => {
    for (const [faces, status] of [
      [[10, 2, 11, 12], "stable"],
      [[2, 10, 1], "dead"],
    ]) {
      const game = afterDeathSaves(...faces);
      expect([game.status("Hero").status, game.state.next]).toEqual([status, "Friend"]);
    }
  });

  test("on a 20 it stands with 1 health and takes its turn", () => {
    expect(struck(10).game.turn(20)).toEqual([
      "Hero rolls 20 on a death save and stands up with 1 health.",
      "Hero hits X for 1. X has 99 left.",
    ]);
  });
});

describe("D3: one who is down", () => {
  test("is raised by any healing, which clears the count, but the dead are not", () => {
    const { game } = struck(10, { actions: "Mend: heal 3" });
    game.turn(1);
    game.turn();
    expect(game.status("Hero")).toMatchObject({ status: "standing", health: 3 });
    expect(game.status("Hero").deathSaves).toBeUndefined();
    const dead = struck(20, { actions: "Mend: heal 3, revives" }).game;
    dead.turn();
    expect(dead.status("Hero").status).toBe("dead");
  });

  test("is not attacked, and its side loses when none of it stands", () => {
    const game = table({
      party: [hero(), fighter("Friend", { health: 10 })],
      enemies: [fighter("X", { damage: 10 })],
      first: "enemies",
    });
    game.turn();
    game.turn(15);
    game.turn();
    expect(game.turn()).toEqual(["X hits Friend for 10.", "Friend falls.", "The enemies win in round 2."]);
  });
});

describe("D4: after a win", () => {
  const next = (rest) => ({ next: [{ enemies: [fighter("Y")], rest }] });

  test("one who is down gets up with 1 health", () => {
    const { game } = struck(10, { damage: 100 });
    game.turn(5);
    expect(game.turn().slice(-2)).toEqual(["Hero gets up with 1 health.", "The party wins in round 1."]);
  });

  test("healers use what healing is worth using before a further battle", () => {
    const { game } = struck(10, { damage: 100, tactics: "best", actions: "Mend: heal 3, 9 uses" }, next());
    game.turn(5);
    game.act({});
    expect(game.health("Hero")).toEqual([10]);
    expect(game.status("Friend").actions[0].usesLeft).toBe(6);
  });

  test("a short rest spends hit dice and brings back what returns at a rest", () => {
    const actions = "Surge: 100, 1 use per rest; Hit Dice: when resting, heal 1d10+2, on self, 5 uses";
    const game = table({
      party: [hero({ health: 40, actions })],
      enemies: [fighter("X", { damage: 20 })],
      first: "enemies",
      ...next("short"),
    });
    game.turn();
    expect(game.turn(8, 6)).toContain("Hero uses Hit Dice (3 uses left).");
    expect(game.status("Hero")).toMatchObject({ health: 38, actions: [{ name: "Surge", usesLeft: 1 }] });
  });

  test("a short rest for one without hit dice gets a note", () => {
    const odds = battleOdds({ party: [hero()], enemies: [fighter("X")], ...next("short") }, { fights: 1 });
    expect(odds.notes[0]).toContain("A short rest gives no health to Hero.");
  });
});

describe("D5: the answer has the chance that someone dies", () => {
  test("which is 0.404875 for a hero who is left down for ten rounds", () => {
    const odds = battleOdds(
      {
        party: [hero({ damage: 0 }), fighter("Friend", { damage: 10 })],
        enemies: [fighter("X", { actions: "Blow: 10, 1 use" })],
        first: "enemies",
      },
      { fights: 100_000 },
    );
    expect(odds).toMatchObject({ win: 1, anyFalls: 1, wipe: 0 });
    within(odds.anyDies, 0.404875, 100_000);
    expect(odds.fighters()[0].dies).toBe(odds.anyDies);
  });

  test("and a wipe counts as a death", () => {
    const odds = battleOdds({ party: [hero()], enemies: [fighter("X", { damage: 10 })] }, { fights: 5 });
    expect(odds).toMatchObject({ wipe: 1, anyDies: 1 });
  });
});

describe("the situation", () => {
  test("S1: a surprised side takes no turn in round 1, so the first to strike wins 1 time in 3", () => {
    const side = [{ health: 1, damage: 1, accuracy: "50%" }];
    const odds = battleOdds({ party: side, enemies: side, first: "party", surprised: "party" });
    expect(odds.method).toBe("exact");
    expect(odds.win).toBeCloseTo(1 / 3, 12);
    expect(odds.sensitivity().enemiesSurprised.win).toBeCloseTo(5 / 6, 12);
  });

  test("S1: it can be so in a further battle, and stops reactions until its place has passed", () => {
    const enemies = [fighter("Y", { actions: "Spite: reaction, when damaged, 7", health: 500 })];
    const game = table({
      party: [fighter("Hero", { damage: 100 })],
      enemies: [fighter("X")],
      next: [{ enemies, surprised: "enemies" }],
    });
    expect(game.turn()).toContain("The enemies are surprised, and take no turn in round 1.");
    game.turn();
    expect([game.state.round, game.state.next, ...game.health("Hero")]).toEqual([2, "Hero", 100]);
    game.turn();
    expect(game.health("Hero")).toEqual([93]);
  });

  test.each([
    ["area", 4, undefined, [], 2],
    ["area", 4, "spread", [], 1],
    ["area", 4, "packed", [], 4],
    ["area", 1, "spread", [], 1],
    ["area", 3, undefined, [1], 2],
    ["area", 3, undefined, [2], 1],
    ["15 ft cone", 40, undefined, [], 2],
    ["90 ft cone", 40, undefined, [], 20],
    ["20 ft radius", 40, "packed", [], 13],
  ])(
    "S2: %s against %i who are %s catches its share, with the rolls %j: %i",
    (area, count, spacing, rolls, caught) => {
      const game = table({
        party: [fighter("Hero", { actions: `Blast: 5, ${area}` })],
        enemies: [fighter("X", { count })],
        spacing,
      });
      expect(game.turn(...rolls).filter((line) => line.includes("with Blast"))).toHaveLength(caught);
    },
  );

  test("S3: one at or under fleesBelow leaves at the start of its turn, beaten but not fallen", () => {
    const setup = {
      party: [fighter("Hero", { damage: 50 })],
      enemies: [fighter("X", { fleesBelow: "50%" })],
      first: "party",
    };
    const game = table(setup);
    game.turn();
    expect(game.battle.choices(game.state)).toEqual([]);
    expect(game.turn()).toEqual(["X flees.", "The party wins in round 1."]);
    expect(battleOdds(setup, { fights: 5 }).fighters()[1]).toMatchObject({ falls: 0, dies: 0 });
    const fled = battleOdds({ party: setup.enemies, enemies: setup.party }, { fights: 5 });
    expect(fled).toMatchObject({ lose: 1, wipe: 0, anyFalls: 0, anyDies: 0 });
  });

  test("S4: an ally fights for the party, and does not count in anyFalls or anyDies", () => {
    const party = [fighter("Dog", { health: 1, ally: true }), fighter("Hero", { damage: 100 })];
    const odds = battleOdds({ party, enemies: [fighter("X")], first: "enemies" }, { fights: 5 });
    expect(odds).toMatchObject({ win: 1, anyFalls: 0, anyDies: 0 });
    expect(odds.fighters()[0].dies).toBe(1);
  });
});

test("an effect can fell or kill, up to some health, and a stun that never ends counts as a fall", () => {
  const setup = (effect) => ({
    party: [fighter("Hero", { deathSaves: true }), fighter("Friend", { damage: 100 })],
    enemies: [fighter("Hag", { actions: `Glare: 100% to hit, effect ${effect}, 1 use` })],
    first: "enemies",
  });
  const after = (effect) => {
    const game = table(setup(effect));
    game.turn();
    return game.status("Hero").status;
  };
  expect(["(fells)", "(kills)", "(kills, up to 100 health)"].map(after)).toEqual(["down", "dead", "dead"]);
  expect(battleOdds(setup("(kills, up to 99 health)"))).toMatchObject({ anyFalls: 0 });
  expect(battleOdds(setup("petrified"))).toMatchObject({ anyFalls: 1, anyDies: 0 });
  expect(battleOdds(setup("petrified (2 turns)"))).toMatchObject({ anyFalls: 0 });
});
