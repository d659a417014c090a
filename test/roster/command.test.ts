import { expect, test } from "vitest";
import { ogrefall, scratch } from "../support/cli.js";

const FILES = {
  "party.csv": "name,hp,damage,lore\n=1+1,50,9,x\n",
  "foes.csv": "name,hp,atk\nSlug,9,1\nMoth,ten,1\n",
};

test("roster prints a table, JSON or CSV, with notes on standard error", () => {
  const party = scratch(FILES)("party.csv");
  const table = ogrefall("roster", party);
  expect(table.lines.slice(0, 2)).toEqual(["name  health  damage", "=1+1  50      9"]);
  expect(table.stderr).toBe('note: Unused columns: "lore".\n');
  expect(JSON.parse(ogrefall("roster", party, "--json").stdout)).toMatchObject({
    fighters: [{ name: "=1+1", health: 50, damage: "9" }],
    notes: ['Unused columns: "lore".'],
  });
  expect(ogrefall("roster", party, "--csv").stdout).toBe("\ufeffname,health,damage\n'=1+1,50,9\n");
}, 20_000);

test("a refusal exits 2, and names every problem and the flag that settles it", () => {
  const { status, stdout, stderr } = ogrefall("roster", scratch(FILES)("foes.csv"));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/no damage column.*--map damage=atk/);
  expect(stderr).toMatch(/row 3 \("Moth"\), column "hp".*"ten"/);
});

test("fighters from several rosters fight, and skipped rows are listed", () => {
  const path = scratch(FILES);
  const rosters = ["--roster", path("party.csv"), "--roster", path("foes.csv")];
  const { lines, stderr } = ogrefall(
    "duel",
    "=1+1",
    "slug",
    ...rosters,
    "--map",
    "damage=atk",
    "--skip-bad-rows",
  );
  expect(lines.at(-1)).toBe("=1+1 won.");
  expect(stderr).toMatch(/Skipped 1 row:\n.*row 3 \("Moth"\)/);
});

test.each([
  [["roster", "x.csv", "--map", "atk=damage"], /no field "atk"/],
  [["duel", "--sheet", "A"], /need a --roster/],
])("a flag that cannot apply is refused: %j", (args, message) => {
  expect(ogrefall(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
