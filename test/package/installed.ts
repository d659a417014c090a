import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base } from "../browser/app.js";
import { ROOT } from "../support/run-cli.js";

export { expect } from "../browser/app.js";

function install(folder) {
  const npm = (words) => execSync(`npm ${words} --loglevel=error`, { cwd: folder, encoding: "utf8" }).trim();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  // The tarball takes the build that is there, which other tests are using; git takes the last commit and builds it.
  const source =
    process.env.OGREFALL_FROM === "git"
      ? `git+${pathToFileURL(ROOT).href}`
      : `./${npm(`pack "${join(ROOT, ".")}" --ignore-scripts`)
          .split("\n")
          .at(-1)}`;
  npm(`install "${source}" --prefer-offline --no-audit --no-fund`);
  cpSync(join(folder, "node_modules/ogrefall/examples"), join(folder, "examples"), { recursive: true });
}

/** Adds `project`: a folder outside the checkout, with the package installed and a copy of its examples. */
export const test = base.extend({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const cwd = mkdtempSync(join(tmpdir(), "ogrefall-"));
      install(cwd);
      const env = { ...process.env, PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH };
      const run = (command) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
      await use({ run, path: (name) => join(cwd, name) });
      rmSync(cwd, { recursive: true, force: true });
    },
    { scope: "worker", timeout: 300_000 },
  ],
});
