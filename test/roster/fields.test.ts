import { expect, test } from "vitest";
import { actionSchemas } from "../../src/combat/fighter/action-checks.js";
import { checkFighter } from "../../src/combat/fighter/checks.js";
import { ALTERNATIVES, byField, FIELDS, FIGHTER_FIELDS } from "../../src/combat/fighter/fields.js";
import { withRecords } from "../../src/roster/battle-entries.js";
import { csvText } from "../../src/roster/csv-writer.js";
import { parseFightFile } from "../../src/roster/formats/fight-file.js";
import { entryWritten } from "../../src/roster/in-place.js";
import { rosterCsv, rosterJson } from "../../src/roster/index.js";
import { ROSTER_LIMITS } from "../../src/roster/limits.js";
import { cellText, JSON_FORMAT } from "../../src/roster/write.js";
import { fightersOf } from "./support.js";

const RECORDS = {
  actions: [{ name: "Mend", heal: "2d4", uses: 2 }],
  losses: [{ lost: "its gaze", minor: true }],
};

function sampleOf(field) {
  const { name, range, choices } = FIELDS[field].kind;
  return {
    whole: range?.[1],
    number: 2.5,
    chance: 0.25,
    flag: true,
    choice: choices?.at(-1),
    text: "Odd one",
    dice: "2d6+1 fire",
    words: ["dex", "con"],
    saves: { dex: 2, con: -1 },
    records: RECORDS[field],
  }[name];
}

const recordWith = (field) => ({
  name: "Imp",
  ...(field !== "maxDamage" && { damage: "1" }),
  [field]: sampleOf(field),
});
const NOBODY = { has: () => false };

test.each(FIGHTER_FIELDS)(
  "%s reads back from CSV and JSON, and under each of its headings",
  async (field) => {
    const record = recordWith(field);
    for (const write of [rosterCsv, rosterJson]) expect(await fightersOf(write([record]))).toEqual([record]);
    const fields = Object.keys(record);
    for (const heading of [FIELDS[field].label, ...(FIELDS[field].headings?.split(" ") ?? [])]) {
      const headings = fields.map((each) => (each === field ? heading : each));
      const sheet = csvText([headings, fields.map((each) => cellText(record, each))]);
      expect(await fightersOf(sheet), heading).toEqual([record]);
    }
  },
);

test.each(FIGHTER_FIELDS)("%s can be written in place, and in a fight's YAML", async (field) => {
  const record = recordWith(field);
  const cells = (fighter) => Object.keys(fighter).map((each) => `${each}=${cellText(fighter, each)}`);
  const typed = entryWritten(cells(record).join(","), NOBODY, "");
  const [filed] = withRecords(
    await parseFightFile("a.yaml", Buffer.from(JSON.stringify({ party: [record] }))),
    NOBODY,
  ).party;
  for (const fighter of [typed, filed]) {
    checkFighter(fighter);
    expect(cells(fighter)).toEqual(cells(record));
  }
});

test.each([
  ["hp", "health"],
  ["AC", "armorClass"],
  ["to_hit", "attackBonus"],
  ["hpp", "health"],
  ["helth", "health"],
])("in code, %s is pointed to %s", (word, field) => {
  expect(() => checkFighter({ damage: 1, [word]: 5 })).toThrow(`Did you mean "${field}"?`);
});

test("the roster's JSON Schema is made from the table of fields", async () => {
  const fighters = { $ref: "#/$defs/fighters" };
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Ogrefall roster",
    description:
      'A roster in its plain form: a list of fighters, bare or under "fighters". The reader also takes looser forms.',
    anyOf: [
      fighters,
      {
        type: "object",
        properties: {
          format: {
            description: "With this, text is read letter for letter, spaces included.",
            const: JSON_FORMAT,
          },
          fighters,
        },
        required: ["fighters"],
      },
    ],
    $defs: {
      fighters: { type: "array", maxItems: ROSTER_LIMITS.fighters, items: { $ref: "#/$defs/fighter" } },
      fighter: {
        type: "object",
        properties: byField(({ kind, description, default: usual }) => ({
          description,
          ...kind.schema,
          default: kind.range && usual,
        })),
        required: ["name"],
        not: { anyOf: ALTERNATIVES.map((required) => ({ required })) },
        anyOf: ["damage", "maxDamage", "actions"].map((field) => ({ required: [field] })),
        additionalProperties: false,
      },
      ...actionSchemas(),
    },
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    "../../schemas/roster.schema.json",
  );
});
