// The files in fixtures/v2/words were written by release 1.1. Its recordings replay in recordings/fixtures.test.ts.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkFighter } from "../../src/combat/fighter/checks.js";
import { migratedFighter } from "../../src/combat/fighter/word-migration.js";
import { duel } from "../../src/games/duel/index.js";
import { parseRecording, replay, Session } from "../../src/index.js";
import { withRecords } from "../../src/roster/battle-entries.js";
import { parseFightFile } from "../../src/roster/formats/fight-file.js";
import { rosterCsv } from "../../src/roster/index.js";
import { openEncounter } from "../../src/web/screens/lab/battle/encounter.js";
import { fightersOf } from "../roster/support.js";

const read = (name) => readFileSync(new URL(`../fixtures/v2/words/${name}`, import.meta.url));
const EVERYONE = { has: () => true, find: (name) => ({ name, damage: 9, soak: 9 }) };

async function fightersOfDownload() {
  const { party, enemies } = withRecords(await parseFightFile("e.json", read("encounter.json")), EVERYONE);
  return [...party, ...enemies];
}

function fightersOfEncounter() {
  const { party, enemies } = openEncounter(JSON.parse(read("encounter.json")));
  return [...party, ...enemies];
}

test.each([
  ["roster as JSON", () => fightersOf(read("roster.json"))],
  ["roster as CSV", () => fightersOf(read("roster.csv"))],
  ["encounter's download", fightersOfDownload],
  ["encounter in the Lab", fightersOfEncounter],
])(
  "an old %s opens: as it was meant where that is clear, and otherwise as before, with a loss",
  async (_, open) => {
    const [monk, hag] = await open();
    for (const fighter of [monk, hag]) checkFighter(fighter);
    expect(monk.actions.map(({ effect }) => effect)).toEqual([
      { name: "stunned", turns: 1, skip: true },
      { name: "ward", saves: 2 },
    ]);
    expect(monk.losses).toBeUndefined();
    expect([hag.damage, hag.actions[0].damage]).toEqual(['2d6 "fire and cold"', '60 "feet"']);
    expect(hag.losses.flatMap(({ part }) => part ?? [])).toEqual(["damage", "Glare", "Hex"]);
    expect(await fightersOf(rosterCsv([hag]))).toMatchObject([{ damage: hag.damage, losses: hag.losses }]);
  },
);

test("an old roster's notes stay beside the losses that its words add", async () => {
  for (const file of ["roster.json", "roster.csv"])
    expect((await fightersOf(read(file)))[1].losses[0]).toEqual({ lost: "Coven" });
});

test("a downloaded record takes nothing from a namesake", async () => {
  expect((await fightersOfDownload())[2]).toEqual({ name: "Goblin", damage: "1", health: 100 });
});

test("an old record's clauses are migrated at every depth that its grammar had", () => {
  const { actions } = migratedFighter({ actions: "A: 1, also (1, on hit (DC 9 con, effect (60 feet)))" });
  expect(actions).toEqual(['A: 1, also (1, on hit (DC 9 "con", effect (60 "feet")))']);
});

test("a right record and a damaged one are left as they are", () => {
  for (const record of [{ damage: "1d6", actions: "Mend: heal 1, 3/day" }, { damage: "1d" }, null])
    expect(migratedFighter(record)).toEqual(record);
});

test("an old recording that is saved again still replays, and a new one keeps today's meaning", () => {
  const { session } = replay(parseRecording(String(read("duel.recording.json"))), duel);
  expect(replay(session.recording(), duel).session.digest).toBe(session.digest);
  const first = { name: "Monk", damage: 30, actions: "Ward: bonus, on self, effect (10 temp hp), 1 use" };
  const today = new Session(duel, { first, second: { name: "Hag", damage: 30 } }, 1);
  while (!today.isOver) today.play("turn");
  expect(replay(today.recording(), duel).session.digest).toBe(today.digest);
});
