// The sentences of traits and reactions that are understood, each with what it gives the fighter.
import type { Feature } from "./block.js";
import { bareName, limitOf } from "./moves.js";
import { DAMAGE, diceOf } from "./prose/sentences.js";
import type { Traits } from "./traits.js";

interface Rule {
  readonly pattern: RegExp;
  apply(traits: Traits, groups: readonly (string | undefined)[], feature: Feature): void;
  /** Follows the trait's name in the monster's note, if the rule is not the book's own. */
  readonly assumption?: string;
}

const DAMAGES = `${DAMAGE}(?:,? (?:and|plus) ${DAMAGE})?`;
/** Disadvantage on a d20 costs about this much. No effect gives it to a fighter's attackers. */
const UNSEEN_ARMOR = 4;
/** A zombie shrugs off about one hit of this size. */
const FORTITUDE_HEALTH = 8;

/** Health that stands for a last blow survived. It cannot pass the full, so it waits for a wound. */
function reserve(traits: Traits, feature: Feature, health: number): void {
  traits.always(feature, { heal: String(health), below: "75%", on: "self" }, { uses: 1, per: "battle" });
}

export const TRAIT_RULES: readonly Rule[] = [
  {
    pattern: /regains (\d{1,4}) hit points at the start of (?:each of )?(?:its|her|his|their) turns?/,
    apply: (traits, [points]) => traits.set({ regeneration: Number(points) }),
  },
  {
    pattern: /fails a saving throw, \w+ can choose to succeed/,
    apply: (traits, _, { name }) => traits.set({ freeSaves: limitOf(name).uses ?? 3 }),
  },
  {
    pattern: /advantage on (?:[\w, ]{1,40} )?saving throws against (?:all other |poison, )?(?:spells|magic)/,
    apply: (traits) => traits.set({ saveAdvantage: true }),
    assumption: "helps every save",
  },
  {
    pattern: /weapon attacks are magical/,
    apply: (traits) => Object.assign(traits, { hasMagicWeapons: true }),
  },
  {
    pattern:
      /has advantage on (?:an |melee )?attack rolls? against (?:a creature if at least one of|any creature that doesn't have all its hit points)/,
    apply: (traits) => traits.set({ advantage: true }),
    assumption: "always applies",
  },
  {
    pattern: /^while bloodied, the [\w -]{1,30} has advantage on (?:melee )?attack rolls/,
    apply: (traits, _, feature) =>
      traits.always(feature, { on: "self", effect: { advantage: true } }, { whenBelow: "50%" }),
    assumption: "helps attacks only",
  },
  {
    pattern: /^during its first turn, the [\w -]{1,30} has advantage on attack rolls/,
    apply: (traits, _, feature) =>
      traits.always(
        feature,
        { on: "self", effect: { turns: 1, advantage: true } },
        { uses: 1, per: "battle" },
      ),
    assumption: "applies to the whole first turn",
  },
  {
    pattern: /can gain advantage on all melee weapon attack rolls.* against \w+ have advantage/,
    apply(traits, _, feature) {
      traits.set({ advantage: true });
      traits.always(feature, { on: "self", effect: { exposed: true } });
    },
    assumption: "is used every turn",
  },
  {
    pattern: /^the [\w -]{1,30} is invisible$/,
    apply(traits, _, feature) {
      traits.set({ advantage: true });
      traits.always(feature, { on: "self", effect: { armorClass: UNSEEN_ARMOR } });
    },
    assumption: `is advantage and +${UNSEEN_ARMOR} AC`,
  },
  {
    pattern: new RegExp(
      `deals? an extra ${DAMAGE} (?:when it hits a target|to a creature it hits).* of an ally`,
    ),
    apply: (traits, [amount = "", type]) => traits.onceATurn.push(diceOf(amount, type) ?? "0"),
    assumption: "adds to the first attack of each turn",
  },
  {
    pattern: new RegExp(
      `expend a spell slot to cause (?:its|her|his|their) melee weapon attacks to magically deal an extra ${DAMAGE}`,
    ),
    apply(traits, [amount = "", type], { name }) {
      traits.smite = { name: bareName(name), damage: diceOf(amount, type) ?? "0" };
    },
  },
  {
    pattern:
      /reduces a creature to 0 hit points with a melee attack on its turn.* make an? ([\w ]{1,30}) attack/,
    apply(traits, [attack = ""], { name }) {
      traits.rampage = { name: bareName(name), attack };
    },
    assumption: "comes on one turn in six, against two or more",
  },
  {
    pattern: new RegExp(
      `^(?:in addition, )?a creature that (?:touches .* or )?hits .{1,30} with a melee attack .*?takes ${DAMAGES}`,
    ),
    apply: (traits, groups, feature) => traits.hurt(feature, groups),
    assumption: "hurts one attacker a round",
  },
  {
    pattern: new RegExp(
      `^the first time it enters a creature's space on a turn, that creature takes ${DAMAGES}`,
    ),
    apply: (traits, groups, feature) => traits.hurt(feature, groups),
    assumption: "enters one enemy's space a turn",
  },
  {
    pattern: new RegExp(
      `^at the (?:start|end) of each of [\\w' ]{1,30} turns, each creature [^,]{1,100} takes ${DAMAGES}`,
    ),
    apply: (traits, groups, feature) => traits.hurt(feature, groups, true),
  },
  {
    pattern: /adds \+?(\d) to (?:its|her|his|their) ac against (?:one melee|that) attack/,
    apply: (traits, [bonus], feature) =>
      traits.always(feature, { on: "self", effect: { turns: 2, armorClass: Number(bonus) } }),
    assumption: "covers every other round",
  },
  {
    pattern: /takes (\d{1,3}) damage or less that would reduce it to 0 hit points, it is reduced to 1/,
    apply: (traits, [most], feature) => reserve(traits, feature, Math.ceil(Number(most) / 2)),
    assumption: "is a little health, regained once",
  },
  {
    pattern:
      /^if damage reduces the [\w -]{1,30} to 0 hit points, it (?:must make|makes) a constitution saving throw/,
    apply: (traits, _, feature) => reserve(traits, feature, FORTITUDE_HEALTH),
    assumption: `is ${FORTITUDE_HEALTH} health, regained once`,
  },
  // These belong to a rule beside them, or need a target that has chosen to take hold of the monster.
  {
    pattern:
      /^to do so, |^trigger: .* hit by a melee attack|drops to 1 hit point instead|^if (?:the )?\w+ expends a spell slot of|creature grappling it|the wearer|anyone riding/,
    apply() {},
  },
];
