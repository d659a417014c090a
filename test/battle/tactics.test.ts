import { describe, expect, test } from "vitest";
import { Battle, StanceDecorator } from "../../src/games/battle/index.js";
import { battleOdds } from "../../src/odds/index.js";
import { fighter, table } from "./table.js";

const hero = (fields) => fighter("Hero", { tactics: undefined, ...fields });
const foe = (name, fields) => fighter(name, { damage: 5, ...fields });
const versus = (fields, ...enemies) => table({ party: [hero(fields)], enemies });
const usedIn = (lines) => lines.flatMap((line) => /^Hero uses (\w+)/.exec(line)?.[1] ?? []);

describe("T1: by default a fighter takes, for each slot, the action that is worth most", () => {
  test("wherever it is listed", () => {
    const game = versus({ actions: "Jab: 3; Smash: 9; Kick: bonus, 1; Knee: bonus, 2" }, foe("X"));
    expect(usedIn(game.turn())).toEqual(["Smash", "Knee"]);
  });

  test("after resistances, and the chance to hit", () => {
    const actions = "Flame: 10 fire; Frost: 7 cold; Wild: 10% to hit, 30";
    expect(usedIn(versus({ actions }, foe("X", { resist: ["fire"] })).turn())).toEqual(["Frost"]);
  });

  test("counting no more than the health left", () => {
    const actions = "Crush: 50; Sweep: 4, 3 targets";
    expect(usedIn(versus({ actions }, foe("X", { health: 4, count: 3 })).turn())).toEqual(["Sweep"]);
    expect(usedIn(versus({ actions }, foe("X", { count: 3 })).turn())).toEqual(["Crush"]);
  });

  test("counting healing, and the harm that an effect prevents", () => {
    const wounded = (actions) => {
      const game = table({
        party: [hero({ damage: 8, actions })],
        enemies: [foe("X", { damage: 55 })],
        first: "enemies",
      });
      game.turn();
      return usedIn(game.turn());
    };
    expect([wounded("Mend: heal 30"), wounded("Mend: heal 2")]).toEqual([["Mend"], []]);
    const actions = "Hold: 100% to hit, effect stunned (3 turns)";
    expect(usedIn(versus({ damage: 8, actions }, foe("X")).turn())).toEqual(["Hold"]);
    expect(usedIn(versus({ damage: 8, actions }, foe("X", { immune: ["stunned"] })).turn())).toEqual([]);
  });

  test("weighing two slots together against an action that takes both", () => {
    const actions = (bolt) => `Bolt: ${bolt}, takes slot spell; Spark: 6; Blade: bonus, 5, takes slot spell`;
    expect(usedIn(versus({ actions: actions(10) }, foe("X")).turn())).toEqual(["Blade", "Spark"]);
    expect(usedIn(versus({ actions: actions(12) }, foe("X")).turn())).toEqual(["Bolt"]);
  });

  test("counting a stun that never ends as a kill, and leaving its bearer for last", () => {
    const game = versus(
      { damage: 60, actions: "Gaze: 100% to hit, effect petrified, 1 use per battle" },
      foe("X", { damage: 1 }),
      foe("Y", { damage: 1 }),
    );
    expect(usedIn(game.turn())).toEqual(["Gaze"]);
    game.turns(3);
    expect(game.health("X", "Y")).toEqual([100, 40]);
  });

  test("and exposure as no loss against those who have advantage already", () => {
    const actions = "Reckless: slot stance, on self, effect (1 turn, advantage, exposed)";
    const usedAgainst = (advantage) =>
      versus(
        { damage: 5, attackBonus: 5, actions },
        foe("X", { damage: 12, attackBonus: 5, advantage }),
      ).turn(...(advantage ? [9, 9] : [9]));
    expect([usedIn(usedAgainst(false)), usedIn(usedAgainst(true))]).toEqual([[], ["Reckless"]]);
  });

  test("keeping nothing that the next battle brings back", () => {
    const actions = "Glare: slot gaze, 100% to hit, effect (1 turn, -1 damage), 1 use per battle";
    expect(usedIn(versus({ damage: 90, actions }, foe("X")).turn())).toEqual(["Glare"]);
  });

  test("and does not dodge for ever", () => {
    const game = versus(
      { damage: 2, actions: "Dodge: on self, effect (1 turn, elusive)" },
      foe("X", { damage: 40, attackBonus: 5 }),
    );
    expect(usedIn(game.turn())).toEqual([]);
  });

  test("with an effect first, so that the attack gains by it", () => {
    const game = versus(
      { actions: "Smash: 9; Rage: bonus, on self, effect (+5 damage), 1 use" },
      foe("X", { damage: 30 }),
    );
    game.turn();
    expect(game.health("X")).toEqual([86]);
  });

  test("the listed order breaks ties, and places an effect in code", () => {
    expect(usedIn(versus({ actions: "Left: 5; Right: 5" }, foe("X")).turn())).toEqual(["Left"]);
    const battle = new Battle({ effects: [{ id: "odd", decorate: (inner) => new StanceDecorator(inner) }] });
    const first = (actions) =>
      usedIn(table({ party: [hero({ actions })], enemies: [foe("X")] }, [], battle).turn());
    expect(first("Odd: on self, effect (id odd); Smash: 9")).toEqual(["Odd"]);
    expect(first("Smash: 9; Odd: on self, effect (id odd)")).toEqual(["Smash"]);
  });

  test.each(["0 uses", "against 2 or more", "when below 50%"])("while %s still limits it", (limit) => {
    expect(usedIn(versus({ damage: 1, actions: `Big: 50, ${limit}` }, foe("X")).turn())).toEqual([]);
  });
});

describe("T2: it never uses an action that can do nothing while another can do something", () => {
  test("so a fireball is not spent on one who is immune", () => {
    const game = versus(
      { damage: 1, actions: "Fireball: 30 fire, DC 15 half, 2 uses" },
      foe("X", { immune: ["fire"] }),
    );
    expect(game.turn()[0]).toBe("Hero hits X for 1. X has 99 left.");
  });

  test("and it aims past an enemy that it cannot hurt, by its rule", () => {
    const enemies = [foe("X", { health: 5, immune: ["fire"] }), foe("Y"), foe("Z", { health: 50 })];
    expect(versus({ damage: "3 fire", targets: "weakest" }, ...enemies).turn()[0]).toContain("hits Z");
  });

  test("an action goes on if only its first step is useless", () => {
    const game = versus({ actions: "Maul: 9 fire, also (4)" }, foe("X", { immune: ["fire"] }));
    game.turn();
    expect(game.health("X")).toEqual([96]);
  });

  test("with nothing to do it still swings", () => {
    expect(versus({ damage: "3 fire" }, foe("X", { immune: ["fire"] })).turn()[0]).toContain(
      "for 0 (immune to fire)",
    );
  });
});

describe("T3: a limited use", () => {
  test("is kept if it would gain little over what is free", () => {
    const fields = { damage: 10, actions: "Blast: 30, 2 uses" };
    expect(usedIn(versus(fields, foe("X", { health: 11, damage: 1 })).turn())).toEqual([]);
    expect(usedIn(versus(fields, foe("X", { damage: 1 })).turn())).toEqual(["Blast"]);
  });

  test("is not kept when nothing else can touch the enemy, or the fight is close", () => {
    expect(usedIn(versus({ actions: "Blast: 30, 2 uses" }, foe("X", { health: 1 })).turn())).toEqual([
      "Blast",
    ]);
    const close = versus({ damage: 10, actions: "Blast: 11, 2 uses" }, foe("X", { damage: 10 }));
    expect(usedIn(close.turn())).toEqual(["Blast"]);
  });

  test("is spread over a series", () => {
    const enemies = [foe("X", { damage: 1 })];
    const game = table({
      party: [hero({ damage: 10, actions: "Blast: 30, 3 uses" })],
      enemies,
      next: [{ enemies }, { enemies }],
    });
    const blasts = [0, 0, 0];
    while (!game.state.outcome) blasts[game.state.battle - 1] += usedIn(game.turn()).length;
    expect(blasts).toEqual([1, 1, 1]);
  });
});

test("T4: with listed tactics it takes the first action that it can use, whatever that does", () => {
  const game = versus(
    { tactics: "listed", actions: "Flame: 9 fire; Frost: 20 cold" },
    foe("X", { immune: ["fire"] }),
  );
  expect(usedIn(game.turn())).toEqual(["Flame"]);
});

describe("an answer says first", () => {
  const warningsOf = (fields, ...enemies) =>
    battleOdds({ party: [hero(fields)], enemies }, { fights: 1 }).warnings;

  test("who cannot hurt an enemy", () => {
    expect(warningsOf({ damage: "9 slashing" }, foe("Lich", { immune: ["slashing"] }), foe("Imp"))).toEqual([
      "Hero cannot hurt Lich, which is immune to slashing.",
    ]);
    expect(warningsOf({ damage: 9, soak: 5 }, foe("Imp"))).toEqual(["Imp cannot hurt Hero."]);
    expect(warningsOf({ damage: 9 }, foe("Imp"))).toBeUndefined();
  });

  test.each([
    [{ tactics: "listed", actions: "Jab: 3; Smash: 9" }, "Smash: Jab is listed before it and has no limit"],
    [{ damage: 1, actions: "Sweep: 9, against 3 or more" }, "Sweep: there are never 3 enemies"],
    [{ damage: 1, actions: "Flame: 9 fire" }, "Flame: it cannot hurt any enemy"],
    [{ damage: 1, actions: "Wing: legendary, 9, costs 2" }, "Wing: it costs more than its legendary actions"],
  ])("which action can never be used: %j", (fields, text) => {
    expect(warningsOf(fields, foe("X", { immune: ["fire"] }))).toEqual([`Hero never uses ${text}.`]);
  });

  test("and tells how often each was", () => {
    const odds = battleOdds(
      { party: [hero({ damage: 1, actions: "Smash: 50" })], enemies: [foe("X")] },
      { fights: 5 },
    );
    expect(odds.fighters()[0].actions).toEqual([
      { name: "Smash", used: 2 },
      { name: "", used: 0 },
    ]);
  });

  test("an effect on the aim of one who rolls no d20 gets a note", () => {
    const party = [hero({ damage: 5, accuracy: "50%", actions: "Aim: bonus, on self, effect (+2 to hit)" })];
    expect(battleOdds({ party, enemies: [foe("X")] }, { fights: 1 }).notes).toEqual([
      "Hero's Aim does nothing to its aim: that needs an attackBonus.",
    ]);
  });
});

test("nobody wakes a sleeper while another enemy can be hit", () => {
  const actions = "Lull: slot song, DC 99, targets weakest, effect charmed (5 turns), 1 use";
  const party = [{ name: "Bard", damage: 1, targets: "weakest", actions }];
  const enemies = [
    { name: "Small", health: 50, damage: 1 },
    { name: "Large", health: 60, damage: 1 },
  ];
  const odds = battleOdds({ party, enemies, first: "party", roundLimit: 3 }, { fights: 10 });
  expect(odds.fighters().map(({ taken }) => taken)).toEqual([3, 0, 3]);
});
