// These use the built library, for speed. `npm run bench` proves every stage, with more seeds and beats.
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { holdingBot, playRun, seasonBot, steadyBot, timedBot } from "../../bench/runner-bots.mjs";
import diveModule from "../../examples/dive.mjs";

const built = (path) => createRequire(import.meta.url)(`../../dist/${path}.js`);
const library = built("games/runner/index");
const { ArcJump, classicRunnerContent, proveFair, Runner, withExtras } = library;
const { trackOf } = built("games/runner/solver/prove");
const { solveTrack } = built("games/runner/solver/solve-track");
const { Session, seededDice } = built("index");

const season = new Runner(withExtras(classicRunnerContent));
const [low] = classicRunnerContent.jumps;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const oneObstacle = (width) => ({ obstacles: [{ x: 100, width }], pickups: [] });

function proveHardestStage(content) {
  const [course] = content.courses;
  const stages = [{ ...course.stages.at(-1), from: 0 }];
  return proveFair(new Runner({ ...content, courses: [{ ...course, stages }] }));
}

test("the Season's hardest stage is fair in all four styles, with no window under 150 ms", () => {
  expect(proveHardestStage(season.content)).toMatchObject({ faults: [], narrowestWindow: 9 });
});

test("the solver proves a fifth extra from a content module", () => {
  const { jumps, powerUps } = diveModule(library);
  const proof = proveHardestStage({ ...classicRunnerContent, jumps: [low, ...jumps], powerUps });
  expect(proof.faults).toEqual([]);
  expect(proof.searched).toBeGreaterThan(100);
});

test("the solver finds the moves in the air, which clear what a plain jump cannot", () => {
  const faultsOf = (style) => solveTrack(season, oneObstacle(36), style).faults.join();
  expect(faultsOf("low")).toMatch(/cannot clear obstacle 1/);
  for (const style of ["double", "glide"]) {
    const [{ presses }] = solveTrack(season, oneObstacle(36), style).windows;
    expect(presses).toBeGreaterThanOrEqual(9);
  }
});

test.each([
  [8, 0],
  [9, 1],
])("a move in the air that can be made in %i ticks counts %i times: it too needs 150 ms", (ticks, ways) => {
  const soar = { label: "soar", ticks: 70, pose: low.pose, heightAt: () => 100 };
  const onPress = (tick) => (tick > 10 && tick <= 10 + ticks ? soar : undefined);
  const jumps = [Object.assign(new ArcJump(low), { onPress })];
  const runner = new Runner({ ...classicRunnerContent, jumps, powerUps: [] });
  expect(solveTrack(runner, oneObstacle(40), "low").windows).toHaveLength(ways);
});

test.each([
  ["mashes every 3 ticks", () => steadyBot(3)],
  ["mashes every 16 ticks", () => steadyBot(16)],
  ["holds the key for good", () => holdingBot(1, 1e5)],
  ["holds the key through every jump", () => holdingBot(61, 53)],
])("a bot that %s is out of the Season within 30 obstacles", (_, bot) => {
  const lasts = (seed) => {
    const { x, width } = trackOf(season, seed, 30).obstacles[29];
    return playRun(new Session(season, {}, seed), bot(), (state) => state.x > x + width).lives > 0;
  };
  expect(seeds(100).filter(lasts).length).toBeLessThanOrEqual(5);
});

test("a bot with 50 ms of error that uses the Season's moves lasts longer, but at most twice as long", () => {
  const median = (runner, bot) =>
    seeds(31)
      .map((seed) => playRun(new Session(runner, {}, seed), bot(runner, seededDice(`bot ${seed}`))).tick)
      .sort((a, b) => a - b)[15];
  const ratio = median(season, seasonBot) / median(new Runner(), timedBot);
  expect(ratio).toBeGreaterThan(1);
  expect(ratio).toBeLessThanOrEqual(2);
});
