import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildProgram } from "../../src/cli/program.js";
import { ogrefall, ROOT } from "../support/cli.js";
import { exportedNames } from "./exported-names.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

const commands = buildProgram().commands;

test("the public names, flags and routes are as promised: a line may be added, and never taken away", async () => {
  const flags = commands.map(
    (command) =>
      `ogrefall ${command.name()}: ${command.options
        .map(({ long }) => long)
        .sort()
        .join(" ")}`,
  );
  const results = [
    ["odds", "--fraction", "--deaths"],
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
  const routes = [...screens.matchAll(/(\w+|""): \{\s+(?:title:|\.\.\.runnerScreen)/g)].map(
    ([, name]) => `#/${name.replace('""', "")}`,
  );
  await expect(
    [...exportedNames(), ...flags, ...results, ...routes.sort(), ""].join("\n"),
  ).toMatchFileSnapshot("../fixtures/public-names.txt");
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
