import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { quotedAbility, whyNoAbility } from "../../src/combat/fighter/abilities.js";
import { actionsOf } from "../../src/combat/fighter/action-checks.js";
import { checkFighter } from "../../src/combat/fighter/checks.js";
import {
  actionsText,
  Battle,
  parseActions,
  StanceDecorator,
  stockFighter,
} from "../../src/games/battle/index.js";
import { stockMonsters } from "../../src/games/battle/monsters.js";
import {
  InputError,
  recordingFromLink,
  recordingToLink,
  replay,
  Session,
  seededDice,
} from "../../src/index.js";
import { battleOdds } from "../../src/odds/index.js";
import { fighter, table } from "./table.js";

const heroes = (level) =>
  ["Fighter", "Rogue", "Cleric", "Wizard"].map((name) => stockFighter(`${name} ${level}`));
const start = (setup) => () =>
  new Battle().start({ party: [fighter("A")], enemies: [fighter("X")], ...setup }, seededDice(1));

describe("a line of actions", () => {
  test("reads as the records that it stands for, and prints back as it was written", () => {
    const line = "Fireball: 8d6 fire, DC 15 dex half, 3 targets, 2 uses; Mend: bonus, heal 1d4+4, 4 uses";
    expect(parseActions(line)).toEqual([
      {
        name: "Fireball",
        damage: "8d6 fire",
        save: { dc: 15, ability: "dex", half: true },
        maxTargets: 3,
        uses: 2,
      },
      { name: "Mend", slot: "bonus", heal: "1d4+4", uses: 4 },
    ]);
    expect(actionsText(parseActions(line))).toBe(line);
  });

  test("holds every action of the stock heroes and monsters", () => {
    for (const record of [...stockMonsters, ...[1, 5, 11, 20].flatMap(heroes)]) {
      const actions = actionsOf(record);
      expect(parseActions(actionsText(actions))).toEqual(actions);
    }
  });

  test("holds any name", () => {
    const word = fc
      .string({ unit: fc.constantFrom(...'ab 1,;:()"\\ğ-', " half", "DC "), minLength: 1 })
      .filter((text) => text.trim());
    fc.assert(
      fc.property(
        word,
        word,
        word.filter((text) => !whyNoAbility(text) && !quotedAbility(text)),
        (name, slot, ability) => {
          const actions = [
            {
              name,
              slot,
              save: { dc: 9, ability },
              effect: { name: slot, skip: true },
              uses: 1,
              pool: ability,
            },
          ];
          expect(parseActions(actionsText(actions))).toEqual(actions);
        },
      ),
      { numRuns: 500 },
    );
  });

  test.each([
    "Parry: reaction, when hit, +3 AC",
    "Shield: reaction, when hit, on self, effect (1 turn, +5 AC), 3 uses",
    "Dodge: reaction, when hit, 50% less damage",
    "Sneak: when hitting, 3d6, 1 use per turn",
    "Grit: when failing a save, rerolls, 1 use",
    "Grit: when falling, survives (DC 5 con, plus damage, up to 14 damage, unless radiant or critical)",
    "Grit: when falling, survives, 1 use",
    "Burst: when falling, 2d6 fire, DC 11 dex half, 10 ft radius",
    "Wing: legendary, 2d6, DC 19 dex, area of 4, costs 2",
    "Gale: 2d6, DC 19 dex, area",
    "Bless: takes slot spell, on allies, 3 targets, effect (10 turns, +1d4 to hit, +1d4 saves, concentration)",
    "Hex: bonus, on self, effect (+1d6 necrotic damage, -1d4 saves, resists fire and magic slashing, 2d4 temp hp)",
    "Hold: DC 9 wis, effect (elusive, hits are critical, no healing, fails str and dex saves, ends on damage, ends with turn)",
    "Blade: bonus, on self, effect (10 turns, each turn (bonus, +7 to hit, 1d8+4 force))",
  ])("holds %s", (line) => {
    checkFighter({ damage: 1, actions: line });
    expect(actionsText(parseActions(line))).toBe(line);
  });

  test("is either read as what it prints back, or refused clearly, whatever its clauses", () => {
    const clause = fc.constantFrom(
      ...'2d6 fire|DC 15 half|heal 3|2 uses|effect (skip)|also (3)|on self|+2 to hit|(|)|"|to|:|;'.split("|"),
    );
    const ends = { read: 0, refused: 0 };
    fc.assert(
      fc.property(fc.array(clause, { maxLength: 4 }), (clauses) => {
        const line = `A: ${clauses.join(", ")}`;
        try {
          checkFighter({ damage: 1, actions: line });
        } catch (error) {
          ends.refused++;
          return error instanceof InputError;
        }
        ends.read++;
        expect(parseActions(actionsText(parseActions(line)))).toEqual(parseActions(line));
      }),
      { numRuns: 1000 },
    );
    expect(Math.min(ends.read, ends.refused)).toBeGreaterThan(20);
  });
});

test.each([
  [
    { name: "Zap", damage: 1, usse: 2 },
    '"Mage": action "Zap": there is no field "usse". Did you mean "uses"?',
  ],
  [
    { name: "Zap", damage: 1, save: { dc: 9, haf: true } },
    'action "Zap": there is no field "save.haf". Did you mean "half"?',
  ],
  [
    { name: "Zap", damage: 1, attackBonus: 2, save: { dc: 9 } },
    '"Mage": action "Zap": save and attackBonus are both given',
  ],
  [{ name: "Zap", damage: 1, heal: 2 }, 'action "Zap": heal and damage are both given'],
  [{ name: "Zap", damage: 1, revives: true }, 'action "Zap": revives needs heal'],
  [{ name: "Zap", damage: 1, per: "rest" }, 'action "Zap": per needs uses'],
  [{ name: "Zap", damage: 1, recharge: 7 }, 'action "Zap": recharge must be a whole number from 1 to 6'],
  [{ name: "Zap", damage: 1, effect: { repeatSave: true } }, 'action "Zap": effect.repeatSave needs a save'],
  [{ name: "Zap" }, 'action "Zap": it does nothing'],
  ["Zap: 2d6, rechrage 5", 'action "Zap": "rechrage 5" is not understood. Did you mean "recharge 5"?'],
  ["Zap: 2d6, 3 tragets", '"Mage": action "Zap": "3 tragets" is not understood.'],
])("the action %j is refused by fighter, action and field", (action, message) => {
  expect(start({ party: [{ name: "Mage", actions: [action] }] })).toThrow(message);
});

test.each([
  [{ enemies: [fighter("X", { count: 2001 })] }, /"X": count must be a whole number from 1 to 2,000/],
  [{ enemies: [fighter("X", { count: 1500 }), fighter("Y", { count: 1500 })] }, /1 to 2,000 fighters/],
  [{ enemies: [] }, /enemies must be a list of 1 to/],
  [{ next: Array(20).fill({ enemies: [fighter("X")] }) }, /at most 19 further battles/],
  [{ next: Array(3).fill({ enemies: [fighter("X", { count: 2000 })] }) }, /at most 5,000 fighters/],
  [
    { next: [{ enemies: [fighter("X")], rest: 25 }] },
    /Battle 2: rest must be "short" or a share of health such as 25%, not 25/,
  ],
  [{ first: "boss" }, /first must be one of "rolled"/],
  [{ roundlimit: 5 }, /Did you mean "roundLimit"/],
])("the set-up %# is refused: %s", (setup, message) => {
  expect(start(setup)).toThrow(message);
});

describe("notes", () => {
  const notesOf = (hero, enemy) =>
    battleOdds({ party: [fighter("A", hero)], enemies: [fighter("X", enemy)] }, { fights: 1 }).notes;

  test("a type that is resisted but never dealt, with a near spelling that is, gets one", () => {
    expect(notesOf({ actions: "Zap: 5 lightning" }, { resist: ["lightening", "cold"] })).toEqual([
      'X resists "lightening", which no enemy deals. Did you mean "lightning"?',
    ]);
    expect(notesOf({ damage: "5 fire" }, { vulnerable: ["frie"] })).toHaveLength(1);
  });

  test("real types that are spelt alike get none", () => {
    expect(
      notesOf({ damage: "1 poison + 1 fire + 1 cold" }, { immune: ["poisoned", "force", "acid", "Fire"] }),
    ).toBeUndefined();
  });

  test("a field that can do nothing gets one", () => {
    expect(notesOf({ advantage: true }, { attackBonus: 1, critChance: "10%" })).toEqual([
      "A's advantage does nothing: it needs an attackBonus.",
      "X's critChance does nothing: with an attackBonus, critOn decides critical hits.",
    ]);
  });
});

describe("content", () => {
  class Stoneskin extends StanceDecorator {
    fighter() {
      return { ...super.fighter(), soak: 4 };
    }
  }
  const battle = new Battle({
    targeting: [{ id: "healers", priority: (record) => (record.actions ? 0 : 1) }],
    effects: [{ id: "stoneskin", decorate: (inner) => new Stoneskin(inner) }],
  });
  const setup = {
    party: [fighter("A"), fighter("Cleric", { actions: "Ward: on self, effect (id stoneskin)" })],
    enemies: [fighter("X", { damage: 10, targets: "healers" })],
  };

  test("adds a targeting rule and an effect", () => {
    const game = table(setup, [], battle);
    game.turns(3);
    expect(game.health("A", "Cleric")).toEqual([100, 94]);
  });

  test("is named where it is missing", () => {
    expect(start(setup)).toThrow('"X": targets must be one of');
    expect(start({ party: setup.party })).toThrow('There is no effect "stoneskin"');
  });

  test("is played by the odds", () => {
    const duel = {
      party: [{ ...setup.party[1], damage: 10 }],
      enemies: [fighter("X", { damage: 13, health: 100 })],
      first: "party",
    };
    expect(battleOdds(duel, { content: battle.content }).win).toBe(1);
    expect(battleOdds({ ...duel, party: [fighter("Cleric", { damage: 10 })] }).win).toBe(0);
  });
});

test("a battle is recorded, linked, replayed and undone like any game", () => {
  const battle = new Battle();
  const setup = {
    party: heroes(5),
    enemies: stockMonsters.slice(0, 6),
    next: [{ enemies: stockMonsters.slice(6, 7), rest: "50%" }],
  };
  const session = new Session(battle, setup, "linked");
  const lines = session.opening.flatMap(battle.lines);
  while (!session.isOver) {
    const command = battle.choices(session.state).at(-1) ?? "turn";
    const events = session.play(command);
    session.undo();
    expect(session.play(command)).toEqual(events);
    lines.push(...events.flatMap(battle.lines));
  }
  const again = replay(recordingFromLink(recordingToLink(session.recording())), new Battle());
  expect(again.events.flatMap(battle.lines)).toEqual(lines);
  expect(lines.length).toBeGreaterThan(50);
});
