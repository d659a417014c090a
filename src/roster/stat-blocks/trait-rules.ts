// The clauses of traits and reactions that give a fighter something other than a move of its own words.
import type { Fighter } from "../../combat/fighter/record.js";
import { ABILITIES } from "./block.js";
import type { Limit, Move } from "./moves.js";
import { diceOf } from "./prose/sentences.js";
import { AMOUNT, DAMAGE, DAMAGE_TYPES } from "./prose/words.js";

/** What a clause gives. */
export interface Gift {
  readonly fields?: Fighter;
  readonly move?: Partial<Pick<Move, "steps" | "limit">>;
  readonly hasMagicWeapons?: boolean;
  /** Whether the move is paid for with spell slots of level 1. */
  readonly spendsSlots?: boolean;
}

export interface TraitRule {
  readonly pattern: string;
  give(groups: readonly (string | undefined)[], limit: Limit): Gift;
  /** Follows the trait's name in the monster's note, if the rule is not the book's own. */
  readonly assumption?: string;
}

const TYPES = `((?:${DAMAGE_TYPES})(?: damage)?(?: (?:or |and )?(?:${DAMAGE_TYPES})){0,5}) damage`;
const typesIn = (words = ""): string[] => words.match(new RegExp(DAMAGE_TYPES, "g")) ?? [];
const WHO = "(?:@|it)";
const AND_ALLY =
  "(?:and (?:the|that) ally isnt incapacitated|and not incapacitated|and the ally doesnt is incapacitated|and the ally is capable of attacking|that isnt incapacitated)";
const onSelf = (effect: object, limit: Limit): Gift => ({ move: { steps: [{ on: "self", effect }], limit } });
const STARTING: Limit = { trigger: "starting" };

export const TRAIT_RULES = {
  regenerates: {
    pattern: `(?:at the start of (?:each of )?its turns? )?${WHO} regains (\\d{1,4}) hit points(?: at the (?:start|beginning) of (?:each of )?its turns?)(?: (?:if|as long as) it has at least (?:1|one) hit point)?(?: and isnt in sunlight(?: or running water)?)?(?: and hasnt taken ${TYPES} since its last turn)?`,
    give: ([points, types]) => ({
      fields: { regeneration: Number(points), ...(types && { regenerationStoppedBy: typesIn(types) }) },
    }),
  },
  stopsRegenerating: {
    pattern: `if (?:${WHO}|the creature) takes ${TYPES}(?: or damage from holy water)? (?:this trait|its regeneration) (?:doesnt|does not) function (?:at the start of|on|until the end of) (?:its|@s) next turn|this trait doesnt function if ${WHO} (?:took|has taken) ${TYPES} since (?:the end of )?its (?:last|previous) turn`,
    give: (types) => ({ fields: { regenerationStoppedBy: typesIn(types.join()) } }),
  },
  legendaryResistance: {
    pattern: `(?:if|when) ${WHO} fails a saving throw ${WHO} can (?:choose to succeed|count it as a success)(?: instead)?`,
    give: (_, { uses = 3 }) => ({ fields: { freeSaves: uses } }),
  },
  magicResistance: {
    pattern: `${WHO} (?:has|have) advantage on (?:intelligence wisdom and charisma )?saving throws against (?:all other |poison )?(?:spells|magic(?:al effects)?)(?: and (?:other )?magic(?:al)? effects| and illusions)?`,
    give: () => ({ fields: { saveAdvantage: true } }),
    assumption: "helps every save",
  },
  magicWeapons: {
    pattern: "(?:@s|its) (?:weapon )?attacks are (?:considered )?magical",
    give: () => ({ hasMagicWeapons: true }),
  },
  packTactics: {
    pattern: `${WHO} (?:has|have) advantage on (?:an |its |melee )?attack(?: rolls?|s) (?:against )?(?:(?:a (?:creature|target) )?if at least one of (?:@s|its) allies is within 5 feet of the (?:creature|target)(?: ${AND_ALLY})?|(?:any |a )?creatures? that (?:do(?:es)?nt have all (?:of )?its|isnt at maximum) hit points)`,
    give: () => ({ fields: { advantage: true } }),
    assumption: "always applies",
  },
  bloodiedFury: {
    pattern: `while (?:@ is )?bloodied ${WHO} (?:has advantage on (?:melee )?attack rolls|makes all attacks with advantage( and all attacks against it are made with advantage)?)`,
    give: ([isExposed]) =>
      onSelf({ advantage: true, ...(isExposed && { exposed: true }) }, { slot: "fury", whenBelow: "50%" }),
  },
  ambush: {
    pattern: `during (?:its|the) first (?:turn|round)(?: of (?:each )?combat)? ${WHO} has advantage on attack rolls against any creature that hasnt (?:taken a turn|acted)(?: yet)?`,
    give: () => onSelf({ turns: 1, endsWithTurn: true, advantage: true }, STARTING),
    assumption: "applies to the whole first turn",
  },
  reckless: {
    pattern: `at the start of its turn ${WHO} can gain advantage on all melee weapon attack rolls(?: it makes)? during that turn but attack rolls against it have advantage until the start of its next turn`,
    give: () => onSelf({ advantage: true, exposed: true }, STARTING),
    assumption: "is used every turn",
  },
  invisible: {
    pattern: "@ is (?:naturally |permanently )?invisible$",
    give: () => onSelf({ name: "invisible" }, STARTING),
  },
  elusive: {
    pattern: "^(?:all )?attack(?: roll)?s against @ (?:have|are made with) disadvantage$",
    give: () => onSelf({ elusive: true }, STARTING),
  },
  sneakAttack: {
    pattern: `(?:once per turn )?${WHO} (?:can )?(?:deals?|does) an extra ${DAMAGE} (?:(?:when|if) it hits?|to a creature it hits) [\\w ,@]{1,140} within 5 feet of (?:an ally of @|one of its allies)(?: ${AND_ALLY})?(?: (?:and|while) ${WHO} do(?:es)?nt have disadvantage on the attack(?: roll)?)?`,
    give: ([amount = "", type]) => ({
      move: {
        steps: [{ damage: diceOf(amount, type) ?? 0 }],
        limit: { trigger: "hitting", uses: 1, per: "turn" },
      },
    }),
    assumption: "always has an ally near",
  },
  smite: {
    pattern: `as a bonus action @ can expend a spell slot to cause its melee weapon attacks to magically deal an extra ${DAMAGE} to a target on a hit`,
    give: ([amount = "", type]) => ({
      move: { steps: [{ damage: diceOf(amount, type) ?? 0 }], limit: { slot: "bonus", trigger: "hitting" } },
      spendsSlots: true,
    }),
    assumption: "uses slots of level 1, for one hit each",
  },
  parry: {
    pattern: `(?:if @ is wielding a (?:melee weapon|shield) and can see its attacker )?${WHO} adds? \\+?(\\d) to its ac against (?:one|that|an?) (?:melee |or |ranged |weapon )*attack(?: that would (?:otherwise )?hit it(?: made by a creature it can see)?| possibly causing it to miss)?`,
    give: ([bonus]) => ({ move: { limit: { slot: "reaction", trigger: "hit", armorClass: Number(bonus) } } }),
  },
  uncannyDodge: {
    pattern: `(?:when an attacker (?:that )?${WHO} can see hits it with an attack )?${WHO} (?:halves|can (?:use its reaction to )?halve) the (?:attacks damage(?: against it)?|damage(?: \\(round down\\))?(?: (?:that )?it takes)? from (?:an|that|the) attack(?: that hits it)?)`,
    give: () => ({ move: { limit: { slot: "reaction", trigger: "hit", reduction: "50%" } } }),
  },
  damageTransfer: {
    pattern: `while (?:it is )?(?:grappling|attached to) a creature ${WHO} takes only half (?:of )?the damage dealt to it(?: \\(rounded down\\))?\\.? and (?:that|the) creature(?: grappled by @)? takes the other half`,
    give: () => ({ move: { limit: { trigger: "damaged", reduction: "50%", passesTo: "held" } } }),
  },
  aversion: {
    pattern: `(?:if|when) ${WHO} takes ${TYPES} ${WHO} has disadvantage on attack rolls(?: and ability checks)? until the end of its next turn`,
    give: ([types]) =>
      onSelf(
        { turns: 1, endsWithTurn: true, disadvantage: true },
        { trigger: "damaged", by: typesIn(types) },
      ),
  },
  spellImmunity: {
    pattern: `${WHO} (?:cant be affected(?: or detected)? by|is (?:immune to|unaffected by)) spells of (\\d)\\w\\w[- ]level (?:or|and) lower(?: unless it (?:wishes|chooses|wants) to be(?: affected)?)?`,
    give: ([level]) => ({ fields: { spellImmunity: Number(level) } }),
  },
  evasion: {
    pattern: `(?:if|when) ${WHO} (?:is subjected to an effect that allows it to make|makes) a (dexterity )?saving throw (?:to take only half damage|against an effect that deals half damage on a success) ${WHO} (?:instead )?takes? no damage (?:if it succeeds(?: on the sav(?:e|ing throw))?|on a success) and (?:only )?half damage (?:if it fails|on a failure)`,
    give: ([isDexterity]) => ({ fields: { saveEvasion: isDexterity ? ["dex"] : [...ABILITIES] } }),
  },
  indomitable: {
    pattern: `${WHO} (?:can )?rerolls? a failed saving throw`,
    give: (_, limit) => ({ move: { limit: { ...limit, trigger: "failing a save", rerolls: true } } }),
  },
  relentless: {
    pattern: `if ${WHO} takes (\\d{1,3}) (?:damage or less|or less damage) that would reduce it to 0 hit points it is (?:instead )?reduced to 1 hit point(?: instead)?`,
    give: ([most], limit) => ({
      move: {
        limit: {
          uses: 1,
          per: limit.uses ? undefined : "rest",
          ...limit,
          trigger: "falling",
          survives: { upTo: Number(most) },
        },
      },
    }),
  },
  undeadFortitude: {
    pattern: `if damage reduces @ to 0 hit points it (?:must make|makes) a constitution saving throw (?:with a dc of|\\(dc) 5 ?(?:\\+|plus) ?the damage taken\\)? unless the damage is (${DAMAGE_TYPES}) or from a critical hit`,
    give: ([type = ""]) => ({
      move: {
        limit: {
          trigger: "falling",
          survives: { save: { dc: 5, ability: "con" }, plusDamage: true, unless: [type, "critical"] },
        },
      },
    }),
  },
  lastStand: {
    pattern: `(?:if|when) ${WHO} is reduced to 0 hit points (?:by damage that isnt (${DAMAGE_TYPES}) or from a critical hit|but not killed outright) (?:its instead reduced|it (?:can drop|drops)) to 1 hit point(?: instead)?(?: falls prone and is (stunned) until the end of its next turn(?: appearing to be dead)?)?`,
    give: ([type, name], limit) => ({
      move: {
        steps: name ? [{ on: "self", effect: { name, turns: 1, endsWithTurn: true } }] : [],
        limit: {
          uses: 1,
          ...limit,
          trigger: "falling",
          survives: { unless: type ? [type, "critical"] : undefined },
        },
      },
    }),
  },
  keenBlade: {
    pattern: "(?:@s|its) (?:weapon )?attacks score a critical hit on a roll of (1[5-9])(?: or |-| to )20",
    give: ([least]) => ({ fields: { critOn: Number(least) } }),
  },
  // These only finish a rule above.
  proviso: {
    pattern: `to do so @ must (?:be able to )?see the attacker(?: and be wielding a melee weapon)?|when @ is hit by a melee attack roll while holding a weapon|on a success(?:ful save)? @ drops to 1 hit point instead|this benefit lasts until the end of the turn|if @ expends a spell slot of 2nd level or higher the extra damage increases by ${AMOUNT} for each level above 1st`,
    give: () => ({}),
  },
} satisfies Record<string, TraitRule>;
