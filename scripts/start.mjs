import { build, installWhatIsMissing, lastChange, run } from "./tools.mjs";

installWhatIsMissing();

const built = Math.min(...["dist/cli/main.js", "dist/site/runner/index.html"].map(lastChange));
if (built < Math.max(...["src", "vite.config.js", "package-lock.json"].map(lastChange))) {
  console.error("Building…");
  build();
}
run(process.execPath, ["dist/cli/main.js", "play", ...process.argv.slice(2)]);
