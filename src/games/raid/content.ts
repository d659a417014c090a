import type { RaidContent } from "./items.js";
import type { Loadout } from "./loadout.js";
import { Mage } from "./mage.js";
import { MageAttackAdapter, MageDefenseAdapter } from "./mage-adapters.js";
import {
  ArrowAttack,
  ClubAttack,
  DaggerAttack,
  NoDefend,
  PlainAttack,
  ShieldDefend,
  SwordAttack,
} from "./strategies.js";

const mage = new Mage();

/** The stock attacks, defenses and items. */
export const classicRaidContent: RaidContent = {
  attacks: [
    new ClubAttack(),
    new SwordAttack(),
    new ArrowAttack(),
    new DaggerAttack(),
    new MageAttackAdapter(mage),
    new PlainAttack(),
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
