#!/usr/bin/env node
import { InputError, messageOf } from "../input/errors.js";
import { withNextMarked } from "./battle-options.js";
import { note } from "./output.js";
import { buildProgram, exitCodeOfUsage, withDefaultCommand } from "./program.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as with `| head`.
    if (error.code === "EPIPE") process.exit(0);
    throw error;
  });
}

try {
  await buildProgram().parseAsync(withNextMarked(withDefaultCommand(process.argv.slice(2))), {
    from: "user",
  });
} catch (error) {
  const usageCode = exitCodeOfUsage(error);
  if (usageCode === undefined) note(`error: ${messageOf(error)}`);
  process.exitCode = usageCode ?? (error instanceof InputError ? 2 : 1);
}
