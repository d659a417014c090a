import {
  classicRunnerContent,
  proveFair,
  Runner,
  solveCourse,
  withExtras,
} from "../dist/games/runner/index.js";
import { trackOf } from "../dist/games/runner/solver/prove.js";
import { Session, seededDice } from "../dist/index.js";
import { median } from "./measure.mjs";
import { holdingBot, playRun, seasonBot, steadyBot, timedBot } from "./runner-bots.mjs";

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const PERIODS = Array.from({ length: 200 }, (_, index) => index + 1);
const milliseconds = (ticks) => (ticks * 1000) / 60;
const runnerWith = (extras) => new Runner(withExtras(classicRunnerContent, extras));

/** The share of seeds on which a bot that keeps a beat is out within 30 obstacles, at its best period. */
function percentOutWithinThirty(runner, botOfPeriod) {
  const ends = SEEDS.map((seed) => trackOf(runner, seed, 30).obstacles[29]).map(({ x, width }) => x + width);
  const isOut = (seed, period) =>
    playRun(new Session(runner, {}, seed), botOfPeriod(period), ({ x }) => x > ends[seed]).lives === 0;
  const counts = PERIODS.map((period) => SEEDS.filter((seed) => isOut(seed, period)).length);
  return (100 * Math.min(...counts)) / SEEDS.length;
}

function medianSeconds(runner, bot) {
  const ticksOf = (seed) =>
    playRun(new Session(runner, {}, seed), bot(runner, seededDice(`bot ${seed}`))).tick;
  return median(SEEDS.map(ticksOf)) / 60;
}

function* fairness(mode, runner, courses) {
  const start = performance.now();
  const proof = proveFair(runner);
  yield { name: `${mode}: phrases and joins searched`, value: proof.searched };
  yield { name: `${mode}: time to prove them`, value: (performance.now() - start) / 1000, unit: " s" };
  yield { name: `${mode}: faults in the proof`, value: proof.faults.length, atMost: 0 };

  const reports = SEEDS.slice(0, courses).flatMap((seed) =>
    runner.content.jumps.map(({ id }) => solveCourse(runner, seed, id)),
  );
  yield {
    name: `${mode}: faults in ${courses} whole courses, in every style`,
    value: reports.flatMap(({ faults }) => faults).length,
    atMost: 0,
  };
  const windows = reports.flatMap((report) => report.windows);
  const narrowest = windows.reduce((least, { presses }) => Math.min(least, presses), proof.narrowestWindow);
  yield {
    name: `${mode}: narrowest window in either`,
    value: milliseconds(narrowest),
    unit: " ms",
    atLeast: 150,
  };
  yield {
    name: `${mode}: steady beat out within 30 obstacles, at its best period of 1-200 ticks`,
    value: percentOutWithinThirty(runner, steadyBot),
    unit: "%",
    atLeast: 95,
  };
}

export default function* measure() {
  const classic = new Runner();
  yield* fairness("classic", classic, 200);
  const classicSeconds = medianSeconds(classic, timedBot);
  yield {
    name: "classic: median run with 50 ms of timing error",
    value: classicSeconds,
    unit: " s",
    atLeast: 60,
    atMost: 240,
  };

  const season = runnerWith();
  yield* fairness("Season", season, 50);
  yield {
    name: "Season: the same with the key held through each jump",
    value: percentOutWithinThirty(season, (period) => holdingBot(period, Math.min(period, 53))),
    unit: "%",
    atLeast: 95,
  };
  // A brand may list one extra alone, which then comes up more often.
  for (const extras of [undefined, ["double"], ["glide"], ["shield"], ["life"]]) {
    yield {
      name: `${extras ? `${extras} alone` : "Season"}: median run with 50 ms of error, against the classic one`,
      value: medianSeconds(runnerWith(extras), seasonBot) / classicSeconds,
      unit: "x",
      atMost: 2,
    };
  }
}
