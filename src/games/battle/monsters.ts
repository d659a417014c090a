import type { NamedFighter } from "../../combat/record.js";

/** The stock monsters, weakest first. They are made for the stock heroes, and each shows off a rule or two. */
export const stockMonsters: readonly NamedFighter[] = [
  { name: "Goblin", health: 8, damage: "1d6+2 slashing", attackBonus: 4, armorClass: 14, saves: { dex: 2 }, initiative: 2, targets: "random" },
  {
    name: "Dusk Wolf", health: 15, armorClass: 13, saves: { str: 2, dex: 2, con: 1 }, initiative: 3, targets: "weakest",
    actions: "Bite: +4 to hit, 2d4+2 piercing, on hit (DC 11 str, effect prone (1 turn, exposed))",
  },
  {
    name: "Lantern Bat", health: 13, damage: "1d4+1 piercing + 1d4 fire", attackBonus: 5, armorClass: 12, evasion: "25%", initiative: 4, targets: "random",
  },
  {
    name: "Wasp Swarm", health: 26, armorClass: 12, resist: ["slashing", "piercing", "bludgeoning"], vulnerable: ["fire"], immune: ["prone", "stunned"], initiative: 1, targets: "random",
    actions: "Stings: +4 to hit, 2d4 piercing, 2 targets, effect venom (2 turns, 1d4 poison)",
  },
  {
    name: "Bone Archer", health: 22, damage: "1d8+3 piercing", attackBonus: 5, armorClass: 13, critOn: 18, immune: ["poison"], vulnerable: ["bludgeoning", "radiant"], initiative: 2, targets: "weakest",
  },
  {
    name: "Marsh Shaman", health: 36, damage: "1d8+2 poison", attackBonus: 5, armorClass: 12, saves: { con: 2, wis: 4 }, initiative: 1, targets: "random",
    actions: [
      "Mud Poultice: bonus, heal 2d8+3, revives, 3 uses",
      "War Drum: on allies, 4 targets, effect (3 turns, +2 to hit, +2 damage), 1 use per battle",
      "Evil Eye: DC 13 wis, effect stunned (3 turns, skip, exposed, repeat save), recharge 5",
    ],
  },
  {
    name: "Moss Troll", health: 90, damage: "1d8+4 piercing / 2d6+4 slashing", attackBonus: 7, armorClass: 14, vulnerable: ["fire"], saves: { str: 4, con: 5 }, regeneration: 10, targets: "random",
  },
  {
    name: "Temple Golem", health: 120, damage: "2d10+5 bludgeoning", attackBonus: 8, armorClass: 16, soak: 3, immune: ["poison", "psychic", "stunned"], saveAdvantage: true, initiative: -2, targets: "strongest",
    actions: "Stamp: 2d8 thunder, DC 14 str half, targets all, effect prone (1 turn, exposed), recharge 6, against 2 or more",
  },
  {
    name: "Ember Drake", health: 140, damage: "2d10+4 piercing + 1d6 fire / 2d6+4 slashing", attackBonus: 7, armorClass: 17, immune: ["fire"], saves: { dex: 4, con: 6, wis: 3 }, initiative: 1, targets: "random",
    actions: "Ember Breath: 10d6 fire, DC 15 dex half, 3 targets, recharge 5",
  },
  {
    name: "Ogre King", health: 230, damage: "3d8+6 bludgeoning", attacks: 2, attackBonus: 9, armorClass: 16, saves: { str: 9, con: 7, wis: 3 }, freeSaves: 2, targets: "random",
    actions: [
      "Fury: bonus, heal 4d10, on self, effect (advantage, exposed, +4 damage), 1 use",
      "Sweep: +9 to hit, 2d8+6 bludgeoning, 3 targets, recharge 5, against 3 or more",
      "Hurl Rubble: legendary, 2d6 bludgeoning, DC 14 dex",
    ],
  },
];
