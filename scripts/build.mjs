import { rmSync } from "node:fs";
import { join } from "node:path";
import { root, run, runTool } from "./tools.mjs";

rmSync(join(root, "dist"), { recursive: true, force: true });
runTool("typescript", "tsc", []);
run(process.execPath, ["scripts/bundle-cli.mjs"]);
for (const edition of ["full", "runner"]) runTool("vite", "vite", ["build", "--mode", edition]);
