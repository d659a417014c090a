import type { Entry } from "../../input/entries.js";
import type { RaidContent } from "./items.js";
import type { Loadout } from "./loadout.js";
import { Mage } from "./mage.js";
import { MageAttackAdapter, MageDefenseAdapter } from "./mage-adapters.js";
import type { Delegate } from "./party.js";
import {
  ArrowAttack,
  type Attack,
  ClubAttack,
  DaggerAttack,
  type Defense,
  NoDefend,
  ShieldDefend,
  SwordAttack,
} from "./strategies.js";
import { USUAL_CRY } from "./text.js";

const mage = new Mage();

/** The classic attacks, defenses and items. Its attacks and defenses differ in their words alone. */
export const classicRaidContent: RaidContent = {
  attacks: [
    new ClubAttack(),
    new SwordAttack(),
    new ArrowAttack(),
    new DaggerAttack(),
    new MageAttackAdapter(mage),
    { id: "plain", label: "Plain attack", look: "fists", describe: () => "Attack" },
  ],
  defenses: [new NoDefend(), new ShieldDefend(), new MageDefenseAdapter(mage)],
  upgrades: [
    { id: "weapon", label: "Weapon", damageBonus: 1 },
    { id: "armor", label: "Armor", armor: 10 },
  ],
  equipment: [
    { id: "golden-ring", label: "Golden Ring" },
    { id: "topaz-amulet", label: "Topaz Amulet" },
  ],
  weapons: [{ id: "excalibur", label: "Excalibur", damageBonus: 11 }],
};

const FURTHER_ATTACKS: readonly Attack[] = [
  {
    id: "heavy-swing",
    label: "Heavy swing",
    look: "club",
    describe: () => "Swing with full force",
    damageBonus: 8,
    accuracy: "70%",
    attackBonus: -5,
  },
  {
    id: "flurry",
    label: "Flurry",
    look: "dagger",
    describe: () => "Strike in a flurry",
    attacks: 1,
    damageBonus: -4,
  },
  {
    id: "keen-edge",
    label: "Keen edge",
    look: "sword",
    describe: () => "Aim for a weak spot",
    damageBonus: -1,
    critChance: "25%",
    critOn: 18,
  },
];

const FURTHER_DEFENSES: readonly Defense[] = [
  {
    id: "parry",
    label: "Parry",
    look: "none",
    describe: () => "Parry the blow",
    evasion: "30%",
    damageBonus: -2,
  },
  {
    id: "brace",
    label: "Brace",
    look: "shield",
    describe: () => "Brace behind the shield",
    soak: 6,
    damageBonus: -2,
  },
];

/** The delegate that does what a leader without one does. */
export const USUAL_DELEGATE = "charge";

const DELEGATES: readonly Delegate[] = [
  { id: USUAL_DELEGATE, label: "Charge", rally: () => USUAL_CRY },
  {
    id: "tactician",
    label: "Tactician",
    rally({ members, boss }) {
      const hurt = members.find(({ health, fullHealth }) => 4 * health <= fullHealth);
      if (4 * boss.health <= boss.fullHealth) return "Finish it!";
      return hurt ? `Hold on, ${hurt.name.slice(0, 100)}!` : "Keep formation!";
    },
  },
];

/** What a raid has unless it is given other content: the classic entries, and strategies that change the fight. */
export const stockRaidContent: RaidContent = {
  ...classicRaidContent,
  attacks: [...classicRaidContent.attacks, ...FURTHER_ATTACKS],
  defenses: [...classicRaidContent.defenses, ...FURTHER_DEFENSES],
  delegates: DELEGATES,
};

/** Content in which an entry of somebody's own takes the place of a further stock one with its id, such as `parry`. */
export function withOwnFirst(content: RaidContent): RaidContent {
  const kept = <Kind extends Entry>(entries: readonly Kind[], stock: readonly Kind[]): readonly Kind[] => {
    const isReplaced = (entry: Kind): boolean =>
      stock.includes(entry) && entries.some((other) => other !== entry && other?.id === entry.id);
    return Array.isArray(entries) && entries.some(isReplaced)
      ? entries.filter((entry) => !isReplaced(entry))
      : entries;
  };
  const attacks = kept(content.attacks, FURTHER_ATTACKS);
  const defenses = kept(content.defenses, FURTHER_DEFENSES);
  return attacks === content.attacks && defenses === content.defenses
    ? content
    : { ...content, attacks, defenses };
}

/** The set-up of the classic raid: four heroes, led by the Warrior, against the Ogre. */
export const classicRaid: {
  readonly party: readonly Loadout[];
  readonly boss: Loadout;
  readonly leader: string;
} = {
  party: [
    { fighter: { name: "Archer", health: 100, damage: 9 }, attack: "arrow", defense: "none", layers: [] },
    {
      fighter: { name: "Mage", health: 100, damage: 15 },
      attack: "fireball",
      defense: "orb",
      layers: [{ kind: "equipment", id: "topaz-amulet", count: 1 }],
    },
    { fighter: { name: "Rogue", health: 100, damage: 8 }, attack: "dagger", defense: "shield", layers: [] },
    {
      fighter: { name: "Warrior", health: 250, damage: 10 },
      attack: "sword",
      defense: "shield",
      layers: [{ kind: "equipment", id: "golden-ring", count: 3 }],
    },
  ],
  boss: { fighter: { name: "Ogre", health: 1000, damage: 20 }, attack: "club", defense: "none", layers: [] },
  leader: "Warrior",
};
