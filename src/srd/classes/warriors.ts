// The classes that fight with weapons.
import type { Action } from "../../combat/fighter/record.js";
import { signed } from "../../input/text.js";
import { ABILITIES, type ClassRules, type Hero } from "./hero.js";

const WEAPON_DAMAGE = ["bludgeoning", "piercing", "slashing"].flatMap((type) => [type, `magic ${type}`]);
const DUELLING = 2;
const ARCHERY = 2;

/** Chain mail, and splint and plate once a party can afford them. */
export const heavyArmor = (hero: Hero): number => 16 + hero.reached(5, 8);
/** Leather, and then studded leather. */
export const lightArmor = (hero: Hero): number => 11 + hero.reached(3) + hero.modifier("dex");

const duelling = (hero: Hero): number => (hero.hasFreeHand && !hero.shoots ? DUELLING : 0);

export const barbarian: ClassRules = {
  hitDie: 12,
  modifiers: [3, 2, 2, -1, 1, 0],
  increases: ["str", "str", "con", "con", "con"],
  capstone: ["str", "str", "con", "con"],
  saves: ["str", "con"],
  weapon: "greataxe",
  figures: (hero) => ({
    attacks: hero.reached(1, 5),
    armorClass:
      hero.shield + hero.modifier("dex") + Math.max(10 + hero.modifier("con"), 12 + hero.reached(2, 2, 6)),
    // Advantage on a d20 is worth about 3.
    initiative: hero.modifier("dex") + 3 * hero.reached(7),
    ...(hero.level >= 6 && { immune: ["charmed", "frightened"] }),
  }),
  features(hero) {
    const { level } = hero;
    const rage = `10 turns, +${2 + hero.reached(9, 16)} damage, resists ${WEAPON_DAMAGE.join(" and ")}`;
    const rages = level < 20 ? `, ${2 + hero.reached(6, 12, 17)} uses` : "";
    return [
      // Each frenzy costs a level of exhaustion, so only one rage of the day is one.
      level >= 3 &&
        `Frenzy: bonus, on self, effect raging (${rage}, each turn (bonus, plain attack, 1 attack)), 1 use`,
      `Rage: bonus, on self, effect raging (${rage})${rages}`,
      level >= 2 && "Reckless Attack: slot stance, on self, effect (1 turn, advantage, exposed)",
      level >= 11 && "Relentless Rage: when falling, survives (DC 10 con), 1 use per rest",
      level >= 14 && "Retaliation: reaction, when damaged, plain attack, 1 attack",
    ];
  },
};

export const fighter: ClassRules = {
  hitDie: 10,
  modifiers: [3, 1, 2, -1, 2, 0],
  increases: ["str", "str", "con", "con", "con", "wis", "dex"],
  extraIncreases: [6, 14],
  saves: ["str", "con"],
  weapon: "longsword",
  figures: (hero) => ({
    ...hero.attack(hero.shoots ? ARCHERY : 0, duelling(hero)),
    attacks: hero.reached(1, 5, 11, 20),
    armorClass: heavyArmor(hero) + hero.shield + hero.reached(10),
    initiative: hero.modifier("dex") + hero.reached(7) * Math.ceil(hero.proficiency / 2),
    ...(hero.level >= 3 && { critOn: 20 - hero.reached(3, 15) }),
  }),
  features: (hero) => [
    `Second Wind: bonus, heal 1d10+${hero.level}, on self, 1 use per rest`,
    hero.level >= 2 && `Action Surge: slot surge, plain attack, ${hero.reached(2, 17)} uses per rest`,
    hero.level >= 9 && `Indomitable: when failing a save, rerolls, ${hero.reached(9, 13, 17)} uses`,
    hero.level >= 18 && `Survivor: slot survivor, heal ${5 + hero.modifier("con")}, on self`,
  ],
};

export const monk: ClassRules = {
  hitDie: 8,
  modifiers: [0, 3, 2, -1, 2, 1],
  increases: ["dex", "dex", "wis", "wis", "wis"],
  saves: ["str", "dex"],
  weapon: "quarterstaff",
  castsWith: "wis",
  figures: (hero) => ({
    attacks: hero.reached(1, 5),
    armorClass: 10 + hero.modifier("dex") + hero.modifier("wis"),
    ...(hero.level >= 7 && { saveEvasion: ["dex"] }),
    ...(hero.level >= 10 && { immune: ["poison", "poisoned"] }),
    ...(hero.level >= 14 && { saves: hero.saves(...ABILITIES) }),
  }),
  features(hero) {
    const { level, dc } = hero;
    const dexterity = hero.modifier("dex");
    const die = 4 + 2 * hero.reached(5, 11, 17);
    const strike = `${signed(hero.proficiency + dexterity)} to hit, 1d${die}${signed(dexterity)} ${level >= 6 ? "magic " : ""}bludgeoning`;
    const topples = level >= 3 ? `, on hit (DC ${dc} dex, effect prone (1 turn))` : "";
    const ki = `${level} uses per rest, pool ki`;
    return [
      `Martial Arts: bonus, ${strike}`,
      level >= 2 && `Flurry of Blows: bonus, 2 attacks, ${strike}${topples}, ${ki}`,
      level >= 2 && `Patient Defense: bonus, on self, effect (1 turn, elusive), when below 25%, ${ki}`,
      level >= 5 && `Stunning Strike: when hitting, DC ${dc} con, effect stunned (1 turn), ${ki}`,
      level >= 6 && `Wholeness of Body: heal ${3 * level}, below 25%, on self, 1 use`,
      level >= 14 && `Diamond Soul: when failing a save, rerolls, ${ki}`,
    ];
  },
};

function smites(hero: Hero): Action[] {
  return [1, 2, 3, 4, 5].flatMap((slot) => {
    const slots = hero.slots(slot, hero.halfLevel);
    const name = `Divine Smite${slot > 1 ? ` (level ${slot})` : ""}`;
    return slots ? { name, trigger: "hitting", damage: `${Math.min(5, slot + 1)}d8 radiant`, ...slots } : [];
  });
}

export const paladin: ClassRules = {
  hitDie: 10,
  modifiers: [3, 0, 2, -1, 1, 2],
  increases: ["str", "str", "cha", "cha", "cha"],
  saves: ["wis", "cha"],
  weapon: "longsword",
  castsWith: "cha",
  figures: (hero) => ({
    ...hero.attack(0, hero.reached(2) * duelling(hero)),
    attacks: hero.reached(1, 5),
    armorClass: heavyArmor(hero) + hero.shield,
    ...(hero.level >= 7 && { immune: ["charmed", "frightened"].slice(0, hero.reached(7, 10)) }),
  }),
  features(hero) {
    const { level } = hero;
    const charisma = hero.modifier("cha");
    const touches = hero.reached(1, 2);
    const aura = `effect (+${charisma} saves)`;
    return [
      `Lay on Hands: heal ${Math.floor((5 * level) / touches)}, below 25%, revives, ${touches} uses`,
      level >= 3 && `Sacred Weapon: on self, effect (10 turns, +${charisma} to hit), 1 use per rest`,
      // One ally is taken to stand within 10 feet, and three within 30.
      level >= 6 &&
        `Aura of Protection: when starting, on self, ${aura}, also (on allies, ${hero.reached(6, 18, 18)} targets, ${aura})`,
      level >= 11 && "Improved Divine Smite: when hitting, 1d8 radiant",
      hero.spells(["bless, cure wounds"], hero.halfLevel),
      smites(hero),
    ];
  },
};

export const ranger: ClassRules = {
  hitDie: 10,
  modifiers: [1, 3, 2, 0, 2, -1],
  increases: ["dex", "dex", "wis", "con", "con"],
  saves: ["str", "dex"],
  weapon: "longbow",
  castsWith: "wis",
  figures: (hero) => ({
    ...hero.attack(hero.shoots ? hero.reached(2) * ARCHERY : 0, hero.reached(2) * duelling(hero)),
    attacks: hero.reached(1, 5),
    armorClass: lightArmor(hero) + hero.shield,
    ...(hero.level >= 15 && { saveEvasion: ["dex"] }),
  }),
  features: (hero) => [
    hero.level >= 3 && "Colossus Slayer: when hitting, 1d8, 1 use per turn",
    hero.level >= 11 && "Volley: plain attack, 1 attack, 10 ft radius",
    hero.spells(["hunter's mark, cure wounds", ...Array(4).fill("cure wounds")], hero.halfLevel),
  ],
};

export const rogue: ClassRules = {
  hitDie: 8,
  modifiers: [-1, 3, 2, 1, 2, 0],
  increases: ["dex", "dex", "con", "con", "con", "wis"],
  extraIncreases: [10],
  saves: ["dex", "int"],
  weapon: "shortsword",
  figures: (hero) => ({
    armorClass: lightArmor(hero),
    ...(hero.level >= 7 && { saveEvasion: ["dex"] }),
    ...(hero.level >= 15 && { saves: hero.saves("wis") }),
  }),
  features: (hero) => [
    // An ally is taken to be always near enough.
    `Sneak Attack: when hitting, ${Math.ceil(hero.level / 2)}d6, 1 use per turn`,
    /^1d[46]$/.test(hero.weapon.dice) &&
      !hero.shoots &&
      `Second Blade: bonus, ${signed(hero.proficiency + hero.modifier("dex"))} to hit, 1d6 piercing`,
    hero.level >= 5 && "Uncanny Dodge: reaction, when hit, 50% less damage",
    hero.level >= 17 && "Thief's Reflexes: when starting, plain attack",
  ],
};
