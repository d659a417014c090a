// Measures the group that is named, and prints each figure against its bounds.
const { default: measure } = await import(`./${process.argv[2]}.bench.mjs`);
for await (const { name, value, unit = "", atLeast, atMost } of measure()) {
  const bound = [atLeast !== undefined && `at least ${atLeast}`, atMost !== undefined && `at most ${atMost}`]
    .filter(Boolean)
    .join(", ");
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  if (!met) process.exitCode = 1;
  const verdict = bound ? ` (${bound}${unit}: ${met ? "met" : "MISSED"})` : "";
  console.log(
    `  ${name}: ${Number.isInteger(value) ? value : Number(value.toPrecision(3))}${unit}${verdict}`,
  );
}
