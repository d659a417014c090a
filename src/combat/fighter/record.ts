// The plain data that describes a fighter and its actions. The checks are in field-table.ts and action-checks.ts.

/**
 * Whom an attack is aimed at: every standing enemy, one at random, the one with least or most health left, or the
 * first in the list.
 */
export type Targets = "all" | "random" | "weakest" | "strongest" | "first";

/** The plain record of anyone who fights. It needs `damage`, `maxDamage` or `actions`; the games also need `name`. */
export interface Fighter {
  readonly name?: string;
  /** What the fighter says on winning a duel. */
  readonly tagLine?: string;
  /** 1 to 1,000,000. The default is 100. */
  readonly health?: number;
  /** `12`, `2d6+3`, `4d6kh3`, a range such as `3-18`, types as in `1d8 slashing + 2d6 fire`, or unlike attacks such as `1d6+4 / 2d6+4`. */
  readonly damage?: string | number;
  /** Short for a `damage` of `0-N`. */
  readonly maxDamage?: number;
  /** Added to each hit. */
  readonly damageBonus?: number;
  /** Every full 10 takes 1 off each hit. */
  readonly armor?: number;
  /** How many times `damage` is used in a turn, 1 to 100. */
  readonly attacks?: number;
  /** The chance that an attack lands: `45%`, `0.45` or `5/36`. The default is always. */
  readonly accuracy?: string | number;
  /** Instead of `accuracy`: a d20 plus this must reach the target's `armorClass`. */
  readonly attackBonus?: number;
  /** Matters only against an `attackBonus`. The default is 10. */
  readonly armorClass?: number;
  /** The default is `random`, but `all` for a raid's boss that has no `attackBonus`. */
  readonly targets?: Targets;
  /** An attack with an `attackBonus` rolls two d20 and keeps the higher. */
  readonly advantage?: boolean;
  /** It keeps the lower. Any advantage and any disadvantage cancel. */
  readonly disadvantage?: boolean;
  /** The lowest d20 that always lands and rolls the dice twice. The default is 20. */
  readonly critOn?: number;
  /** For attacks without an `attackBonus`: the chance that a hit is multiplied. */
  readonly critChance?: string | number;
  /** What such a hit is multiplied by. The default is 2. */
  readonly critMultiplier?: number;
  /** The chance that an attack which would land on this fighter misses. It does not help a save. */
  readonly evasion?: string | number;
  /** Taken off each hit, one for one. */
  readonly soak?: number;
  /** The share taken off each hit, such as `25%`. */
  readonly reduction?: string | number;
  /** Damage types that do half. */
  readonly resist?: readonly string[];
  /** Damage types that do nothing, and the names of effects that never land on this fighter. */
  readonly immune?: readonly string[];
  /** Damage types that do double. */
  readonly vulnerable?: readonly string[];
  /** A bonus to every save, or one for each ability: `{ dex: 2, con: 5 }`. */
  readonly saves?: number | Readonly<Record<string, number>>;
  /** Every save rolls two d20 and keeps the higher. */
  readonly saveAdvantage?: boolean;
  /** How many failed saves count as passed. They never come back. */
  readonly freeSaves?: number;
  /** Abilities whose saves for half damage leave it with none if it passes, and half if it fails. */
  readonly saveEvasion?: readonly string[];
  /** Enemies' spells of this level or lower do nothing to it. */
  readonly spellImmunity?: number;
  /** Decides the order of turns in a battle. */
  readonly initiative?: number;
  /** Health regained at the start of each turn. */
  readonly regeneration?: number;
  /** Damage types that keep it from regenerating on its next turn. */
  readonly regenerationStoppedBy?: readonly string[];
  /** In a battle: at 0 health it is down, and rolls to live or die. Any healing raises it. */
  readonly deathSaves?: boolean;
  /** In a battle: at or under this share of its health, it leaves at the start of its turn. */
  readonly fleesBelow?: string | number;
  /** In a battle: it fights for the party, but does not count when an answer says that someone falls or dies. */
  readonly ally?: boolean;
  /** How it chooses an action: the one that is worth most (the default), or the first listed that it can use. */
  readonly tactics?: "best" | "listed";
  /** How many actions of the slot `legendary` it can take in a round. The default is 1. */
  readonly legendaryActions?: number;
  /** What it can do besides its plain attack. Each is a record, or a line such as `Mend: heal 2d4`. */
  readonly actions?: string | readonly (Action | string)[];
  /** A 5e hero's class. It and the fields below change no fight: they say what its figures were made from. */
  readonly class?: string;
  readonly level?: number;
  /** The score of a hero's main ability, such as 18, where it is not the class's usual one. */
  readonly mainAbility?: number;
  /** A hero's own weapon: `greatsword`, `+1 longbow`, or dice such as `2d6 slashing`. */
  readonly weapon?: string;
  /** False for a hero without the magic weapon that its level usually has. */
  readonly magicItems?: boolean;
  /** A 5e monster's challenge rating, such as 0.25 or 13. */
  readonly challenge?: number;
  /** The experience points that beating it is worth. */
  readonly xp?: number;
  /** Such as `dragon`. */
  readonly creatureType?: string;
  /** Such as `huge`. */
  readonly creatureSize?: string;
  /** What was chosen and assumed in importing it. */
  readonly importNote?: string;
  /** What its source has and this record does not. */
  readonly losses?: readonly Loss[];
}

/** Something that a fighter's source says, such as a sentence of a stat block, and that its record does not. */
export interface Loss {
  /** The title of the trait, the action or the column. */
  readonly feature?: string;
  /** The source's own words, in whole sentences. */
  readonly text?: string;
  /** What the feature was read as, if any of it was. */
  readonly kept?: string;
  /** What was not kept. */
  readonly lost: string;
  /** The field, or the name of the action, in which to mend it. */
  readonly part?: string;
  /** Whether it is too small to decide a fight. */
  readonly minor?: boolean;
}

/** A fighter that has a name. */
export type NamedFighter = Fighter & { readonly name: string };

/** A roll that the target makes: a d20 plus its bonus for `ability` must reach `dc`. */
export interface Save {
  readonly dc: number;
  readonly ability?: string;
  /** Whether a target that saves still takes half the damage. */
  readonly half?: boolean;
}

/** A shape such as `20 ft radius` or `60 ft cone`, or the most fighters that it holds, or `true` for any size. */
export type Area = string | number | true;

/**
 * Something that stays on a fighter for a time. A second one of the same name replaces the first. One that is named
 * after a condition, such as `stunned`, has that condition's rules unless it gives some of its own.
 */
export interface Effect {
  /** The default is the action's name. A fighter whose `immune` lists this name never gets the effect. */
  readonly name?: string;
  /** The id of an effect that a battle's content defines in code. */
  readonly id?: string;
  /**
   * How many of its bearer's turns it lasts. The default is the whole battle. One that a fighter gives itself lasts
   * until the start of a turn, so that 1 covers the enemies' turns.
   */
  readonly turns?: number;
  /** Even on its own giver, it ends with the end of a turn. */
  readonly endsWithTurn?: boolean;
  /** It needs its giver's concentration, which holds one action's effects at a time, and which damage can break. */
  readonly concentration?: boolean;
  /** It ends when its bearer takes damage. */
  readonly endsOnDamage?: boolean;
  /** The bearer makes the save again at the end of each of its turns, and ends the effect by passing. */
  readonly repeatSave?: boolean;
  /** The bearer takes no actions. */
  readonly skip?: boolean;
  readonly advantage?: boolean;
  readonly disadvantage?: boolean;
  /** Attacks against the bearer have advantage. */
  readonly exposed?: boolean;
  /** Attacks against the bearer have disadvantage. */
  readonly elusive?: boolean;
  /** Every hit on the bearer is critical. */
  readonly hitsAreCritical?: boolean;
  /** The bearer regains no health. */
  readonly noHealing?: boolean;
  /** The bearer drops to 0 health at once. */
  readonly fells?: boolean;
  /** The bearer dies at once, without death saves. */
  readonly kills?: boolean;
  /** It does nothing to one who has more health than this. */
  readonly upTo?: number;
  /** A number, or dice such as `1d4` or `-1d4`. */
  readonly attackBonus?: string | number;
  readonly armorClass?: number;
  /** Added to each hit: a number, or dice such as `1d6 necrotic`. Dice without a type take the attack's. */
  readonly damageBonus?: string | number;
  /** Added to every save: a number, or dice. */
  readonly saves?: string | number;
  /** Abilities whose saves the bearer fails. */
  readonly failsSaves?: readonly string[];
  /** Damage types that do half to the bearer. */
  readonly resist?: readonly string[];
  /** Health that is lost first. It does not add up with more of its kind, and the effect ends when it is gone. */
  readonly tempHealth?: string | number;
  /** Taken at the start of each of the bearer's turns. */
  readonly damage?: string | number;
  /** For an effect on self: what its giver does at once, and again on each of its turns. Without a `slot` that is free. */
  readonly eachTurn?: ActionStep & { readonly slot?: string };
}

/** What follows each hit of an attack: more damage, an effect or both, which a save may ward off. */
export interface OnHit {
  readonly save?: Save;
  readonly damage?: string | number;
  readonly effect?: Effect;
}

/** One thing that an action does: an attack, something to save against, a heal, or an effect for its own side. */
export interface ActionStep extends OnHit {
  /** The default is the fighter's rule. In a battle, it may also be the id of a rule in the content. */
  readonly targets?: Targets | (string & {});
  /** How many different targets it picks. The default is 1. */
  readonly maxTargets?: number;
  /** In place of `maxTargets`: it catches half of the enemies on average, and no more than it holds. */
  readonly area?: Area;
  /** It makes the fighter's plain attack, as often as that is made unless `attacks` is given. */
  readonly plainAttack?: boolean;
  readonly attacks?: number;
  /** With neither this nor `accuracy`, an attack always lands. */
  readonly attackBonus?: number;
  readonly accuracy?: string | number;
  readonly damageBonus?: number;
  readonly onHit?: OnHit;
  /** Dice of healing. */
  readonly heal?: string | number;
  /** Only allies at or under this share of their health are healed. The default is `50%`. */
  readonly below?: string | number;
  /** Whether those who have fallen without `deathSaves` are healed too. */
  readonly revives?: boolean;
  /** Who gets an effect that needs no roll. `others` are its allies without itself. It also narrows a heal. */
  readonly on?: "self" | "allies" | "others";
  /** Makes it a spell, which `spellImmunity` can stop. A cantrip has 0. */
  readonly spellLevel?: number;
}

/**
 * What an action can wait for: its fighter is `hit` by an attack, is `hitting` with one, is `damaged`, is `failing a
 * save`, is `falling` to 0 health, is `felling` an enemy, is `starting` a battle, or is `resting` for a short rest.
 */
export type Trigger =
  "hit" | "hitting" | "damaged" | "failing a save" | "falling" | "felling" | "starting" | "resting";

/** When a fighter who would fall keeps 1 health instead. With no field, it always does. */
export interface Survival {
  /** A save that it must pass. */
  readonly save?: Save;
  /** Whether the damage is added to that save's `dc`. */
  readonly plusDamage?: boolean;
  /** The most damage that it can survive. */
  readonly upTo?: number;
  /** Damage types that it cannot survive, and `critical` for a critical hit. */
  readonly unless?: readonly string[];
}

/** How an action that waits for a trigger can change what set it off. */
export interface Guard {
  /** When hit: added to its armor class against that attack. */
  readonly armorClass?: number;
  /** When hit or damaged: the share that is taken off that damage. */
  readonly reduction?: string | number;
  /** With `reduction`: it works only while an enemy bears its effect of this name, and that enemy takes the share. */
  readonly passesTo?: string;
  /** When failing a save: it rolls again. */
  readonly rerolls?: boolean;
  /** When falling. */
  readonly survives?: Survival;
}

/** Something that a fighter can do besides its plain attack. */
export interface Action extends ActionStep, Guard {
  readonly name: string;
  /**
   * A fighter uses one action of each slot in a round. The default, and the plain attack's, is `action`. A `reaction`
   * waits for its trigger, and a `legendary` action for the end of another fighter's turn.
   */
  readonly slot?: string;
  /** A second slot that it takes up, such as `spell` for one spell a turn. */
  readonly takes?: string;
  /**
   * What it waits for. It is then aimed at the other fighter in that event, and without a slot it can come any number of
   * times. When hitting, damage that needs no roll joins the hit. The default for a `reaction` is `hit`.
   */
  readonly trigger?: Trigger;
  /** With the trigger `damaged`: only damage of one of these types sets it off. */
  readonly by?: readonly string[];
  /** How often it can be used. The default is without limit. */
  readonly uses?: number;
  /** When the uses come back. The default is `day`, which is never. */
  readonly per?: "turn" | "battle" | "rest" | "day";
  /** How many legendary actions it takes, or else how many of its uses. The default is 1. */
  readonly cost?: number;
  /** Once used, it needs this or more on a d6 at the start of a turn. */
  readonly recharge?: number;
  /** Actions that name the same pool share their uses and their recharge, as spells share slots. */
  readonly pool?: string;
  /** It is not used against fewer standing enemies. */
  readonly minEnemies?: number;
  /** It can be used only while the fighter is at or under this share of its own health. */
  readonly whenBelow?: string | number;
  /** The share of turns on which the fighter considers it, for one action chosen at random from several. */
  readonly chance?: string | number;
  /** Further steps of the same use, such as attacks with another bonus. */
  readonly also?: readonly ActionStep[];
}
