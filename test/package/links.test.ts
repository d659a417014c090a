import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.js";

const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

test.each(pages)("every link in %s leads to a file", (page) => {
  const targets = [...readFileSync(join(ROOT, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, path]) => path,
  );
  expect(targets.filter((path) => !existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
});
