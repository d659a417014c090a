import { describe, expect, test } from "vitest";
import { duel } from "../../src/games/duel/index.js";
import { Raid } from "../../src/games/raid/index.js";
import { Session } from "../../src/index.js";
import { fighter, table } from "./table.js";

const best = (name, fields) => fighter(name, { tactics: "best", ...fields });
const versus = (hero, ...enemies) => table({ party: [fighter("Hero", hero)], enemies });
const swordsman = { damage: 10, attackBonus: 0, attacks: 2 };

describe("R1: an action can wait for a trigger", () => {
  test("Parry is used only if it turns a hit into a miss, and once a round", () => {
    const game = versus(
      { ...swordsman, attacks: 4 },
      best("X", { actions: "Parry: reaction, +3 AC", damage: 0 }),
    );
    expect(game.turn(5, 13, 12, 10)).toEqual([
      "Hero misses X (5 against AC 10).",
      "Hero hits X for 10 (13 against AC 10). X has 90 left.",
      "X uses Parry.",
      "Hero misses X (12 against AC 13).",
      "Hero hits X for 10 (10 against AC 10). X has 80 left.",
    ]);
    game.turn();
    expect(game.turn(10, 1, 1, 1)).toContain("X uses Parry.");
  });

  test("an answer to some types of damage lets the others pass", () => {
    const actions = "Flinch: when damaged, by fire or acid, on self, effect (1 turn, exposed)";
    const after = (damage) => {
      const game = versus({ damage }, best("X", { actions, immune: ["acid"] }));
      game.turn();
      return game.effects("X");
    };
    expect(["5 fire", "5 cold", "5 cold + 5 acid"].map(after)).toEqual([["Flinch"], [], []]);
    expect(() => versus({ actions: "Flinch: when hit, by fire, 5" }, best("X"))).toThrow("by needs");
  });

  test("Shield lasts until its caster's turn, and does not stop a critical hit", () => {
    const actions = "Shield: reaction, when hit, on self, effect (1 turn, +5 AC), 2 uses";
    const game = versus({ ...swordsman, attacks: 3 }, fighter("X", { actions }));
    game.turn(20, 11, 14);
    expect(game.status("X")).toMatchObject({
      health: 90,
      effects: [{ name: "Shield" }],
      actions: [{ usesLeft: 1 }],
    });
    expect(game.turn()[0]).toBe("X loses the effect Shield.");
  });

  test("Uncanny Dodge halves one hit a round, and no other damage", () => {
    const game = versus(
      { damage: 11, attacks: 2, actions: "Burn: bonus, 8, DC 30" },
      fighter("X", { actions: "Dodge: reaction, when hit, 50% less damage" }),
    );
    game.turn(1);
    expect(game.health("X")).toEqual([100 - 8 - 5 - 11]);
  });

  test("Hellish Rebuke strikes the one who did the damage, who stops if it falls", () => {
    const game = table({
      party: [fighter("Friend", { damage: 0 }), fighter("Hero", { health: 7, damage: 10, attacks: 2 })],
      enemies: [fighter("X", { actions: "Rebuke: reaction, when damaged, 7 fire" })],
    });
    game.turn();
    game.turn();
    expect(game.health("Friend", "Hero", "X")).toEqual([100, 0, 90]);
  });

  test("thorns strike at every hit, but not at other thorns", () => {
    const actions = "Thorns: when hit, 2";
    const game = versus({ damage: 10, attacks: 3, actions }, fighter("X", { actions }));
    game.turn();
    expect(game.health("Hero", "X")).toEqual([94, 70]);
  });

  test("a smite joins a hit and not a miss, and a critical hit doubles its dice", () => {
    const game = versus(
      { ...swordsman, actions: "Smite: when hitting, 1d8 radiant, 2 uses" },
      fighter("X", { soak: 1 }),
    );
    expect(game.turn(2, 20, 3, 4)).toEqual([
      "Hero misses X (2 against AC 10).",
      "Hero uses Smite (1 use left).",
      "Hero lands a critical hit on X for 16 (20 against AC 10). X has 84 left.",
    ]);
  });

  test("Sneak Attack comes once a turn, with the weapon's type", () => {
    const actions = "Sneak: when hitting, 1d6, 1 use per turn";
    const game = versus(
      { damage: "10 piercing", attacks: 2, actions },
      fighter("X", { resist: ["piercing"] }),
    );
    game.turn(6);
    game.turn();
    game.turn(2);
    expect(game.health("X")).toEqual([100 - 8 - 5 - 6 - 5]);
  });

  test("a guard passes damage on only while an enemy bears the effect that it names", () => {
    const actions =
      "Wrap: always hits, effect restrained (); Transfer: when damaged, 50% less damage, passes to restrained";
    const game = versus({ damage: 11 }, fighter("X", { actions }));
    game.turn();
    expect(game.health("Hero", "X")).toEqual([100, 89]);
    game.turn();
    game.turn();
    expect(game.health("Hero", "X")).toEqual([94, 84]);
  });

  test("Indomitable rolls a failed save again", () => {
    const game = versus(
      { actions: "Blast: 10, DC 15" },
      fighter("X", { actions: "Grit: when failing a save, rerolls, 1 use" }),
    );
    game.turn(3, 15);
    game.turn();
    game.turn(3);
    expect(game.health("X")).toEqual([90]);
  });

  test("Undead Fortitude leaves 1 health on a save against the damage, but not against radiance or a critical hit", () => {
    const actions = "Fortitude: when falling, survives (DC 5 con, plus damage, unless radiant or critical)";
    const healthAfter = (hero, ...rolls) => {
      const game = versus(hero, fighter("X", { health: 5, actions }), fighter("Y"));
      game.turn(...rolls);
      return game.health("X")[0];
    };
    expect([healthAfter({ damage: 8 }, 13), healthAfter({ damage: 8 }, 12)]).toEqual([1, 0]);
    expect([healthAfter({ damage: "8 radiant" }), healthAfter({ damage: 8, attackBonus: 0 }, 20)]).toEqual([
      0, 0,
    ]);
  });

  test("a Death Burst comes when its fighter falls, and can take the winner with it", () => {
    const bomb = best("X", { health: 1, damage: 1, actions: "Burst: when falling, 100 fire, area, 1 use" });
    expect(versus({}, bomb).turn().slice(-3)).toEqual([
      "X hits Hero with Burst for 100.",
      "Hero falls.",
      "The enemies win in round 1.",
    ]);
  });

  test("felling an enemy and starting a battle are triggers too", () => {
    const actions = "Rampage: bonus, when felling, 3; Ward: when starting, on self, effect (+1 AC)";
    const game = versus({ damage: 100, actions }, fighter("X"), fighter("Y"));
    expect(game.opening).toContain("Hero gains the effect Ward.");
    game.turn();
    expect(game.health("Y")).toEqual([97]);
  });

  test("a player cannot choose one", () => {
    expect(() =>
      versus({ damage: 1, actions: "Thorns: when hit, 2" }, fighter("X")).act({ action: "Thorns" }),
    ).toThrow("comes by itself");
  });

  test("in a duel and a raid too", () => {
    const [first, second] = [
      { name: "A", damage: 10 },
      { name: "B", damage: 1, actions: "Thorns: when hit, 2" },
    ];
    const session = new Session(duel, { first, second }, "1");
    expect(session.play("turn").at(-1)).toMatchObject({ type: "hit", side: 1, target: "A", healthLeft: 98 });
    const raid = new Session(new Raid(), { party: [first], boss: second }, "1");
    raid.play({ type: "combat" });
    expect(raid.state.party[0].health).toBe(98);
  });
});

describe("R2: an effect can need its giver's concentration", () => {
  const hold = "Hold: DC 30, effect (skip, concentration), 1 use";
  const holding = (blow) => {
    const game = versus({ actions: hold }, fighter("X"), fighter("Y", { actions: blow }));
    game.turn(1);
    game.turn();
    return game;
  };

  test.each([
    [9, 10, true],
    [9, 9, false],
    [31, 15, true],
    [31, 14, false],
  ])("after %i damage, a %i keeps it: %s", (damage, face, isKept) => {
    const game = holding(`Blow: ${damage}`);
    game.turn(face);
    expect([game.effects("X").length > 0, game.status("Hero").isConcentrating]).toEqual([isKept, isKept]);
  });

  test("skip ends it, and so does falling", () => {
    for (const blow of ["Daze: 0, effect (1 turn, skip)", "Blow: 100"])
      expect(holding(blow).turn()).toContain("X loses the effect Hold.");
  });

  test("one at a time", () => {
    const game = versus({ actions: `${hold}; Ward: on self, effect (+1 AC, concentration)` }, fighter("X"));
    game.turn(1);
    game.turns(2);
    expect([game.effects("X"), game.effects("Hero")]).toEqual([[], ["Ward"]]);
  });

  test("an effect can act on each of its giver's turns, for one use", () => {
    const actions = "Guardians: on self, effect (3 turns, each turn (10 radiant)), 1 use";
    const game = table({
      party: [best("Hero", { damage: 1, actions })],
      enemies: [fighter("X", { damage: 30 })],
    });
    game.turns(7);
    expect(game.health("X")).toEqual([100 - 10 - 11 - 11 - 1]);
  });

  test("in a slot of its choice, where a player can aim it", () => {
    const game = versus(
      { actions: "Blade: bonus, on self, effect (each turn (bonus, 4)), 1 use" },
      fighter("X"),
      fighter("Y"),
    );
    game.turns(3);
    game.act({ action: "Blade", target: "Y" });
    expect(game.health("X", "Y")).toEqual([96, 96]);
  });
});

describe("R3: an effect can", () => {
  const withEffect = (effect, hero, enemy) =>
    versus({ ...hero, actions: `Boon: when starting, on self, effect (${effect})` }, fighter("X", enemy));

  test("give dice as a bonus to hit, to damage and to saves", () => {
    const game = withEffect(
      "+1d4 to hit, +1d6 necrotic damage, +1d4 saves",
      { damage: 1, attackBonus: 0 },
      { actions: "Blast: 10, DC 15" },
    );
    expect(game.turn(3, 7, 5)).toEqual(["Hero hits X for 6 (7+3 against AC 10). X has 94 left."]);
    expect(game.turn(2, 13)).toContain("Hero saves against Blast (13+2 against DC 15).");
  });

  test("give resistance, and temporary health that ends it when it is gone", () => {
    const game = withEffect("resists fire, 7 temp hp", { damage: 0 }, { damage: "10 fire" });
    game.turns(2);
    expect(game.status("Hero")).toMatchObject({ health: 100, tempHealth: 2 });
    game.turns(4);
    expect(game.status("Hero")).toMatchObject({ health: 87, tempHealth: 0, effects: [] });
  });

  test("end on damage", () => {
    const game = versus(
      { damage: 1, actions: "Lull: DC 30, effect (skip, ends on damage), 1 use" },
      fighter("X"),
    );
    game.turn(1);
    game.turn();
    expect(game.turn()).toContain("X loses the effect Lull.");
  });

  test("fail its bearer's Strength and Dexterity saves and make hits critical, as a condition's name brings", () => {
    const actions = "Hold: slot a, 0, effect paralyzed (); Blast: bonus, 10, DC 2 dex";
    const game = versus({ damage: "1d6", attackBonus: 0, actions }, fighter("X"));
    expect(game.turn(2, 10, 3, 4).slice(-3)).toEqual([
      "X fails to save against Blast (dex fails without a roll).",
      "X takes 10 from Blast. X has 90 left.",
      "Hero lands a critical hit on X for 7 (10 against AC 10). X has 83 left.",
    ]);
  });

  test("and a fighter with evasion takes nothing from a save that it passes, and half from one that it fails", () => {
    const game = versus(
      { actions: "Blast: 10, DC 15 dex half, targets all" },
      fighter("X", { saveEvasion: ["dex"], count: 2 }),
    );
    game.turn(15, 14);
    expect(game.health("X 1", "X 2")).toEqual([100, 95]);
  });
});

describe("an immunity to spells", () => {
  const actions = "Bolt: 30, DC 30, spell level 3; Dart: 20, spell level 0; Ray: 10, spell level 4";
  const warded = fighter("X", { spellImmunity: 3 });

  test("stops those up to its level", () => {
    for (const spell of actions.split("; ").slice(0, 2)) {
      const game = versus({ actions: spell }, warded);
      expect(game.turn().at(-1)).toMatch(/^X is (?:immune|unaffected)/);
      expect(game.health("X")).toEqual([100]);
    }
  });

  test("and the best tactics choose a higher one", () => {
    const game = versus({ actions, tactics: "best" }, warded);
    game.turn();
    expect(game.health("X")).toEqual([90]);
  });
});

test("one concentration is not dropped for another, even by a fighter with no other action", () => {
  const actions = "Cling: 5, effect (2 turns, concentration, 1)";
  const game = table({
    party: [best("Tick", { actions, damage: undefined })],
    enemies: [fighter("X", { damage: 0 })],
  });
  for (let turn = 0; turn < 4; turn++) game.turn();
  expect(game.health("X")).toEqual([93]);
});

test("a heal on others passes over its giver", () => {
  const game = table({
    party: [fighter("Hero", { damage: 60, targets: "all" })],
    enemies: [fighter("X", { actions: "Touch: heal 10, on others" }), fighter("Y", { health: 110 })],
  });
  game.turn();
  game.turn();
  expect(game.health("X", "Y")).toEqual([40, 60]);
});

test("R4: an effect that a fighter gives itself lasts until the start of its turn, so that Dodge works", () => {
  const game = versus(
    { actions: "Dodge: on self, effect (1 turn, elusive)" },
    fighter("X", { damage: 9, attackBonus: 0 }),
  );
  game.turn();
  expect(game.turn(15, 3)[0]).toBe("X misses Hero (3 against AC 10).");
  expect(game.battle.choices(game.state)).toEqual([{ type: "act", action: "Dodge", target: "Hero" }]);
  expect(game.turn().slice(0, 2)).toEqual(["Hero loses the effect Dodge.", "Hero uses Dodge."]);
});

test("R5: there is no regeneration on a turn that follows damage which stops it", () => {
  const troll = fighter("Troll", { regeneration: 5, regenerationStoppedBy: ["fire", "acid"] });
  const game = versus({ damage: 10, actions: "Torch: 10 Fire, 1 use" }, troll);
  game.turn();
  expect(game.turn()[0]).toBe("Troll cannot regenerate this turn.");
  game.turns(2);
  expect(game.health("Troll")).toEqual([85]);
});

test("R6: legendary actions come one at a time, after other fighters' turns, and come back with their fighter's", () => {
  const actions = "Tail: legendary, 3; Wing: legendary, 8, costs 2";
  const game = table({
    party: [fighter("Hero", { count: 4 })],
    enemies: [best("X", { damage: 1, legendaryActions: 3, actions })],
  });
  const used = () =>
    game.turn().flatMap((line) => /^X uses (\w+) as a legendary action/.exec(line)?.[1] ?? []);
  expect(Array.from({ length: 6 }, used)).toEqual([["Wing"], ["Tail"], [], [], [], ["Wing"]]);
});
