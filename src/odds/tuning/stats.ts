// The numbers of a fighter, and of its actions, that can be varied.
import { abilityKey } from "../../combat/fighter/abilities.js";
import { ACTION_RANGES } from "../../combat/fighter/action-checks.js";
import { BASIC_FIELDS } from "../../combat/fighter/field-table.js";
import {
  FIELD_DEFAULTS,
  FIELD_RANGES,
  FIELDS,
  FIGHTER_FIELDS,
  type FieldWith,
} from "../../combat/fighter/fields.js";
import { d20Figure, type Kind } from "../../combat/fighter/kinds.js";
import type { Action, Fighter } from "../../combat/fighter/record.js";
import { chanceValue, parseChance } from "../../dice/chance.js";
import { type Formula, parseDamage, rangeFormula } from "../../dice/notation.js";
import { BATTLE_LIMITS } from "../../games/battle/setup.js";
import { at } from "../../input/checks.js";
import { quote, withCommas } from "../../input/text.js";

/** A fighter's record or one of its actions, as far as their numbers go. */
export type Holder = Omit<Fighter, "targets"> &
  Partial<Omit<Action, "targets">> & { readonly count?: number };

/** How one stat is read and set. */
interface StatRule {
  readonly range: readonly [number, number];
  /** It moves in steps of `size / parts`. Both are whole, so that a value such as 0.3 comes out round. */
  readonly size: number;
  readonly parts: number;
  /** -1 if more of it is worse for its owner. */
  readonly sign: 1 | -1;
  readonly isChance: boolean;
  /** Its value, or why it cannot be varied here. */
  read(holder: Holder): number | string;
  write(holder: Holder, value: number): Holder;
}

function rule(
  field: keyof Holder,
  range: readonly [number, number],
  usual: number | string,
  more: Partial<StatRule> = {},
): StatRule {
  return {
    range,
    size: 1,
    parts: 1,
    sign: 1,
    isChance: false,
    read: (holder) => (holder[field] as number | undefined) ?? usual,
    write: (holder, value) => ({ ...holder, [field]: value }),
    ...more,
  };
}

function chanceRule(field: keyof Holder, usual: number): StatRule {
  const read = (holder: Holder): number => chanceValue(parseChance(holder[field] ?? usual, field));
  return rule(field, [0, 1], usual, { parts: 1000, isChance: true, read });
}

/** The same rule, for holders that `objection` has nothing against. */
function unless(objection: (holder: Holder) => string | false, inner: StatRule): StatRule {
  return { ...inner, read: (holder) => objection(holder) || inner.read(holder) };
}

function noAttack({ damage, maxDamage, save, actions }: Holder): string | false {
  if (save) return "it is a save, not an attack. Try dc";
  if (damage !== undefined || maxDamage !== undefined) return false;
  return actions ? "it has no plain attack. Name one of its actions" : "it deals no damage";
}

/** Reads a number out of damage that is one attack of one type. */
function inDamage(number: (part: Formula["parts"][number]) => number | false): StatRule["read"] {
  return ({ damage, maxDamage, actions }) => {
    if (damage === undefined && maxDamage === undefined) return noAttack({ actions }) || "";
    const formulas = maxDamage === undefined ? parseDamage(String(damage)) : [rangeFormula(0, maxDamage)];
    const parts = formulas.flatMap((formula) => formula.parts);
    const found = parts.length === 1 && number(at(parts, 0));
    return found === false ? `its damage is ${quote(damage ?? `0-${maxDamage}`)}. Try damageBonus` : found;
  };
}

function withFlatDamage(holder: Holder, value: number): Holder {
  const type = parseDamage(String(holder.damage ?? 0))[0]?.parts[0]?.type;
  return { ...holder, maxDamage: undefined, damage: type ? `${value} "${type}"` : value };
}

const ATTACK_STATS = {
  damage: rule("damage", FIELD_RANGES.maxDamage, 0, {
    read: inDamage(({ terms, flat }) => terms.length === 0 && flat >= 0 && flat),
    write: withFlatDamage,
  }),
  damageBonus: unless(noAttack, rule("damageBonus", FIELD_RANGES.damageBonus, FIELD_DEFAULTS.damageBonus)),
  attacks: unless(noAttack, rule("attacks", FIELD_RANGES.attacks, FIELD_DEFAULTS.attacks)),
  accuracy: unless(
    (holder) => noAttack(holder) || (holder.attackBonus !== undefined && "it rolls a d20. Try attackBonus"),
    chanceRule("accuracy", 1),
  ),
  attackBonus: unless(
    (holder) => noAttack(holder) || (holder.accuracy !== undefined && "it has an accuracy. Try that"),
    rule("attackBonus", FIELD_RANGES.attackBonus, 0),
  ),
};

/** A field of the record that holds a number and can change a fight. */
export type FieldStat = Exclude<
  FieldWith<{ kind: Kind<"whole" | "number" | "chance" | "dice" | "saves"> }>,
  FieldWith<{ reach: "none" }>
>;

/** How a field moves, as far as the table of fields tells. Undefined for one that is no number. */
function tableRule(field: keyof Fighter, more?: Partial<StatRule>): StatRule | undefined {
  const { kind, reach, default: usual = 0 } = FIELDS[field];
  if (!kind.range || reach === "none") return undefined;
  if (kind.name === "chance") return { ...chanceRule(field as FieldStat, 0), ...more };
  return rule(field as FieldStat, kind.range, usual, { parts: kind.name === "number" ? 10 : 1, ...more });
}

const hasSaveList = ({ saves }: Holder): boolean => typeof saves === "object";

/** The fields that do not move as their kind alone says. */
const OWN_RULES: { readonly [Field in keyof Fighter]?: StatRule } = {
  ...ATTACK_STATS,
  maxDamage: rule("maxDamage", FIELD_RANGES.maxDamage, 0, {
    read: inDamage(
      ({ terms: [term, ...more], flat, type }) =>
        more.length === 0 && flat === 0 && !type && term?.low === 0 && term.high,
    ),
    write: (holder, maxDamage) => ({ ...holder, damage: undefined, maxDamage }),
  }),
  armor: tableRule("armor", { size: 10 }),
  critOn: tableRule("critOn", { sign: -1 }),
  fleesBelow: tableRule("fleesBelow", { sign: -1 }),
  saves: unless(
    (holder) => hasSaveList(holder) && "it has one for each ability. Name one, as in saves.dex",
    rule("saves", d20Figure.range, 0),
  ),
};

export const FIGHTER_STATS = Object.fromEntries([
  ...FIGHTER_FIELDS.map((field) => [field, OWN_RULES[field] ?? tableRule(field)]).filter(
    ([, found]) => found,
  ),
  ["count", rule("count", [1, BATTLE_LIMITS.side], 1)],
]) as Record<FieldStat | "count", StatRule>;

export const ACTION_STATS = {
  ...ATTACK_STATS,
  uses: rule("uses", ACTION_RANGES.uses, "it has no limit on its uses"),
  recharge: rule("recharge", ACTION_RANGES.recharge, "it needs no recharge", { sign: -1 }),
  maxTargets: unless(
    ({ on }) => on === "self" && "it acts on its user alone",
    rule("maxTargets", ACTION_RANGES.maxTargets, 1),
  ),
  dc: rule("save", ACTION_RANGES.dc, 0, {
    read: ({ save, onHit }) => (save ?? onHit?.save)?.dc ?? "it has no save",
    write: ({ save, onHit, ...rest }, dc) =>
      save
        ? { ...rest, save: { ...save, dc } }
        : { ...rest, onHit: { ...onHit, save: { ...onHit?.save, dc } } },
  }),
};

function saveRule(ability: string): StatRule {
  const savesOf = ({ saves }: Holder): [string, number][] => Object.entries(saves ?? {});
  const isIt = ([name]: [string, number]): boolean => abilityKey(name) === abilityKey(ability);
  return rule("saves", d20Figure.range, 0, {
    read: (holder) =>
      typeof holder.saves === "number"
        ? "its saves are one number. Try saves"
        : (savesOf(holder).find(isIt)?.[1] ?? 0),
    write: (holder, bonus) => ({
      ...holder,
      saves: Object.fromEntries([...savesOf(holder).filter((each) => !isIt(each)), [ability, bonus]]),
    }),
  });
}

/** A numeric field of a fighter, of one of its actions or of a battle's entry, or one save, as in `saves.dex`. */
export type Stat = FieldStat | "count" | "uses" | "recharge" | "maxTargets" | "dc" | `saves.${string}`;

const isOneSave = (stat: unknown): stat is `saves.${string}` =>
  typeof stat === "string" && /^saves\.\S/.test(stat);

const RULES: Record<Exclude<Stat, `saves.${string}`>, StatRule> = { ...FIGHTER_STATS, ...ACTION_STATS };

export function isStat(name: unknown): name is Stat {
  return isOneSave(name) || Object.hasOwn(RULES, name as string);
}

export function ruleOf(stat: Stat): StatRule {
  return isOneSave(stat) ? saveRule(stat.slice("saves.".length)) : RULES[stat];
}

/** A value of a stat as people read it. */
export function statText(stat: Stat, value: number): string {
  if (ruleOf(stat).isChance) return `${Number((100 * value).toFixed(1))}%`;
  return Number.isInteger(value) ? withCommas(value) : String(value);
}

/** A stat's value in a record, or why the record cannot have that stat. */
export function currentValue(holder: Holder, stat: Stat): number | string {
  return ruleOf(stat).read(holder);
}

/** The stats of a fighter that a form offers to vary: the basic ones, and any other that its record has. */
export function statsOf(fighter: Fighter): FieldStat[] {
  return (Object.keys(FIGHTER_STATS) as FieldStat[]).filter(
    (stat) =>
      (BASIC_FIELDS.includes(stat) || fighter[stat] !== undefined) &&
      typeof ruleOf(stat).read(fighter) === "number",
  );
}
