import { expect, test } from "vitest";
import { PAGES, ROOT } from "../support/run-cli.js";
import { brokenLinks } from "./links.js";

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  expect(brokenLinks(ROOT, page)).toEqual([]);
});
