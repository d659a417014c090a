import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { CLI } from "./run-cli.js";

export { CLI, ogrefall, ROOT } from "./run-cli.js";

/** A folder that holds `files` until the test ends. Returns a function from a name to its path. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ogrefall-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  return (name = "") => join(folder, name);
}

/** Starts `ogrefall play` until the test ends, and returns the address that it prints. */
export async function startServer(args = [], cli = CLI) {
  const child = spawn(process.execPath, [cli, ...args, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => child.kill());
  for await (const line of createInterface(child.stdout)) return new URL(/http:\S+/.exec(line)[0]);
  throw new Error("The server printed no address.");
}
