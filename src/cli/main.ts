#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError, messageOf } from "../input/errors.js";
import { withNextMarked } from "./battle-options.js";
import { note, outputError } from "./output.js";
import { buildProgram, withDefaultCommand } from "./program.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // With a closed pipe the reader has seen enough, as after `| head`, and the exit code stays what it was.
  if (error.code === "EPIPE") process.exit();
  note(`error: ${outputError(error).message}`);
  process.exit(1);
});
// There is nowhere left to tell of this, and the command can do without its notes.
process.stderr.on("error", () => undefined);

const args = withNextMarked(withDefaultCommand(process.argv.slice(2)));
try {
  await buildProgram().parseAsync(args, { from: "user" });
} catch (error) {
  // The argument parser has said why already. It throws after --help too.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    note(`error: ${messageOf(error)}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}

// A content module may have left a timer running. Only a server that has started should outlive its command.
if (args[0] !== "play" || process.exitCode)
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
