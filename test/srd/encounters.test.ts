import { expect, test } from "vitest";
import { checkFighter } from "../../src/combat/fighter/checks.js";
import { findStock } from "../../src/content/stock-roster.js";
import { heroOf, srdMonsters, stockFighter } from "../../src/games/battle/index.js";
import { battleOdds, suggest } from "../../src/odds/index.js";
import { USUAL_PARTY } from "../../src/srd/heroes.js";
import { ratingOf } from "../../src/srd/rating.js";
import { findFighters } from "../../src/web/fighters/find.js";

const partyAt = (level) => USUAL_PARTY.map((heroClass) => heroOf(heroClass, level));
const many = (name, count) => ({ ...stockFighter(name), count });

test("every monster of the SRD is a right record with a rating and a type", () => {
  expect(srdMonsters()).toHaveLength(319);
  for (const monster of srdMonsters()) {
    checkFighter(monster);
    expect(monster).toMatchObject({ xp: expect.any(Number), creatureType: expect.any(String) });
  }
  expect(stockFighter("wight")).toMatchObject({ immune: ["poison", "poisoned"] });
});

test("a battle takes the book's Ogre, and a duel or a raid ours", () => {
  expect([findStock("Ogre", true).challenge, stockFighter("Ogre").health]).toEqual([2, 59]);
  expect([findStock("Ogre").challenge, findStock("Goblin").challenge]).toEqual([undefined, undefined]);
  expect(findStock("Owlbear").challenge).toBe(3);
});

test.each([
  ["owlbears", "Owlbear", 1],
  ["2 fire giants", "Fire Giant", 2],
  ["undead cr 21", "Lich", 1],
  ["ooze cr 1/2 x3", "Gray Ooze", 3],
  ["pala", "Paladin 7", 1],
  ["bard 3", "Bard 3", 1],
])("a search for %s finds %s", (text, name, count) => {
  const found = findFighters([], text, true, 7);
  expect([found.fighters[0].name, found.count]).toEqual([name, count]);
});

test.each([
  [partyAt(1), [many("Goblin", 4)], { xp: 200, 2014: "Deadly", 2024: "Low" }],
  [partyAt(5), [many("Troll", 1)], { xp: 1800, 2014: "Easy", 2024: "Low" }],
  [partyAt(5).slice(2), [many("Troll", 1)], { xp: 1800, 2014: "Deadly", 2024: "High" }],
  [[many("Bard 5", 6)], [many("Troll", 2)], { xp: 3600, 2014: "Medium", 2024: "Moderate" }],
  [partyAt(20), [many("Lich", 1)], { xp: 33_000, 2014: "Medium", 2024: "Moderate" }],
  [partyAt(5), [many("Moss Troll", 1)], undefined],
  [[{ damage: 1 }], [many("Troll", 1)], undefined],
])("the books' rating, case %#", (party, enemies, rating) => {
  expect(ratingOf(party, [enemies])).toEqual(rating);
});

test("a disagreement with the books names its cause, and an agreement has none", () => {
  const causeOf = (party, enemies) => battleOdds({ party, enemies }, { fights: 500 }).disagreement();
  expect(causeOf(partyAt(5), [many("Gelatinous Cube", 4)])).toMatch(/^It is harder .* Cube's Engulf, /);
  expect(causeOf([many("Fighter 3", 4)], [many("Werewolf", 1)])).toContain("resistances and immunities");
  expect(causeOf(partyAt(5), [many("Goblin", 1)])).toBeUndefined();
});

test("suggested fights differ, and have the wanted chance in a sample of their own", () => {
  const party = partyAt(3);
  const found = suggest({ party }, { target: "70%", type: "undead", with: stockFighter("Ghoul") });
  expect(found.length).toBeGreaterThan(1);
  for (const { enemies } of found) {
    expect(enemies[0].name).toBe("Ghoul");
    expect(enemies.every(({ creatureType }) => creatureType === "undead")).toBe(true);
    expect(Math.abs(battleOdds({ party, enemies }, { fights: 1500, seed: 1 }).win - 0.7)).toBeLessThan(0.08);
  }
  expect(() => suggest({ party }, { target: 0.9, with: stockFighter("Tarrasque") })).toThrow(
    "nearest was Tarrasque",
  );
  expect(() => suggest({ party }, { target: 0.9, type: "robot" })).toThrow("one of aberration");
});

test("a hero who turns to stone for good is lost, and a gaze is met only once", () => {
  const against = (name) => battleOdds({ party: partyAt(5), enemies: [many(name, 1)] }, { fights: 1000 });
  expect(against("Gorgon").anyDies).toBeGreaterThan(0.25);
  expect(against("Cockatrice").anyDies).toBe(0);
  expect(many("Medusa", 1).actions).toMatchObject([{ uses: 1, also: [{ effect: { elusive: true } }] }]);
});
