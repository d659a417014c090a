// Runs every `*.bench.mjs`, or those named: `npm run bench -- odds`. Each file's default export yields
// { name, value, unit, atLeast or atMost }; a figure with neither bound is only reported.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { build, installWhatIsMissing } from "../scripts/tools.mjs";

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
  const { default: measure } = await import(`./${group}.bench.mjs`);
  for await (const { name, value, unit = "", atLeast, atMost } of measure()) {
    const bound = [
      atLeast !== undefined && `at least ${atLeast}`,
      atMost !== undefined && `at most ${atMost}`,
    ]
      .filter(Boolean)
      .join(", ");
    const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    if (!met) process.exitCode = 1;
    const verdict = bound ? ` (${bound}${unit}: ${met ? "met" : "MISSED"})` : "";
    console.log(
      `  ${name}: ${Number.isInteger(value) ? value : Number(value.toPrecision(3))}${unit}${verdict}`,
    );
  }
}
