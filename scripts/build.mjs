import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runTool } from "./tools.mjs";

rmSync(join(root, "dist"), { recursive: true, force: true });
runTool("typescript", "tsc", []);
chmodSync(join(root, "dist/cli/main.js"), 0o755);
for (const edition of ["full", "runner"]) runTool("vite", "vite", ["build", "--mode", edition]);
