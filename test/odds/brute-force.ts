import fc from "fast-check";
import { compileBattle } from "../../src/games/battle/combat.js";
import { Battle } from "../../src/games/battle/index.js";
import { duel } from "../../src/games/duel/index.js";
import { Raid } from "../../src/games/raid/index.js";

/** Runs `play` with every sequence of rolls that it can ask for, and yields each result with its chance. */
export function* everyRoll(play) {
  const rolls = [];
  do {
    let [next, ways] = [0, 1];
    const result = play({
      roll(min, max) {
        rolls[next] ??= { value: min, max };
        ways *= max - min + 1;
        return rolls[next++].value;
      },
    });
    yield [result, 1 / ways];
    while (rolls.length > 0 && rolls.at(-1).value === rolls.at(-1).max) rolls.pop();
    if (rolls.length > 0) rolls.at(-1).value++;
  } while (rolls.length > 0);
}

const raise = (map, key, by) => map.set(key, (map.get(key) ?? 0) + by);

/** Follows a game's own step through every roll, until next to nothing is left undecided. */
function follow(starts, { step, healthOf, resultOf, keyOf, roundOf = (_, turn) => Math.ceil(turn / 2) }) {
  const found = {
    win: 0,
    lose: 0,
    stalemate: 0,
    rounds: new Map(),
    health: healthOf(starts[0][0]).map(() => new Map()),
  };
  const known = new Map();
  const states = new Map();
  let going = new Map();
  for (const [state, chance] of starts) {
    states.set(keyOf(state, 0), state);
    raise(going, keyOf(state, 0), chance);
  }
  for (let turn = 1; [...going.values()].reduce((a, b) => a + b, 0) > 1e-16; turn++) {
    const next = new Map();
    for (const [key, chance] of going) {
      if (!known.has(key)) {
        const moves = new Map();
        for (const [state, share] of everyRoll((dice) => step(states.get(key), dice))) {
          states.set(keyOf(state, turn), state);
          raise(moves, keyOf(state, turn), share);
        }
        const total = [...moves.values()].reduce((a, b) => a + b);
        known.set(
          key,
          [...moves].map(([to, share]) => [to, share / total]),
        );
      }
      for (const [to, share] of known.get(key)) raise(next, to, chance * share);
    }
    for (const [key, chance] of next) {
      const result = resultOf(states.get(key));
      if (!result) continue;
      next.delete(key);
      found[result] += chance;
      raise(found.rounds, `${result} ${roundOf(states.get(key), turn)}`, chance);
      for (const [index, health] of healthOf(states.get(key)).entries()) {
        if (health === 0 || result !== "stalemate") raise(found.health[index], health, chance);
      }
    }
    going = next;
  }
  return found;
}

export function bruteDuel(first, second) {
  return follow(
    [[duel.start({ first: { name: "A", ...first }, second: { name: "B", ...second } }).state, 1]],
    {
      keyOf: ({ health, striker, progress }) => `${health} ${striker} ${progress?.cells}`,
      step: (state, dice) => duel.step(state, "turn", dice).state,
      healthOf: (state) => state.health,
      resultOf: (state) => ["win", "lose"][state.winner],
    },
  );
}

export function bruteRaid(members, boss, first) {
  const raid = new Raid();
  const party = members.map((member, index) => ({ name: `M${index}`, ...member }));
  return follow([[raid.start({ party, boss: { name: "Boss", ...boss }, first }).state, 1]], {
    keyOf: (state, turn) =>
      `${[...state.party, state.boss].map(({ health }) => health)} ${state.cells} ${turn % 2} ${state.outcome}`,
    step: (state, dice) => raid.step(state, raid.nextCommand(state), dice).state,
    healthOf: (state) => [...state.party, state.boss].map(({ health }) => health),
    resultOf: (state) => ({ party: "win", boss: "lose", stalemate: "stalemate" })[state.outcome],
  });
}

/** The round is part of a state here, so the set-up needs a small `roundLimit`. */
export function bruteBattle(setup) {
  const battle = new Battle();
  const names = compileBattle(setup, battle.content).plan.fighters.map(({ name }) => name);
  const starts = [...everyRoll((dice) => battle.start(setup, dice).state)];
  return follow(starts, {
    keyOf: ({ cells, round, next, outcome }) => `${cells} ${round} ${next} ${outcome}`,
    step: (state, dice) => battle.step(state, "turn", dice).state,
    healthOf: (state) =>
      names.map((name) => battle.fighters(state).find((each) => each.name === name).health),
    resultOf: (state) => ({ party: "win", enemies: "lose", stalemate: "stalemate" })[state.outcome],
    roundOf: (state) => state.round,
  });
}

const defenses = {
  armor: fc.constantFrom(0, 0, 9, 10, 25),
  armorClass: fc.constantFrom(-5, 10, 15, 40),
  damageBonus: fc.constantFrom(0, 0, -1, 2),
};
export const merged = (...parts) => fc.tuple(...parts).map((fields) => Object.assign({}, ...fields));

/** Fighters whose turns have few enough rolls to list them all. */
export const smallDuellist = merged(
  fc.record({ health: fc.integer({ min: 1, max: 9 }), ...defenses }),
  fc.oneof(
    fc.record({
      damage: fc.constantFrom("2", "0-7", "1d4-1d2", "3d2kh2", "4-2d2kl1"),
      attackBonus: fc.constant(3),
    }),
    fc.record({
      damage: fc.constantFrom(0, 3, "1-2", "0-6", "1d3 / 2", "1d3-2"),
      attacks: fc.constantFrom(1, 2),
      accuracy: fc.constantFrom(1, 1, 0, "1/2", "2/3"),
    }),
  ),
);

export const smallRaider = merged(
  fc.record({ health: fc.integer({ min: 1, max: 4 }), ...defenses }),
  fc.constantFrom(
    { damage: 0 },
    { damage: 1 },
    { damage: 2, attacks: 2 },
    { damage: "0-2" },
    { damage: "1d2" },
    { damage: "1 / 1d2" },
    { damage: "0-1", attacks: 2 },
    { damage: 2, accuracy: "1/2" },
  ),
);

/** A small value for each field that only changes a hit. */
export const HIT_FIELDS = {
  advantage: { advantage: true, attackBonus: 0, accuracy: undefined, damage: 1, attacks: 1 },
  disadvantage: { disadvantage: true, attackBonus: 4, accuracy: undefined, damage: 2, attacks: 1 },
  critOn: { critOn: 15, attackBonus: 0, accuracy: undefined, damage: "1d2", attacks: 1 },
  critChance: { critChance: "1/3" },
  critMultiplier: { critChance: "1/2", critMultiplier: 1.5 },
  evasion: { evasion: "1/3" },
  soak: { soak: 1 },
  reduction: { reduction: "25%" },
  resist: { resist: ["fire"], damage: "1d3 fire" },
  immune: { immune: ["cold"], damage: "1 fire + 1d2 cold" },
  vulnerable: { vulnerable: ["fire"], damage: "1d2 fire" },
  saves: { saves: 5 },
  saveAdvantage: { saveAdvantage: true },
  freeSaves: { freeSaves: 1 },
  initiative: { initiative: 3 },
  saveEvasion: { saveEvasion: ["dex"] },
  spellImmunity: { spellImmunity: 1 },
  regenerationStoppedBy: { regenerationStoppedBy: ["fire"] },
  deathSaves: { deathSaves: true },
  fleesBelow: { fleesBelow: "50%" },
  ally: { ally: true },
  tactics: { tactics: "listed" },
  legendaryActions: { legendaryActions: 3 },
};

export const withHitFields = (fighter) => merged(fighter, fc.constantFrom({}, ...Object.values(HIT_FIELDS)));

const SMALL_ACTIONS = [
  "Mend: bonus, heal 1d2, 1 use",
  "Raise: heal 2, revives, 1 use",
  "Breath: 1d3 fire, DC 11 half, targets all, recharge 5",
  "Twin: 50% to hit, 2, 2 targets, 2 uses",
  "Stun: DC 13, effect (2 turns, skip), 1 use",
  "Sting: 50% to hit, 1, effect venom (2 turns, 1 poison)",
  "Rage: bonus, on self, effect (2 turns, +1 damage), 1 use",
  "Drain: 1d2, also (heal 1, on self, below 100%), 1 use",
  "Frenzy: 2, when below 50%",
  "Maul: 1, on hit (1, DC 11), 50% of turns",
  "Spite: reaction, when damaged, 1, 1 use",
  "Brace: reaction, when hit, 50% less damage, 1 use",
  "Edge: when hitting, 1d2, 1 use",
  "Cling: when falling, survives (DC 9, plus damage), 1 use",
  "Burst: when falling, 1d2, area",
  "Tail: legendary, 50% to hit, 1, 2 uses",
  "Aura: on self, effect (2 turns, concentration, each turn (1)), 1 use",
  "Hide: bonus, on self, effect (1d2 temp hp), 1 use",
  "Grit: when failing a save, rerolls, 1 use",
];

/** A fighter with regeneration or actions, whose turns can still be listed roll by roll. */
export const smallCaster = merged(
  fc.record({
    health: fc.integer({ min: 1, max: 4 }),
    targets: fc.constantFrom("random", "weakest", "strongest", "first"),
    actions: fc.shuffledSubarray(SMALL_ACTIONS, { maxLength: 2 }),
    initiative: fc.integer({ min: 0, max: 2 }),
    tactics: fc.constantFrom("best", "listed"),
  }),
  fc.constantFrom(
    { damage: "1d3" },
    { damage: 2, accuracy: "2/3" },
    { damage: "0-1", attacks: 2, critChance: "1/2" },
  ),
  fc.constantFrom({}, {}, { regeneration: 1 }, { freeSaves: 1 }, { resist: ["fire"] }, { evasion: "1/2" }),
);
