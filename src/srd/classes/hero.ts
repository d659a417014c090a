// What follows from a class and a level, in the terms that the classes are written in.
import type { Action, Fighter } from "../../combat/fighter/record.js";
import { at } from "../../input/checks.js";
import { signed } from "../../input/text.js";
import type { Spell } from "../spell-list.js";
import { castSpell, spellNamed } from "../spells.js";
import { type Weapon, weaponOf } from "../weapons.js";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** A line of actions or a record, or false for what a hero does not have yet. */
export type Feature = false | string | Action | readonly Action[];

/** One class, with the subclass of the SRD. */
export interface ClassRules {
  readonly hitDie: number;
  /** The modifiers at the first level, in the order of `ABILITIES`. They are a human's, from the standard array. */
  readonly modifiers: readonly number[];
  /** Where its ability increases go. The first is its main ability. */
  readonly increases: readonly [Ability, ...Ability[]];
  /** The levels of the increases beyond those of every class. */
  readonly extraIncreases?: readonly number[];
  /** What it gains besides, at level 20. */
  readonly capstone?: readonly Ability[];
  readonly saves: readonly Ability[];
  readonly weapon: string;
  /** The abilities that it swings and casts with, where they are not its main one. */
  readonly swingsWith?: Ability;
  readonly castsWith?: Ability;
  figures(hero: Hero): Fighter;
  features(hero: Hero): readonly Feature[];
}

/** For each level of spell from the first, the levels of caster at which one more slot comes. */
const SLOTS = [
  [1, 1, 2, 3],
  [3, 3, 4],
  [5, 5, 6],
  [7, 8, 9],
  [9, 10, 18],
  [11, 19],
  [13, 20],
  [15],
  [17],
] as const;

const INCREASES = [4, 8, 12, 16, 19];
/** The levels at which a party usually has weapons of +1, +2 and +3. */
const MAGIC_WEAPONS = [5, 11, 17];
/** A heal is kept for someone who is down or nearly so. */
const WHEN_NEEDED = { below: "25%", revives: true };

const titled = (name: string): string => name.replace(/(?<=^| )(?!of )\w/g, (letter) => letter.toUpperCase());

/** Changes a spell as a feature of its caster does. */
export type SpellChange = (spell: Action, slot: number) => Action;

export class Hero {
  readonly weapon: Weapon;
  readonly #usualWeapon: Weapon;

  constructor(
    private readonly rules: ClassRules,
    readonly level: number,
    private readonly own: Pick<Fighter, "mainAbility" | "weapon" | "magicItems">,
  ) {
    this.#usualWeapon = weaponOf(rules.weapon);
    this.weapon = own.weapon === undefined ? this.#usualWeapon : weaponOf(own.weapon);
  }

  /** How many of these levels it has reached. */
  reached(...levels: readonly number[]): number {
    return levels.filter((each) => this.level >= each).length;
  }

  get proficiency(): number {
    return 2 + this.reached(5, 9, 13, 17);
  }

  modifier(ability: Ability): number {
    const { modifiers, increases, extraIncreases = [], capstone = [] } = this.rules;
    const { mainAbility } = this.own;
    if (ability === increases[0] && mainAbility !== undefined) return Math.floor(mainAbility / 2) - 5;
    const spent = increases.slice(0, this.reached(...INCREASES, ...extraIncreases));
    const gains = [...spent, ...(this.level === 20 ? capstone : [])].filter((each) => each === ability);
    return at(modifiers, ABILITIES.indexOf(ability)) + gains.length;
  }

  /** The whole die at the first level, and its rounded-up average after that. */
  get health(): number {
    const { hitDie } = this.rules;
    return hitDie + (this.level - 1) * (hitDie / 2 + 1) + this.level * this.modifier("con");
  }

  /** Its bonus to each save, with proficiency in some more than its class's. */
  saves(...more: readonly Ability[]): Record<string, number> {
    const known = [...this.rules.saves, ...more];
    return Object.fromEntries(
      ABILITIES.map((each) => [each, this.modifier(each) + (known.includes(each) ? this.proficiency : 0)]),
    );
  }

  get hasFreeHand(): boolean {
    return (this.weapon.hands ?? this.#usualWeapon.hands) === 1;
  }

  get shoots(): boolean {
    return (this.weapon.hands ? this.weapon : this.#usualWeapon).isRanged;
  }

  /** What a shield adds, if its weapon leaves a hand for one. */
  get shield(): number {
    return this.hasFreeHand ? 2 : 0;
  }

  /** Its plain attack. The bonuses are those of a fighting style. */
  attack(toHit = 0, toDamage = 0): Pick<Fighter, "damage" | "attackBonus"> {
    const { dice, type, extra } = this.weapon;
    const plus = this.weapon.plus ?? (this.own.magicItems === false ? 0 : this.reached(...MAGIC_WEAPONS));
    const modifier = this.modifier(this.rules.swingsWith ?? this.rules.increases[0]);
    const isMagic = (plus > 0 || extra !== "") && /^(bludgeoning|piercing|slashing)$/.test(type);
    const bonus = modifier + plus + toDamage;
    return {
      damage: `${dice}${bonus === 0 ? "" : signed(bonus)} ${isMagic ? "magic " : ""}${type}${extra}`,
      attackBonus: this.proficiency + modifier + plus + toHit,
    };
  }

  get spellModifier(): number {
    return this.modifier(this.rules.castsWith ?? this.rules.increases[0]);
  }

  get dc(): number {
    return 8 + this.proficiency + this.spellModifier;
  }

  /** A spell as cast with a slot of some level. A turn has room for one that is no cantrip. */
  spell(name: string, slot = 0): Action {
    const { dc, level, spellModifier: modifier } = this;
    const spell = spellNamed(name, 2014) as Spell;
    const cast = castSpell(spell, slot, { edition: 2014, dc, attackBonus: dc - 8, modifier, level });
    return {
      name: `${titled(name)}${slot > spell[0] ? ` (level ${slot})` : ""}`,
      ...cast,
      ...(slot > 0 && !cast.trigger && { takes: "spell" }),
      ...(cast.heal !== undefined && WHEN_NEEDED),
    };
  }

  /** The uses that all spells of one level of slot share, or nothing if a caster of its level has no such slot. */
  slots(slot: number, casterLevel = this.level): Pick<Action, "pool" | "uses"> | undefined {
    const uses = at(SLOTS, slot - 1).filter((level) => casterLevel >= level).length;
    return uses > 0 ? { pool: `level ${slot}`, uses } : undefined;
  }

  /** Its spells, from a list of names for each level of slot. */
  spells(lists: readonly string[], casterLevel = this.level, change?: SpellChange): Action[] {
    return lists.flatMap((names, index) => {
      const slots = this.slots(index + 1, casterLevel);
      const spells = slots ? names.split(", ").map((name) => this.spell(name, index + 1)) : [];
      return spells.map((spell) => ({ ...(change?.(spell, index + 1) ?? spell), ...slots }));
    });
  }

  /** The level of caster that a paladin's or a ranger's slots go by. */
  get halfLevel(): number {
    return this.level < 2 ? 0 : Math.ceil(this.level / 2);
  }
}
