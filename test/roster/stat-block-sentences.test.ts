import { expect, test } from "vitest";
import { readRoster } from "../../src/roster/index.js";
import { cellText } from "../../src/roster/write.js";
import { melee } from "./samples.js";

const FANG = `Fang. ${melee(5, "6 (1d6 + 3) piercing damage")}`;

/** A monster of these lines, which start among its traits. */
async function read(...lines) {
  const header = "Gloomcat\nArmor Class 13\nHit Points 40\n10 (+0) 10 (+0) 10 (+0) 10 (+0) 16 (+3) 10 (+0)";
  const { fighters, fighterNotes } = await readRoster([header, ...lines].join("\n"));
  const { note, lost } = fighterNotes[0];
  return { ...fighters[0], line: cellText(fighters[0], "actions"), note, lost };
}

test.each([
  [
    "6 (1d6 + 3) piercing damage, and the target must make a DC 11 Constitution saving throw, taking 9 (2d8) poison damage on a failed save, or half as much damage on a successful one",
    "on hit (2d8 poison, DC 11 con half)",
  ],
  [
    "6 (1d6 + 3) piercing damage. If the target is a creature, it must succeed on a DC 10 Constitution saving throw or be paralyzed for 1 minute. The target can repeat the saving throw at the end of each of its turns",
    "on hit (DC 10 con, effect paralyzed (10 turns, repeat save))",
  ],
  [
    "6 (1d6 + 3) piercing damage, and the target is grappled (escape DC 12). Until this grapple ends, the target is restrained",
    "effect restrained (2 turns)",
  ],
  [
    "6 (1d6 + 3) Piercing damage, and the target has the Poisoned condition until the start of the cat's next turn",
    "effect poisoned (1 turn)",
  ],
  [
    "6 (1d6 + 3) Piercing damage. If the target is a creature, it is subjected to the following effect. Strength Saving Throw: DC 12. Failure: The target has the Prone condition",
    "on hit (DC 12 str, effect prone (1 turn))",
  ],
  [
    "6 (1d6 + 3) piercing damage, and the cat regains hit points equal to the damage dealt",
    "also (heal 4, below 100%, on self)",
  ],
])("what follows a hit is kept: %s", async (hit, clauses) => {
  const { line, lost } = await read("Actions", `Fang. ${melee(5, hit)}`);
  expect(line).toBe(`Fang: +5 to hit, 1d6+3 piercing, ${clauses}`);
  expect(lost).toBeUndefined();
});

test.each([
  [
    "Rally (1/Day). For 1 minute, the cat can yowl whenever a friendly creature near it makes an attack roll or a saving throw. That creature can add a d6 to the roll.",
    "Rally: on allies, targets all, effect (10 turns, +1d6 to hit, +1d6 saves), 1 use",
  ],
  [
    "Loose Tooth. The cat releases its fang into the air. It can direct it as a bonus action to make one attack.",
    "Loose Tooth: on self, effect (each turn (bonus, +5 to hit, 1d6+3 piercing))",
  ],
  [
    "Multiattack. The cat makes two fang attacks.\nShades (1/Day). Up to three shades gather. When the cat uses Multiattack, it can use each shade to make one extra fang attack.",
    "Shades: on self, effect (+10 damage), 1 use",
  ],
  [
    "Purr. One creature must make a DC 12 Wisdom saving throw. On a failure, it rolls a d6 to determine what it does on its turn. On a 1 to 3, it does nothing.",
    "Purr: DC 12 wis, effect (1 turn, skip)",
  ],
  [
    "Doom. The cat points at one creature. The target takes 3 (1d6) cold damage. If the target has 30 hit points or fewer, it is stunned.",
    "Doom: always hits, 1d6 cold",
    "deciding",
  ],
  [
    `Claw. ${melee(5, "3 (1d6) cold damage. If the target has 30 hit points or fewer, it must succeed on a DC 12 Constitution saving throw or die")}`,
    "Claw: +5 to hit, 1d6 cold, on hit (DC 12 con, effect (kills, up to 30 health))",
  ],
  [
    `Claw. ${melee(5, "3 (1d6) cold damage, and the target is restrained, and it must succeed on a DC 12 Strength saving throw at the start of each of its turns or take 9 (2d8) cold damage")}`,
    "Claw: +5 to hit, 1d6 cold, effect restrained (2 turns, disadvantage, exposed, 4 cold)",
  ],
  [
    "Spray. Each creature in a 15-foot cone takes 7 (2d6) cold damage and is blinded for 1d4 + 1 rounds; a successful DC 12 Constitution saving throw prevents the blindness.",
    "always hits, 2d6 cold, 15 ft cone, on hit (DC 12 con, effect blinded (3 turns))",
  ],
  [
    "Spray. Each creature in a 15-foot cone takes 7 (2d6) cold damage and drops its gear. A successful DC 12 Constitution saving throw halves the lost weight.",
    "",
    "deciding",
  ],
  [
    "Lick (2/Day). The cat licks another creature. The target regains 7 (2d6) hit points.",
    "heal 2d6, on others",
  ],
  [
    "Sweep. The cat makes a fang attack against each creature within 10 feet.",
    "Sweep: +5 to hit, 1d6+3 piercing, 10 ft radius",
  ],
  [
    "Glare. One creature must succeed on a DC 12 Wisdom saving throw or be stunned. The cat can use this action twice per day.",
    "Glare: DC 12 wis, effect stunned (2 turns), 2 uses",
  ],
  [
    `Net. ${melee(5, "The target is restrained. It gets free with a successful DC 12 Strength check")}`,
    "Net: +5 to hit, effect restrained (2 turns)",
  ],
  [
    `Claw. ${melee(5, "3 (1d6) cold damage, and the target is grappled. Until this grapple ends, the cat keeps hold and has advantage on its attack rolls")}`,
    "Claw Grip: when hitting, on self, effect (3 turns, advantage)",
  ],
  [
    "Jinx. The cat winks. The target has disadvantage on attack rolls until its next turn ends.",
    "",
    "deciding",
  ],
])("an action is carried by the nearest rule: %s", async (action, line, isDeciding = false) => {
  const cat = await read("Actions", FANG, action);
  expect(cat.line).toContain(line);
  expect(cat.losses?.some(({ minor }) => !minor) ?? false).toBe(Boolean(isDeciding));
});

test('"or one of each" offers routines, and does not add them up', async () => {
  const cat = await read(
    "Actions",
    "Multiattack. The cat makes two fang attacks, two paw attacks, or one of each.",
    FANG,
    `Paw. ${melee(5, "2 (1d4) slashing damage")}`,
  );
  expect(cat).toMatchObject({ damage: "1d6+3 piercing", attacks: 2 });
});

test("spells after a label that is not understood are not cast at will", async () => {
  const cat = await read(
    "Spellcasting. The cat casts with Wisdom (spell save DC 14):\nAt will: fire bolt\nEach new moon: fireball\n1st (2 slots): cure wounds",
    "Actions",
    FANG,
  );
  expect(cat.line).not.toContain("Fireball");
  expect(cat.line).toContain("heal 1d8+3, 2 uses");
  expect(cat.losses).toEqual([
    {
      feature: "Spellcasting",
      text: "Each new moon: fireball",
      lost: "the words quoted",
      kept: expect.any(String),
      part: expect.any(String),
    },
  ]);
});

test('a fiend is not "the end"', async () => {
  const hit =
    "3 (1d6) cold damage, and the target must succeed on a DC 12 Constitution saving throw or be poisoned. It repeats the saving throw at the end of each of its turns";
  const { fighters } = await readRoster(
    `Ash Fiend\nArmor Class 13\nHit Points 40\nActions\nFang. ${melee(5, hit)}`,
  );
  expect(fighters[0].actions[0].onHit.effect).toEqual({ name: "poisoned", repeatSave: true });
});

test("one that clings makes no other attack, and shares its damage with its victim", async () => {
  const cat = await read(
    "Tight Grip. While attached to a creature, the cat takes only half the damage dealt to it, and that creature takes the other half.",
    "Actions",
    `Fang. ${melee(5, "6 (1d6 + 3) piercing damage, and the cat attaches to the target. While attached, the cat doesn't attack. Instead, at the start of each of the cat's turns, the target loses 3 (1d6) hit points")}`,
  );
  expect(cat.damage).toBeUndefined();
  expect(cat.line).toContain("Tight Grip: when damaged, 50% less damage, passes to held");
  expect(cat.line).toContain("effect held (2 turns, 1d6, concentration)");
});

test.each([
  ["Spell Ward. The cat is immune to spells of 3rd level or lower.", { spellImmunity: 3 }],
  [
    "Legendary Resistance (2/Day). If the cat fails a saving throw, it can choose to succeed instead.",
    { freeSaves: 2 },
  ],
  ["Magic Resistance. The cat has advantage on saving throws against spells.", { saveAdvantage: true }],
  ["Magic Weapons. The cat's weapon attacks are magical.", { damage: "1d6+3 magic piercing" }],
  [
    "Pack Tactics. The cat has advantage on an attack roll against a creature if at least one of its allies is within 5 feet of the creature.",
    { advantage: true, note: expect.stringMatching(/Pack Tactics always applies/) },
  ],
  [
    "Death Burst. When the cat dies, it explodes in soot. Each creature within 5 feet of it must succeed on a DC 10 Dexterity saving throw or take 7 (2d6) fire damage.",
    { line: "Death Burst: when falling, 2d6 fire, DC 10 dex, 5 ft radius" },
  ],
  [
    "Pounce. If the cat moves at least 20 feet straight toward a target and then hits it with a fang attack on the same turn, the target takes an extra 7 (2d6) damage.",
    { line: "Pounce: +5 to hit, 2d6+1d6+3 piercing, 1 use per battle" },
  ],
  [
    "Hot Fur. A creature that touches the cat or hits it with a melee attack takes 3 (1d6) fire damage.",
    { line: "Hot Fur: when hit, always hits, 1d6 fire" },
  ],
  [
    "Sunlight Sensitivity. While in sunlight, the cat has disadvantage on attack rolls.",
    { line: "", note: "Uses Fang. No effect here: Sunlight Sensitivity." },
  ],
])("a trait is read: %s", async (trait, fields) => {
  expect(await read(trait, "Actions", FANG)).toMatchObject({ ...fields, lost: undefined });
});

test("resistance to nonmagical weapons leaves magic ones out, and any other covers them", async () => {
  const resist = async (list) => (await read(`Damage Resistances ${list}`, "Actions", FANG)).resist;
  expect(await resist("slashing from nonmagical attacks")).toEqual(["slashing"]);
  expect(await resist("slashing")).toEqual(["magic slashing", "slashing"]);
});

test("spells of one level share its slots, a higher slot adds dice, and an unknown spell is named", async () => {
  const { line, lost } = await read(
    "Spellcasting. The cat is a 5th-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 14, +6 to hit with spell attacks). It has these spells prepared:",
    "Cantrips (at will): light, sacred flame",
    "1st level (4 slots): cure wounds, guiding bolt",
    "2nd level (3 slots): augury",
    "3rd level (2 slots): fireball, purring doom",
    "Actions",
    FANG,
  );
  expect(line.split("; ")).toEqual(
    expect.arrayContaining([
      "Fireball: takes slot spell, 8d6 fire, DC 14 dex half, 20 ft radius, spell level 3, 2 uses",
      "Guiding Bolt at level 2: takes slot spell, +6 to hit, 5d6 radiant, effect (1 turn, exposed), spell level 2, 3 uses",
      "Cure Wounds: takes slot spell, heal 1d8+3, 4 uses, pool level 1",
      "Sacred Flame: 2d8 radiant, DC 14 dex, spell level 0",
    ]),
  );
  expect(lost).toContain("The spell Purring Doom");
});

test("a swarm's damage halves once it is at half health", async () => {
  const hit =
    "14 (4d6) piercing damage, or 7 (2d6) piercing damage if the swarm has half of its hit points or fewer";
  expect(await read("Actions", `Bites. ${melee(3, hit)}`)).toMatchObject({
    damage: "4d6 piercing",
    line: "Weakened Bites: +3 to hit, 2d6 piercing, when below 50%",
  });
});

test("a charge in the 2024 wording is made once a battle", async () => {
  const hit =
    "6 (1d6 + 3) Piercing damage. If the target is a Large or smaller creature and the cat moved 20+ feet straight toward it immediately before the hit, the target takes an extra 3 (1d6) Piercing damage and has the Prone condition";
  expect(await read("Actions", `Fang. ${melee(5, hit)}`)).toMatchObject({
    damage: "1d6+3 piercing",
    line: "Charging Fang: +5 to hit, 1d6+3 piercing + 1d6 piercing, effect prone (1 turn), 1 use per battle",
    lost: undefined,
  });
});

test("a scan's letters for digits are mended only if the average proves it", async () => {
  const spit = (amount) =>
    read(
      "Actions",
      FANG,
      `Spit (Recharge 6). The target must succeed on a DC l3 Dexterity saving throw or take ${amount} acid damage.`,
    );
  expect((await spit("45 (l0d8)")).line).toBe("Spit: 10d8 acid, DC 13 dex, recharge 6");
  expect(await spit("30 (l0d8)")).toMatchObject({ line: "", lost: expect.stringMatching(/^Spit/) });
});

test.each([
  "6 (1d6 + 3) piercing damage, or 10 (2d6 + 3) piercing damage on a moonless night",
  "6 (1d6 + 3) piercing damage plus 7 (2d6) cold damage during a storm",
  "6 (1d6 + 3) piercing damage plus 7 (2d6) radiant damage if the target is undead",
  "6 (1d6 + 3) piercing damage. In darkness, it deals an extra 7 (2d6) cold damage",
  "6 (1d6 + 3) piercing damage. If the target is singing, it must succeed on a DC 12 Wisdom saving throw. On a failure, it is stunned",
])("a sentence that is not understood is named, and adds nothing: %s", async (hit) => {
  expect(await read("Actions", `Fang. ${melee(5, hit)}`)).toMatchObject({
    damage: "1d6+3 piercing",
    line: "",
    lost: expect.stringMatching(/^Fang\. "/),
  });
});

test("the outcomes of a second save do not join the first", async () => {
  const rays =
    "Rays (Recharge 6). The target must succeed on a DC 12 Wisdom saving throw or take 14 (4d6) psychic damage. Another must succeed on a DC 12 Constitution saving throw. It is paralyzed.";
  expect(await read("Actions", FANG, rays)).toMatchObject({
    line: "Rays: 4d6 psychic, DC 12 wis, recharge 6",
    lost: expect.stringMatching(/^Rays.*paralyzed/),
  });
});

test("a Multiattack that names an attack the block lacks says so", async () => {
  const multiattack = "Multiattack. The cat makes three attacks: two with its fangs and one with its tail.";
  expect(await read("Actions", multiattack, FANG)).toMatchObject({
    attacks: 2,
    lost: expect.stringMatching(/^Multiattack/),
  });
});

test("breaths that are listed under one title share its recharge", async () => {
  const { line } = await read(
    "Actions",
    FANG,
    "Breath Weapons (Recharge 5-6). The cat uses one of the",
    "following breath weapons.",
    "Drowsy Breath. Each creature in a 30-foot cone must succeed on a DC 12 Constitution saving throw or fall unconscious for 1 minute.",
    "Soot Breath. Each creature in a 30-foot cone must succeed on a DC 12 Dexterity saving throw or take 14 (4d6) fire damage.",
  );
  expect(line.split("; ")).toEqual([
    "Drowsy Breath: DC 12 con, 30 ft cone, effect unconscious (2 turns), recharge 5, pool Breath Weapons",
    "Soot Breath: 4d6 fire, DC 12 dex, 30 ft cone, recharge 5, pool Breath Weapons",
  ]);
});

test.each([
  [
    "Spit. (2/day) One creature must succeed on a DC 12 Dexterity saving throw or take 9 (2d8) acid damage.",
    "Spit: 2d8 acid, DC 12 dex, 2 uses",
  ],
  [
    "Spit. One creature must make a Dexterity saving throw (DC 12). On a failed save it takes 9 (2d8) acid and 7 (2d6) cold damage. On a successful save it takes half damage.",
    "Spit: 2d8 acid + 2d6 cold, DC 12 dex half",
  ],
])("a looser wording is read whole: %s", async (action, expected) => {
  expect(await read("Actions", FANG, action)).toMatchObject({ line: expected, lost: undefined });
});

test("an aura keeps both of its damages", async () => {
  const aura =
    "Sleet. At the start of each of the cat's turns, each creature near it takes 3 (1d6) cold damage plus 2 (1d4) slashing damage.";
  expect((await read(aura, "Actions", FANG)).line).toContain("1d6 cold + 1d4 slashing");
});

test.each([
  "Spit. Dex 12, one creature. Failure: 30 (12d4) Acid damage.",
  `Snare. ${melee(5, "1 piercing damage, and the target must succeed on a DC 12 Strength check or be grappled")}`,
  "Multiattack. The cat makes one fang attack, or three fang attacks if it is cornered.",
  "Whistle. A kitten appears, and rolls initiative.",
])("what is not understood is lost, and not guessed at: %s", async (action) => {
  const { line, attacks, losses } = await read("Actions", FANG, action);
  expect({ line, attacks }).toEqual({ line: "" });
  expect(losses[0].feature).toBe(/(\w+)\./.exec(action)[1]);
});

test("Multiattack gives up the attack that it names, and may give it up for a spell", async () => {
  const { line } = await read(
    "Actions",
    "Multiattack. The cat makes one Fang attack and one Paw attack. It can replace the Paw attack with a use of Spellcasting to cast Fireball.",
    FANG,
    `Paw. ${melee(5, "2 (1d4) slashing damage")}`,
    "Spellcasting. The cat casts with Wisdom (spell save DC 14):\n1/Day: Fireball",
  );
  expect(line).toBe(
    "Multiattack with Fireball: 8d6 fire, DC 14 dex half, 20 ft radius, spell level 3, also (+5 to hit, 1d6+3 piercing), 1 use",
  );
});

test("resistance to nonmagical attacks, with no types named, covers the three of weapons", async () => {
  const { resist } = await read("Damage Resistances cold, non-magical attacks", "Actions", FANG);
  expect(resist).toEqual(["bludgeoning", "cold", "piercing", "slashing"]);
});

test("a monster with a name of its own explodes as any other does", async () => {
  const burst =
    "Last Laugh. When Old Tom dies, it explodes, and each creature within 5 feet must succeed on a DC 10 Dexterity saving throw or take 7 (2d6) fire damage.";
  expect((await read(burst, "Actions", FANG)).line).toContain("when falling");
});

test("damage that comes before its save is read, or else lost", async () => {
  const burst = (end) =>
    read("Actions", FANG, `Hail. All creatures within 20 feet take 14 (4d6) cold damage${end}.`);
  expect(await burst(", or half damage with a successful DC 12 Dexterity saving throw")).toMatchObject({
    line: "Hail: 4d6 cold, DC 12 dex half, 20 ft radius",
    lost: undefined,
  });
  expect((await burst(", which a DC 12 Dexterity saving throw avoids")).lost).toContain("Hail");
  const glare = "Glare. One creature is stunned unless it succeeds on a DC 12 Wisdom saving throw.";
  expect((await read("Actions", FANG, glare)).lost).toContain("Glare");
});

test("an immunity to nonmagical attacks that holds only at times is lost", async () => {
  const list = "Damage Immunities cold; piercing and slashing from nonmagical attacks while it is a mist";
  expect(await read(list, "Actions", FANG)).toMatchObject({
    immune: ["cold"],
    lost: expect.stringContaining("Immunities"),
  });
});

const SCORCHED = "must succeed on a DC 12 Dexterity saving throw or take 21 (6d6) fire damage.";

test.each([
  ["Each Medium or smaller creature within 20 feet of the cat", "20 ft radius"],
  ["The cat spits a 15--foot cone. Each creature in it", "15 ft cone"],
  ["The cat glares at one or two creatures within 90 feet of it. Each target", "2 targets"],
  ["The cat chooses up to four Large or smaller creatures within 90 feet of it. Each target", "4 targets"],
  ["The cat leaps to a space within 30 feet. Each creature in that space", "area of 2"],
])("an action's targets are counted: %s", async (aim, count) => {
  const { line } = await read("Actions", FANG, `Sparks. ${aim} ${SCORCHED}`);
  expect(line).toBe(`Sparks: 6d6 fire, DC 12 dex, ${count}`);
});

test.each([
  "Gorge. If the cat stands in spilt milk, it laps it up. It regains 7 (2d6) hit points.",
  `Gorge. Each creature within 30 feet that is being haunted by the cat's Stare ${SCORCHED}`,
  `Gorge. One creature cursed by the cat ${SCORCHED}`,
  "Gorge. Melee Weapon Attack: +5 to hit, reach 5 ft., one target.",
  "Gorge. One creature must succeed on a DC 12 Wisdom saving throw or be dizzy (save ends at end of turn).",
])("an action that cannot be used as written is lost: %s", async (action) => {
  const { actions, losses } = await read("Actions", FANG, action);
  expect(actions).toBeUndefined();
  expect(losses[0].feature).toBe("Gorge");
});

test("a save that ends a condition is repeated", async () => {
  const hit =
    "6 (1d6 + 3) piercing damage, and the target must succeed on a DC 11 Wisdom saving throw or be frightened for 1 minute (save ends)";
  const { line, lost } = await read("Actions", `Fang. ${melee(5, hit)}`);
  expect(line).toMatch(/frightened \(10 turns, repeat save\)/);
  expect(lost).toBeUndefined();
});

test("a hit needs no colon, and a named monster has its own pronouns", async () => {
  const parry = "Parry. Soot adds +3 to her AC against one melee attack.";
  const { damage, line } = await read("Actions", FANG.replace("Hit:", "Hit"), "Reactions", parry);
  expect(damage).toBe("1d6+3 piercing");
  expect(line).toMatch(/\+3 AC/);
});

test("a legendary action that uses Spellcasting casts a spell that is at will", async () => {
  const spells =
    "Spellcasting. The cat casts these, using Wisdom as a 5th-level spellcaster (spell save DC 13):\nAt will: sacred flame";
  const { line } = await read(
    "Actions",
    FANG,
    spells,
    "Legendary Actions",
    "Purr. The cat uses Spellcasting.",
  );
  expect(line).toMatch(/Sacred Flame as legendary action: legendary, 2d8 radiant, DC 13 dex/);
});

const SHRIEK = "Shriek. One creature must succeed on a DC 12 Wisdom saving throw or";
const NIP = `Nip. ${melee(5, "9 (2d6 + 2) piercing damage")}`;

test.each([
  `${SHRIEK} be dazed for 1 minute.`,
  `${SHRIEK} forget its own name.`,
  `${SHRIEK} take 14 (4d6) psychic damage and be dazed until the end of its next turn.`,
  "Shriek. Wisdom Saving Throw: DC 12, one creature. Failure: 14 (4d6) Psychic damage, and the target has the Dazed condition.",
  `${NIP} The target must succeed on a DC 12 Constitution saving throw or be dazed.`,
  `${NIP} The target is dazed until the end of its next turn.`,
])("an outcome that the books do not have is named as lost: %s", async (action) => {
  const { lost, note } = await read("Actions", FANG, action);
  expect(lost).toMatch(/^(?:Shriek|Nip)/);
  expect(note).not.toMatch(/No effect here/);
});

test.each(["be pushed 20 feet away", "be grappled (escape DC 12)"])(
  "a save that only decides where its target stands is a small loss: %s",
  async (outcome) => {
    const { lost, note } = await read("Actions", FANG, `${SHRIEK} ${outcome}.`);
    expect(lost).toBeUndefined();
    expect(note).toMatch(/Smaller losses: Shriek/);
  },
);

test("an attack that needs a held target is open on half of the turns", async () => {
  const { line, note } = await read(
    "Actions",
    FANG.replace("one target", "one creature grappled by the cat"),
  );
  expect(line).toBe("Fang: +5 to hit, 1d6+3 piercing, 50% of turns");
  expect(note).toContain("Fang finds a grappled target on half of the turns");
});

test("dropping to 0 is not dying", async () => {
  const wail = (end) => `Wail. One creature must succeed on a DC 12 Wisdom saving throw or ${end}.`;
  expect((await read("Actions", FANG, wail("drop to 0 hit points"))).line).toBe(
    "Wail: DC 12 wis, effect (fells)",
  );
  expect((await read("Actions", FANG, wail("die"))).line).toBe("Wail: DC 12 wis, effect (kills)");
});

test("a dread of one type of damage is read, and in other words it may decide the fight", async () => {
  const dread = (end) => `Dread. If the cat takes cold damage, it has disadvantage on attack rolls ${end}.`;
  const { line } = await read(dread("until the end of its next turn"), "Actions", FANG);
  expect(line).toMatch(/^Dread: when damaged, by cold, on self, effect \(.*disadvantage/);
  const { losses } = await read(dread("while its fur is wet"), "Actions", FANG);
  expect(losses.map(({ feature, minor }) => [feature, minor])).toEqual([["Dread", undefined]]);
});
