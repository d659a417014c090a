// What an item, an attack or a defense can change about its bearer's record.
import { ABILITIES, abilityKey } from "../../combat/fighter/abilities.js";
import { actionsOf } from "../../combat/fighter/action-checks.js";
import { FIELD_DEFAULTS, FIELD_RANGES, FIELDS } from "../../combat/fighter/fields.js";
import type { Fighter, NamedFighter } from "../../combat/fighter/record.js";
import { chanceValue, parseChance } from "../../dice/chance.js";
import { wholeNumber } from "../../input/checks.js";
import { clamp } from "../../input/values.js";

/**
 * Data that changes a fight, and that the exact odds can therefore read. Whole numbers are added to the bearer's,
 * shares combine as independent chances do, the better `critOn` and `critMultiplier` count, and lists are joined.
 * `attackBonus` counts only for a bearer that has one.
 */
export interface Modifiers
  extends Pick<
    Fighter,
    | "damageBonus"
    | "armor"
    | "attacks"
    | "attackBonus"
    | "armorClass"
    | "advantage"
    | "disadvantage"
    | "critOn"
    | "critChance"
    | "critMultiplier"
    | "evasion"
    | "soak"
    | "reduction"
    | "resist"
    | "immune"
    | "vulnerable"
    | "saves"
    | "saveAdvantage"
    | "freeSaves"
    | "initiative"
    | "regeneration"
    | "actions"
  > {}

type Field = keyof Modifiers;

/** The bearer's value with `count` of a modifier's. */
type Combine<Name extends Field> = (
  bearer: Fighter,
  value: NonNullable<Modifiers[Name]>,
  count: number,
) => Fighter[Name];

/** The fields that the first version of the raid's rules read from an item. */
export const FIRST_ITEM_FIELDS = ["damageBonus", "armor", "attacks", "attackBonus", "armorClass"] as const;

const ADDED = [...FIRST_ITEM_FIELDS, "soak", "freeSaves", "initiative", "regeneration"] as const;
const LARGEST_STEP = 10_000;

const added =
  <Name extends Exclude<(typeof ADDED)[number], "attackBonus">>(
    field: Name,
    range: readonly [number, number] = [-Infinity, Infinity],
  ): Combine<Name> =>
  (bearer, value, count) =>
    clamp((bearer[field] ?? FIELD_DEFAULTS[field]) + value * count, ...range);

const shareOf = (value: string | number): number => chanceValue(parseChance(value, "A share"));

/** Twelve digits drop the noise of floating point, so that 25% twice is exactly 7/16. */
const tidy = (share: number): number => Number(share.toFixed(12));

/** Each has its own try, so what gets past is the product of what gets past each. */
const combined =
  <Name extends "critChance" | "evasion" | "reduction">(field: Name): Combine<Name> =>
  (bearer, value, count) => {
    if (bearer[field] === undefined && count === 1) return value;
    let passes = 1 - shareOf(bearer[field] ?? 0);
    // By squaring, since `**` may round differently from one engine to the next.
    for (
      let left = count, power = 1 - shareOf(value);
      left > 0;
      left = Math.floor(left / 2), power *= power
    ) {
      if (left % 2 === 1) passes *= power;
    }
    return tidy(1 - passes);
  };

const either =
  <Name extends "advantage" | "disadvantage" | "saveAdvantage">(field: Name): Combine<Name> =>
  (bearer, value) =>
    bearer[field] || value;

const joined =
  <Name extends "resist" | "immune" | "vulnerable">(field: Name): Combine<Name> =>
  (bearer, value) => [...new Set([...(bearer[field] ?? []), ...value])];

const addedSaves: Combine<"saves"> = ({ saves: own = 0 }, value, count) => {
  if (typeof own === "number" && typeof value === "number") return own + value * count;
  const lists = [own, value].map((saves) => (typeof saves === "number" ? ABILITIES : Object.keys(saves)));
  const bonusOf = (saves: typeof value, ability: string): number =>
    typeof saves === "number"
      ? saves
      : (Object.entries(saves).findLast(([name]) => abilityKey(name) === abilityKey(ability))?.[1] ?? 0);
  return Object.fromEntries(
    lists.flat().map((ability) => [ability, bonusOf(own, ability) + bonusOf(value, ability) * count]),
  );
};

/** An item's actions come first, take the place of the bearer's of the same name, and have their uses once for each. */
const addedActions: Combine<"actions"> = (bearer, actions, count) => {
  const given = actionsOf({ actions }).map((action) =>
    action.uses ? { ...action, uses: action.uses * count } : action,
  );
  return [...given, ...actionsOf(bearer).filter(({ name }) => !given.some((action) => action.name === name))];
};

const COMBINE: { readonly [Name in Field]: Combine<Name> } = {
  damageBonus: added("damageBonus"),
  armor: added("armor", [0, Infinity]),
  attacks: added("attacks", FIELD_RANGES.attacks),
  attackBonus: ({ attackBonus }, value, count) =>
    attackBonus === undefined ? undefined : attackBonus + value * count,
  armorClass: added("armorClass"),
  advantage: either("advantage"),
  disadvantage: either("disadvantage"),
  critOn: ({ critOn = FIELD_DEFAULTS.critOn }, value) => Math.min(critOn, value),
  critChance: combined("critChance"),
  critMultiplier: ({ critMultiplier = 1 }, value) => Math.max(critMultiplier, value),
  evasion: combined("evasion"),
  soak: added("soak", FIELD_RANGES.soak),
  reduction: combined("reduction"),
  resist: joined("resist"),
  immune: joined("immune"),
  vulnerable: joined("vulnerable"),
  saves: addedSaves,
  saveAdvantage: either("saveAdvantage"),
  freeSaves: added("freeSaves", FIELD_RANGES.freeSaves),
  initiative: added("initiative", FIELD_RANGES.initiative),
  regeneration: added("regeneration", FIELD_RANGES.regeneration),
  actions: addedActions,
};

export const MODIFIER_FIELDS = Object.keys(COMBINE) as readonly Field[];

/** A record with `count` of some modifiers. */
export function withModifiers(bearer: NamedFighter, modifiers: Modifiers, count: number): NamedFighter {
  let record = bearer;
  for (const field of MODIFIER_FIELDS) {
    if (!modifiers[field]) continue;
    const value = (COMBINE[field] as Combine<Field>)(bearer, modifiers[field], count);
    if (value !== undefined) record = { ...record, [field]: value };
  }
  return record;
}

/** A record whose attacks land only `share` as often. One that rolls a d20 stays as it is. */
export function withAccuracyTimes(bearer: NamedFighter, share: string | number | undefined): NamedFighter {
  if (share === undefined || bearer.attackBonus !== undefined) return bearer;
  return {
    ...bearer,
    accuracy: bearer.accuracy === undefined ? share : tidy(shareOf(bearer.accuracy) * shareOf(share)),
  };
}

/** Refuses modifiers that are wrong. `what` names their entry. */
export function checkModifiers(modifiers: Modifiers, what: string): void {
  for (const field of MODIFIER_FIELDS) {
    const value = modifiers[field];
    if (ADDED.some((each) => each === field))
      wholeNumber(value ?? 0, `${what} ${field}`, -LARGEST_STEP, LARGEST_STEP);
    else if (value !== undefined) FIELDS[field].kind.check(value, `${what} ${field}`, []);
  }
}
