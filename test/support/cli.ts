import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli/main.js");

/** Runs the built command line. */
export function ogrefall(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr, lines: stdout.split("\n").slice(0, -1) };
}

/** A folder that holds `files` until the test ends. Returns a function from a name to its path. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ogrefall-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  return (name = "") => join(folder, name);
}
