import fc from "fast-check";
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
function follow(start, { step, healthOf, resultOf }) {
  const found = {
    win: 0,
    lose: 0,
    stalemate: 0,
    rounds: new Map(),
    health: healthOf(start).map(() => new Map()),
  };
  const known = new Map();
  const keyOf = (state, turn) => `${healthOf(state)} ${turn % 2} ${resultOf(state)}`;
  const states = new Map([[keyOf(start, 0), start]]);
  let going = new Map([[keyOf(start, 0), 1]]);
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
      raise(found.rounds, `${result} ${Math.ceil(turn / 2)}`, chance);
      for (const [index, health] of healthOf(states.get(key)).entries()) {
        if (health === 0 || result !== "stalemate") raise(found.health[index], health, chance);
      }
    }
    going = next;
  }
  return found;
}

export function bruteDuel(first, second) {
  return follow(duel.start({ first: { name: "A", ...first }, second: { name: "B", ...second } }).state, {
    step: (state, dice) => duel.step(state, "turn", dice).state,
    healthOf: (state) => state.health,
    resultOf: (state) => ["win", "lose"][state.winner],
  });
}

export function bruteRaid(members, boss, first) {
  const raid = new Raid();
  const party = members.map((member, index) => ({ name: `M${index}`, ...member }));
  return follow(raid.start({ party, boss: { name: "Boss", ...boss }, first }).state, {
    step: (state, dice) => raid.step(state, raid.nextCommand(state), dice).state,
    healthOf: (state) => [...state.party, state.boss].map(({ health }) => health),
    resultOf: (state) => ({ party: "win", boss: "lose", stalemate: "stalemate" })[state.outcome],
  });
}

const defenses = {
  armor: fc.constantFrom(0, 0, 9, 10, 25),
  armorClass: fc.constantFrom(-5, 10, 15, 40),
  damageBonus: fc.constantFrom(0, 0, -1, 2),
};
const merged = (...parts) => fc.tuple(...parts).map((fields) => Object.assign({}, ...fields));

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
