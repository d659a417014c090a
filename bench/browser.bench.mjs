import { chromium } from "@playwright/test";
import { assembleSite } from "../dist/cli/site/assemble.js";
import { serve } from "../dist/cli/site/server.js";
import { Runner } from "../dist/games/runner/index.js";
import { Session, seededDice } from "../dist/index.js";
import { findChromium } from "../scripts/browsers.mjs";
import { holdFrames } from "../test/support/held-frames.mjs";
import { playRun, timedBot } from "./runner-bots.mjs";

const SECONDS = 15;

/** When to press jump, in ticks, for a faultless run of seed 7. */
function jumpTicks(minutes) {
  const runner = new Runner();
  const session = new Session(runner, {}, "7");
  playRun(session, timedBot(runner, seededDice(0), 0), ({ tick }) => tick >= minutes * 3600);
  let tick = 0;
  return session.commands.flatMap((command) => {
    if (typeof command === "number") tick += command;
    return command === "jump" ? [tick] : [];
  });
}

/** In the page: plays in real time, and returns the frame rate and the longest task. */
function playLive({ jumps, seconds }) {
  const key = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  let [frames, longestTask] = [0, 0];
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: "longtask" });
  key("keydown", "KeyD");
  for (const tick of jumps)
    setTimeout(() => key("keydown", "Space") + key("keyup", "Space"), (tick * 1000) / 60);
  const start = performance.now();
  return new Promise((resolve) => {
    const count = () => {
      const elapsed = (performance.now() - start) / 1000;
      if (elapsed >= seconds) return resolve({ rate: frames / elapsed, longestTask });
      frames++;
      requestAnimationFrame(count);
    };
    requestAnimationFrame(count);
  });
}

/** In the page, with its frames held: plays from tick `from` to tick `to` as fast as it can. */
async function playHeld({ jumps, from, to }) {
  const key = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const due = new Set(jumps);
  if (from === 0) key("keydown", "KeyD");
  for (let tick = from + 1; tick <= to; tick++) {
    window.heldFrames[tick % 6 === 0 ? "frame" : "pass"](1000 / 60 + 1e-7);
    if (due.has(tick)) key("keydown", "Space") + key("keyup", "Space");
    if (tick % 6 === 0) document.querySelector("canvas").getContext("2d").reset();
    await (tick % 600 === 0 ? new Promise((resolve) => setTimeout(resolve)) : undefined);
  }
}

async function expectAlive(page) {
  if (!(await page.getByRole("button", { name: "Pause" }).isEnabled()))
    throw new Error("The run ended early.");
}

export default async function* measure() {
  const server = await serve((await assembleSite({})).files, "127.0.0.1", 0);
  const executablePath = await findChromium();
  const launch = (...args) => chromium.launch({ executablePath, args: ["--disable-gpu", ...args] });
  let browser = await launch();
  const open = async (prepare) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await prepare?.(page);
    await page.goto(`http://127.0.0.1:${server.address().port}/#/runner?seed=7`);
    await page.getByRole("button", { name: "Start" }).waitFor();
    // A real key, so that the sound is on.
    await page.keyboard.press("x");
    return { page, tools: await page.context().newCDPSession(page) };
  };
  const live = { jumps: jumpTicks(SECONDS / 60), seconds: SECONDS };
  try {
    const blank = await browser.newPage();
    const empty = await blank.evaluate(playLive, { jumps: [], seconds: 5 });
    await blank.close();

    const { page } = await open();
    const played = await page.evaluate(playLive, live);
    await expectAlive(page);
    const bytes = await page.evaluate(() =>
      performance.getEntries().reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0),
    );
    await page.close();
    yield {
      name: "fetched to play the runner, gzipped, font and sound included",
      value: bytes / 1000,
      unit: " kB",
      atMost: 100,
    };
    yield {
      name: "frame rate against an empty page's",
      value: (100 * played.rate) / empty.rate,
      unit: "%",
      atLeast: 95,
    };
    yield { name: "longest task of those over 50 ms", value: played.longestTask, unit: " ms", atMost: 0 };

    const slow = await open();
    await slow.tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const throttled = await slow.page.evaluate(playLive, live);
    await expectAlive(slow.page);
    await slow.page.close();
    yield { name: "frame rate under a 4x CPU throttle", value: throttled.rate, unit: " fps", atLeast: 30 };

    // Machine code lives in the heap too, and a warming compiler would look like a leak.
    await browser.close();
    browser = await launch("--js-flags=--jitless");
    const long = await open(holdFrames);
    const jumps = jumpTicks(31);
    const sizeAfter = async (from, to) => {
      await long.page.evaluate(playHeld, { jumps, from: from * 3600, to: to * 3600 });
      await expectAlive(long.page);
      await long.page.waitForTimeout(2500);
      await long.tools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await long.tools.send("Runtime.getHeapUsage");
      return { heap: usedSize, nodes: await long.page.evaluate(() => document.querySelectorAll("*").length) };
    };
    const [early, late] = [await sizeAfter(0, 3), await sizeAfter(3, 30)];
    yield {
      name: "heap after 30 minutes of play against after 3",
      value: late.heap / early.heap,
      unit: "x",
      atMost: 1.1,
    };
    yield { name: "elements in the page, likewise", value: late.nodes / early.nodes, unit: "x", atMost: 1 };
  } finally {
    await browser.close();
    server.close();
  }
}
