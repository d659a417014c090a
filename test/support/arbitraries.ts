import fc from "fast-check";
import { classicRaidContent } from "../../src/games/raid/index.js";
import { InputError } from "../../src/index.js";

/** A fighter that can always hurt another of these. */
export const anyFighter = (name) =>
  fc
    .tuple(
      fc.record({
        health: fc.integer({ min: 1, max: 150 }),
        damage: fc.constantFrom(7, "2d6+3", "0-15", "4d6kh3", "1d6+4 / 2d6"),
        armor: fc.integer({ min: 0, max: 35 }),
        attacks: fc.integer({ min: 1, max: 3 }),
        targets: fc.constantFrom("all", "random", "weakest"),
      }),
      fc.constantFrom({}, { accuracy: "45%" }, { attackBonus: 4, armorClass: 14 }),
    )
    .map(([fields, aim]) => ({ name, ...fields, ...aim }));

const NAMES = ["Archer", "mage", "Rogue", "Warrior", "Ogre"];
const unit = fc.constantFrom(...NAMES);
const giving = (type, kind) =>
  fc.record({
    type: fc.constant(type),
    unit,
    id: fc.constantFrom(...classicRaidContent[kind].map(({ id }) => id)),
  });

export const anyRaidSetup = fc
  .tuple(...NAMES.map(anyFighter))
  .map((fighters) => ({ party: fighters.slice(0, 4), boss: { ...fighters[4], health: 900 } }));

export const anyRaidCommands = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom({ type: "combat" }, { type: "bossAttack" }) },
    fc.record({ type: fc.constantFrom("flee", "putDown"), unit }),
    giving("upgrade", "upgrades"),
    giving("equip", "equipment"),
    giving("unequip", "equipment"),
    giving("wield", "weapons"),
    giving("setAttack", "attacks"),
    giving("setDefense", "defenses"),
  ),
  { maxLength: 50, size: "max" },
);

export const anyRunCommands = fc.array(
  fc.oneof(fc.constantFrom("run", "run", "stop", "jump", "jump"), fc.integer({ min: 1, max: 90 })),
  { maxLength: 120, size: "max" },
);

/** Plays the commands that the game accepts. Returns the events, and calls `after` with whether each was refused. */
export function playAccepted(session, commands, after = (_refused) => undefined) {
  const events = [...session.opening];
  for (const command of commands) {
    let refused = false;
    try {
      events.push(...session.play(command));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused = true;
    }
    after(refused);
  }
  return events;
}
