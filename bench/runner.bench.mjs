import { proveFair, Runner, solveCourse } from "../dist/games/runner/index.js";
import { trackOf } from "../dist/games/runner/solver/prove.js";
import { Session, seededDice } from "../dist/index.js";
import { median } from "./measure.mjs";
import { playRun, steadyBot, timedBot } from "./runner-bots.mjs";

const runner = new Runner();
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const milliseconds = (ticks) => (ticks * 1000) / 60;

function percentOutWithinThirty(period) {
  const isOut = (seed) => {
    const { x, width } = trackOf(runner, seed, 30).obstacles[29];
    return (
      playRun(new Session(runner, {}, seed), steadyBot(period), (state) => state.x > x + width).lives === 0
    );
  };
  return (100 * SEEDS.filter(isOut).length) / SEEDS.length;
}

export default function* measure() {
  const start = performance.now();
  const proof = proveFair(runner);
  yield { name: "phrases and joins searched", value: proof.searched };
  yield { name: "time to prove them", value: (performance.now() - start) / 1000, unit: " s" };
  yield { name: "faults in the proof", value: proof.faults.length, atMost: 0 };
  yield { name: "narrowest window", value: milliseconds(proof.narrowestWindow), unit: " ms", atLeast: 150 };

  const reports = SEEDS.flatMap((seed) => ["low", "high"].map((style) => solveCourse(runner, seed, style)));
  yield {
    name: "faults in 200 whole courses, in both styles",
    value: reports.flatMap(({ faults }) => faults).length,
    atMost: 0,
  };
  const narrowest = Math.min(...reports.flatMap(({ windows }) => windows.map(({ presses }) => presses)));
  yield { name: "narrowest window in them", value: milliseconds(narrowest), unit: " ms", atLeast: 150 };

  const periods = Array.from({ length: 200 }, (_, index) => index + 1);
  const luckiest = Math.min(...periods.map(percentOutWithinThirty));
  yield {
    name: "steady beat out within 30 obstacles, at its best period of 1-200 ticks",
    value: luckiest,
    unit: "%",
    atLeast: 95,
  };
  const lasted = SEEDS.map(
    (seed) => playRun(new Session(runner, {}, seed), timedBot(runner, seededDice(`bot ${seed}`))).tick,
  );
  yield {
    name: "median run with 50 ms of timing error",
    value: median(lasted) / 60,
    unit: " s",
    atLeast: 60,
    atMost: 240,
  };
}
