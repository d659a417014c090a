import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { seededDice } from "../dist/index.js";
import { duelOdds, matrix, raidOdds, simulate } from "../dist/threads/index.js";
import { each, median, speedUp } from "./measure.mjs";
import { baselineWin } from "./odds-baseline.mjs";

const CLI = fileURLToPath(new URL("../dist/bin/ogrefall.js", import.meta.url));
const dice = seededDice("odds");
const defaultDuel = (health) => [
  { health, maxDamage: 15 },
  { health, maxDamage: 25 },
];

const solveAll = (solve, duels) => each(duels.length, () => duels.map(([a, b]) => solve(a, b)));
const baseline = () => solveAll(baselineWin, Array(50).fill(defaultDuel(100)));

/** New duels near the default one, so that nothing could be remembered from the last. */
function unseenDuels(health, count) {
  const near = ({ maxDamage }) => ({
    health: dice.roll(0.95 * health, 1.05 * health),
    maxDamage: maxDamage + dice.roll(-2, 2),
  });
  return Array.from({ length: count }, () => defaultDuel(health).map(near));
}

function duelSpeedUp(health, count) {
  const [[a, b]] = unseenDuels(health, 1);
  if (Math.abs(baselineWin(a, b) - duelOdds(a, b).win) > 1e-12) throw new Error("The two methods disagree.");
  return speedUp(
    () => solveAll(baselineWin, unseenDuels(health, count)),
    () => solveAll((first, second) => duelOdds(first, second).win, unseenDuels(health, 40 * count)),
  );
}

const rosterOf = (fields) =>
  Array.from({ length: 1000 }, (_, index) => ({
    name: `F${index}`,
    health: dice.roll(50, 150),
    ...fields(),
  }));
const ROSTERS = {
  plain: rosterOf(() => ({ maxDamage: dice.roll(10, 30) })),
  "mixed armor": rosterOf(() => ({ maxDamage: dice.roll(10, 30), armor: dice.roll(0, 59) })),
  d20: rosterOf(() => ({
    damage: `${dice.roll(1, 3)}d${2 * dice.roll(3, 6)}+${dice.roll(0, 5)}`,
    attackBonus: dice.roll(3, 9),
    armorClass: dice.roll(10, 19),
  })),
};

/** The most memory that `ogrefall matrix --json` holds, in MB. */
function matrixMemory(roster) {
  const folder = mkdtempSync(join(tmpdir(), "ogrefall-"));
  try {
    const file = join(folder, "roster.json");
    writeFileSync(file, JSON.stringify(roster));
    const report = "process.on('exit', () => fs.writeSync(3, String(process.resourceUsage().maxRSS)))";
    const probe = `data:text/javascript,import fs from 'node:fs'; ${report}`;
    const args = ["--import", probe, CLI, "matrix", "--roster", file, "--json"];
    const { output, status } = spawnSync(process.execPath, args, {
      stdio: ["ignore", "ignore", "ignore", "pipe"],
    });
    if (status !== 0) throw new Error("The matrix failed.");
    return Number(output[3]) / 1024;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The default duel as two integers, with the generator that the game uses. */
function bareDuels(fights) {
  const generator = xoroshiro128plus(1);
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    let first = 100;
    let second = 100;
    while (first > 0) {
      second -= uniformInt(generator, 0, 15);
      if (second <= 0) break;
      first -= uniformInt(generator, 0, 25);
    }
    if (first > 0) wins++;
  }
  return wins;
}

function simulated(fights, threads) {
  const [first, second] = defaultDuel(100);
  return each(fights, () => simulate({ first, second }, { fights, threads }));
}

export default async function* measure() {
  const unit = "x";
  yield {
    name: "the baseline at 100 health",
    value: median([await baseline(), await baseline(), await baseline()]),
    unit: " ms",
  };
  yield {
    name: "duelOdds against the baseline, 100 health",
    value: await duelSpeedUp(100, 60),
    unit,
    atLeast: 30,
  };
  yield {
    name: "duelOdds against the baseline, 1,000 health",
    value: await duelSpeedUp(1000, 2),
    unit,
    atLeast: 100,
  };

  const heroes = ["2d6+3", "3d8", "1d10+5", "2d4 / 1d8"].map((damage) => ({ damage, accuracy: "80%" }));
  const raids = () =>
    each(20, () =>
      Array.from({ length: 20 }, () => raidOdds(heroes, { health: dice.roll(400, 500), damage: "3d8" })),
    );
  yield {
    name: "a raid of four against 450 health",
    value: 1 / (await speedUp(baseline, raids)),
    unit: " baselines",
  };

  for (const [name, roster] of Object.entries(ROSTERS)) {
    const value = await speedUp(
      baseline,
      () => each(roster.length ** 2, () => matrix(roster)),
      name === "plain" ? 3 : 1,
    );
    yield {
      name: `matrix of 1,000, ${name}, a matchup`,
      value,
      unit,
      ...(name === "plain" && { atLeast: 300 }),
    };
    yield { name: `matrix of 1,000, ${name}, memory`, value: matrixMemory(roster), unit: " MB", atMost: 300 };
  }

  const share = await speedUp(
    () => each(1e6, () => bareDuels(1e6)),
    () => simulated(1e6, 1),
    3,
  );
  yield { name: "simulate on one thread, of a bare loop's speed", value: 100 * share, unit: "%", atLeast: 7 };
  const gain = await speedUp(
    () => simulated(3e6, 1),
    () => simulated(3e6, 2),
    3,
  );
  yield { name: "simulate on two threads against one", value: gain, unit, atLeast: 1.6 };
}
