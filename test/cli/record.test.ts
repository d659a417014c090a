import { execFileSync } from "node:child_process";
import { closeSync, constants, lstatSync, openSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { ogrefall, scratch } from "../support/cli.js";

const record = (path, seed = "1") => ogrefall("duel", "--seed", seed, "--record", path);
const seedIn = (file) => JSON.parse(readFileSync(file, "utf8")).seed;

test.each([
  ["mine.csv", "name,health,damage\nKnight,80,9\n"],
  ["mine.json", '[{ "name": "Knight" }]'],
])("--record leaves %s alone, and prints no fight", (name, text) => {
  const path = scratch({ [name]: text });
  expect(record(path(name))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(`${name} is not a recording`),
  });
  expect(readFileSync(path(name), "utf8")).toBe(text);
});

test("--record replaces an empty file and an earlier recording", () => {
  const path = scratch({ "fight.json": "" });
  for (const seed of ["1", "2"]) {
    record(path("fight.json"), seed);
    expect(seedIn(path("fight.json"))).toBe(seed);
  }
});

test.skipIf(process.platform === "win32")(
  "--record writes through a link and into a pipe, and both stay",
  () => {
    const path = scratch();
    symlinkSync(path("fight.json"), path("link"));
    for (const seed of ["1", "2"]) {
      record(path("link"), seed);
      expect(seedIn(path("fight.json"))).toBe(seed);
    }
    expect(lstatSync(path("link")).isSymbolicLink()).toBe(true);

    execFileSync("mkfifo", [path("pipe")]);
    const reader = openSync(path("pipe"), constants.O_RDONLY | constants.O_NONBLOCK);
    record(path("pipe"), "3");
    expect(seedIn(reader)).toBe("3");
    closeSync(reader);
    expect(lstatSync(path("pipe")).isFIFO()).toBe(true);
  },
);
