import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ArrowAttack,
  BaseUnit,
  classicRaid,
  EquipmentDecorator,
  NamedWeaponDecorator,
  NoDefend,
  Raid,
  ShieldDefend,
  SwordAttack,
  stockRaidContent,
  UpgradeDecorator,
} from "../../src/games/raid/index.js";
import { extendContent } from "../../src/input/entries.js";
import { table } from "./table.js";

const WHETSTONE = { id: "whetstone", label: "Whetstone", damageBonus: 1, armor: 10 };
const THORN = { id: "thorn", label: "Thorn ($&)", damageBonus: 5 };
const PLUME = { id: "plume", label: "Plume" };
const LINES = ["attack", "defend", "display"];

const squire = (record = {}) =>
  new BaseUnit({ name: "Squire", damage: 10, ...record }, new SwordAttack(), new NoDefend());
const linesOf = (unit) => LINES.map((line) => unit[line]());

/** A decorator that passes each of its three lines through `reword`. */
const rewording = (reword) =>
  class extends EquipmentDecorator {
    attack() {
      return reword(super.attack());
    }
    defend() {
      return reword(super.defend());
    }
    display() {
      return reword(super.display());
    }
  };
const Boastful = rewording((line) => `${line} [sic]`);

test("an override of a line outlasts the layers around it, which still add their own words and numbers", () => {
  const armed = new NamedWeaponDecorator(new Boastful(squire(), PLUME), THORN);
  expect(linesOf(new EquipmentDecorator(armed, WHETSTONE, 2))).toEqual([
    "Squire : Attack with Thorn ($&). [17] [sic]",
    "Squire : No defense. [20] [sic]",
    "Squire : 1 x Plume, 2 x Whetstone [sic]",
  ]);
});

test("so does one that changes the letter case, replaces the line, or is the base unit's", () => {
  const upgraded = (unit) => new UpgradeDecorator(unit, WHETSTONE).attack();
  const [Loud, Silent] = [rewording((line) => line.toUpperCase()), rewording(() => "...")];
  class Polite extends BaseUnit {
    attack() {
      return `Pardon. ${super.attack()}`;
    }
  }
  expect([
    upgraded(new Loud(squire({ damage: "1d8" }), PLUME)),
    upgraded(new Silent(squire(), PLUME)),
    upgraded(new Polite({ name: "No. [3]", damage: 3 }, new SwordAttack(), new NoDefend())),
  ]).toEqual(["SQUIRE : ATTACK WITH SWORD. [1d8+1]", "...", "Pardon. No. [3] : Attack with Sword. [4]"]);
});

test("an attack or a defense that is set on a unit keeps every layer but a named weapon", () => {
  const unit = new EquipmentDecorator(new NamedWeaponDecorator(squire(), THORN), WHETSTONE);
  unit.setDefense(new ShieldDefend());
  expect(linesOf(unit).slice(0, 2)).toEqual([
    "Squire : Attack with Thorn ($&). [16]",
    "Squire : Defend with Shield. [10]",
  ]);
  unit.setAttack(new ArrowAttack());
  expect(unit.attack()).toBe("Squire : Attack with Arrow. [11]");
  expect(unit.decorations().map(({ item }) => item)).toEqual([WHETSTONE]);
});

const plume = { ...PLUME, damageBonus: 3, decorate: (inner, count) => new Boastful(inner, plume, count) };
const raid = new Raid(extendContent(stockRaidContent, { equipment: [plume] }));
const anyGear = fc.array(
  fc.constantFrom(
    ["upgrade", "weapon"],
    ["upgrade", "armor"],
    ["equip", "plume"],
    ["equip", "golden-ring"],
    ["wield", "excalibur"],
    ["setAttack", "flurry"],
    ["setAttack", "fireball"],
    ["setDefense", "parry"],
  ),
  { maxLength: 8 },
);

function rogueWith(gear) {
  const game = table(classicRaid, raid);
  for (const [type, id] of gear) game.do(type, "Rogue", id);
  return game;
}

test("whatever its gear, a unit deals what it shows", () => {
  fc.assert(
    fc.property(anyGear, (gear) => {
      const game = rogueWith(gear);
      const [, attacks = 1, damage] = /\[(?:(\d+) x )?(\d+)\]/.exec(game.unit("Rogue").attack());
      const hits = game.session.play({ type: "combat" }).filter(({ attacker }) => attacker === "Rogue");
      expect(hits.map((hit) => hit.damage)).toEqual(Array(Number(attacks)).fill(Number(damage)));
    }),
  );
});

test("setting a strategy on the unit and by command come to the same unit", () => {
  fc.assert(
    fc.property(anyGear, fc.constantFrom(...raid.content.attacks), (gear, attack) => {
      const game = rogueWith(gear);
      const unit = game.unit("Rogue");
      unit.setAttack(attack);
      const commanded = game.do("setAttack", "Rogue", attack.id).unit("Rogue");
      expect([linesOf(unit), unit.fighter()]).toEqual([linesOf(commanded), commanded.fighter()]);
    }),
  );
});

test("a Unit in a set-up is refused, with the way to enter it", () => {
  expect(() => raid.start({ party: [squire()], boss: classicRaid.boss })).toThrow("{ fighter, attack: id }");
});
