// A content module for the raid. Try it: ogrefall raid --content armory.mjs --give Warrior=axe

/** @type {import("ogrefall").ContentModule} */
export default {
  attacks: [
    {
      id: "axe",
      label: "Axe",
      look: "club",
      describe: () => "Swing a wild Axe",
      // One blow in six is tripled. Take chance only from these dice, or replays will differ.
      adjust: (damage, dice) => (dice.roll(1, 6) === 6 ? damage * 3 : damage),
    },
  ],
  defenses: [{ id: "parry", label: "Parry", look: "none", describe: () => "Parry with the blade" }],
  equipment: [{ id: "iron-boots", label: "Iron Boots", armor: 20 }],
  weapons: [{ id: "durendal", label: "Durendal", damageBonus: 14 }],
};
