// Runs in the page: draws the runner's art on a clear canvas, to compare its pixels with what the rules call solid.
import { seededDice } from "../../src/dice/dice.js";
import { classicRunnerContent, Runner, withExtras } from "../../src/games/runner/index.js";
import { HURT_HALF_WIDTH } from "../../src/games/runner/ticks.js";
import { MONSTERS } from "../../src/site/scenery/monsters.js";
import { drawFitted } from "../../src/web/stage/paint.js";
import { Athlete } from "../../src/web/stage/runner/athlete.js";
import { drawObstacle, STRIDE } from "../../src/web/stage/runner/track-art.js";

const ORIGIN = { x: 100, y: 320 };
const runner = new Runner(withExtras(classicRunnerContent));
const pen = new OffscreenCanvas(300, 340).getContext("2d", { willReadFrequently: true });

/** Draws, and returns whether the pixel at (x, height) is opaque. */
function drawn(draw) {
  pen.reset();
  pen.lineCap = pen.lineJoin = "round";
  pen.translate(ORIGIN.x, ORIGIN.y);
  draw();
  const { data } = pen.getImageData(0, 0, 300, 340);
  return (x, height) => data[((ORIGIN.y - Math.round(height) - 1) * 300 + ORIGIN.x + x) * 4 + 3] > 128;
}

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

/** Poses in which the figure does not reach the left, the right and the bottom of its hurt box. */
export function posesOutsideFigure() {
  const { state } = runner.start({}, seededDice(0));
  const poses = range(0, 27).map((x) => ({ x, moving: true }));
  for (const jump of runner.content.jumps) {
    poses.push(
      ...range(1, jump.ticks).map((flightTick) => ({
        flight: jump.id,
        flightTick,
        y: jump.heightAt(flightTick),
      })),
    );
  }
  const half = HURT_HALF_WIDTH * STRIDE;
  const look = { bulk: 1, headgear: "topknot", belt: "#ffffff", jacket: "#ffffff" };
  const outside = [{}, ...poses].filter((pose) => {
    const isInk = drawn(() => new Athlete(runner).draw(pen, { ...state, ...pose }, 0, look, 1));
    const feet = pose.y ?? 0;
    const reaches = (xs, heights) => xs.some((x) => heights.some((height) => isInk(x, feet + height)));
    const body = range(0, runner.course.obstacleHeight);
    return !(
      reaches(range(-60, -half), body) &&
      reaches(range(half, 60), body) &&
      reaches(range(-60, 60), [0, 1])
    );
  });
  return { tried: poses.length + 1, outside };
}

/** Obstacles with a pixel that hurts and is not drawn. */
export function obstaclesOutsidePicture() {
  const widths = new Set(
    runner.course.stages.flatMap(({ phrases }) => phrases.flatMap((phrase) => phrase.widths)),
  );
  const fences = range(0, 5).map((x) => ({ x }));
  const monsters = Object.values(MONSTERS).flatMap((kind) =>
    // At 1.4 s it has breathed right out, and is at its smallest.
    ["waiting", "cleared"].map((mood) => ({
      x: 0,
      monster: { kind, mood, time: 1.4, runner: { x: 0, y: 0 } },
    })),
  );
  const obstacles = [...widths].flatMap((width) =>
    [...fences, ...monsters].map((one) => ({ ...one, width })),
  );
  const { obstacleHeight } = runner.course;
  const outside = obstacles.filter((obstacle) => {
    const isInk = drawn(() => drawObstacle(pen, obstacle, obstacleHeight, obstacle.monster));
    const xs = range(obstacle.x * STRIDE, (obstacle.x + obstacle.width) * STRIDE);
    return !xs.every((x) => range(0, obstacleHeight).every((height) => isInk(x, height)));
  });
  return { tried: obstacles.length, outside };
}

/** For each kind of monster, how many different pictures it has: at rest, breathing in, looking up, cleared and struck. */
export function picturesOfMonsters() {
  const changes = [
    {},
    { time: 0.5 },
    { runner: { x: -300, y: -600 } },
    { mood: "cleared" },
    { mood: "struck" },
  ];
  return Object.values(MONSTERS).map((kind) => {
    const pictures = changes.map((change) => {
      const monster = { kind, mood: "waiting", time: 1.4, runner: { x: -300, y: -60 }, ...change };
      drawn(() => drawObstacle(pen, { x: 0, width: 8 }, 30, monster));
      return pen.getImageData(ORIGIN.x, ORIGIN.y - 40, 50, 40).data.join();
    });
    return new Set(pictures).size;
  });
}

/** Whether a logo that is fitted into a box 40 wide is solid just inside that box, and just outside it. */
export async function logoAroundItsEdge() {
  const logo = new Image();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8"/></svg>';
  logo.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await logo.decode();
  const isSolid = drawn(() => drawFitted(pen, logo, { x: 0, y: -100 }, { width: 40, height: 40 }));
  return [isSolid(18, 100), isSolid(22, 100)];
}
