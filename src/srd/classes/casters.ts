// The classes that fight with spells. Each list of names is for one level of slot, from the first.
import type { Action } from "../../combat/fighter/record.js";
import { signed } from "../../input/text.js";
import type { ClassRules, Hero } from "./hero.js";
import { heavyArmor, lightArmor } from "./warriors.js";

/** A spell with a bonus on its one roll of damage. */
function boosted(spell: Action, bonus: number): Action {
  const { damage, attacks = 1 } = spell;
  if (damage === undefined || attacks > 1) return spell;
  return { ...spell, damage: String(damage).replace(/d\d+/, `$&${signed(bonus)}`) };
}

export const bard: ClassRules = {
  hitDie: 8,
  modifiers: [-1, 2, 2, 0, 1, 3],
  increases: ["cha", "cha", "dex", "con", "con"],
  saves: ["dex", "cha"],
  weapon: "rapier",
  swingsWith: "dex",
  figures: (hero) => ({
    armorClass: lightArmor(hero),
    initiative: hero.modifier("dex") + hero.reached(2) * Math.floor(hero.proficiency / 2),
  }),
  features(hero) {
    const { level } = hero;
    const die = 6 + 2 * hero.reached(5, 10, 15);
    const inspiration = `${Math.max(1, hero.spellModifier)} uses${level >= 5 ? " per rest" : ""}, pool inspiration`;
    /** A spell of another class, from the level at which Magical Secrets brings it. */
    const secret = (from: number, name: string): string => (level >= from ? `, ${name}` : "");
    return [
      hero.spell("vicious mockery"),
      `Bardic Inspiration: bonus, on allies, effect (1 turn, +1d${die} to hit, +1d${die} saves), ${inspiration}`,
      level >= 3 && `Cutting Words: reaction, when hit, +${die / 2} AC, ${inspiration}`,
      level >= 2 &&
        `Song of Rest: when resting, heal 1d${6 + 2 * hero.reached(9, 13, 17)}, below 100%, 6 targets, 1 use per rest`,
      hero.spells([
        "healing word, faerie fire, bane, thunderwave",
        "healing word, shatter",
        `hypnotic pattern, shatter${secret(6, "fireball")}`,
        "confusion, fireball, shatter",
        `hold monster, mass cure wounds${secret(10, "cone of cold")}`,
        `cone of cold${secret(14, "heal")}`,
        `cone of cold${secret(14, "finger of death")}`,
        "dominate monster, finger of death",
        `finger of death${secret(18, "meteor swarm")}`,
      ]),
    ];
  },
};

export const cleric: ClassRules = {
  hitDie: 8,
  modifiers: [2, 0, 2, -1, 3, 1],
  increases: ["wis", "wis", "con", "con", "con"],
  saves: ["wis", "cha"],
  weapon: "mace",
  swingsWith: "str",
  figures: (hero) => ({
    armorClass: heavyArmor(hero) + hero.shield,
    // Divine Strike.
    ...(hero.level >= 8 && { damage: `${hero.attack().damage} + ${hero.reached(8, 14)}d8 radiant` }),
  }),
  features: (hero) => [
    hero.spell("sacred flame"),
    hero.level >= 2 &&
      `Preserve Life: heal ${Math.floor(2.5 * hero.level)}, below 15%, revives, 2 targets, ${hero.reached(2, 6, 18)} uses per rest`,
    hero.spells(
      [
        "healing word, bless, guiding bolt",
        "healing word, spiritual weapon, guiding bolt",
        "mass healing word, spirit guardians, guiding bolt",
        "mass healing word, spirit guardians, guiding bolt",
        "mass cure wounds, spirit guardians, flame strike",
        "heal, harm",
        "heal, fire storm",
        "heal, spirit guardians",
        "heal, inflict wounds",
      ],
      hero.level,
      // Disciple of Life.
      (spell, slot) => (spell.heal === undefined ? spell : { ...spell, heal: `${spell.heal}+${2 + slot}` }),
    ),
  ],
};

export const druid: ClassRules = {
  hitDie: 8,
  modifiers: [-1, 2, 2, 1, 3, 0],
  increases: ["wis", "wis", "con", "dex", "con"],
  saves: ["int", "wis"],
  weapon: "scimitar",
  swingsWith: "dex",
  figures: (hero) => ({
    armorClass: lightArmor(hero) + hero.shield,
    ...(hero.level >= 10 && { immune: ["poison", "poisoned"] }),
  }),
  features: (hero) => [
    hero.spell("produce flame"),
    hero.spells([
      "healing word, entangle, thunderwave",
      "healing word, moonbeam, flaming sphere",
      "call lightning, lightning bolt, moonbeam",
      "blight, ice storm, wall of fire",
      "mass cure wounds, blight, insect plague",
      "heal, sunbeam",
      "heal, fire storm",
      "sunburst, blight",
      "heal, blight",
    ]),
  ],
};

export const sorcerer: ClassRules = {
  hitDie: 6,
  modifiers: [-1, 2, 2, 0, 1, 3],
  increases: ["cha", "cha", "con", "dex", "con"],
  saves: ["con", "cha"],
  weapon: "dagger",
  swingsWith: "dex",
  figures: (hero) => ({ health: hero.health + hero.level, armorClass: 13 + hero.modifier("dex") }),
  features(hero) {
    const { level } = hero;
    const withAffinity = (spell: Action): Action =>
      level >= 6 && String(spell.damage).includes("fire") ? boosted(spell, hero.spellModifier) : spell;
    const fireBolt = withAffinity(hero.spell("fire bolt"));
    return [
      fireBolt,
      hero.spell("ray of frost"),
      // A quickened spell and a cantrip come to the same as a spell and a quickened cantrip.
      level >= 3 && { ...fireBolt, name: "Quickened Spell", slot: "bonus", uses: level, cost: 2 },
      hero.spells(
        [
          "shield, magic missile, burning hands",
          "scorching ray, shatter",
          "fireball, lightning bolt, hypnotic pattern",
          "fireball, blight",
          "cone of cold, fireball, hold monster",
          "chain lightning, disintegrate",
          "fire storm, finger of death",
          "sunburst, disintegrate",
          "meteor swarm, disintegrate",
        ],
        level,
        withAffinity,
      ),
    ];
  },
};

/** Its slots are all of one level, and come back with a rest. */
function pactSpells(hero: Hero): Action[] {
  const slot = hero.reached(1, 3, 5, 7, 9);
  const byLevel = [
    ["hex", "hellish rebuke", "burning hands"],
    ["scorching ray", "shatter"],
    ["fireball", "hypnotic pattern"],
    ["blight"],
    ["hold monster"],
  ];
  const slots = { pool: "pact", uses: hero.reached(1, 2, 11, 17), per: "rest" } as const;
  return byLevel
    .slice(0, slot)
    .flat()
    .map((name) => ({ ...hero.spell(name, slot), name: hero.spell(name).name, ...slots }));
}

export const warlock: ClassRules = {
  hitDie: 8,
  modifiers: [-1, 2, 2, 0, 1, 3],
  increases: ["cha", "cha", "con", "dex", "con"],
  saves: ["wis", "cha"],
  weapon: "light crossbow",
  swingsWith: "dex",
  figures: (hero) => ({ armorClass: lightArmor(hero) }),
  features(hero) {
    const { level, spellModifier } = hero;
    const arcanum = (from: number, name: string, slot: number): Action | false =>
      level >= from && { ...hero.spell(name, slot), uses: 1 };
    return [
      {
        ...hero.spell("eldritch blast"),
        ...(level >= 2 && { damage: `1d10${signed(spellModifier)} force` }),
      },
      `Dark One's Blessing: when felling, on self, effect (${Math.max(1, spellModifier + level)} temp hp)`,
      level >= 14 && "Hurl Through Hell: when hitting, 10d10 psychic, 1 use",
      pactSpells(hero),
      arcanum(11, "circle of death", 6),
      arcanum(13, "finger of death", 7),
      arcanum(15, "dominate monster", 8),
    ];
  },
};

export const wizard: ClassRules = {
  hitDie: 6,
  modifiers: [-1, 2, 2, 3, 1, 0],
  increases: ["int", "int", "con", "dex", "con"],
  saves: ["int", "wis"],
  weapon: "dagger",
  swingsWith: "dex",
  figures: (hero) => ({ armorClass: 13 + hero.modifier("dex") }),
  features(hero) {
    const empowered = (spell: Action): Action =>
      hero.level >= 10 && !/^(Disintegrate|Finger)/.test(spell.name)
        ? boosted(spell, hero.spellModifier)
        : spell;
    const spells = hero.spells(
      [
        "shield, magic missile, burning hands",
        "scorching ray, shatter, web",
        "fireball, lightning bolt, hypnotic pattern",
        "fireball, lightning bolt, magic missile",
        "cone of cold, hold monster, magic missile",
        "chain lightning, disintegrate",
        "finger of death, chain lightning",
        "sunburst, disintegrate",
        "meteor swarm, disintegrate",
      ],
      hero.level,
      empowered,
    );
    return [
      ["fire bolt", "ray of frost"].map((name) => empowered(hero.spell(name))),
      // One first-level slot has gone on mage armor.
      spells.map((spell) => (spell.pool === "level 1" ? { ...spell, uses: Number(spell.uses) - 1 } : spell)),
    ];
  },
};
