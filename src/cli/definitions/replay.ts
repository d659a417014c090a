import type { Command } from "commander";
import { withContentOption, withExamples } from "../options.js";

/** Defines `replay`. */
export function defineReplayCommand(program: Command): void {
  const replay = program
    .command("replay")
    .description("print a recording's lines again, or verify a score")
    .argument("<file>", "a recording, or a link that the app made")
    .option("--brand <file>", "the brand whose extras and power-ups the recording uses")
    .option("--verify", "print the result, and fail unless it was played with exactly this content")
    .option("--json", "with --verify, print the result as JSON")
    .action(async (file, options) => (await import("../commands/replay.js")).printReplay(file, options));
  withExamples(withContentOption(replay), [
    "replay fight.json",
    "replay run.json --content season.mjs",
    "replay run.json --brand brand.json --verify --json",
  ]);
}
