import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ogrefall, ROOT, scratch } from "../support/cli.js";

const FIGHTERS = ["--party", "Fighter 3", "cleric 3", "--enemies", "Goblin x3", "Dusk Wolf,health=30"];
const FEW = ["--fights", "500"];
const json = (...args) => JSON.parse(ogrefall(...args, "--json").stdout);

test("battle prints a seeded fight, which its recording replays", () => {
  const file = scratch()("battle.json");
  const { status, lines } = ogrefall("battle", ...FIGHTERS, "--seed", "7", "--record", file);
  expect([status, lines[0]]).toEqual([0, "Fighter 3, Cleric 3 against Goblin x3, Dusk Wolf."]);
  expect(lines.at(-1)).toMatch(/^The (party wins|enemies win) in round \d+\.$/);
  expect(ogrefall("replay", file).lines).toEqual(lines);
});

test("odds answers in words, and battle plays the seeds that it gives", () => {
  const { stdout } = ogrefall("odds", ...FIGHTERS, ...FEW);
  for (const words of [
    "At least one hero falls",
    "Goblin x3",
    "Second Wind",
    "At least one hero dies",
    "hit the weakest",
    "Sampled from 500 fights",
    "no map",
  ])
    expect(stdout).toContain(words);
  const endOf = (label) =>
    ogrefall("battle", ...FIGHTERS, "--seed", new RegExp(`${label} +--seed (\\d+)`).exec(stdout)[1]).lines.at(
      -1,
    );
  expect(endOf("A close call")).toContain("The party wins");
  expect(endOf("A wipe")).toContain("The enemies win");
});

test("flags, JSON and YAML say the same series, on any number of threads", () => {
  const goblins = { name: "Goblin", count: 3 };
  const path = scratch({
    "a.json": `// tonight\n${JSON.stringify({
      party: ["Fighter 3"],
      enemies: [goblins],
      first: "party",
      next: [
        { enemies: ["Goblin", "Dusk Wolf"], rest: "25%" },
        { enemies: ["Goblin"], rest: "25%" },
      ],
    })}`,
    "a.yaml":
      "\ufeffparty: [Fighter 3]\r\nenemies: [Goblin x3]\r\nnext:\r\n  - enemies: [Goblin, Dusk Wolf]\r\n  - enemies: [Goblin]\r\n",
  });
  const sample = (...args) => json("simulate", ...args, "--fights", "600", "--seed", "1");
  const fromFile = sample("--fight", path("a.json"), "--threads", "2");
  expect(fromFile.lostIn).toHaveLength(3);
  expect(sample("--fight", path("a.yaml"), "--first", "party", "--rest", "25%")).toEqual(fromFile);
  const flags = [
    "--party",
    "Fighter 3",
    "--enemies",
    "Goblin x3",
    "--next",
    "Goblin",
    "Dusk Wolf",
    "--next=Goblin",
  ];
  expect(sample(...flags, "--first", "party", "--rest", "25%")).toEqual(fromFile);
});

test("tune finds a count in one command", () => {
  const { lines } = ogrefall(
    "tune",
    "--party",
    "Fighter 5",
    "--enemies",
    "Goblin",
    "--stat",
    "count",
    "--target",
    "70%",
    ...FEW,
  );
  expect(lines[0]).toMatch(/^Set Goblin's count to \d+: /);
});

test("a module's rules and effects reach the threads", () => {
  const example = (name) => join(ROOT, "examples", name);
  const args = [
    "--fight",
    example("ambush.yaml"),
    "--content",
    example("battle-rules.mjs"),
    ...FEW,
    "--seed",
    "1",
  ];
  expect(json("simulate", ...args, "--threads", "2").win).toBe(json("odds", ...args).win);
  expect(readFileSync(example("ambush.yaml"), "utf8")).toContain("softest");
});

test.each([
  [["battle", "--enemies", "Gobiln x3"], 'There is no fighter "Gobiln". Did you mean "Goblin"?'],
  [["battle", "--enemies", "Goblin x2001"], "count must be a whole number from 1 to 2,000"],
  [["battle", "--enemies", "Goblin 4"], 'write "Goblin x4"'],
  [["battle", "--party", "Gunslinger 4"], "The stock heroes are "],
  [["duel", "Goblin,count=2", "Hulk"], "a count, which is for a battle"],
  [["duel", "Goblin,saves=dxe +2", "Hulk"], 'Did you mean "dex"?'],
  [["battle", "--rest", "25%"], "add a further one with --next"],
  [["odds", "--party", "Hulk", "--next", "Ogre"], "--next is for a battle: name its --enemies too"],
  [["odds", "--enemies", "Goblin", "--boss", "Ogre"], "--boss is for a raid"],
  [["odds", "--party", "Hulk", "--first", "enemies"], "--first enemies is for a battle"],
  [["odds", "--boss", "Ogre", "--boss", "Goblin"], "--boss is given twice"],
  [["duel", "--seed", "1", "--seed", "2"], "--seed is given twice"],
  [["odds", "--enemies", "Goblin", "--fraction", ...FEW], "A battle has no exact fraction"],
])("%j is refused", (args, cause) => {
  const { status, stdout, stderr } = ogrefall(...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
});

test("a mistake in a fight file names the file, the fighter, the action and the field", () => {
  const file = scratch({
    "bad.yaml": "party: [Fighter 1]\nenemies:\n  - name: Imp\n    actions:\n      - {name: Zap, damge: 3}\n",
  })("bad.yaml");
  expect(ogrefall("odds", "--fight", file).stderr).toContain(
    'bad.yaml: "Imp": action "Zap": there is no field "damge". Did you mean "damage"?',
  );
});

const oddsOfFile = (name, text) => json("odds", "--fight", scratch({ [name]: text })(name), ...FEW);

test("a record in a fight file changes the fighter of its name, as on the command line", () => {
  const typed = json("odds", "--party", "Fighter 9", "--enemies", "Ember Drake,damage=2d10+4", ...FEW);
  expect(
    oddsOfFile("a.yaml", "party: [Fighter 9]\nenemies: [{ name: Ember Drake, damage: 2d10+4 }]"),
  ).toEqual(typed);
});

test("a record with its own health and attack takes nothing from its namesake", () => {
  const own = json("odds", "--party", "Fighter 1", "--enemies", "name=Goblin,health=30,damage=3", ...FEW);
  expect(
    oddsOfFile("a.yaml", "party: [Fighter 1]\nenemies: [{ name: Goblin, health: 30, damage: 3 }]"),
  ).toEqual(own);
});

test("other spellings of a fight's keys, numbers and counts give the same battle", () => {
  const withEnemies = (text) =>
    json("odds", "--party", "Fighter 3", "--enemies", text, "--first", "party", ...FEW);
  const plain = withEnemies("Goblin x4,health=9");
  for (const text of ["Goblin,count=4,hp=9", "4 goblins,hp=9", "Goblin*4,hp=9"])
    expect(withEnemies(text)).toEqual(plain);
  expect(ogrefall("battle", "--enemies", "2 liches", "2 wolves").lines[0]).toContain("Lich x2, Wolf x2");
  const quoted = { Party: "Fighter 3", ENEMIES: [{ Name: "goblin", count: "4", HP: "9" }], first: "Party" };
  expect(oddsOfFile("a.json", JSON.stringify(quoted))).toEqual(plain);
  expect(
    oddsOfFile("a.yml", "heroes: Fighter 3\nmonsters:\n- {name: Goblin x4, hp: 9}\nfirst: party\nnext:"),
  ).toEqual(plain);
});

test("a fight file in a Windows encoding, or with a full stop after a word, reads as the clean one", () => {
  const text = (type) =>
    `party: [{ name: Zoë Müller, damage: 9, resist: [${type}] }]\nenemies: [Ember Drake]\n`;
  expect(oddsOfFile("a.yaml", Buffer.from(text("fire."), "latin1"))).toEqual(
    oddsOfFile("a.yaml", text("fire")),
  );
});

test("odds gives the books' rating, and --no-magic-items takes the weapons that can hurt a golem", () => {
  const answer = (...flags) =>
    JSON.parse(
      ogrefall("odds", "--party", "Fighter 5 x4", "--enemies", "Flesh Golem", "--json", ...FEW, ...flags)
        .stdout,
    );
  expect(answer()).toMatchObject({
    win: expect.closeTo(1, 1),
    rating: { xp: 1800, 2014: "Easy", 2024: "Low" },
  });
  expect(answer("--no-magic-items")).toMatchObject({
    win: 0,
    warnings: [expect.stringContaining("cannot hurt")],
  });
});

test("suggest lists encounters by name and count", () => {
  const { stdout } = ogrefall(
    "suggest",
    "--party",
    "Fighter 1 x3",
    "--target",
    "60%",
    "--type",
    "beasts",
    "--json",
  );
  const { suggestions } = JSON.parse(stdout);
  expect(suggestions.length).toBeGreaterThan(1);
  for (const { enemies, win } of suggestions) {
    expect(enemies[0]).toEqual({ name: expect.any(String), count: expect.any(Number) });
    expect(Math.abs(win - 0.6)).toBeLessThan(0.041);
  }
});

test("a day may have no rest before some battles, a plural may lead its count, and a class needs a level", () => {
  const day = ["--party", "Fighter 9", "--enemies", "rats x2", "--next", "Rat", "--next", "Rat"];
  const names = json("odds", ...day, "--rest", "none", "--rest", "short", ...FEW).fighters.map(
    ({ name }) => name,
  );
  expect(names).toHaveLength(5);
  expect(ogrefall("odds", ...day, "--rest", "long").stderr).toContain("give --rest none");
  expect(ogrefall("odds", "--party", "Druid", "--enemies", "Rat").stderr).toContain(
    "both a class and a monster",
  );
});
