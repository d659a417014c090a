import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classicRunnerContent, Runner, withExtras } from "../../src/games/runner/index.js";
import { loadContent, parseRecording, recordingFromLink, replay, Session } from "../../src/index.js";
import { playAccepted } from "../support/arbitraries.js";
import { ogrefall } from "../support/cli.js";
import { onTrack, withContent } from "./track.js";

const season = new Runner(withExtras(classicRunnerContent));
const [low] = classicRunnerContent.jumps;
const idsOf = ({ jumps, powerUps }) => [...jumps, ...powerUps].map(({ id }) => id);

/** Running at stride 10, having just taken a power-up. */
function having(id, obstacles = [], pickups = {}, runner = season) {
  return onTrack(obstacles, { 12: id, ...pickups }, runner).play("run", 10);
}

/** The ticks from the first of these commands to the landing. */
function airtime(run, ...commands) {
  const start = run.state.tick;
  run.play(...commands);
  while (run.state.flight) run.play(1);
  return run.state.tick - start;
}

test("the extras are off by default, and can be had one by one, in any order", () => {
  expect(idsOf(new Runner().content)).toEqual(["low", "high", "a", "b", "c", "d"]);
  const some = withExtras(classicRunnerContent, ["life", "glide"]);
  expect(idsOf(some)).toEqual(["low", "high", "glide", "a", "b", "c", "d", "life"]);
  expect(idsOf(withExtras(some, ["glide", "life"]))).toEqual(idsOf(some));
  expect(() => withExtras(classicRunnerContent, ["dobule"])).toThrow(/"dobule".*double/);
  expect(() => withExtras(classicRunnerContent, "double")).toThrow(/must be a list/);
});

test("a classic jump is the same whether its key is tapped, held or pressed again", () => {
  const ways = [["jump"], ["hold"], ["jump", 10, "jump"]];
  expect(ways.map((commands) => airtime(onTrack(), ...commands))).toEqual([34, 34, 34]);
});

test("the double jump answers one press in the air, from the height that it has reached", () => {
  const run = having("double").play("jump", 17);
  expect(run.state.y).toBe(104);
  expect(run.play("jump", 1).state.y).toBeGreaterThan(104);
  expect(airtime(run, 5, "jump")).toBe(33);
  expect(run.lines.slice(1)).toEqual([
    "acquired power-up 2 (jumps are now double, for 12 s)",
    "double jump",
    "second jump",
  ]);
});

test("a press just before a double jump lands is one for the next jump", () => {
  expect(having("double").play("jump", 28, "jump", 7).lines.slice(2)).toEqual(["double jump", "double jump"]);
});

test("a glide lasts while the key is held, up to its limit, and a tap is a plain jump", () => {
  const heldFor = (ticks) => airtime(having("glide"), "hold", ticks, "release");
  expect([6, 17, 27, 40, 52].map(heldFor)).toEqual([34, 34, 44, 55, 66]);
  expect(airtime(having("glide"), "hold")).toBe(66);
  expect(airtime(having("glide"), "jump", 10, "hold")).toBe(34);
});

test("a style that lasts for a time gives way to the one before it, at the first landing after its time", () => {
  const run = having("d", [], { 20: "glide" }).play(800);
  expect(run.state.jump).toBe("glide");
  run.play("jump", 34);
  expect(run.state).toMatchObject({ jump: "high", active: [] });
  expect(run.lines.at(-1)).toBe("power-up G ran out (jumps are now high)");
});

test("one timed style in place of another still ends in the style that was there first", () => {
  expect(having("glide", [], { 20: "double" }).play(800, "jump", 34).state.jump).toBe("low");
});

test("a shield takes one hit in the runner's place, and the obstacle earns nothing", () => {
  const run = having("shield", [50, 400]).play(100);
  expect(run.state).toMatchObject({ lives: 3, score: 0n, active: [] });
  expect(run.lines.at(-1)).toBe("hit an obstacle: power-up S took the hit");
  expect(run.play(400).state.lives).toBe(2);
});

test("a shield that takes no hit ends after 15 s, counted afresh from a second one", () => {
  const run = having("shield", [], { 112: "shield" }).play(999);
  expect(run.state.active).toMatchObject([{ id: "shield", hits: 1, until: 1010 }]);
  expect(run.play(1).lines.at(-1)).toBe("power-up S ran out");
});

test("an extra life adds one, up to five", () => {
  const run = having("life", [], { 22: "life", 32: "life" });
  expect([0, 10, 10].map((ticks) => (ticks ? run.play(ticks) : run).state.lives)).toEqual([4, 5, 5]);
});

test("a fifth extra comes from a content module: a jump that dives, and a multiplier that runs out", async () => {
  const { runner } = await loadContent(new URL("../../examples/dive.mjs", import.meta.url));
  const diving = having("dive", [], {}, runner);
  expect(airtime(diving, "jump", 20, "jump")).toBe(26);
  expect(diving.lines.at(-1)).toBe("dive kick");

  const run = having("frenzy", [], { 20: "a" }, runner).play(479);
  expect(runner.multiplier(run.state)).toBe(6n);
  expect(runner.multiplier(run.play(1).state)).toBe(2n);
});

const path = { label: "x", ticks: 10, pose: low.pose, heightAt: () => 50 };
const style = (fields) => ({ jumps: [{ ...path, id: "x", ticks: 34, ...fields }] });
const powerUp = (fields) => ({
  powerUps: [{ id: "x", label: "X", caption: "x", placement: "aside", weight: 1, ...fields }],
});

test.each([
  [style({ onHold: () => path }), /"x" in jumps: onHold\(171\): the ticks of the whole jump/],
  [style({ onPress: () => ({ ...path, heightAt: () => -1 }) }), /onPress\(1\): its height must stay/],
  [style({ onPress: (tick) => tick.missing.field }), /"x" in jumps: onPress\(1\)/],
  [style({ id: "a", badge: "X" }), /cannot share its id with a power-up/],
  [powerUp({}), /needs decorate\(\), nextJump\(\), lives or hits/],
  [powerUp({ lives: 1.5 }), /"x" in powerUps: lives/],
  [powerUp({ hits: 1, lasts: 10 }), /lasts, in ticks,/],
  [powerUp({ hits: 1, nextJump: () => "low" }), /cannot change the jump as well/],
])("an extra that cannot be played is refused by name (%#)", (content, message) => {
  expect(() => withContent(content)).toThrow(message);
});

test("any Season run replays to the same state, however its ticks were split", () => {
  const [course] = classicRunnerContent.courses;
  const crowded = new Runner({
    ...season.content,
    courses: [{ ...course, lives: 9, powerUpPercent: 100 }],
    jumps: season.content.jumps.toReversed(),
  });
  const keys = fc.constantFrom("jump", "hold", "hold", "release");
  const commands = fc.array(fc.oneof(keys, fc.integer({ min: 1, max: 50 })), { maxLength: 200, size: "max" });
  fc.assert(
    fc.property(fc.nat(), commands, (seed, played) => {
      const session = new Session(crowded, {}, seed);
      playAccepted(session, ["run", ...played]);
      expect(replay(session.recording(), season).session.state).toEqual(session.state);
    }),
    { numRuns: 40 },
  );
});

// Players keep files and links like these. Every release must open them with the same result: never write them again.
test("a Season run's recording and link give the lines that they gave, on the command line too", () => {
  const read = (ending) =>
    readFileSync(new URL(`../fixtures/v2/runner-season.${ending}`, import.meta.url), "utf8");
  for (const recording of [parseRecording(read("recording.json")), recordingFromLink(read("link"))]) {
    expect(`${replay(recording, season).events.flatMap(season.lines).join("\n")}\n`).toBe(read("txt"));
  }
  expect(ogrefall("replay", read("link").trim()).stdout).toBe(read("txt"));
});
