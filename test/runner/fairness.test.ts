// These use the built library: the test runner's way of importing makes a search several times slower.
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { playRun, steadyBot, timedBot } from "../../bench/runner-bots.mjs";

const built = (path) => createRequire(import.meta.url)(`../../dist/${path}.js`);
const { ArcJump, classicRunnerContent, proveFair, Runner, solveCourse } = built("games/runner/index");
const { everyJoin } = built("games/runner/solver/joins");
const { trackOf } = built("games/runner/solver/prove");
const { solveTrack } = built("games/runner/solver/solve-track");
const { Session, seededDice } = built("index");

const runner = new Runner();
const STYLES = ["low", "high"];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
/** Obstacles as { x: width }. */
const track = (obstacles, pickups = []) => ({
  obstacles: Object.entries(obstacles).map(([x, width]) => ({ x: Number(x), width })),
  pickups,
});

test("every phrase and every join is fair in both styles, with no window under 150 ms", () => {
  const proof = proveFair(runner);
  expect(proof).toMatchObject({ faults: [], narrowestWindow: 9 });
  expect(proof.searched).toBeGreaterThan(4000);
});

test("the joins that are proven are all that real courses have", () => {
  const joinsIn = ({ obstacles }) =>
    obstacles
      .slice(1)
      .map(({ x, width }, index) => `${obstacles[index].width} ${x - obstacles[index].x} ${width}`);
  const proven = new Set([...everyJoin(runner)].flatMap((join) => joinsIn(join.track)));
  const real = seeds(200).flatMap((seed) => joinsIn(trackOf(runner, seed, 130)));
  expect(real.filter((join) => !proven.has(join))).toEqual([]);
});

test.each(seeds(4))(
  "course %i is fair, and needs the buffer only where a high jump lands inside a pair",
  (seed) => {
    const { obstacles, pickups } = trackOf(runner, seed, 130);
    const endsPair = (index) => index > 0 && obstacles[index].x - obstacles[index - 1].x < 50;
    for (const style of STYLES) {
      const { faults, windows, collectable } = solveCourse(runner, seed, style);
      expect(faults).toEqual([]);
      const strict = windows.filter((window) => !(window.style === "high" && endsPair(window.obstacle)));
      expect(strict.filter(({ takeOffs, deadEnds }) => takeOffs < 9 || deadEnds > 0)).toEqual([]);
      if (style === "high") expect(new Set(collectable)).toEqual(new Set(pickups));
    }
  },
);

test("the window is 400 ms at first, and narrows until near the 100th obstacle", () => {
  const low = solveCourse(runner, 0, "low", 160).windows.filter(({ style }) => style === "low");
  const narrowestBefore = (end) =>
    Math.min(...low.filter(({ obstacle }) => obstacle < end).map(({ presses }) => presses));
  expect([6, 16, 38, 60, 92, 110, 160].map(narrowestBefore)).toEqual([24, 21, 18, 15, 12, 10, 10]);
});

test.each(STYLES)("windows are listed as a run that starts in the %s jump meets them", (style) => {
  const { windows } = solveCourse(runner, "any seed", style);
  expect(windows[0]).toMatchObject({ obstacle: 0, style });
  const obstacles = windows.map(({ obstacle }) => obstacle);
  expect(obstacles).toEqual(obstacles.toSorted((a, b) => a - b));
});

test.each([
  ["too wide", track({ 100: 30 }), /low jump cannot clear obstacle 1, which is 30 strides wide/],
  ["too close", track({ 100: 18, 120: 18 }), /cannot clear obstacle/],
  ["possible but too tight", track({ 100: 24 }), /83 ms to take off for obstacle 1/],
  ["barred by a D", track({ 50: 5 }, [{ id: "d", x: 52, y: 100 }]), /cannot pass without a change of style/],
])("the solver fails a planted course that is %s", (_, planted, fault) => {
  expect(solveTrack(runner, planted, "low").faults.join()).toMatch(fault);
});

test("the solver finds a jump for which stopping is a trap, and the proof names a jump that is too weak", () => {
  const weak = new ArcJump({
    ...classicRunnerContent.jumps[0],
    id: "weak",
    label: "weak",
    ticks: 20,
    height: 40,
  });
  const feeble = new Runner({ ...classicRunnerContent, jumps: [weak], powerUps: [] });
  expect(solveTrack(feeble, track({ 100: 5 }), "weak").faults.join()).toMatch(
    /Stopping against obstacle 1 is a trap/,
  );
  expect(proveFair(feeble).faults).toEqual([expect.stringMatching(/stage 1.*weak jump has \d+ ms/)]);
});

test("the proof fails a jump so long that leaving one phrase spoils the next, as whole courses confirm", () => {
  const long = new ArcJump({ ...classicRunnerContent.jumps[1], id: "long", ticks: 86, height: 260 });
  const floaty = new Runner({ ...classicRunnerContent, jumps: [long], powerUps: [] });
  expect(proveFair(floaty).faults.join()).toMatch(/long jump is too long/);
  expect(seeds(10).flatMap((seed) => solveCourse(floaty, seed, "long", 200).faults)).not.toEqual([]);
});

test("only the high jump reaches B, and takes in one jump a pair that the low one takes in two", () => {
  const join = [...everyJoin(runner)].find(({ powerUp }) => powerUp?.id === "b");
  expect(STYLES.map((style) => solveTrack(runner, join.track, style).collectable.length)).toEqual([0, 1]);
  const { state } = runner.start({}, seededDice(0));
  const clearedByOneJump = (jump) => {
    const start = { ...state, ...track({ 10: 5, 54: 5 }), laid: { last: 1e9 }, jump, moving: true };
    return runner.step(runner.step(start, "jump").state, 70).state.cleared;
  };
  expect(STYLES.map(clearedByOneJump)).toEqual([1, 2]);
});

test("a player on the safe line takes every x2 and no x10 or D, and both styles can reach every x10", () => {
  const bot = timedBot(runner, seededDice(0), 0);
  const { boosts, jump, x } = playRun(new Session(runner, {}, 5), bot, ({ cleared }) => cleared >= 150);
  const passed = trackOf(runner, 5, 160)
    .pickups.filter((pickup) => pickup.x <= x + 2)
    .map(({ id }) => id);
  expect(passed).toEqual(expect.arrayContaining(["a", "c", "d"]));
  expect([boosts, jump]).toEqual([[{ id: "a", count: passed.filter((id) => id === "a").length }], "low"]);
  const risky = [...everyJoin(runner)].filter(({ powerUp }) => powerUp?.id === "c");
  for (const one of new Map(risky.map((join) => [join.phrase, join.track])).values()) {
    for (const style of STYLES) expect(solveTrack(runner, one, style).collectable).toHaveLength(1);
  }
});

test.each([1, 8, 34, 35, 44, 52, 70, 78, 104, 131])(
  "a bot that jumps every %i ticks is out within 30 obstacles",
  (period) => {
    const lasts = (seed) => {
      const { x, width } = trackOf(runner, seed, 30).obstacles[29];
      return (
        playRun(new Session(runner, {}, seed), steadyBot(period), (state) => state.x > x + width).lives > 0
      );
    };
    expect(seeds(100).filter(lasts).length).toBeLessThanOrEqual(5);
  },
);

test("a bot with a timing error of 50 ms lasts one to four minutes at the median", () => {
  const lasts = (seed) =>
    playRun(new Session(runner, {}, seed), timedBot(runner, seededDice(`bot ${seed}`))).tick / 60;
  const median = seeds(61)
    .map(lasts)
    .sort((a, b) => a - b)[30];
  expect(median).toBeGreaterThan(60);
  expect(median).toBeLessThan(240);
});
