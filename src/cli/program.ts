import { readFileSync } from "node:fs";
import { Command } from "commander";
import { InputError } from "../input/errors.js";
import { helpAfter } from "./definitions/define.js";
import { defineRosterCommand, defineSiteCommands } from "./definitions/files.js";
import { defineGameCommands } from "./definitions/games.js";
import { defineOddsCommands } from "./definitions/odds.js";
import { note } from "./output.js";

/** A flag that takes one value would keep the last of several in silence, so a second one is refused. */
function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (!option.required || option.variadic || option.description.includes("(repeatable)")) continue;
    let isGiven = false;
    command.on(`option:${option.name()}`, () => {
      if (isGiven) throw new InputError(`${option.long} is given twice, and takes one value: keep one.`);
      isGiven = true;
    });
  }
}

/** The whole command line. */
export function buildProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("ogrefall")
    .description("A duel, a raid, a battle and a runner, and the odds of any fight.")
    .version(version)
    .configureOutput({ outputError: (text) => note(text.trimEnd()) })
    .exitOverride();
  defineSiteCommands(program);
  defineGameCommands(program);
  defineOddsCommands(program);
  defineRosterCommand(program);
  for (const command of program.commands) refuseRepeats(command);
  const examples = [
    "",
    "duel",
    'odds "Iron Man" Hulk',
    'odds --enemies "Moss Troll" "Goblin x4"',
    "help battle",
  ];
  return program.addHelpText("after", helpAfter({ examples, remark: "With no command, it plays." }));
}

/** The arguments, with `play` put first if they name no command. A misspelt command then still gets a suggestion. */
export function withDefaultCommand(args: readonly string[]): string[] {
  const [first = "--"] = args;
  return first.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(first)
    ? ["play", ...args]
    : [...args];
}
