// The one table of facts about the record's fields. The checks, the reader of cells, the tuner, the app's labels and
// the roster's schema all follow from it, so a new field needs an entry here, its type in record.ts, and its rule.
import { actionList } from "./action-checks.js";
import {
  abilities,
  attackCount,
  chance,
  choice,
  d20Figure,
  damageBonus,
  damageTypes,
  decimal,
  dice,
  flag,
  flatDamage,
  health,
  type Kind,
  saves,
  targets,
  text,
  whole,
  word,
} from "./kinds.js";
import { LONGEST_REMARK, lossList } from "./losses.js";
import type { Fighter } from "./record.js";

/** What is known of one field. */
export interface FieldFacts {
  /** What it holds, and within which range. */
  readonly kind: Kind;
  /** Its name on a screen. A column may be headed so too. */
  readonly label: string;
  readonly description: string;
  /** What it is when a record leaves it out. */
  readonly default?: string | number;
  /**
   * What it can change. The closed-form odds hold while no field reaches a `turn`.
   * - `hit`: it changes single hits, or whom they are aimed at, and does so alike in every turn.
   * - `turn`: it makes what a turn does depend on what has happened before.
   * - `other`: it changes nothing in a duel or raid of plain attacks.
   * - `none`: it tells of the fighter or its source, and changes no fight.
   */
  readonly reach: "hit" | "turn" | "other" | "none";
  /** What else people call it, with spaces between: each in small letters, without spaces or punctuation. */
  readonly headings?: string;
}

/** A part of the table whose fields all have one reach. */
function reaching<const Reach, const Part extends Record<string, Omit<FieldFacts, "reach">>>(
  reach: Reach,
  part: Part,
): { readonly [Field in keyof Part]: Part[Field] & { readonly reach: Reach } } {
  return Object.fromEntries(
    Object.entries(part).map(([field, facts]) => [field, { ...facts, reach }]),
  ) as never;
}

const NAMES = reaching("other", {
  name: {
    kind: word,
    label: "Name",
    description: "Unique in a roster, whatever its letter case.",
    headings:
      "unitname fightername monstername charactername creaturename heroname enemyname npcname fullname displayname",
  },
  tagLine: {
    kind: text(1000),
    label: "Tag line",
    description: "What the fighter says on winning a duel.",
    headings: "quote catchphrase battlecry warcry motto slogan taunt victoryline victoryquote",
  },
});

const FIGURES = reaching("hit", {
  health: {
    kind: health,
    label: "Health",
    description: "The damage that fells it.",
    default: 100,
    headings:
      "hp hps hitpts hpts hlth healthpts avghp averagehp hpavg hpaverage totalhp hitpoints hitpoint healthpoints maxhp hpmax maxhealth healthmax maxhitpoints basehp basehealth life lifepoints",
  },
  damage: {
    kind: dice,
    label: "Damage",
    description: "A number, dice, a range of equally likely values, or unlike attacks joined by /.",
    headings: "dmg dam damagedice dmgdice damageroll attackdamage basedamage basedmg weapondamage",
  },
  maxDamage: {
    kind: flatDamage,
    label: "Max damage",
    description: "Short for a damage of 0-N.",
    headings: "maxdmg dmgmax damagemax maximumdamage damagemaximum maxdam damagehigh highdamage maxhit",
  },
  damageBonus: {
    kind: damageBonus,
    label: "Damage bonus",
    description: "Added to each hit.",
    default: 0,
    headings: "dmgbonus bonusdamage bonusdmg damagemodifier damagemod dmgmod",
  },
  armor: {
    kind: whole(0, 1_000_000_000),
    label: "Armor",
    description: "Every full 10 takes 1 off each hit.",
    default: 0,
    headings: "armour armorpoints armourpoints armorvalue",
  },
  attacks: {
    kind: attackCount,
    label: "Attacks",
    description: "How many times damage is used in a turn.",
    default: 1,
    headings:
      "numattacks numberofattacks noofattacks noattacks ofattacks attackcount attacksperturn attacksperround attacksturn attacksround atks",
  },
  accuracy: {
    kind: chance,
    label: "Accuracy",
    description: "The chance that an attack lands. The default is always.",
    headings: "acc hitchance chancetohit tohitchance hitrate hitprobability hitpercent hitpct",
  },
  attackBonus: {
    kind: d20Figure,
    label: "Attack bonus",
    description: "Instead of accuracy: a d20 plus this must reach the armorClass of the target.",
    headings: "tohit tohitbonus hitbonus atkbonus attackmodifier attackmod atkmod",
  },
  armorClass: {
    kind: d20Figure,
    label: "Armor class",
    description: "Matters only against an attackBonus.",
    default: 10,
    headings: "ac armourclass",
  },
  targets: {
    kind: targets,
    label: "Targets",
    description: "Whom each attack is aimed at. Each game has its own default.",
    default: "all",
    headings: "targeting",
  },
});

const HITS = reaching("hit", {
  advantage: {
    kind: flag,
    label: "Advantage",
    description: "An attack with an attackBonus rolls two d20 and keeps the higher.",
    headings: "adv",
  },
  disadvantage: {
    kind: flag,
    label: "Disadvantage",
    description: "An attack with an attackBonus rolls two d20 and keeps the lower.",
    headings: "disadv",
  },
  critOn: {
    kind: whole(2, 20),
    label: "Critical on",
    description: "The lowest d20 that always lands and rolls the dice twice.",
    default: 20,
    headings: "critrange criticalrange threatrange",
  },
  critChance: {
    kind: chance,
    label: "Critical chance",
    description: "Without an attackBonus: the chance that a hit is multiplied.",
    headings: "critrate criticalrate critpercent critpct",
  },
  critMultiplier: {
    kind: decimal(1, 100, 1.5),
    label: "Critical multiplier",
    description: "What critChance multiplies a hit by.",
    default: 2,
    headings: "critdmg critdamage criticaldamage critmult",
  },
  evasion: {
    kind: chance,
    label: "Evasion",
    description: "The chance that an attack which would land misses.",
    headings: "eva evade dodge dodgechance evasionrate",
  },
  soak: {
    kind: whole(0, 1_000_000_000),
    label: "Soak",
    description: "Taken off each hit, one for one.",
    default: 0,
    headings: "flatreduction flatdr",
  },
  reduction: {
    kind: chance,
    label: "Reduction",
    description: "The share taken off each hit.",
    headings: "damagereduction dmgreduction",
  },
  resist: {
    kind: damageTypes,
    label: "Resists",
    description: "Damage types that do half.",
    headings: "resistance resistances damageresistances",
  },
  immune: {
    kind: damageTypes,
    label: "Immune to",
    description: "Damage types that do nothing, and effects that never land.",
    headings: "immunity immunities damageimmunities",
  },
  vulnerable: {
    kind: damageTypes,
    label: "Vulnerable to",
    description: "Damage types that do double.",
    headings: "vulnerability vulnerabilities damagevulnerabilities weakness weaknesses",
  },
});

const CONDUCT = {
  saves: {
    kind: saves,
    label: "Saves",
    description: "A bonus to every save, or one for each ability.",
    reach: "other",
    headings: "save savingthrows savebonus",
  },
  saveAdvantage: {
    kind: flag,
    label: "Advantage on saves",
    description: "Every save rolls two d20 and keeps the higher.",
    reach: "other",
    headings: "magicresistance",
  },
  freeSaves: {
    kind: whole(0, 1000),
    label: "Free saves",
    description: "How many failed saves count as passed.",
    default: 0,
    reach: "other",
    headings: "legendaryresistance legendaryresistances",
  },
  saveEvasion: {
    kind: abilities,
    label: "Evades saves of",
    description: "Abilities whose saves for half leave no damage if passed, and half if failed.",
    reach: "other",
    headings: "evadessaves evasionsaves",
  },
  spellImmunity: {
    kind: whole(0, 9),
    label: "Immune to spells up to level",
    description: "Enemies' spells of this level or lower do nothing to it.",
    reach: "other",
    headings: "immunetospells",
  },
  initiative: {
    kind: whole(-100_000, 100_000),
    label: "Initiative",
    description: "Decides the order of turns in a battle.",
    default: 0,
    reach: "other",
    headings: "init ini initiativebonus",
  },
  regeneration: {
    kind: whole(0, 1_000_000),
    label: "Regeneration",
    description: "Health regained each turn.",
    default: 0,
    reach: "turn",
    headings: "regen hpregen",
  },
  regenerationStoppedBy: {
    kind: damageTypes,
    label: "Regeneration stopped by",
    description: "Damage types that stop its next regeneration.",
    reach: "other",
    headings: "regenstoppedby regenstops regenerationstops",
  },
  deathSaves: {
    kind: flag,
    label: "Death saves",
    description: "At 0 health it is down, and rolls to live or die.",
    reach: "other",
    headings: "deathsave deathsavingthrows",
  },
  fleesBelow: {
    kind: chance,
    label: "Flees below",
    description: "At or under this share of its health, it leaves the battle.",
    reach: "other",
    headings: "fleesat fleebelow fleeat flees retreatsbelow",
  },
  ally: {
    kind: flag,
    label: "Ally",
    description: "It fights for the party, but is not one of its heroes.",
    reach: "other",
    headings: "isally allied",
  },
  tactics: {
    kind: choice(["best", "listed"]),
    label: "Tactics",
    description: "Whether it takes the action that is worth most, or the first listed.",
    reach: "other",
  },
  legendaryActions: {
    kind: whole(1, 100),
    label: "Legendary actions",
    description: "How many legendary actions it takes in a round.",
    default: 1,
    reach: "other",
    headings: "legendaryactioncount legendaryactionsperround legendaryuses",
  },
  actions: {
    kind: actionList,
    label: "Actions",
    description: 'What it can do besides its plain attack: records, or lines such as "Mend: heal 2d4".',
    reach: "turn",
    headings: "action",
  },
} as const;

const SOURCE = reaching("none", {
  class: {
    kind: word,
    label: "Class",
    description: "With a level and no damage, it stands for that hero of the 5e SRD.",
    headings: "heroclass characterclass",
  },
  level: {
    kind: whole(0, 1_000_000),
    label: "Level",
    description: "A hero's level.",
    headings: "lvl lv",
  },
  mainAbility: {
    kind: whole(1, 30),
    label: "Main ability",
    description: "The score of a hero's main ability, where it is not the class's usual one.",
    headings: "mainstat mainscore primaryability",
  },
  weapon: {
    kind: word,
    label: "Weapon",
    description: 'A hero\'s own weapon, such as "+1 longbow" or "2d6 slashing".',
  },
  magicItems: {
    kind: flag,
    label: "Magic items",
    description: "No, for a hero without the magic weapon that its level usually has.",
  },
  challenge: {
    kind: decimal(0, 100, 0.25),
    label: "Challenge rating",
    description: "A 5e monster's challenge rating.",
    headings: "cr",
  },
  xp: {
    kind: whole(0, 1_000_000_000),
    label: "XP",
    description: "The experience points that beating it is worth.",
    headings: "exp experience experiencepoints",
  },
  creatureType: {
    kind: word,
    label: "Creature type",
    description: 'Such as "dragon".',
    headings: "monstertype",
  },
  creatureSize: {
    kind: word,
    label: "Creature size",
    description: 'Such as "huge".',
    headings: "size",
  },
  importNote: {
    kind: text(LONGEST_REMARK),
    label: "Note on import",
    description: "What was chosen and assumed in importing it.",
  },
  losses: {
    kind: lossList,
    label: "Lost on import",
    description: "What its source has and this record does not.",
    headings: "importloss",
  },
});

/** The fields that a simple fighter needs. */
export const BASIC_FIELDS = Object.keys({ ...NAMES, ...FIGURES }) as readonly (keyof Fighter)[];

export const TABLE = { ...NAMES, ...FIGURES, ...HITS, ...CONDUCT, ...SOURCE } satisfies Record<
  keyof Fighter,
  FieldFacts
>;
