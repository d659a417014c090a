import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { recordingToLink } from "../../src/index.js";
import { CLI, ogrefall, ROOT, scratch } from "../support/cli.js";

const ARMORY = join(ROOT, "examples/armory.mjs");

test("duel prints the default match, and reports a seed that repeats it", () => {
  const { status, lines, stderr } = ogrefall("duel");
  expect([status, lines[0]]).toEqual([0, "Iron Man and Hulk have entered the arena. Let the fight begin.."]);
  expect(ogrefall("duel", "IRON MAN", "hulk", "--seed", /^seed: (\w+)\n$/.exec(stderr)[1])).toMatchObject({
    lines,
    stderr: "",
  });
});

test("a fighter can be written in place, and its control characters do not reach the terminal", () => {
  const { lines } = ogrefall("duel", "name=Sir \u001b[31mRed,damage=1d10+200,tagLine=Ready, always", "Mage");
  expect(lines.at(-1)).toBe("Sir \ufffd[31mRed won. Sir \ufffd[31mRed says Ready, always");
});

test("a field goes by its usual headings too, and takes the place of its alternative", () => {
  expect(ogrefall("duel", "Hulk,dmg=7", "name=Imp,HP=9,damage=0").lines.at(-2)).toBe(
    "Hulk just dealt 7 damage to Imp. Imp now has 0 hp remaining",
  );
  expect(ogrefall("tune", "--stat", "hp", "--target", "50%").lines[0]).toContain("Iron Man's health to 160");
});

test("with a roster, a side that is left to the stock is named, and a second file needs its own flag", () => {
  const roster = ["--roster", join(ROOT, "examples/fighters.csv")];
  expect(ogrefall("odds", ...roster, "--boss", "Knight").stderr).toContain(
    "No --party is named, so it is Archer, Mage",
  );
  expect(ogrefall("odds", ...roster, "b.csv", "--boss", "Knight").stderr).toContain("a --roster of its own");
});

test("fields after a name change that fighter, and a skipped row's name does not fall back on the stock", () => {
  const roster = [
    "--roster",
    scratch({ "r.csv": "name,hp,damage\nOgre,TBD,2d8\nAl,30,7\nTroll,9,1" })("r.csv"),
    "--skip-bad-rows",
  ];
  expect(ogrefall("duel", "Al,damageBonus=2", "hulk, health=9", ...roster).lines.at(-2)).toBe(
    "Al just dealt 9 damage to Hulk. Hulk now has 0 hp remaining",
  );
  expect(ogrefall("duel", "Al", "ogre", ...roster)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"ogre" was skipped in the roster: .*TBD/),
  });
  expect(ogrefall("raid", "--boss", "Troll", ...roster).stderr).toContain('--boss "Troll,targets=random"');
});

test("raid plays the classic raid, or any party and boss with what they are given", () => {
  expect(ogrefall("raid").lines.slice(-3)).toEqual([
    "Warrior has died.",
    "The party is leaderless.",
    "Ogre wins.",
  ]);
  const { lines } = ogrefall(
    "raid",
    "--party",
    "mage",
    "mage",
    "--boss",
    "damage=3",
    "--first",
    "boss",
    "--give",
    "Mage 2=excalibur",
  );
  expect(lines.slice(0, 5)).toEqual([
    "Boss deals 3 damage to Mage.",
    "Boss deals 3 damage to Mage 2.",
    "Mage : Charge!",
    "Mage deals 15 damage to Boss.",
    "Mage 2 deals 26 damage to Boss.",
  ]);
});

test.each([
  [["duel", "Hulc", "Mage"], /no fighter "Hulc". Did you mean "Hulk"\?/],
  [["duel", "Hulk"], /needs two fighters/],
  [["duel", "damage=2d6++3", "Hulk"], /at character 5.*\n {2}2d6\+\+3\n {6}\^/],
  [["duel", "helth=5,damage=1", "Hulk"], /no field "helth". Did you mean "health"/],
  [["duel", "damage=0", "damage=0"], /would never end/],
  [["duel", "damage=1,health=1000000", "damage=1,health=1000000"], /too long to print/],
  [["duel", "--record", "no/such/folder.json"], /Cannot write no\/such\/folder.json/],
  [["raid", "--party", "damage=0", "--boss", "damage=0"], /would never end/],
  [["raid", "--give", "Warrior=excalbur"], /Did you mean "excalibur"/],
  [["raid", "--first", "me"], /party, boss/],
  [["raid", "--content", "nowhere.mjs"], /Cannot read nowhere.mjs/],
  [["replay", "nowhere.json"], /Cannot read nowhere.json/],
  [["dule"], /Did you mean duel/],
  [["--port", "web"], /--port must be a whole number/],
])("%j exits 2 with its cause, no result and no stack trace", (args, cause) => {
  const { status, stdout, stderr } = ogrefall(...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("a closed pipe ends quietly", async () => {
  const long = "damage=1,health=20000";
  const child = spawn(process.execPath, [CLI, "duel", long, long, "--seed", "1"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([status, stderr]).toEqual([0, ""]);
});

test.each([
  [["duel", "name=Zoë,damage=3d6,attackBonus=4", "Ink Fox"]],
  [["raid", "--party", "Hulk", "Mage", "--boss", "damage=4d6,targets=random"]],
])(
  "replay prints exactly the lines of %j, from its file, from that saved as UTF-16, and from a link",
  (args) => {
    const path = scratch({ "fight.json": "" });
    const { stdout } = ogrefall(...args, "--record", path("fight.json"));
    expect(readdirSync(path())).toEqual(["fight.json"]);
    const json = readFileSync(path("fight.json"), "utf8");
    writeFileSync(path("notepad.json"), `\ufeff${json.replaceAll("\n", "\r\n")}`, "utf16le");
    for (const source of [
      path("fight.json"),
      path("notepad.json"),
      recordingToLink(JSON.parse(json), "https://example.com/"),
    ]) {
      expect(ogrefall("replay", source)).toMatchObject({ status: 0, stdout, stderr: "" });
    }
  },
);

test("a recording made with a content module needs it named again, and never loads it by itself", () => {
  const path = scratch();
  const { stdout } = ogrefall(
    "raid",
    "--content",
    ARMORY,
    "--give",
    "Ogre=axe",
    "--record",
    path("raid.json"),
  );
  expect(stdout).toMatch(/Ogre deals \d+ damage to Mage with Axe/);
  expect(ogrefall("replay", path("raid.json"), "--content", ARMORY).stdout).toBe(stdout);
  expect(ogrefall("replay", path("raid.json"))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/raid.json: The recording needs content that is not here: "axe"/),
  });
});
