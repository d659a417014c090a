import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildProgram } from "../../src/cli/program.js";
import { ogrefall, ROOT } from "../support/cli.js";
import { exportedNames } from "./exported-names.js";
import { brokenPromises, promisesIn } from "./kept-promises.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

const commands = buildProgram().commands;

function todaysNames() {
  const flags = commands.map(
    (command) =>
      `ogrefall ${command.name()}: ${command.options
        .map(({ long }) => long)
        .sort()
        .join(" ")}`,
  );
  const results = [
    ["odds", "--fraction", "--deaths"],
    ["odds", "--enemies", "Goblin", "--fights", "9"],
    ["matrix"],
    ["tune", "--stat", "health", "--target", "50%"],
    ["simulate", "--fights", "9", "--deaths"],
    ["roster", join(ROOT, "examples/fighters.csv")],
  ].map(
    (args) =>
      `ogrefall ${args[0]} --json: ${Object.keys(JSON.parse(ogrefall(...args, "--json").stdout))
        .sort()
        .join(" ")}`,
  );
  const screens = ["full.tsx", "common.ts"].map((file) => read(`src/web/editions/${file}`)).join();
  const routes = [...screens.matchAll(/(\w+|""): (?:\{\s+title:|screen\(|runnerScreen)/g)].map(
    ([, name]) => `#/${name.replace('""', "")}`,
  );
  return [...exportedNames(), ...flags, ...results, ...routes.sort()];
}

// Each release has a list of its own, which is never edited once it is out.
describe("the public names, flags and routes", () => {
  const folder = "test/fixtures/public-names";
  const lists = readdirSync(join(ROOT, folder)).map((file) => [file, read(`${folder}/${file}`).split("\n")]);
  const today = todaysNames();

  test.each(lists)("still satisfy the list %s", (_, released) => {
    expect(brokenPromises(released, today)).toEqual([]);
  });

  test("are all in a list, so that none becomes public by accident", () => {
    const listed = new Set(lists.flatMap(([, lines]) => [...promisesIn(lines).keys()]));
    const unlisted = [...promisesIn(today).keys()].filter((name) => !listed.has(name));
    if (unlisted.length > 0) writeFileSync(join(tmpdir(), "public-names.txt"), `${today.join("\n")}\n`);
    expect(unlisted, `today's list is in ${tmpdir()}: copy it to ${folder} for the next release`).toEqual([]);
  });

  test("are checked in earnest: a name that goes, a narrower type and a further argument are all caught", () => {
    const was = [
      "ogrefall Seed = string | number",
      "ogrefall roll: (sides: number) => number",
      "ogrefall Dice",
      "  copy?: string",
      "#/duel",
    ];
    const now = [
      "ogrefall Seed = string",
      "ogrefall roll: (sides: number, dice: Dice) => number",
      "ogrefall Dice",
      "  copy?: string",
      "  peek: number",
    ];
    expect(brokenPromises(was, now).map((line) => line.split(/: | is /)[0])).toEqual([
      "#/duel",
      "ogrefall Dice.peek",
      "ogrefall Seed",
      "ogrefall roll",
    ]);
  });
});

test("the manual names every command and flag, and every command's help has examples", () => {
  const manual = read("docs/command-line.md");
  const words = commands.flatMap((command) => [
    `ogrefall ${command.name()}`,
    ...command.options.map(({ long }) => long),
  ]);
  expect(words.filter((word) => !manual.includes(word))).toEqual([]);
  for (const command of commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toContain(`Examples:\n  ogrefall ${command.name()}`);
  }
});
