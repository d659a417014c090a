// Runs every `*.bench.mjs`, or those named: `npm run bench -- odds`. Each file's default export yields
// { name, value, unit, atLeast or atMost }; a figure with neither bound is only reported.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { build, installWhatIsMissing, root } from "../scripts/tools.mjs";

const all = readdirSync(new URL(".", import.meta.url)).flatMap(
  (file) => file.match(/^.+(?=\.bench\.mjs$)/) ?? [],
);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

installWhatIsMissing();
build();
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);

for (const group of wanted) {
  console.log(`\n${group}`);
  // A process each, so that one group's garbage and compiled code cannot colour the next one's figures.
  const { status } = spawnSync(process.execPath, ["bench/report.mjs", group], {
    cwd: root,
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
