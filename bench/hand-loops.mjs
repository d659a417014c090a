// What a programmer would write for one fight: no rules library, only its dice. Each returns the share of wins.
import { seededDice } from "../dist/index.js";

const HEROES = [
  { health: 44, armorClass: 18, attackBonus: 7, attacks: 2, d8: 1, d6: 0, d10: 0, flat: 6 },
  { health: 33, armorClass: 16, attackBonus: 7, attacks: 1, d8: 1, d6: 3, d10: 0, flat: 4 },
  { health: 38, armorClass: 18, attackBonus: 6, attacks: 1, d8: 2, d6: 0, d10: 0, flat: 0 },
  { health: 27, armorClass: 12, attackBonus: 7, attacks: 1, d8: 0, d6: 0, d10: 2, flat: 0 },
];
const BRUTE = { health: 59, armorClass: 11, attackBonus: 6, attacks: 1, d8: 2, d6: 0, d10: 0, flat: 4 };
const IMP = { health: 7, armorClass: 15, attackBonus: 4, attacks: 1, d8: 0, d6: 1, d10: 0, flat: 2 };
const GIANT = { health: 200, armorClass: 15, attackBonus: 9, attacks: 2, d8: 3, d6: 0, d10: 0, flat: 6 };

/** The boss of `raidByHand`, as a record. */
export const GIANT_RECORD = {
  name: "Giant",
  health: 200,
  armorClass: 15,
  attackBonus: 9,
  attacks: 2,
  damage: "3d8+6",
  targets: "random",
};

function attack(dice, attacker, target) {
  const face = dice.roll(1, 20);
  if (face === 1 || (face < 20 && face + attacker.attackBonus < target.armorClass)) return 0;
  const times = face === 20 ? 2 : 1;
  let damage = attacker.flat;
  for (let die = times * attacker.d8; die > 0; die--) damage += dice.roll(1, 8);
  for (let die = times * attacker.d6; die > 0; die--) damage += dice.roll(1, 6);
  for (let die = times * attacker.d10; die > 0; die--) damage += dice.roll(1, 10);
  return damage;
}

/** Attacks a random one of the first `count` heroes in `standing`, and returns how many stand afterwards. */
function attackHero(dice, attacker, health, standing, count) {
  const place = dice.roll(0, count - 1);
  const hero = standing[place];
  health[hero] -= attack(dice, attacker, HEROES[hero]);
  if (health[hero] > 0) return count;
  standing[place] = standing[count - 1];
  return count - 1;
}

/** The four heroes of the skirmish against a giant that picks its targets at random. */
export function raidByHand(fights) {
  const dice = seededDice("by hand");
  const health = new Int32Array(4);
  const standing = new Int32Array(4);
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    for (let hero = 0; hero < 4; hero++) {
      health[hero] = HEROES[hero].health;
      standing[hero] = hero;
    }
    let giant = GIANT.health;
    for (let count = 4; count > 0 && giant > 0; ) {
      for (let place = 0; place < count; place++) {
        const hero = HEROES[standing[place]];
        for (let made = 0; made < hero.attacks; made++) giant -= attack(dice, hero, GIANT);
      }
      for (let made = 0; made < GIANT.attacks && count > 0 && giant > 0; made++)
        count = attackHero(dice, GIANT, health, standing, count);
    }
    if (giant <= 0) wins++;
  }
  return wins / fights;
}

/** The battle in test/fixtures/battles/skirmish.json. */
export function skirmishByHand(fights) {
  const dice = seededDice("by hand");
  const foes = [BRUTE, BRUTE, BRUTE, IMP, IMP, IMP, IMP, IMP];
  const health = new Int32Array(4);
  const standing = new Int32Array(4);
  const foeHealth = new Int32Array(8);
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    for (let hero = 0; hero < 4; hero++) {
      health[hero] = HEROES[hero].health;
      standing[hero] = hero;
    }
    for (let foe = 0; foe < 8; foe++) foeHealth[foe] = foes[foe].health;
    let foesLeft = 8;
    for (let count = 4; count > 0 && foesLeft > 0; ) {
      for (let hero = 0; hero < 4; hero++) {
        for (let made = 0; made < HEROES[hero].attacks && health[hero] > 0 && foesLeft > 0; made++) {
          let weakest = -1;
          for (let foe = 0; foe < 8; foe++)
            if (foeHealth[foe] > 0 && (weakest < 0 || foeHealth[foe] < foeHealth[weakest])) weakest = foe;
          foeHealth[weakest] -= attack(dice, HEROES[hero], foes[weakest]);
          if (foeHealth[weakest] <= 0) foesLeft--;
        }
      }
      for (let foe = 0; foe < 8 && count > 0; foe++)
        if (foeHealth[foe] > 0) count = attackHero(dice, foes[foe], health, standing, count);
    }
    if (foesLeft === 0) wins++;
  }
  return wins / fights;
}
