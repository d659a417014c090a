import { expect, test } from "vitest";
import { seededDice } from "../../src/dice/dice.js";
import { readRoster } from "../../src/roster/index.js";
import { cellText } from "../../src/roster/write.js";
import { melee } from "./samples.js";
import { problemsOf } from "./support.js";

const FANG = `Fang. ${melee(5, "6 (1d6 + 3) piercing damage")}`;
const HEADER = "Gloomcat\nLarge monstrosity, unaligned\nArmor Class 13\nHit Points 40";
const BURST =
  "Each creature within 20 feet of the cat must succeed on a DC 12 Dexterity saving throw or take 21 (6d6) fire damage.";

/** A monster of these lines, which start among its traits. */
async function read(...lines) {
  const [fighter] = (await readRoster([HEADER, ...lines].join("\n"))).fighters;
  const deciding = (fighter.losses ?? []).filter(({ minor }) => !minor).map(({ feature }) => feature);
  return { ...fighter, line: cellText(fighter, "actions"), deciding };
}

test("a monster keeps its rating, and gets the XP of it", async () => {
  expect(await read("Challenge 1/2", "Actions", FANG)).toMatchObject({
    challenge: 0.5,
    xp: 100,
    creatureType: "monstrosity",
    creatureSize: "large",
  });
});

test("a loss quotes its sentence, and says what was kept", async () => {
  const odd = "If the moon is full, the target also takes 21 (6d6) cold damage.";
  const { damage, losses } = await read("Actions", `${FANG} ${odd}`);
  expect(damage).toBe("1d6+3 piercing");
  expect(losses).toEqual([
    expect.objectContaining({ feature: "Fang", text: odd, kept: expect.stringContaining("1d6+3") }),
  ]);
  expect(losses[0].minor).toBeUndefined();
});

test.each([
  `Flare (Only at Dusk). ${BURST}`,
  `Flare. ${BURST} The cat can use this action only after it has purred.`,
  `Flare. ${BURST.replace("Each creature", "Each creature that is marked by its purr")}`,
  `Flare. While its tail is lit, ${BURST.replace("Each", "each")}`,
])("an action whose limit is not understood is named and not used: %s", async (action) => {
  expect(await read("Actions", FANG, action)).toMatchObject({ line: "", deciding: ["Flare"] });
});

test.each([
  "Mending. The cat regains 10 hit points at the start of its turn if it stands on a hearth.",
  "Mending. The cat regains 10 hit points at the start of its turn. This trait only works at a hearth.",
])("so is a trait: %s", async (trait) => {
  const { regeneration, deciding } = await read(trait, "Actions", FANG);
  expect([regeneration, deciding]).toEqual([undefined, ["Mending"]]);
});

test("immunity to spells may decide a fight", async () => {
  const trait = "Aloof. The cat can't be affected by spells that need an attack roll.";
  expect((await read(trait, "Actions", FANG)).deciding).toEqual(["Aloof"]);
});

test("a monster that is read as far weaker than its rating says so", async () => {
  const { losses } = await read("Challenge 15 (13,000 XP)", "Actions", FANG);
  expect(JSON.stringify(losses)).toMatch(/rating/i);
});

test("regeneration keeps what stops it", async () => {
  const trait =
    "Mending. The cat regains 10 hit points at the start of its turn. If the cat takes acid or fire damage, this trait doesn't function at the start of the cat's next turn.";
  expect(await read(trait, "Actions", FANG)).toMatchObject({
    regeneration: 10,
    regenerationStoppedBy: ["acid", "fire"],
    deciding: [],
  });
});

test.each([
  [
    "Reactions\nSwat. The cat adds 2 to its AC against one melee attack that would hit it.",
    /^Swat: reaction, .*\+2 AC/,
  ],
  [
    "Traits\nNine Lives (1/Day). If the cat takes 7 damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead.",
    /^Nine Lives: when falling, survives.* 7/,
  ],
  [
    "Traits\nStalker. Once per turn, the cat deals an extra 7 (2d6) damage when it hits a target that is within 5 feet of an ally of the cat.",
    /^Stalker: when hitting, .*2d6/,
  ],
  [
    "Legendary Actions\nThe cat can take 2 legendary actions.\nNip (Costs 2 Actions). The cat makes one fang attack.",
    /^Nip: legendary, .*1d6\+3 piercing.*cost/,
  ],
  [`Flare (Recharge 5-6). ${BURST}`, /^Flare: 6d6 fire, DC 12 dex, 20 ft radius, recharge 5/],
  [
    `Sting. ${melee(5, "9 (2d6 + 2) piercing damage plus 7 (2d6) poison damage. A successful DC 12 Constitution saving throw reduces the damage by half")}`,
    /on hit \(2d6 poison, DC 12 con half\)/,
  ],
])("the rules of battle take the book's words: %s", async (text, line) => {
  const cat = await read("Actions", FANG, text);
  expect(cat.line).toMatch(line);
  expect(cat.deciding).toEqual([]);
});

test("a count of attacks may follow another action", async () => {
  const routine =
    "Multiattack. The cat can use its Flare and then makes two attacks: one with its fang and one with its paw.";
  const paw = `Paw. ${melee(5, "5 (1d4 + 3) slashing damage")}`;
  const { damage } = await read("Actions", routine, FANG, paw, `Flare (Recharge 6). ${BURST}`);
  expect(damage).toBe("1d6+3 piercing / 1d4+3 slashing");
});

test("the spells that one feature offers share its uses", async () => {
  const aid = "Purr (3/Day). The cat casts Bless or Healing Word, using Wisdom as its spellcasting ability.";
  const { actions } = await read("Actions", FANG, "Bonus Actions", aid);
  expect(actions.map(({ pool }) => pool)).toEqual(["Purr", "Purr"]);
});

test("a block in the 2024 wording gets the 2024 spells", async () => {
  const spells =
    "Spellcasting. The cat casts one of the following spells, using Wisdom (spell save DC 13):\n1/Day: cure wounds";
  const fang = "Fang. Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6 + 3) Piercing damage.";
  expect((await read("Actions", FANG, spells)).line).toMatch(/heal 1d8/);
  expect((await read("Actions", fang, spells)).line).toMatch(/heal 2d8/);
});

test("whatever a jumble of a block's own phrases is read as passes the record's checks", async () => {
  const pieces = [
    BURST,
    FANG,
    "The target is poisoned for 1 minute, and can repeat the saving throw at the end of each of its turns.",
    "When the cat dies, it explodes. The cat makes two fang attacks, or casts fireball.",
    "The cat regains 9 (2d8) hit points, and the target is grappled (escape DC 12) and restrained.",
  ].flatMap((text) => text.split(/(?<=[,.:]| or| and) /));
  const titles = ["Flare.", "Flare (Recharge 6).", "Multiattack.", "Nip (2/Day).", "Nip (Costs 2 Actions)."];
  const dice = seededDice("jumble");
  const any = (list) => list[dice.roll(0, list.length - 1)];
  const feature = () =>
    [any(titles), ...Array.from({ length: dice.roll(1, 6) }, () => any(pieces))].join(" ");
  const sections = [`Actions\n${FANG}`, "Bonus Actions", "Reactions", "Legendary Actions"];
  const blocks = Array.from({ length: 300 }, (_, count) =>
    [
      HEADER.replace("Gloom", `Gloom${count} `),
      feature(),
      ...sections.flatMap((each) => [each, feature()]),
    ].join("\n"),
  );
  const { fighters, notes } = await readRoster(blocks.join("\n\n"));
  expect(fighters).toHaveLength(300);
  expect(notes.join()).not.toMatch(/is not read/);
});

test.each([
  [/Foundry VTT/, { name: "Cat", items: [], system: { abilities: {}, attributes: {} } }],
  [/Pathfinder 2e/, { name: "Cat", items: [], system: { saves: { fortitude: {} } } }],
  [/Tetra-cube/, { name: "Cat", strPoints: 10, hitDice: 4 }],
  [/D&D Beyond/, { data: { name: "Cat", baseHitPoints: 9, classes: [] } }],
  [/version 2 data file of Open5e/, [{ model: "api_v2.creature", fields: { name: "Cat" } }]],
  [/RPG Maker/, [null, { name: "Cat", battlerName: "Cat", params: [9, 0, 3] }]],
  [/Fight Club/, '<?xml version="1.0"?>\n<compendium><monster><name>Cat</name></monster></compendium>'],
  [/another game or edition/, "Cat: AC 7, HD 2, Att 1 bite (1d6), MV 120"],
])("a file of another tool is told what it is: %s", async (kind, file) => {
  const [problem] = await problemsOf(typeof file === "string" ? file : JSON.stringify(file));
  expect(problem.message).toMatch(kind);
  expect(problem.cure).toMatch(/instead|map/);
});
