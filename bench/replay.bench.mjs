import { classicRaid, Raid } from "../dist/games/raid/index.js";
import { Runner } from "../dist/games/runner/index.js";
import { replay, Session, seededDice } from "../dist/index.js";
import { median, timeOf } from "./measure.mjs";
import { playRun, timedBot } from "./runner-bots.mjs";

const runner = new Runner();
const raid = new Raid();

function runUntil(isEnough) {
  const session = new Session(runner, {}, "bench");
  playRun(session, timedBot(runner, seededDice(0), 0), () => isEnough(session));
  if (session.isOver) throw new Error("The bot should have lasted.");
  return session.recording();
}

/** Two things are given for each that is taken, so the units' stacks keep growing under the swaps and removals. */
function raidOf(commands) {
  const session = new Session(raid, classicRaid, "bench");
  const round = [
    { type: "upgrade", id: "armor" },
    { type: "equip", id: "golden-ring", count: 2 },
    { type: "wield", id: "excalibur" },
    { type: "equip", id: "topaz-amulet" },
    { type: "setAttack", id: "club" },
    { type: "unequip", id: "golden-ring" },
    { type: "setDefense", id: "orb" },
  ];
  for (let index = 0; index < commands; index++)
    session.play({ unit: "Warrior", ...round[index % round.length] });
  return session.recording();
}

/** The time of one long replay, and its ratio to a short one's, which is timed ten in a row to weigh the same. */
async function compare(long, short, game) {
  const pairs = [];
  for (let pair = 0; pair < 9; pair++) {
    const ten = await timeOf(() => Array.from({ length: 10 }, () => replay(short, game)), 1);
    pairs.push([await timeOf(() => replay(long, game), 1), ten / 10]);
  }
  return {
    time: median(pairs.map(([time]) => time)),
    ratio: median(pairs.map(([slow, quick]) => slow / quick)),
  };
}

export default async function* measure() {
  const hour = runUntil(({ state }) => state.tick >= 60 * 3600);
  const tenth = runUntil(({ commands }) => commands.length >= hour.commands.length / 10);
  const run = await compare(hour, tenth, runner);
  yield {
    name: "an hour's run replays faster than it was played",
    value: 3_600_000 / run.time,
    unit: "x",
    atLeast: 1000,
  };
  yield { name: "that run against a tenth of its commands", value: run.ratio, unit: "x", atMost: 15 };
  const { ratio } = await compare(raidOf(50_000), raidOf(5000), raid);
  yield { name: "a raid of 50,000 swaps and removals against 5,000", value: ratio, unit: "x", atMost: 15 };
}
