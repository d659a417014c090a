// The battles that the app comes with, from the easiest to the hardest.
import type { Fighter, NamedFighter } from "../../combat/fighter/record.js";
import { findNamed } from "../../input/text.js";
import { heroOf } from "../../srd/heroes.js";
import { stockMonsters } from "./monsters.js";
import type { BattleEntry, BattleSetup } from "./setup.js";

/** A ready-made battle. Each turns on one idea, which its hint gives and auto-play misses. */
export interface Encounter {
  /** Its part of an address, and of saved data. */
  readonly id: string;
  readonly title: string;
  readonly hint: string;
  readonly setup: BattleSetup;
}

const party = (level: number, classes: string, changes?: Fighter): BattleEntry[] =>
  classes.split(" ").map((name) => ({ ...heroOf(name, level, changes), name }));

/** These are all our own monsters, so that the home screen's picture does not load the bestiary. */
const monster = (name: string, count = 1, changes: Fighter = {}): BattleEntry => ({
  ...(findNamed(stockMonsters, name) as NamedFighter),
  ...changes,
  count,
});

export const stockEncounters: readonly [Encounter, ...Encounter[]] = [
  {
    id: "ford",
    title: "Ambush at the Ford",
    hint: "The goblins hide behind shields, and run once they are hurt. The archers do the harm.",
    setup: {
      party: party(2, "Fighter Rogue Cleric Wizard"),
      enemies: [
        monster("Goblin", 3, { health: 14, armorClass: 17, damage: "1d4 slashing", fleesBelow: "50%" }),
        monster("Bone Archer", 5, { health: 16, targets: "random" }),
      ],
    },
  },
  {
    id: "grove",
    title: "The Humming Grove",
    hint: "The shaman's drum drives the pack. Each hit on the shaman may break its concentration.",
    setup: {
      party: party(3, "Barbarian Ranger Cleric Sorcerer"),
      enemies: [
        monster("Dusk Wolf", 7, { health: 37, targets: "random" }),
        monster("Marsh Shaman", 1, {
          health: 55,
          initiative: 20,
          actions: "War Drum: on allies, 8 targets, effect (+2 to hit, +3 damage, concentration), 1 use",
        }),
      ],
    },
  },
  {
    id: "bridge",
    title: "Under the Bridge",
    hint: "The troll heals on every turn unless it has just been burnt.",
    setup: {
      party: party(3, "Paladin Rogue Druid Wizard"),
      enemies: [
        monster("Moss Troll", 1, { health: 130, regeneration: 20 }),
        monster("Wasp Swarm", 2),
        monster("Dusk Wolf", 5),
      ],
    },
  },
  {
    id: "temple",
    title: "The Sunken Temple",
    hint: "Looters first, and then the guardians. Save your spells for the golem, which does the harm.",
    setup: {
      party: party(4, "Fighter Monk Bard Sorcerer"),
      enemies: [monster("Goblin", 9)],
      next: [
        {
          enemies: [
            monster("Temple Golem", 1, { health: 80, attacks: 3 }),
            monster("Bone Archer", 5, { damage: "1d4 piercing" }),
          ],
          rest: "25%",
        },
      ],
    },
  },
  {
    id: "roost",
    title: "The Ember Roost",
    hint: "The drake breathes on its first turn, and again when it is half dead. Spread out before it does.",
    setup: {
      first: "party",
      spacing: "packed",
      party: party(4, "Fighter Ranger Cleric Warlock", {
        actions: "Spread Out: on allies, 4 targets, effect spread out (2 turns, +5 saves, resists fire)",
      }),
      enemies: [
        monster("Ember Drake", 1, {
          health: 155,
          actions: [
            "Ember Breath: 8d6 fire, DC 15 dex half, 30 ft cone, 1 use",
            "Dying Breath: 8d6 fire, DC 15 dex half, 30 ft cone, 1 use, when below 50%",
          ],
        }),
        monster("Lantern Bat", 7),
      ],
    },
  },
  {
    id: "throne",
    title: "The Ogre's Throne",
    hint: "The king's shamans raise whoever falls, and that includes the king.",
    setup: {
      party: party(5, "Paladin Barbarian Cleric Wizard"),
      enemies: [
        monster("Ogre King", 1, { health: 290, damageBonus: 3 }),
        monster("Marsh Shaman", 4),
        monster("Bone Archer", 6),
      ],
    },
  },
];
