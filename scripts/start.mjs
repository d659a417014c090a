import { buildIfStale, installWhatIsMissing, run } from "./tools.mjs";

installWhatIsMissing();
buildIfStale();
run(process.execPath, ["dist/bin/ogrefall.js", "play", ...process.argv.slice(2)]);
