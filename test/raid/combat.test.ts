import { expect, test, vi } from "vitest";
import { Party } from "../../src/games/raid/party.js";
import { table } from "./table.js";

test("one who flees or dies leaves for good: no longer fights, is hit or takes commands", () => {
  const raid = table().do("flee", "Rogue").do("upgrade", "Ogre", "weapon", 100).do("bossAttack");
  expect(raid.session.state.party.map(({ health }) => health)).toEqual([0, 0, 100, 130]);
  expect(raid.do("combat").panels.feedback).toEqual([
    "Warrior : Charge!",
    "Warrior deals 10 damage to Ogre.",
  ]);
  expect(() => raid.do("upgrade", "Rogue", "weapon")).toThrow('"Rogue" has fled and left the party.');
  expect(() => raid.do("flee", "Mage")).toThrow('"Mage" has died and left the party.');
  expect(() => raid.do("flee", "Ogre")).toThrow(/cannot flee/);
  expect(() => raid.do("flee", "Worrier")).toThrow('Did you mean "Warrior"?');
});

test("every member hits for its upgraded damage less the Ogre's armor, and the hits land together", () => {
  const raid = table().do("upgrade", "Archer", "weapon", 2).do("upgrade", "Ogre", "armor").do("combat");
  expect(raid.session.state.boss.health).toBe(1000 - 10 - 14 - 7 - 9);
  raid.do("upgrade", "Archer", "weapon", 2000).do("combat");
  expect(raid.panels.feedback).toContain("Warrior deals 9 damage to Ogre.");
});

test("the Ogre hits every member", () => {
  expect(table().do("bossAttack").panels.partyMembers).toEqual([
    "Archer [80]",
    "Mage [80]",
    "Rogue [80]",
    "Warrior [230]",
  ]);
});

test("every full 10 of armor takes 1 off a hit, and armor does not heal", () => {
  const raid = table()
    .do("upgrade", "Archer", "armor", 3)
    .do("upgrade", "Mage", "armor", 25)
    .do("bossAttack");
  expect(raid.panels.partyMembers.slice(0, 2)).toEqual(["Archer [83]", "Mage [100]"]);
});

test("the Ogre switches between Club and Sword at any time", () => {
  const raid = table().do("combat").do("setAttack", "Ogre", "sword").do("bossAttack");
  expect(raid.panels.feedback[1]).toBe("Ogre deals 20 damage to Mage with Sword.");
  raid.do("setAttack", "Ogre", "club").do("bossAttack");
  expect(raid.panels.feedback[1]).toBe("Ogre deals 20 damage to Mage with Club.");
});

test("the party calls whatever delegate is registered, and no longer once it is deregistered", () => {
  const party = new Party([]);
  const delegate = vi.fn(() => ({ type: "rallied", unit: "Mage" }));
  party.registerLeader("Mage", delegate);
  party.rally();
  party.lose("Mage", "fled");
  party.rally();
  expect(delegate).toHaveBeenCalledTimes(1);
});

test.each([
  ["flees", (raid) => raid.do("flee", "Warrior")],
  ["dies", (raid) => raid.do("upgrade", "Mage", "armor", 20).times(13, "bossAttack")],
])("the party is leaderless once the Warrior %s", (_, lose) => {
  const raid = table().do("combat");
  expect(raid.panels.feedback).toContain("Warrior : Charge!");
  expect(lose(raid).session.state.feedback.flatMap(raid.raid.lines)).toContain("The party is leaderless.");
  expect(raid.do("combat").panels.feedback.join()).not.toContain("Charge");
  expect(raid.session.state.leader).toBeUndefined();
});

test("each turn adds one to the round and replaces the feedback, and a flight adds its line", () => {
  const raid = table();
  expect(raid.session.state.round).toBe(0);
  raid.do("bossAttack").do("combat").do("flee", "Rogue").do("upgrade", "Mage", "armor");
  expect(raid.session.state.round).toBe(2);
  expect(raid.panels.feedback).toEqual([
    "Archer deals 9 damage to Ogre.",
    "Mage deals 15 damage to Ogre.",
    "Rogue deals 8 damage to Ogre.",
    "Rogue has fled.",
    "Warrior : Charge!",
    "Warrior deals 10 damage to Ogre.",
  ]);
});

test("the raid ends when the Ogre is at 0 or the party is empty, and then refuses commands", () => {
  const won = table().times(24, "combat");
  expect([won.session.state.outcome, won.session.state.boss.health]).toEqual(["party", 0]);
  expect(() => won.do("upgrade", "Mage", "armor")).toThrow(/raid is over/);
  const lost = table().do("flee", "Archer").do("flee", "Mage").do("flee", "Rogue").do("flee", "Warrior");
  expect(lost.session.state.outcome).toBe("boss");
});

test("the five panels at the start", () => {
  expect(table().panels).toEqual({
    weapons: [
      "Archer : Attack with Arrow. [9]",
      "Mage : CAST A FIREBALL. [15]",
      "Ogre : Attack with Club. [20]",
      "Rogue : Attack with Dagger. [8]",
      "Warrior : Attack with Sword. [10]",
    ],
    armor: [
      "Archer : No defense. [0]",
      "Mage : Cast orb protection. [0]",
      "Ogre : No defense. [0]",
      "Rogue : Defend with Shield. [0]",
      "Warrior : Defend with Shield. [0]",
    ],
    equipment: [
      "Archer : nothing",
      "Mage : 1 x Topaz Amulet",
      "Ogre : nothing",
      "Rogue : nothing",
      "Warrior : 3 x Golden Ring",
    ],
    partyMembers: ["Archer [100]", "Mage [100]", "Rogue [100]", "Warrior [250]"],
    feedback: [],
  });
});

test("with no upgrades, three die to the 5th attack and the Warrior to the 13th, leaving the Ogre 710", () => {
  const raid = table();
  const deaths = {};
  for (let attack = 1; !raid.session.isOver; attack++) {
    const { feedback } = raid.do("combat").do("bossAttack").session.state;
    for (const { type, unit } of feedback) if (type === "died") deaths[unit] = attack;
  }
  expect(deaths).toEqual({ Archer: 5, Mage: 5, Rogue: 5, Warrior: 13 });
  expect(raid.session.state.boss.health).toBe(710);
});
