// Strategies for the raid, as data and as code. Try them:
// ogrefall raid --content tactics.mjs --give Warrior=lifesteal --give Rogue=finishing-blow --give Warrior=herald

/** @type {import("ogrefall").ContentModule} */
export default {
  attacks: [
    // Data: the exact odds read these fields.
    { id: "lunge", label: "Lunge", describe: () => "Lunge", damageBonus: 5, accuracy: "80%" },
    // Code: it sees each hit that lands. `simulate` plays it.
    {
      id: "lifesteal",
      label: "Lifesteal",
      describe: () => "Drain life with each hit",
      adjust(damage, _dice, { attacker, heal }) {
        heal(attacker, damage / 2);
        return damage;
      },
    },
    {
      id: "finishing-blow",
      label: "Finishing blow",
      describe: () => "Strike three times as hard at the weak",
      adjust: (damage, _dice, { target }) => (target.health <= target.fullHealth / 4 ? 3 * damage : damage),
    },
  ],
  delegates: [
    {
      id: "herald",
      label: "Herald",
      rally: ({ round, boss }) => `Round ${round}, and ${boss.health} to go!`,
    },
  ],
};
