import { expect, test } from "vitest";
import {
  BaseUnit,
  classicRaidContent,
  EquipmentDecorator,
  Mage,
  MageAttackAdapter,
  MageDefenseAdapter,
  NamedWeaponDecorator,
  NoDefend,
  Raid,
  SwordAttack,
  UpgradeDecorator,
} from "../../src/games/raid/index.js";
import { table } from "./table.js";

const UNITS = ["Archer", "Mage", "Ogre", "Rogue", "Warrior"];

test("every unit can display, attack and defend, and the three panels list all five throughout", () => {
  const raid = table().do("flee", "Rogue").times(5, "bossAttack");
  for (const [panel, method] of Object.entries({
    equipment: "display",
    weapons: "attack",
    armor: "defend",
  })) {
    expect(raid.panels[panel]).toEqual(UNITS.map((name) => raid.unit(name)[method]()));
  }
});

test.each(UNITS)(
  "the %s can be given any attack or defense, which changes its wording and no number",
  (name) => {
    const number = /\[\d+\]$/.exec(table().unit(name).attack())[0];
    for (const attack of classicRaidContent.attacks) {
      const unit = table().do("setAttack", name, attack.id).unit(name);
      expect(unit.attack()).toBe(`${name} : ${attack.describe()}. ${number}`);
    }
    for (const defense of classicRaidContent.defenses) {
      const unit = table().do("setDefense", name, defense.id).unit(name);
      expect(unit.defend()).toBe(`${name} : ${defense.describe()}. [0]`);
    }
  },
);

test("a swap keeps every decoration except a named weapon", () => {
  const raid = table().do("upgrade", "Warrior", "weapon").do("wield", "Warrior", "excalibur");
  raid.do("upgrade", "Warrior", "armor").do("setDefense", "Warrior", "orb");
  expect(raid.unit("Warrior").attack()).toBe("Warrior : Attack with Excalibur. [22]");
  const warrior = raid.do("setAttack", "Warrior", "arrow").unit("Warrior");
  expect([warrior.attack(), warrior.defend(), warrior.display()]).toEqual([
    "Warrior : Attack with Arrow. [11]",
    "Warrior : Cast orb protection. [10]",
    "Warrior : 3 x Golden Ring",
  ]);
});

test("strategies do the work: ones that the rules have never heard of change the hits", () => {
  const attacks = [
    ...classicRaidContent.attacks,
    { id: "twin", label: "Twin", describe: () => "Twice", adjust: (hit) => hit * 2 },
  ];
  const defenses = [
    ...classicRaidContent.defenses,
    { id: "roll", label: "Roll", describe: () => "Roll", adjust: (hit) => hit / 4 },
  ];
  const raid = table(undefined, new Raid({ ...classicRaidContent, attacks, defenses }));
  raid.do("setAttack", "Ogre", "twin").do("setDefense", "Mage", "roll").do("bossAttack");
  expect(raid.panels.partyMembers).toEqual(["Archer [60]", "Mage [90]", "Rogue [60]", "Warrior [210]"]);
});

test("the Mage is an adapter around a plain class, and can be swapped out and back", () => {
  expect(Object.getOwnPropertyNames(Mage.prototype)).toEqual(["constructor", "fireball", "orb"]);
  const mage = Object.assign(new Mage(), { fireball: () => "BURN" });
  const unit = new BaseUnit(
    { name: "M", damage: 1 },
    new MageAttackAdapter(mage),
    new MageDefenseAdapter(mage),
  );
  expect([unit.attack(), unit.defend()]).toEqual(["M : BURN. [1]", "M : Cast orb protection. [0]"]);
  const raid = table().do("setAttack", "Mage", "club").do("setAttack", "Mage", "fireball");
  expect(raid.unit("Mage").attack()).toBe("Mage : CAST A FIREBALL. [15]");
});

test("any unit can be given any amount of equipment, which changes no number", () => {
  const ogre = table()
    .do("equip", "Ogre", "topaz-amulet", 40)
    .do("equip", "Ogre", "golden-ring")
    .unit("Ogre");
  expect(ogre).toBeInstanceOf(EquipmentDecorator);
  expect(ogre.display()).toBe("Ogre : 1 x Golden Ring, 40 x Topaz Amulet");
  expect(ogre.fighter()).toEqual(table().unit("Ogre").fighter());
});

test("a ring comes off wherever it sits and leaves every other layer, until there is none", () => {
  const raid = table().do("upgrade", "Warrior", "weapon").do("equip", "Warrior", "topaz-amulet");
  for (let ring = 0; ring < 3; ring++) raid.do("unequip", "Warrior", "golden-ring");
  expect(raid.unit("Warrior").display()).toBe("Warrior : 1 x Topaz Amulet");
  expect(raid.unit("Warrior").attack()).toBe("Warrior : Attack with Sword. [11]");
  expect(() => raid.do("unequip", "Warrior", "golden-ring")).toThrow(
    "The Warrior has no rings left to remove.",
  );
});

test.each(UNITS)("each upgrade gives the %s 1 damage or 10 armor", (name) => {
  const raid = table()
    .do("upgrade", name, "weapon")
    .do("upgrade", name, "armor")
    .do("upgrade", name, "armor");
  expect(raid.unit(name).fighter()).toMatchObject({ damageBonus: 1, armor: 20 });
});

test("a unit with 1,000,000 upgrades can be read, fight and lose a ring", () => {
  const raid = table();
  for (let upgrade = 0; upgrade < 10_000; upgrade++) {
    raid.do("upgrade", "Warrior", "weapon", 50).do("upgrade", "Warrior", "armor", 50);
  }
  const { panels } = raid.do("unequip", "Warrior", "golden-ring").do("bossAttack").do("combat");
  expect([
    panels.weapons[4],
    panels.equipment[4],
    panels.partyMembers[3],
    raid.session.state.outcome,
  ]).toEqual([
    "Warrior : Attack with Sword. [500010]",
    "Warrior : 2 x Golden Ring",
    "Warrior [250]",
    "party",
  ]);
  expect(raid.unit("Warrior").decorations()).toHaveLength(3);
});

test("a named weapon adds its damage; a unit holds one at a time and can put it down", () => {
  const raid = table().do("wield", "Warrior", "excalibur").do("wield", "Warrior", "excalibur");
  expect(raid.unit("Warrior").attack()).toBe("Warrior : Attack with Excalibur. [21]");
  expect(raid.do("putDown", "Warrior").unit("Warrior").attack()).toBe("Warrior : Attack with Sword. [10]");
  raid.do("wield", "Ogre", "excalibur").do("bossAttack");
  expect(raid.panels.feedback[0]).toBe("Ogre deals 31 damage to Archer with Excalibur.");
});

test("content that could not be drawn, would do nothing or is incomplete is refused", () => {
  const attacks = [{ id: "spear", label: "Spear", look: "spear", describe: () => "Thrust" }];
  expect(() => new Raid({ ...classicRaidContent, attacks })).toThrow(
    /"spear" in attacks: look must be one of/,
  );
  const equipment = [{ id: "boots", label: "Boots", armour: 20 }];
  expect(() => new Raid({ ...classicRaidContent, equipment })).toThrow(/armour would do nothing/);
  expect(() => new Raid({ equipment })).toThrow(/has no attacks.*spread/);
});

test("decorators wrap by hand too", () => {
  const base = new BaseUnit({ name: "Squire", damage: "1d6" }, new SwordAttack(), new NoDefend());
  const armed = new NamedWeaponDecorator(base, { id: "x", label: "Thorn", damageBonus: 2 });
  expect(new UpgradeDecorator(armed, classicRaidContent.upgrades[0], 3).attack()).toBe(
    "Squire : Attack with Thorn. [1d6+5]",
  );
});
