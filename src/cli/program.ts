import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { defineGameCommands } from "./definitions/games.js";
import { defineOddsCommands } from "./definitions/odds.js";
import { defineReplayCommand } from "./definitions/replay.js";
import { defineRosterCommand } from "./definitions/roster.js";
import { defineSiteCommands } from "./definitions/site.js";
import { refuseRepeats, withExamples } from "./options.js";
import { note } from "./output.js";

/** The whole command line. Each command loads its code only when it runs, which keeps start-up short. */
export function buildProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("ogrefall")
    .description("A duel, a raid, a battle and a runner, and the odds of any fight.")
    .version(version)
    .configureOutput({ outputError: (text) => note(text.trimEnd()) })
    .exitOverride();
  defineSiteCommands(program);
  defineGameCommands(program);
  defineReplayCommand(program);
  defineOddsCommands(program);
  defineRosterCommand(program);
  for (const command of program.commands) refuseRepeats(command);
  return withExamples(
    program,
    ["", "duel", 'odds "Iron Man" Hulk', 'odds --enemies "Moss Troll" "Goblin x4"', "help battle"],
    "With no command, it plays.",
  );
}

/** The arguments, with `play` put first if they name no command. A misspelt command then still gets a suggestion. */
export function withDefaultCommand(args: readonly string[]): string[] {
  const [first = "--"] = args;
  return first.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(first)
    ? ["play", ...args]
    : [...args];
}

/** The exit code for what the argument parser threw, after it has said why. Undefined for any other error. */
export function exitCodeOfUsage(error: unknown): number | undefined {
  if (!(error instanceof CommanderError)) return undefined;
  return error.exitCode === 0 ? 0 : 2;
}
