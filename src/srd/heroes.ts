// The twelve classes as records, and a player's own hero as the few figures in which it differs from its class.

import { actionsOf } from "../combat/fighter/action-checks.js";
import { actionsText, parseActions } from "../combat/fighter/action-line.js";
import { fighterProblems } from "../combat/fighter/checks.js";
import { FIELD_RANGES, FIGHTER_FIELDS, withValue } from "../combat/fighter/fields.js";
import type { Action, Fighter, NamedFighter } from "../combat/fighter/record.js";
import { wholeNumber } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { remembered } from "../input/remembered.js";
import { findNamed, nameKey, quote, signed } from "../input/text.js";
import { bard, cleric, druid, sorcerer, warlock, wizard } from "./classes/casters.js";
import { type Feature, Hero } from "./classes/hero.js";
import { barbarian, fighter, monk, paladin, ranger, rogue } from "./classes/warriors.js";

const CLASSES = {
  Barbarian: barbarian,
  Bard: bard,
  Cleric: cleric,
  Druid: druid,
  Fighter: fighter,
  Monk: monk,
  Paladin: paladin,
  Ranger: ranger,
  Rogue: rogue,
  Sorcerer: sorcerer,
  Warlock: warlock,
  Wizard: wizard,
};

export type HeroClass = keyof typeof CLASSES;

export const HERO_CLASSES = Object.keys(CLASSES) as readonly HeroClass[];
/** The party that an example starts with. */
export const USUAL_PARTY: readonly HeroClass[] = ["Fighter", "Rogue", "Cleric", "Wizard"];
export const HIGHEST_LEVEL = 20;

/** The fields that a hero's other figures follow from. */
export const HERO_FIELDS = [
  "class",
  "level",
  "mainAbility",
  "weapon",
  "magicItems",
] as const satisfies (keyof HeroBasis)[];

/** What makes a hero: its class and level, and its main ability and weapon where they are not the usual ones. */
export type HeroBasis = Pick<Fighter, "class" | "level" | "mainAbility" | "weapon" | "magicItems">;

/** In a battle, `targets` may name a rule of its content. */
type AnyRecord = Omit<Fighter, "targets"> & { readonly targets?: string };

export const classNamed = (name: unknown): HeroClass | undefined =>
  HERO_CLASSES.find((each) => nameKey(each) === nameKey(String(name)));

export const isLevel = (level = 0): boolean => level >= 1 && level <= HIGHEST_LEVEL;

/** Whether a record was made from one of the twelve classes. One that has a class only as a label has no death saves. */
export const isHero = ({ class: name, level, deathSaves }: AnyRecord): boolean =>
  classNamed(name) !== undefined && isLevel(level) && deathSaves === true;

const basisOf = (record: HeroBasis): HeroBasis =>
  Object.fromEntries(
    HERO_FIELDS.flatMap((field) => (record[field] === undefined ? [] : [[field, record[field]]])),
  );

const actionsIn = (feature: Feature): readonly Action[] =>
  typeof feature === "string" ? parseActions(feature) : [feature || []].flat();

function build(basis: HeroBasis): NamedFighter {
  const heroClass = classNamed(basis.class);
  if (!heroClass)
    throw new InputError(`class must be one of ${HERO_CLASSES.join(", ")}, not ${quote(basis.class)}.`);
  const level = wholeNumber(basis.level, "a hero's level", 1, HIGHEST_LEVEL);
  if (basis.mainAbility !== undefined)
    wholeNumber(basis.mainAbility, "mainAbility", ...FIELD_RANGES.mainAbility);
  const rules = CLASSES[heroClass];
  const hero = new Hero(rules, level, basis);
  const hitDice = `Hit Dice: when resting, heal 1d${rules.hitDie}${signed(hero.modifier("con"))}, on self, ${level} uses`;
  const { attacks = 1, ...figures } = rules.figures(hero);
  return {
    name: `${heroClass} ${level}`,
    ...basis,
    class: heroClass,
    health: hero.health,
    ...hero.attack(),
    ...(attacks > 1 && { attacks }),
    saves: hero.saves(),
    initiative: hero.modifier("dex"),
    targets: "weakest",
    deathSaves: true,
    ...figures,
    actions: [...rules.features(hero), hitDice].flatMap(actionsIn),
  };
}

/**
 * A hero of one of the twelve classes, at a level from 1 to 20. `own` has what differs on the player's sheet: any field
 * of a record, such as `name`, `health`, `armorClass`, `mainAbility` or `weapon`. Its `actions` join the class's.
 */
export function heroOf(heroClass: string, level: number, own: Fighter = {}): NamedFighter {
  const usual = build({ ...basisOf(own), class: heroClass, level });
  const { class: _, level: __, actions, ...figures } = own;
  const added = actionsOf({ actions });
  const given = Object.entries(figures).filter(([, value]) => value !== undefined);
  return {
    ...given.reduce<NamedFighter>((record, [field, value]) => withValue(record, field, value), usual),
    actions: [...actionsOf(usual).filter(({ name }) => !findNamed(added, name)), ...added],
  };
}

/** The hero of a name such as "Cleric 5", if it is such a name. Refuses a level that no hero has. */
export const heroNamed = remembered((name): NamedFighter | undefined => {
  const [, word, digits] = /^(\p{L}+) ?(\d+)$/u.exec(nameKey(name)) ?? [];
  if (!classNamed(word)) return undefined;
  if (isLevel(Number(digits))) return build({ class: word, level: Number(digits) });
  throw new InputError(`There is no ${quote(name)}: a hero's level is from 1 to ${HIGHEST_LEVEL}.`);
});

/** The hero that some fields describe, if they have a class and a level and no plain attack. Otherwise they themselves. */
export function withClass<Given extends Fighter>(given: Given): Given | NamedFighter {
  const isWhole = given.damage !== undefined || given.maxDamage !== undefined;
  const isMeant = classNamed(given.class) ? given.level !== undefined : given.actions === undefined;
  if (isWhole || given.class === undefined || !isMeant) return given;
  return heroOf(given.class, given.level as number, given);
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Those that were added, changed or removed stay so. */
function actionsAfter(hero: AnyRecord, before: Fighter, after: Fighter): Action[] {
  const [own, usual, next] = [actionsOf(hero), actionsOf(before), actionsOf(after)];
  const usualLines = usual.map((action) => actionsText([action]));
  const edited = own.filter((action) => !usualLines.includes(actionsText([action])));
  const kept = next.filter(
    ({ name }) => !findNamed(edited, name) && (findNamed(own, name) || !findNamed(usual, name)),
  );
  // An action of its own that spends the class's slots has as many of them as the class now has.
  const withSlots = (action: Action): Action => {
    const sharer = action.pool === undefined ? undefined : kept.find(({ pool }) => pool === action.pool);
    return sharer ? { ...action, uses: sharer.uses, per: sharer.per } : action;
  };
  return [...kept, ...edited.map(withSlots)];
}

/**
 * A hero at another level, or with another class, main ability or weapon, or without magic items. What was changed in
 * it stays: a number such as its health as far from the class's as it was, and anything else as it is. A record that
 * is no hero comes back unchanged.
 */
export function changeHero<Entry extends AnyRecord>(hero: Entry, change: HeroBasis): Entry {
  if (!isHero(hero)) return hero;
  const [before, after] = [build(basisOf(hero)), build(basisOf({ ...hero, ...change }))];
  let changed: Entry = { ...hero, actions: actionsAfter(hero, before, after) };
  for (const field of FIGHTER_FIELDS) {
    const [own, from, to] = [hero[field], before[field], after[field]];
    if (field === "actions" || isSame(from, to)) continue;
    const isNumber = typeof own === "number" && typeof from === "number" && typeof to === "number";
    const value = isSame(own, from) || field === "class" ? to : isNumber ? own + to - from : own;
    // A figure that would be wrong at the new level, such as a health below 1, stays as it was typed.
    const isWrong = fighterProblems({ [field]: value }).some((problem) => problem.field === field);
    if (!isWrong) changed = withValue(changed, field, value);
  }
  return changed;
}

/** Whether a hero carries a magic weapon only because a party of its level usually does. */
export const hasUsualMagic = (record: AnyRecord): boolean =>
  isHero(record) &&
  record.magicItems !== false &&
  record.damage !== changeHero(record, { magicItems: false }).damage;

/** The main ability and the weapon that a hero has unless it says otherwise. */
export function usualFor(record: AnyRecord): HeroBasis {
  if (!isHero(record)) return {};
  const rules = CLASSES[classNamed(record.class) as HeroClass];
  const modifier = new Hero(rules, Number(record.level), {}).modifier(rules.increases[0]);
  return { mainAbility: 10 + 2 * modifier, weapon: rules.weapon };
}
