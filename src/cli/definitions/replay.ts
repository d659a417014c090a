import type { Command } from "commander";
import { withContentOption, withExamples } from "../options.js";

/** Defines `replay`. */
export function defineReplayCommand(program: Command): void {
  const replay = program
    .command("replay")
    .description("print a recording's lines again")
    .argument("<file>", "a recording, or a link that the app made")
    .option("--brand <file>", "the brand whose power-ups the recording uses")
    .action(async (file, options) => (await import("../commands/replay.js")).printReplay(file, options));
  withExamples(withContentOption(replay), ["replay fight.json", "replay run.json --content season.mjs"]);
}
