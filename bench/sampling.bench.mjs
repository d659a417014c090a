import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Battle } from "../dist/games/battle/index.js";
import { Session } from "../dist/index.js";
import { simulate as simulateHere } from "../dist/odds/index.js";
import { battleOdds, duelOdds, simulate } from "../dist/threads/index.js";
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

/** The attacks and saves in an average battle, counted from the played game's events. */
function attacksIn(setup) {
  let attacks = 0;
  for (let seed = 0; seed < 1000; seed++) {
    for (const session = new Session(new Battle(), setup, seed); !session.isOver; )
      attacks += session.play("turn").filter(({ type }) => type === "attacked" || type === "saved").length;
  }
  return attacks / 1000;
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
    atLeast: 1,
  };
  yield {
    name: "the skirmish against a loop by hand",
    value: await againstHandLoop(skirmish, skirmishByHand),
    unit,
    atLeast: 1,
  };
  const skirmishes = await each(500_000, () => simulateHere(skirmish, { fights: 500_000 }));
  yield { name: "skirmishes a second, on one thread", value: Math.round(1000 / skirmishes) };
  // Timed before the attacks are counted, since playing battles line by line makes V8 compile the engine for that too.
  const aFight = await speedUp(timeOfAFight(longDay, 30_000), timeOfAFight(skirmish, 150_000));
  yield {
    name: "an attack in the long day against one in the skirmish",
    value: (aFight * attacksIn(skirmish)) / attacksIn(longDay),
    unit,
    atMost: 3,
  };
  for (const size of [10, 100]) {
    const value = await speedUp(
      () => timeOfARound(10 * size, 10_000 / size),
      () => timeOfARound(size, 100_000 / size),
      3,
    );
    yield { name: `a round of ${10 * size} a side against ${size}`, value, unit, atMost: 15 };
  }
  const onThreads = (threads) => () => each(1, () => simulate(longDay, { fights: 500_000, threads }));
  yield {
    name: "two threads against one",
    value: await speedUp(onThreads(1), onThreads(2), 3),
    unit,
    atLeast: 1.6,
  };
  yield {
    name: "peak memory of ten times the fights",
    value: peakMemory(1e6) / peakMemory(1e5),
    unit,
    atMost: 1.1,
  };

  yield { name: "battleOdds of the long day", value: await timeOf(() => battleOdds(longDay)), unit: " ms" };
  const troll = {
    health: 84,
    armorClass: 15,
    attackBonus: 7,
    damage: "1d6+4 / 2d6+4 / 2d6+4",
    regeneration: 10,
  };
  const dragon = {
    health: 178,
    armorClass: 18,
    attackBonus: 10,
    damage: "2d10+6+1d6 / 2d6+6 / 2d6+6",
    actions: "Breath: 16d6, DC 17 half, recharge 5",
  };
  if (duelOdds(troll, dragon).method !== "exact") throw new Error("The troll and the dragon were sampled.");
  yield {
    name: "the exact duel of a troll and a young dragon",
    value: await timeOf(() => duelOdds(troll, dragon)),
    unit: " ms",
  };
}
