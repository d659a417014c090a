import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FIGHTER_FIELDS, SOURCE_FIELDS } from "../../src/combat/fighter/fields.js";
import { NO_BATTLE_CONTENT } from "../../src/games/battle/content.js";
import { Battle, stockFighter } from "../../src/games/battle/index.js";
import { sidesOf, withSides } from "../../src/games/battle/setup.js";
import { Session } from "../../src/index.js";
import { solveByStates } from "../../src/odds/exact/markov-chain.js";
import { battleOdds, duelOdds, matrix, raidOdds, simulate, tune } from "../../src/odds/index.js";
import { quickSample } from "../../src/odds/sampling/sample.js";
import { battleScenario } from "../../src/odds/scenario.js";
import {
  bruteBattle,
  bruteDuel,
  bruteRaid,
  HIT_FIELDS,
  merged,
  smallCaster,
  smallRaider,
  withHitFields,
} from "../odds/brute-force.js";

const listed = (entries) => entries.map((entry) => ({ ...entry, tactics: "listed" }));
/** One of the sample battles, with everybody going down its list. */
function fixture(name) {
  const setup = JSON.parse(
    readFileSync(new URL(`../fixtures/battles/${name}.json`, import.meta.url), "utf8"),
  );
  return withSides(setup, sidesOf(setup).map(listed));
}
const near = (found, wanted) => expect(Math.abs(found - wanted)).toBeLessThan(1e-11);
const withinError = (found, wanted, fights) =>
  expect(Math.abs(found - wanted)).toBeLessThanOrEqual(
    4.5 * Math.sqrt((wanted * (1 - wanted)) / fights) + 2 / fights,
  );

function expectSame(odds, brute) {
  expect(odds.method).toBe("exact");
  for (const end of ["win", "lose", "stalemate"]) near(odds[end], brute[end]);
  for (const bar of odds.rounds())
    for (const end of ["win", "lose"]) near(bar[end], brute.rounds.get(`${end} ${bar.rounds}`) ?? 0);
  for (const [index, { chances }] of odds.healthLeft().entries())
    for (const { health, chance } of chances) near(chance, brute.health[index].get(health) ?? 0);
}

// From 600,000 battles each of a separate implementation, with a standard error of at most 0.0007.
test.each([
  ["skirmish", 0.8906],
  ["wyrm", 0.3656],
  ["long-day", 0.6935],
  ["arena", 0.7259],
])("T4: with listed tactics, the party wins %s %f of the time", (name, wanted) => {
  withinError(battleOdds(fixture(name), { fights: 30_000 }).win, wanted, 1 / (1 / 30_000 + 1 / 600_000));
});

describe("the played game, the exact solvers and the sampler agree", () => {
  test("on random small battles", () => {
    const fate = fc.constantFrom({}, {}, { fleesBelow: "50%" }, { deathSaves: true });
    const side = fc.array(merged(smallCaster, fate), { minLength: 1, maxLength: 2 });
    const battles = fc
      .record({
        party: side,
        enemies: side,
        first: fc.constantFrom("party", "enemies", "fastest"),
        roundLimit: fc.integer({ min: 1, max: 3 }),
        surprised: fc.constantFrom(undefined, undefined, "party", "enemies"),
      })
      .filter(({ party, enemies }) => party.length + enemies.length < 4);
    fc.assert(
      fc.property(battles, (setup) => {
        const scenario = battleScenario(setup, NO_BATTLE_CONTENT);
        const played = bruteBattle(setup);
        const exact = solveByStates(scenario, 1e10);
        const sample = quickSample(scenario, { fights: 3000 });
        for (const end of ["win", "lose", "stalemate"]) {
          near(exact.outcome[end], played[end]);
          withinError(sample.outcome[end], played[end], 3000);
        }
        for (const [index, chance] of exact.deaths().entries()) {
          const isFinal = !scenario.plan.fighters[index].profile.deathSaves;
          if (isFinal) near(chance, played.health[index].get(0) ?? 0);
          withinError(sample.deaths()[index], chance, 3000);
          for (const total of ["dealt", "taken", "healed"])
            expect(Math.abs(sample.counts[total][index] / 3000 - exact.counts[total][index])).toBeLessThan(
              0.2,
            );
        }
      }),
      { numRuns: 40 },
    );
  });

  test("on rolled initiative", () => {
    const setup = {
      party: [{ health: 2, damage: "1d2", initiative: 3 }],
      enemies: [{ health: 3, damage: "0-2" }],
      roundLimit: 5,
    };
    expectSame(battleOdds(setup), bruteBattle(setup));
  });

  test("on random small duels with actions", () => {
    fc.assert(
      fc.property(smallCaster, smallCaster, (a, b) => {
        fc.pre(!(a.regeneration && b.regeneration));
        expectSame(duelOdds(a, b), bruteDuel(a, b));
      }),
      { numRuns: 60 },
    );
  });

  test("on random small raids with actions", () => {
    const party = fc
      .array(smallCaster, { minLength: 1, maxLength: 2 })
      .map((members) => members.map((member) => ({ ...member, health: 2, regeneration: 0 })));
    fc.assert(
      fc.property(party, smallCaster, fc.constantFrom("party", "boss"), (members, given, first) => {
        const boss = { ...given, regeneration: 0 };
        const odds = raidOdds(members, boss, { first, fights: 1 });
        fc.pre(odds.method === "exact");
        expectSame(odds, bruteRaid(members, boss, first));
      }),
      { numRuns: 15, endOnFailure: true },
    );
  });
});

describe("the fields that only change a hit", () => {
  test("are all in the property test below", () => {
    const ofFirstRelease =
      "name tagLine health damage maxDamage damageBonus armor attacks accuracy attackBonus armorClass targets".split(
        " ",
      );
    expect(
      [...ofFirstRelease, ...Object.keys(HIT_FIELDS), "regeneration", "actions", ...SOURCE_FIELDS].sort(),
    ).toEqual([...FIGHTER_FIELDS].sort());
  });

  test("keep the closed forms, the fraction and the matrix exact, and true to the turn function", async () => {
    const member = withHitFields(smallRaider);
    const targets = fc.constantFrom("all", "random", "weakest", "strongest", "first");
    await fc.assert(
      fc.asyncProperty(member, member, member, targets, async (a, b, given, rule) => {
        const boss = { ...given, targets: rule };
        fc.pre(!(boss.advantage || boss.disadvantage) || rule !== "all");
        fc.pre(!((a.advantage || a.disadvantage || a.critOn) && (b.advantage || b.disadvantage || b.critOn)));
        const odds = raidOdds([a, b], boss);
        expectSame(odds, bruteRaid([a, b], boss, "party"));
        const [numerator, denominator] = odds.fraction().split("/").map(BigInt);
        near(Number((numerator << 60n) / denominator) / 2 ** 60, odds.win);
        const all = await matrix([a, b, boss]);
        expect(all.method).toBe("exact");
        for (const [row, first] of [a, b, boss].entries())
          for (const [column, second] of [a, b, boss].entries())
            near(all.win[row][column], duelOdds(first, second).win);
      }),
      { numRuns: 40 },
    );
  });
});

const troll = {
  name: "Troll",
  health: 84,
  armorClass: 15,
  attackBonus: 7,
  damage: "1d6+4 / 2d6+4 / 2d6+4",
  regeneration: 10,
  saves: { con: 5 },
};
const dragon = {
  name: "Young Dragon",
  health: 136,
  armorClass: 18,
  attackBonus: 7,
  damage: "2d10+4 piercing + 2d6 poison / 2d6+4 / 2d6+4",
  actions: "Breath: 12d6 poison, DC 14 con half, recharge 5",
};

test("a battle of a troll and a young dragon has the odds of their duel", () => {
  const odds = duelOdds(troll, dragon);
  withinError(battleOdds({ party: [troll], enemies: [dragon], first: "party" }).win, odds.win, 10_000);
  withinError(odds.firstStrike().second, duelOdds(dragon, troll).lose, 10_000);
  expect(() => odds.fraction()).toThrow('"Troll" has regeneration or actions');
});

test("a duel with too many states is sampled, and says so", () => {
  expect(duelOdds({ ...troll, health: 5000 }, { ...dragon, health: 4000 }, { fights: 200 })).toMatchObject({
    method: "sampled",
    fights: 200,
  });
});

describe("a battle's answer", () => {
  const setup = fixture("long-day");
  const odds = battleOdds(setup, { fights: 4000 });

  test("adds up", () => {
    const fighters = odds.fighters();
    const total = (side, field) =>
      fighters.reduce((sum, each) => sum + (each.side === side ? each[field] : 0), 0);
    near(odds.win + odds.wipe + odds.stalemate, 1);
    near(
      odds.lostIn.reduce((a, b) => a + b),
      odds.wipe,
    );
    expect(total("party", "dealt")).toBeCloseTo(total("enemies", "taken"), 6);
    expect(odds.anyFalls).toBeGreaterThan(Math.max(...fighters.slice(0, 4).map(({ falls }) => falls)));
    expect(fighters[3].uses).toEqual([{ name: "Firestorm", full: 2, left: expect.closeTo(0, 2) }]);
    expect(fighters.filter(({ healed }) => healed > 0).map(({ group }) => group)).toEqual([
      "Guard",
      "Monk",
      "Bog Troll",
      "Bog Troll",
    ]);
  });

  test("counts one who is revived as having fallen", () => {
    expect(odds.fighters()[3].falls).toBeGreaterThan(odds.deaths()[3].chance + 0.01);
  });

  test("says how far it hangs on tactics and on going first", () => {
    const { enemiesFocus, enemiesSpread, partyFirst, enemiesFirst } = odds.sensitivity();
    expect(enemiesSpread.win).toBe(odds.win);
    expect(enemiesFocus.win).toBeLessThan(odds.win - 0.2);
    expect(partyFirst.win).toBe(battleOdds({ ...setup, first: "party" }, { fights: 4000 }).win);
    expect(odds.firstStrike()).toMatchObject({ first: partyFirst.win, second: enemiesFirst.win });
  });

  test("gives seeds that the game plays to those ends", () => {
    const battle = new Battle();
    const [typical, close, wipe] = Object.values(odds.seeds()).map((seed) => {
      const session = new Session(battle, setup, seed);
      while (!session.isOver) session.play("turn");
      const party = battle.fighters(session.state).filter(({ side }) => side === "party");
      return { outcome: session.state.outcome, health: party.reduce((sum, { health }) => sum + health, 0) };
    });
    expect([typical, close, wipe].map(({ outcome }) => outcome)).toEqual(["party", "party", "enemies"]);
    expect(close.health).toBeLessThan(typical.health / 3);
  });

  test("is the same from simulate", async () => {
    expect((await simulate(setup, { fights: 4000 })).fighters()).toEqual(odds.fighters());
  });
});

test("a thousand against a thousand has an answer, and so has a battle in which nobody can fall", () => {
  const horde = (name, fields) => [{ name, health: 9, damage: "1d6", count: 1000, ...fields }];
  expect(
    battleOdds({ party: horde("Guard", { targets: "weakest" }), enemies: horde("Imp") }, { fights: 20 }).win,
  ).toBe(1);
  expect(
    battleOdds({ party: horde("Guard", { soak: 6 }), enemies: horde("Imp", { soak: 6 }) }, { fights: 5 })
      .stalemate,
  ).toBe(1);
});

describe("tune", () => {
  const party = ["Fighter 3", "Cleric 3"].map(stockFighter);
  const setup = { party, enemies: [stockFighter("Goblin")] };
  const winWith = (fields) =>
    battleOdds({ party, enemies: [{ ...setup.enemies[0], ...fields }] }, { fights: 2000 }).win;

  test("finds how many enemies make a 70% fight", async () => {
    const { value, win, who, neighbours } = await tune(setup, { stat: "count", target: "70%", fights: 2000 });
    expect(who).toBe("Goblin");
    expect(win).toBe(winWith({ count: value }));
    expect(neighbours.map((each) => each.win)).toEqual([
      winWith({ count: value - 1 }),
      winWith({ count: value + 1 }),
    ]);
    for (const other of neighbours) expect(Math.abs(other.win - 0.7)).toBeGreaterThan(Math.abs(win - 0.7));
  });

  test.each([
    { stat: "regeneration" },
    { stat: "evasion" },
    { stat: "soak" },
    { stat: "critOn", who: 1, target: 0.5 },
    { stat: "saves.con" },
    { stat: "dc", who: "Drake", action: "breath" },
  ])("varies %o", async (options) => {
    const first = { name: "Knight", health: 24, damage: "1d8+1", attackBonus: 4 };
    const second = {
      name: "Drake",
      health: 20,
      damage: "1d8",
      attackBonus: 3,
      actions: "Breath: 3d6, DC 14 con, recharge 6",
    };
    const tuning = await tune({ first, second }, { target: 0.75, fights: 2000, ...options });
    const chances = [...tuning.neighbours.map(({ win }) => win), tuning.win];
    expect(Math.min(...chances)).toBeLessThanOrEqual(tuning.target);
    expect(Math.max(...chances)).toBeGreaterThanOrEqual(tuning.target);
  });

  test("asks which is meant when two entries share a name, and refuses a count outside a battle", async () => {
    const series = { ...setup, next: [{ enemies: setup.enemies }] };
    await expect(tune(series, { stat: "count", who: "goblin", target: 0.5 })).rejects.toThrow(
      '"Goblin (battle 1)", "Goblin (battle 2)"',
    );
    await expect(tune({ first: troll, second: dragon }, { stat: "count", target: 0.5 })).rejects.toThrow(
      "only a battle has counts",
    );
  });
});

describe("a matrix with regeneration or actions", () => {
  const fighters = [
    { ...troll, health: 150 },
    dragon,
    stockFighter("Goblin"),
    { name: "Ox", health: 200, damage: "4d10" },
  ];

  test("samples the duels that need it, marks them, and stops early on lopsided ones", async () => {
    const { method, win, fights, assumptions } = await matrix(fighters);
    expect(method).toBe("sampled");
    expect(assumptions.join()).toContain("12 of the 16 duels");
    for (const [row, first] of fighters.entries()) {
      for (const [column, second] of fighters.entries()) {
        expect(fights[row][column] === 0).toBe(row > 1 && column > 1);
        withinError(win[row][column], duelOdds(first, second).win, fights[row][column] || 1e20);
      }
    }
    expect([fights[1][2], fights[0][0] > 1000]).toEqual([75, true]);
  });

  test("can be asked for plain attacks alone, and says what that left out", async () => {
    const { method, win, assumptions } = await matrix(fighters, { plain: true });
    expect(method).toBe("exact");
    near(win[0][1], duelOdds({ ...fighters[0], regeneration: 0 }, { ...dragon, actions: [] }).win);
    expect(assumptions).toContain("The regeneration and actions of 2 fighters are left out.");
  });
});

test("when every duel is certain, the closest rivals are the neighbours in the ranking", async () => {
  const { ranking } = await matrix(
    Array.from({ length: 9 }, (_, index) => ({ name: `F${index}`, health: 3 ** index, damage: 3 ** index })),
  );
  expect(ranking[0].rivals.map(({ name }) => name)).toEqual(["F7", "F6", "F5"]);
});

test("a long battle is sampled until its chance is known within a point, and a short one in full", () => {
  const versus = (health, damage) => {
    const side = (fields) => [
      { health, damage: "1d10", attackBonus: 5, armorClass: 14, count: 4, ...fields },
    ];
    return battleOdds({ party: side({ damage }), enemies: side() });
  };
  const [lopsided, even, short] = [versus(60, "1d10+3"), versus(50, "1d10"), versus(9, "1d10+3")];
  expect(lopsided.interval[1] - lopsided.interval[0]).toBeLessThanOrEqual(0.02);
  expect([lopsided.fights, even.fights > 5000, short.fights]).toEqual([2000, true, 20_000]);
});
