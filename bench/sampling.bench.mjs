import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { stockFighter } from "../dist/games/battle/index.js";
import { simulate as simulateHere } from "../dist/odds/index.js";
import { battleOdds, simulate } from "../dist/threads/index.js";
import { GIANT_RECORD, raidByHand, skirmishByHand } from "./hand-loops.mjs";
import { each, speedUp, timeOf } from "./measure.mjs";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../test/fixtures/battles/${name}.json`, import.meta.url), "utf8"));
const skirmish = fixture("skirmish");
const longDay = fixture("long-day");

/** How many times as fast `simulate` is on one thread, once both are seen to find the same chance. */
async function againstHandLoop(fight, byHand) {
  const fights = 200_000;
  const { win } = await simulate(fight, { fights });
  if (Math.abs(win - byHand(fights)) > 0.007) throw new Error("The loop by hand plays another fight.");
  return speedUp(
    () => each(fights, () => byHand(fights)),
    () => each(fights, () => simulateHere(fight, { fights })),
  );
}

const dragonFight = {
  party: ["Fighter 5", "Rogue 5", "Cleric 5", "Wizard 5"].map(stockFighter),
  enemies: [stockFighter("Young Green Dragon")],
};

/** Two sides whose fighters can give each other this many different effects. */
function withEffects(count) {
  const hex = (index) => `Hex ${index}: slot s${index}, DC 12, effect (2 turns, -1 to hit, +${index + 1} AC)`;
  const actions = Array.from({ length: count }, (_, index) => hex(index));
  const side = [{ health: 60, damage: "1d8", attackBonus: 20, tactics: "listed", actions, count: 3 }];
  return { party: side, enemies: side, roundLimit: 5 };
}

const timeOfAFight = (setup, fights) => () => each(fights, () => simulateHere(setup, { fights }));

/** Even sides, of which one focuses its fire and has healers, so that every kind of pick is in it. */
async function timeOfARound(size, fights) {
  const soldier = { health: 30, damage: "1d8+2", attackBonus: 4, armorClass: 14 };
  const setup = {
    party: [
      { ...soldier, count: 0.8 * size, targets: "weakest" },
      { ...soldier, count: 0.2 * size, actions: "Mend: heal 2d4, revives, 2 uses" },
    ],
    enemies: [{ ...soldier, count: size, health: 40 }],
  };
  let rounds = 0;
  const time = await each(fights, async () => {
    for (const bar of (await simulateHere(setup, { fights })).rounds())
      rounds += bar.rounds * (bar.win + bar.lose);
  });
  return time / rounds;
}

function peakMemory(fights) {
  const script = `
    const { simulate } = await import(${JSON.stringify(new URL("../dist/odds/index.js", import.meta.url))});
    await simulate(${JSON.stringify(longDay)}, { fights: ${fights} });
    console.log(process.resourceUsage().maxRSS);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
}

export default async function* measure() {
  const unit = "x";
  const raid = { party: skirmish.party, boss: GIANT_RECORD };
  yield {
    name: "a raid against a loop by hand",
    value: await againstHandLoop(raid, raidByHand),
    unit,
    atLeast: 0.5,
  };
  yield {
    name: "the skirmish against a loop by hand",
    value: await againstHandLoop(skirmish, skirmishByHand),
    unit,
    atLeast: 0.5,
  };
  const skirmishes = await each(500_000, () => simulateHere(skirmish, { fights: 500_000 }));
  yield { name: "skirmishes a second, on one thread", value: Math.round(1000 / skirmishes) };
  yield {
    name: "four heroes and a dragon against the skirmish's loop by hand",
    value: await speedUp(
      () => each(100_000, () => skirmishByHand(100_000)),
      timeOfAFight(dragonFight, 20_000),
    ),
    unit,
    atLeast: 0.2,
  };
  yield {
    name: "a fight with 24 different effects against one with 6",
    value: await speedUp(timeOfAFight(withEffects(24), 1000), timeOfAFight(withEffects(6), 4000), 3),
    unit,
    atMost: 5,
  };
  for (const size of [10, 100]) {
    const value = await speedUp(
      () => timeOfARound(10 * size, 10_000 / size),
      () => timeOfARound(size, 100_000 / size),
      3,
    );
    yield { name: `a round of ${10 * size} a side against ${size}`, value, unit, atMost: 15 };
  }
  const onThreads = (threads) => () => each(1, () => simulate(longDay, { fights: 300_000, threads }));
  yield {
    name: "two threads against one",
    value: await speedUp(onThreads(1), onThreads(2), 3),
    unit,
    atLeast: 1.6,
  };
  yield {
    name: "peak memory of ten times the fights",
    value: peakMemory(2e5) / peakMemory(2e4),
    unit,
    atMost: 1.1,
  };

  yield { name: "battleOdds of the long day", value: await timeOf(() => battleOdds(longDay)), unit: " ms" };
}
