import { expect, test } from "vitest";
import { classicRaid, classicRaidContent, EquipmentDecorator, Raid } from "../../src/games/raid/index.js";
import { replay, Session } from "../../src/index.js";
import { raidOdds, simulate } from "../../src/odds/index.js";
import { table } from "./table.js";

/** A raid with an idol, whose decorator changes these fields of its bearer's record. */
function raidWithIdol(changes) {
  class Idol extends EquipmentDecorator {
    fighter() {
      return { ...super.fighter(), ...changes };
    }
  }
  const idol = { id: "idol", label: "Idol", decorate: (inner, count) => new Idol(inner, idol, count) };
  return new Raid({ ...classicRaidContent, equipment: [...classicRaidContent.equipment, idol] });
}

test("a decorator of one's own counts in combat, in the odds and in a replay, until it is taken off", () => {
  const raid = raidWithIdol({ damage: 200 });
  const { session, ...game } = table(classicRaid, raid);
  game.do("equip", "Rogue", "idol").do("combat");
  expect(session.state.boss.health).toBe(1000 - 234);
  const { party, boss, first } = raid.remaining(session.state);
  expect(raidOdds(party, boss, { first, content: raid.content }).win).toBe(1);
  game.do("unequip", "Rogue", "idol").do("combat");
  expect(replay(session.recording(), raid).session.state.boss.health).toBe(1000 - 234 - 42);
});

test.each([
  [{ health: 5 }, "must leave the name and the health"],
  [{ damage: "lots" }, 'damage "lots"'],
])("a decorator that yields %j is refused", (changes, cause) => {
  expect(() => table(classicRaid, raidWithIdol(changes)).do("equip", "Rogue", "idol")).toThrow(cause);
});

test("a decorate() that returns no unit is refused, and so is the rest of a raid whose decorator reads the health", () => {
  const withIdol = (decorate) =>
    table(
      classicRaid,
      new Raid({
        ...classicRaidContent,
        equipment: [...classicRaidContent.equipment, { id: "idol", label: "Idol", decorate }],
      }),
    );
  expect(() => withIdol(() => undefined).do("equip", "Mage", "idol")).toThrow(
    "must be a Unit, not undefined",
  );
  class Hale extends EquipmentDecorator {
    fighter() {
      return { ...super.fighter(), damageBonus: super.fighter().health };
    }
  }
  const { raid, session } = withIdol((inner) => new Hale(inner, { id: "idol", label: "Idol" }))
    .do("equip", "Mage", "idol")
    .do("bossAttack");
  expect(() => raid.remaining(session.state)).toThrow("reads the health");
});

test("a misspelt option of the odds is refused", async () => {
  expect(() => raidOdds(classicRaid.party, classicRaid.boss, { frist: "boss" })).toThrow(
    'Did you mean "first"?',
  );
  await expect(simulate({ first: { damage: 1 }, second: { damage: 1 }, fights: 3 })).rejects.toThrow(
    'no field "fights"',
  );
});

test("what remains of a raid is the living, their health, their gear, and whose turn it is", () => {
  const { raid, session } = table()
    .do("flee", "Mage")
    .do("wield", "Archer", "excalibur")
    .times(2, "bossAttack")
    .do("combat");
  const { party, boss, first } = raid.remaining(session.state);
  expect([...party, boss].map(({ fighter }) => fighter.health)).toEqual([60, 60, 210, 962]);
  expect([party[0].layers[0].id, first]).toEqual(["excalibur", "boss"]);
});

test.each([
  [{ boss: { ...classicRaid.boss, health: 5 } }, '"Ogre", outside its fighter record, has no field "health"'],
  [{ boss: { ...classicRaid.boss, defence: "shield" } }, 'Did you mean "defense"?'],
  [
    { boss: { ...classicRaid.boss, layers: [{ kind: "upgrades", id: "armor", cuont: 2 }] } },
    'Did you mean "count"?',
  ],
  [{ frist: "boss" }, 'Did you mean "first"?'],
])("a field that would be passed over is refused, by the game and by the odds: $1", async (slip, cause) => {
  expect(() => new Session(new Raid(), { ...classicRaid, ...slip }, 1)).toThrow(cause);
  await expect(simulate({ ...classicRaid, ...slip }, { fights: 1 })).rejects.toThrow(cause);
});

test("a command with a field that it does not have is refused, and a far miss gets the choices", () => {
  expect(() => table().do("unequip", "Warrior", "golden-ring", 3)).toThrow('has no field "count"');
  expect(() => table().do("equip", "Warrior", "excalibur")).toThrow(
    'Choose from "golden-ring", "topaz-amulet".',
  );
});

test("a replay hands back the game as it was tuned, and a recording shares nothing with its session", () => {
  const withBonus = (damageBonus) =>
    new Raid({ ...classicRaidContent, weapons: [{ id: "axe", label: "Axe", damageBonus }] });
  const { session } = table(classicRaid, withBonus(2)).do("wield", "Warrior", "axe");
  const edited = session.recording();
  edited.setup.boss.fighter.health = 5;
  edited.commands[0].unit = "Mage";
  const replayed = replay(session.recording(), withBonus(50));
  expect(replayed.game.unit(replayed.session.state, "Warrior").attack()).toContain("[12]");
});
