import { classicRaid, Raid } from "../dist/games/raid/index.js";
import { Runner } from "../dist/games/runner/index.js";
import { replay, Session, seededDice } from "../dist/index.js";
import { timeOf } from "./measure.mjs";
import { playRun, timedBot } from "./runner-bots.mjs";

const [runner, raid] = [new Runner(), new Raid()];

function runOf(minutes) {
  const session = new Session(runner, {}, "bench");
  playRun(session, timedBot(runner, seededDice(0), 0), ({ tick }) => tick >= minutes * 3600);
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

const timeToReplay = (recording, game) => timeOf(() => replay(recording, game), 15);

export default async function* measure() {
  const hour = await timeToReplay(runOf(60), runner);
  yield {
    name: "an hour's run replays faster than it was played",
    value: 3_600_000 / hour,
    unit: "x",
    atLeast: 1000,
  };
  yield {
    name: "a run of 60 minutes against one of 6",
    value: hour / (await timeToReplay(runOf(6), runner)),
    unit: "x",
    atMost: 15,
  };
  const [long, short] = [await timeToReplay(raidOf(50_000), raid), await timeToReplay(raidOf(5000), raid)];
  yield {
    name: "a raid of 50,000 swaps and removals against 5,000",
    value: long / short,
    unit: "x",
    atMost: 15,
  };
}
