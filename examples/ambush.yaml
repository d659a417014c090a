# ogrefall odds --content battle-rules.mjs --fight ambush.yaml
party: [Fighter 4, Rogue 4, Cleric 4, Wizard 4]
enemies:
  - Goblin x4
  - name: Stone Hag
    health: 75
    damage: 2d8+4 slashing
    attackBonus: 6
    armorClass: 15
    targets: softest
    actions: "Harden: bonus, on self, effect (id stoneskin, 3 turns), 1 use"
first: enemies
next:
  - enemies: [Dusk Wolf x3]
    rest: 25%
