import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PAGES, ROOT } from "../support/run-cli.js";

test.each(PAGES)("every link in %s leads to a file", (page) => {
  const targets = [...readFileSync(join(ROOT, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, path]) => path,
  );
  expect(targets.filter((path) => !existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
});
