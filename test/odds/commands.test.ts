import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { CLI, ogrefall, ROOT, scratch } from "../support/cli.js";

const json = (...args) => JSON.parse(ogrefall(...args, "--json").stdout);

test("odds says the chances, how they were found and what they assume", () => {
  const { stdout } = ogrefall("odds", "Iron Man", "Hulk");
  for (const text of ["Iron Man wins  4.38%", "worth 2.40 points", "Exact.", "Iron Man strikes first."]) {
    expect(stdout).toContain(text);
  }
});

test("odds --fraction gives lowest terms", () => {
  const fighters = ["5/36", "6/36"].map((accuracy) => `health=1,damage=1,accuracy=${accuracy}`);
  expect(json("odds", ...fighters, "--fraction")).toMatchObject({
    method: "exact",
    stalemate: 0,
    fraction: "30/61",
  });
});

test("odds takes a raid by its flags, and not beside a duel", () => {
  const { win, deaths } = json("odds", "--boss", "Ogre", "--deaths");
  expect([win, deaths[0]]).toEqual([0, { name: "Archer", chance: 1 }]);
  expect(ogrefall("odds", "Hulk", "Mage", "--boss", "Ogre")).toMatchObject({ status: 2, stdout: "" });
});

test("tune gives the value", () => {
  const tuning = json("tune", "Iron Man", "Hulk", "--stat", "health", "--target", "50%");
  expect(tuning).toMatchObject({ stat: "health", value: 160 });
});

test("matrix gives the same figures as JSON and as CSV", () => {
  const { fighters, win } = json("matrix");
  expect(win[fighters.indexOf("Iron Man")][fighters.indexOf("Hulk")]).toBeCloseTo(0.043802972294521, 12);
  const rows = ogrefall("matrix", "--csv").lines.map((line) => line.split(","));
  expect(rows.slice(1)).toEqual(fighters.map((name, row) => [name, ...win[row].map(String)]));
});

test("content that changes hits is refused by odds, and played by simulate", () => {
  const source = `export default { defenses: [{ id: "ward", label: "Ward", describe: () => "Ward", adjust: () => 0 }] };`;
  const flags = ["--content", scratch({ "ward.mjs": source })("ward.mjs"), "--give", "Mage=ward"];
  expect(ogrefall("odds", ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("simulate"),
  });
  expect(json("simulate", ...flags, "--fights", "300", "--threads", "2")).toMatchObject({
    method: "sampled",
    fights: 300,
    win: 1,
  });
});

test("simulate shows progress, and Ctrl-C ends it without a result", async () => {
  const child = spawn(process.execPath, [
    CLI,
    "simulate",
    "--fights",
    "1000000000",
    "--seed",
    "1",
    "--threads",
    "1",
  ]);
  const heard = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      heard[stream] += text;
    });
  }
  await once(child.stderr, "data");
  child.kill("SIGINT");
  const [status] = await once(child, "close");
  expect({ status, ...heard }).toEqual({
    status: 130,
    stdout: "",
    stderr: expect.stringMatching(/of 1,000,000,000 fights\nCancelled\.\n$/),
  });
});

test("Node's ogrefall/odds has the threads", () => {
  const script = `import { simulate } from "ogrefall/odds";
    const fight = { first: { damage: 1 }, second: { damage: 1 } };
    console.log((await simulate(fight, { fights: 9, threads: 2 })).win, import.meta.resolve("ogrefall/odds"));`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^1 .*dist\/threads\/index\.js/);
});

test("a fight that any hit ends can be the first that a process works out", () => {
  const { stdout } = ogrefall("odds", "--party", "damage=1d10+8", "--boss", "health=1,damage=3", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ win: 1, method: "exact" });
});
