import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { adviceOn } from "../../src/site/brand/advice.js";
import { parseBrand } from "../../src/site/brand/file.js";
import { catalogueOf, placeholdersIn, wordProblems } from "../../src/site/words/catalogue.js";
import { ENGLISH } from "../../src/site/words/english.js";
import { TURKISH } from "../../src/site/words/turkish.js";
import { Translator } from "../../src/site/words/wording.js";
import { ROOT } from "../support/cli.js";

const said = (brand, key, values) => new Translator(catalogueOf(brand)).pieces(key, values).join("");

test("each Turkish text has the English one's placeholders, but for a cause or a name that would be English", () => {
  expect(wordProblems(TURKISH)).toEqual([]);
  for (const key of Object.keys(ENGLISH)) {
    const english = /setAside/.test(key) ? ["cause", "name"] : ["cause"];
    const wanted = placeholdersIn(ENGLISH[key]).filter((name) => !english.includes(name));
    expect(placeholdersIn(TURKISH[key]).sort(), key).toEqual(wanted.sort());
  }
});

test("the app uses every text", () => {
  const folder = join(ROOT, "src/web");
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const source = files.map((file) => readFileSync(join(folder, file), "utf8")).join();
  // Some keys are made from the name of a goal, an event or an answer, and two texts are written into the page.
  const INDIRECT = /^(goal\.|log\.|about\.(granted|refused)$|page\.(needsScript|tooOld)$)/;
  const isUsed = (key) => source.includes(`"${key}"`) || INDIRECT.test(key);
  expect(Object.keys(ENGLISH).filter((key) => !isUsed(key))).toEqual([]);
});

test.each([
  [undefined, 1, 98_760n, "98,760 points, 1 obstacle."],
  ["en", 1200, 12_399_999n, "12.3M points, 1,200 obstacles."],
  ["tr", 1200, 98_760n, "98.760 puan, 1.200 engel."],
  ["tr-TR", 1, 12_399_999n, "12,3\u00a0Mn puan, 1 engel."],
  ["tr", 1, 4_569n * 10n ** 18n, "4,56e21 puan, 1 engel."],
])("numbers and plurals follow the language %s", (language, count, score, text) => {
  expect(said({ language }, "result.summary", { count, score })).toBe(text);
});

test("a third language needs no code, and is told which texts would stay English", () => {
  const forms = { one: "{count} przeszkoda", few: "{count} przeszkody", other: "{count} przeszkód" };
  const brand = { title: "Zima", language: "pl", words: { "shop.locked": forms } };
  expect([1, 22, 25].map((count) => said(brand, "shop.locked", { count }))).toEqual([
    "1 przeszkoda",
    "22 przeszkody",
    "25 przeszkód",
  ]);
  expect(adviceOn(brand)[0].text).toContain(`${Object.keys(ENGLISH).length - 1} texts will be in English`);
  expect(adviceOn({ ...brand, words: TURKISH })).toEqual([]);
});

test("a value that looks like a placeholder stays as it is", () => {
  expect(said({}, "share.message", { score: 5n, title: "{score} $&" })).toContain("5 in {score} $&.");
});

test("a brand file of the second release, which rewords every text, opens whole", () => {
  const json = readFileSync(join(ROOT, "test/fixtures/v2/campaign-brand.json"), "utf8");
  expect(parseBrand(json, "brand.json")).toEqual(JSON.parse(json));
});
