import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { strToU8, zipSync } from "fflate";
import { rosterCsv, rosterJson } from "../dist/roster/index.js";
import { ROSTER_LIMITS } from "../dist/roster/limits.js";
import { inspectRosters } from "../dist/roster/read.js";
import { median, timeOf } from "./measure.mjs";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const fighters = (count) =>
  Array.from({ length: count }, (_, n) => ({
    name: `Fighter ${n}`,
    health: 20 + (n % 300),
    damage: `${1 + (n % 4)}d6+${1 + (n % 7)}`,
    armor: 10 * (n % 3),
    accuracy: `${50 + (n % 50)}%`,
  }));

function workbook(rowsXml) {
  return zipSync({
    "xl/workbook.xml": strToU8('<workbook><sheet name="Roster" r:id="a"/></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8(
      '<Relationships><Relationship Id="a" Target="worksheets/a.xml"/></Relationships>',
    ),
    "xl/worksheets/a.xml": strToU8(`<worksheet>${rowsXml}</worksheet>`),
  });
}

const cellXml = (value) => `<c${typeof value === "string" ? ' t="str"' : ""}><v>${value}</v></c>`;
const rowXml = (values) => `<row>${values.map(cellXml).join("")}</row>`;
const yamlEntry = (fighter) => Object.entries(fighter).map(([key, value]) => `${key}: ${value}`);

const WRITERS = {
  CSV: (list) => strToU8(rosterCsv(list)),
  JSON: (list) => strToU8(rosterJson(list)),
  YAML: (list) => strToU8(list.map((fighter) => `- ${yamlEntry(fighter).join("\n  ")}\n`).join("")),
  xlsx: (list) => workbook([Object.keys(list[0]), ...list.map(Object.values)].map(rowXml).join("")),
};

async function read(data, count) {
  const report = await inspectRosters([{ data }]);
  if (report.fighters.length !== count) throw new Error(`Read ${report.fighters.length}, not ${count}.`);
  return report;
}

/** Heap bytes that a report keeps alive, averaged over `copies`. */
async function keptBytes(data, count, copies) {
  const reports = [];
  // The last result is still held until the event loop turns.
  await new Promise((resolve) => setTimeout(resolve));
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  while (reports.length < copies) reports.push(await read(data, count));
  collectGarbage();
  return (process.memoryUsage().heapUsed - before) / reports.length;
}

export default async function* measure() {
  for (const [format, write] of Object.entries(WRITERS)) {
    const [small, large] = [write(fighters(1000)), write(fighters(10_000))];
    const pairs = [];
    for (let pair = 0; pair < 3; pair++)
      pairs.push([await timeOf(() => read(small, 1000), 3), await timeOf(() => read(large, 10_000), 1)]);
    yield { name: `${format}, 10,000 rows`, value: median(pairs.map(([, time]) => time)), unit: " ms" };
    const ratio = median(pairs.map(([few, many]) => many / few));
    yield { name: `${format}, time at 10,000 rows over 1,000`, value: ratio, unit: "x", atMost: 15 };
    const memory = (await keptBytes(large, 10_000, 1)) / (await keptBytes(small, 1000, 10));
    yield {
      name: `${format}, memory kept at 10,000 rows over 1,000`,
      value: memory,
      unit: "x",
      atLeast: 5,
      atMost: 15,
    };
  }
  const tooMany = fighters(60_000);
  const refused = [
    ...Object.entries(WRITERS).map(([format, write]) => [`60,000 rows of ${format}`, write(tooMany)]),
    ["a zip bomb", workbook(" ".repeat(2 * ROSTER_LIMITS.unpackedBytes))],
  ];
  for (const [what, data] of refused)
    yield {
      name: `refusing ${what}`,
      value: await timeOf(() => read(data, 0), 1),
      unit: " ms",
      atMost: 2000,
    };
}
