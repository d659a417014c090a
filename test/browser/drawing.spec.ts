import { bundle } from "../support/bundle.mjs";
import { button, expect, test } from "./app.js";
import { advance, holdFrames, ticks } from "./frames.js";
import { perfectRun, playOnKeys, startRun } from "./running.js";

test("what hurts lies inside the figure, fence and monster as drawn, and monsters move and react", async ({
  page,
}) => {
  await page.evaluate(await bundle(new URL("art-probe.ts", import.meta.url)));
  for (const probe of ["posesOutsideFigure", "obstaclesOutsidePicture"]) {
    const { tried, outside } = await page.evaluate((name) => window.bundled[name](), probe);
    expect(tried).toBeGreaterThan(50);
    expect(outside).toEqual([]);
  }
  expect(new Set(await page.evaluate(() => window.bundled.picturesOfMonsters()))).toEqual(new Set([5]));
});

test("a logo in SVG without a size of its own keeps to its box", async ({ page }) => {
  await page.evaluate(await bundle(new URL("art-probe.ts", import.meta.url)));
  expect(await page.evaluate(() => window.bundled.logoAroundItsEdge())).toEqual([true, false]);
});

/** Where the last frame drew the runner's head, in CSS pixels, and how many of those a scene unit is. */
function runnerOnCanvas() {
  const { arc } = CanvasRenderingContext2D.prototype;
  let head = {};
  CanvasRenderingContext2D.prototype.arc = function (x, y, radius, ...rest) {
    const { a, b, e } = this.getTransform();
    if (radius === 7 && x === 0) head = { x: e, scale: Math.hypot(a, b), width: this.canvas.width };
    arc.call(this, x, y, radius, ...rest);
  };
  window.heldFrames.frame(0);
  CanvasRenderingContext2D.prototype.arc = arc;
  return head;
}

test("the runner keeps one spot while the scenery moves, with 1.2 s of track in view on any screen", async ({
  page,
}) => {
  await startRun(page);
  await playOnKeys(page, ["run", 30]);
  const early = await page.evaluate(runnerOnCanvas);
  await ticks(page, 54);
  expect((await page.evaluate(runnerOnCanvas)).x).toBeCloseTo(early.x, 0);
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
    [900, 1400],
    [2560, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() =>
        page.evaluate(() =>
          Math.abs(document.querySelector("canvas").width - document.querySelector("canvas").clientWidth),
        ),
      )
      .toBeLessThanOrEqual(1);
    const head = await page.evaluate(runnerOnCanvas);
    expect((head.width - head.x) / head.scale / 360).toBeGreaterThanOrEqual(1.2);
  }
});

test.describe("on a sharp display", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the canvas's backing store follows the pixel ratio and resizes", async ({ page }) => {
    await startRun(page);
    const ratio = () => page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth);
    await expect.poll(ratio).toBe(2);
    await page.setViewportSize({ width: 900, height: 600 });
    await expect.poll(ratio).toBe(2);
    await page.evaluate(() => Object.defineProperty(window, "devicePixelRatio", { value: 1.5 }));
    await ticks(page, 1);
    expect(await ratio()).toBe(1.5);
  });
});

for (const [reducedMotion, shakes] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`a hit ${shakes ? "shakes" : "does not shake"} the picture when the wish for less motion is ${reducedMotion}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await startRun(page);
    await playOnKeys(page, ["run", perfectRun("7", 0).state.obstacles[0].x]);
    const places = new Set();
    for (let frame = 0; frame < 4; frame++) places.add((await page.evaluate(runnerOnCanvas)).x);
    expect(places.size > 1).toBe(shakes);
  });
}

test("audio starts at the first key, resumes after a suspension, cues obstacles, and stops for Mute and Exit", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.audio = { contexts: [], started: [], stopped: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio.contexts.push(this);
      }
    };
    // Never really played, so that each sound still counts as playing when it should be stopped.
    AudioBufferSourceNode.prototype.start = () => window.audio.started.push(performance.now());
    AudioBufferSourceNode.prototype.stop = () => window.audio.stopped++;
    localStorage.setItem("ogrefall:/:settings", '{"version":1,"data":{"cues":true}}');
  });
  const states = () => page.evaluate(() => window.audio.contexts.map(({ state }) => state));
  const count = () => page.evaluate(() => window.audio.started.length);
  await holdFrames(page);
  await page.goto("#/runner?seed=7");
  await expect(button(page, "Start")).toBeVisible();
  expect(await states()).toEqual([]);
  await page.keyboard.down("d");
  await expect.poll(states).toEqual(["running"]);

  await page.evaluate(() => window.audio.contexts[0].suspend());
  await page.keyboard.press("x");
  await expect.poll(states).toEqual(["running"]);

  const [, bestTakeOff] = perfectRun("7", 1).commands;
  await ticks(page, bestTakeOff - 20);
  expect(await count()).toBe(0);
  await ticks(page, 10);
  expect(await count()).toBe(1);

  await button(page, "Mute").click();
  await page.keyboard.press("Space");
  expect(await count()).toBe(1);
  await button(page, "Mute").click();
  await advance(page, 700);
  await button(page, "Exit").click();
  await expect
    .poll(() =>
      page.evaluate(() => [
        window.audio.started.length > 1,
        window.audio.started.length - window.audio.stopped,
      ]),
    )
    .toEqual([true, 0]);
});
