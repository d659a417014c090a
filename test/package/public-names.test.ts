import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { buildProgram } from "../../src/cli/program.js";
import { ROOT } from "../support/cli.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Every name that an entry point exports, types included, with the public members of each. */
function exportedNames() {
  const entries = Object.entries(JSON.parse(read("package.json")).exports).flatMap(([name, target]) => {
    const types = target.node?.types ?? target.types;
    return types ? [[join("ogrefall", name).replaceAll("\\", "/"), join(ROOT, types)]] : [];
  });
  const program = ts.createProgram(
    entries.map(([, path]) => path),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const membersOf = (symbol) => {
    const declared = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const type = checker.getDeclaredTypeOfSymbol(declared);
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) || checker.isArrayLikeType(type))
      return "";
    const isOwnAndPublic = ({ name, declarations: [declaration] = [] }) =>
      !/^(#|__)/.test(name) &&
      !(declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) &&
      !(declaration && ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private);
    return ` { ${type
      .getProperties()
      .filter(isOwnAndPublic)
      .map(({ name }) => name)
      .sort()
      .join(" ")} }`;
  };
  return entries.flatMap(([name, path]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
    return symbols.map((symbol) => `${name}: ${symbol.name}${membersOf(symbol)}`).sort();
  });
}

const commands = buildProgram().commands;

test("the public names, flags and routes are as promised: a line may be added, and never taken away", async () => {
  const flags = commands.map(
    (command) =>
      `ogrefall ${command.name()}: ${command.options
        .map(({ long }) => long)
        .sort()
        .join(" ")}`,
  );
  const screens = ["full.tsx", "common.ts"].map((file) => read(`src/web/editions/${file}`)).join();
  const routes = [...screens.matchAll(/(\w+|""): \{\s+(?:title:|\.\.\.runnerScreen)/g)].map(
    ([, name]) => `#/${name.replace('""', "")}`,
  );
  await expect([...exportedNames(), ...flags, ...routes.sort(), ""].join("\n")).toMatchFileSnapshot(
    "../fixtures/public-names.txt",
  );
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
