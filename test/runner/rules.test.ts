import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ArcJump,
  classicRunnerContent,
  JumpPowerUp,
  MultiplierPowerUp,
  Runner,
} from "../../src/games/runner/index.js";
import { trackOf } from "../../src/games/runner/solver/prove.js";
import { shortNumber } from "../../src/games/runner/text.js";
import { Session } from "../../src/index.js";
import { anyRunCommands, playAccepted } from "../support/arbitraries.js";
import { onTrack, withContent } from "./track.js";

const runner = new Runner();
const { pose } = classicRunnerContent.jumps[0];

test("the speed is constant, early and late, on the ground and in the air", () => {
  expect(onTrack().play("run", 10, "jump", 10, 100_000, "jump", 10).state.x).toBe(100_030);
});

test("holding run moves, in the air too; releasing it stops; a jump starts only from the ground", () => {
  const run = onTrack().play(5, "jump", 5, "run", 5, "jump", "stop", 5);
  expect(run.state).toMatchObject({ x: 5, flightTick: 15 });
  expect(run.play(60).lines).toEqual(["low jump", "moving right", "stopped"]);
});

test("obstacles come at random distances, stand still, and the low jump clears them", () => {
  const { obstacles } = trackOf(runner, 1, 60);
  expect(new Set(obstacles.slice(1).map(({ x }, index) => x - obstacles[index].x)).size).toBeGreaterThan(15);
  expect(trackOf(runner, 2, 60).obstacles).not.toEqual(obstacles);
  const session = new Session(runner, {}, 1);
  playAccepted(session, ["run", 20, "stop", 500, "run", obstacles[0].x - 35, "jump"]);
  expect(session.state.obstacles[0]).toEqual(obstacles[0]);
  session.play(34);
  expect(session.state).toMatchObject({ cleared: 1, lives: 3 });
});

test("every action of the character is a message", () => {
  const run = onTrack([50, 200], { 5: "c", 15: "b", 100: "d" });
  expect(run.play("run", 35, "jump", 170, "jump", "stop").lines).toEqual([
    "moving right",
    "acquired power-up C (x10)",
    "acquired power-up B (x5)",
    "low jump",
    "earned 500 points (x50)",
    "acquired power-up D (jumps are now high)",
    "hit an obstacle: 2 lives left",
    "high jump",
    "stopped",
  ]);
});

test("the runner starts with the low jump, and a jump in flight keeps its arc", () => {
  const run = onTrack([], { 5: "d" }).play("run", "jump", 17);
  expect(run.state).toMatchObject({ jump: "high", flight: "low", y: 104 });
  expect(run.play(17, "jump", 35).state).toMatchObject({ flight: "high", y: 200 });
});

test("a hit costs one life, once, and earns nothing; multipliers and style stay; at 0 the run is over", () => {
  const run = onTrack([50, 300, 600], { 5: "a", 15: "d" }).play("run", 51, "stop", 200);
  expect(run.state).toMatchObject({ lives: 2, score: 0n, award: 20n, jump: "high" });
  expect(run.play("run", 1000).lines.slice(-3)).toEqual([
    "hit an obstacle: 1 life left",
    "hit an obstacle: 0 lives left",
    "game over: 0 points",
  ]);
  expect(() => run.play("jump")).toThrow(/run is over/);
});

test("clearing an obstacle earns 10 points times the multiplier", () => {
  const run = onTrack([50, 150], { 100: "a" }).play("run", 35, "jump", 100, "jump", 40);
  expect(run.state).toMatchObject({ cleared: 2, score: 30n });
});

test("power-ups appear at random, and A, B and C compound for the rest of the run", () => {
  const idsOf = (seed) => trackOf(runner, seed, 300).pickups.map(({ id }) => id);
  expect(new Set(idsOf(1))).toEqual(new Set("abcd"));
  expect(idsOf(1)).not.toEqual(idsOf(2));
  const run = onTrack([], { 5: "c", 15: "b", 25: "a", 35: "c" }).play("run", 100_000);
  expect(runner.multiplier(run.state)).toBe(1000n);
});

test("a power-up is a decorator on the scoring: one written in code wraps the others", () => {
  const decorate = (inner, count) => ({ points: () => inner.points() + 7n * BigInt(count) });
  const powerUps = [{ id: "plus", label: "P", caption: "+7", placement: "safe", weight: 1, decorate }];
  const run = onTrack([], { 5: "a", 15: "plus", 25: "c" }, withContent({ powerUps }));
  expect(run.play("run", 30).state.award).toBe(270n);
});

test("power-up D switches low to high, and high to low", () => {
  expect(onTrack([], { 5: "d", 25: "d" }).play("run", 30).lines.slice(1)).toEqual([
    "acquired power-up D (jumps are now high)",
    "acquired power-up D (jumps are now low)",
  ]);
});

test("scores are exact at any size, and long ones are shortened for the screen", () => {
  const pickups = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [100 + index * 10, "c"]));
  const { score } = onTrack([50, 5200], pickups).play("run", 35, "jump", 5150, "jump", 40).state;
  expect(score).toBe(10n ** 501n + 10n);
  const scores = [0n, 999_999n, 1_000_000n, 12_399_999n, 10n ** 15n - 1n, 456n * 10n ** 13n, score];
  expect(scores.map(shortNumber)).toEqual(["0", "999,999", "1M", "12.3M", "999T", "4.56e15", "1e501"]);
});

test("the rules advance in fixed ticks: however time is cut up, the run is the same", () => {
  const property = fc.property(anyRunCommands, fc.nat(), (commands, seed) => {
    const [whole, cut] = [new Session(runner, {}, seed), new Session(runner, {}, seed)];
    const singleTicks = commands.flatMap((one) => (typeof one === "number" ? new Array(one).fill(1) : one));
    expect(playAccepted(cut, singleTicks)).toEqual(playAccepted(whole, commands));
    expect(cut.state).toEqual(whole.state);
  });
  fc.assert(property, { numRuns: 40 });
});

test("a new jump style and a power-up that selects it are one entry each", () => {
  const jumps = [{ id: "float", label: "floating", ticks: 40, pose, heightAt: () => 50 }];
  const powerUps = [new JumpPowerUp({ id: "f", label: "F", jump: "float" })];
  const run = onTrack([], { 5: "f" }, withContent({ jumps, powerUps })).play("run", 10, "jump", 39);
  expect(run.lines.slice(1)).toEqual(["acquired power-up F (jumps are now floating)", "floating jump"]);
  expect(run.state.y).toBe(50);
});

test("a press 100 ms before landing jumps on landing, and one 250 ms before does not", () => {
  const jumpsAfter = (early) => onTrack().play("jump", 34 - early, "jump", 40).lines.length;
  expect([jumpsAfter(6), jumpsAfter(15)]).toEqual([2, 1]);
});

test("a hit sweeps a clear stretch ahead, which earns nothing", () => {
  const run = onTrack([50, 94, 172, 260]).play("run", 250);
  expect(run.state).toMatchObject({ lives: 2, cleared: 0, obstacles: [{ x: 260 }] });
});

test("a run with a finish ends there, with nothing laid beyond it", () => {
  const session = new Session(runner, { finish: 100 }, 1);
  expect(session.state.obstacles).toEqual([]);
  expect(playAccepted(session, ["run", 500]).flatMap(runner.lines).at(-1)).toBe("finished: 0 points");
});

const jump = (fields) => ({
  jumps: [new ArcJump({ id: "x", label: "x", ticks: 30, height: 90, pose, ...fields })],
});
test.each([
  [/"low" is used twice in jumps/, jump({ id: "low" })],
  [/height must stay/, jump({ height: Number.NaN })],
  [/pose needs legs and arms/, jump({ pose: undefined })],
  [
    /no jump style "hihg". Did you mean "high"/,
    { powerUps: [new JumpPowerUp({ id: "x", label: "X", jump: "hihg" })] },
  ],
  [
    /factor must be a whole number/,
    { powerUps: [new MultiplierPowerUp({ id: "x", label: "X", factor: 1.5 })] },
  ],
])("wrong content is refused: %s", (cause, content) => {
  expect(() => withContent(content)).toThrow(cause);
});
