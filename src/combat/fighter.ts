import { type Chance, parseChance } from "../dice/chance.js";
import { type Formula, MOST_DAMAGE, parseDamage, rangeFormula } from "../dice/notation.js";
import { isObject, oneOf, wholeNumber } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { quote, suggestion, withCommas } from "../input/text.js";

/** Whom each of a boss's attacks hits: every member, one at random, or the one with least health left. */
export type Targets = "all" | "random" | "weakest";

/** The plain record of anyone who duels or raids. It needs `damage` or `maxDamage`; the games also need `name`. */
export interface Fighter {
  readonly name?: string;
  /** What the fighter says on winning a duel. */
  readonly tagLine?: string;
  /** 1 to 1,000,000. The default is 100. */
  readonly health?: number;
  /** `12`, `2d6+3`, `4d6kh3`, a range such as `3-18`, or unlike attacks such as `1d6+4 / 2d6+4`. */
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
  /** Matters only when this fighter is a raid's boss. The default is `all`. */
  readonly targets?: Targets;
}

/** A fighter that has a name. */
export type NamedFighter = Fighter & { readonly name: string };

/** A fighter as the rules read it: defaults filled in and notation parsed. */
export interface Combatant {
  readonly name: string;
  readonly tagLine: string;
  readonly health: number;
  /** @internal One for each unlike attack. */
  readonly formulas: readonly Formula[];
  readonly damageBonus: number;
  readonly armor: number;
  readonly attacks: number;
  /** @internal Undefined when every attack lands, or when `attackBonus` decides. */
  readonly accuracy: Chance | undefined;
  readonly attackBonus: number | undefined;
  readonly armorClass: number;
  readonly targets: Targets;
}

/** The least and the most that each whole-number field may be. */
export const FIELD_RANGES = {
  health: [1, 1_000_000],
  maxDamage: [0, MOST_DAMAGE],
  damageBonus: [-1_000_000_000, 1_000_000_000],
  armor: [0, 1_000_000_000],
  attacks: [1, 100],
  attackBonus: [-1000, 1000],
  armorClass: [-1000, 1000],
} as const;

/** What each field is when a record leaves it out. */
export const FIELD_DEFAULTS = {
  health: 100,
  damageBonus: 0,
  armor: 0,
  attacks: 1,
  armorClass: 10,
  targets: "all",
} as const;

const ALTERNATIVES = [
  ["damage", "maxDamage"],
  ["accuracy", "attackBonus"],
] as const;

/** The field that a record cannot have together with this one. */
export function alternativeTo(field: string): keyof Fighter | undefined {
  return ALTERNATIVES.find((pair) => pair.some((each) => each === field))?.find((each) => each !== field);
}

export const TARGETS: readonly Targets[] = ["all", "random", "weakest"];
const LONGEST_NAME = 200;
const LONGEST_TAG_LINE = 1000;

function checkText(value: unknown, field: string, longest: number): string {
  if (typeof value !== "string") throw new InputError(`${field} must be text, not ${quote(value)}.`);
  if (value.length > longest)
    throw new InputError(`${field} is longer than ${withCommas(longest)} characters.`);
  return value;
}

const inRange = (field: keyof typeof FIELD_RANGES) => (value: unknown) =>
  wholeNumber(value, field, FIELD_RANGES[field][0], FIELD_RANGES[field][1]);

const FIELD_CHECKS: Record<keyof Fighter, (value: unknown) => unknown> = {
  name(value) {
    if (checkText(value, "name", LONGEST_NAME).trim() === "") throw new InputError("name is blank.");
  },
  tagLine: (value) => checkText(value, "tagLine", LONGEST_TAG_LINE),
  health: inRange("health"),
  damage: (value) =>
    typeof value === "string" ? parseDamage(value) : wholeNumber(value, "damage", 0, MOST_DAMAGE),
  maxDamage: inRange("maxDamage"),
  damageBonus: inRange("damageBonus"),
  armor: inRange("armor"),
  attacks: inRange("attacks"),
  accuracy: (value) => parseChance(value, "accuracy"),
  attackBonus: inRange("attackBonus"),
  armorClass: inRange("armorClass"),
  targets: (value) => oneOf(value, "targets", TARGETS),
};

/** Every field of the record, in the order that files list them. */
export const FIGHTER_FIELDS = Object.keys(FIELD_CHECKS) as readonly (keyof Fighter)[];

/** One thing that is wrong with a record. */
export interface FieldProblem {
  readonly field: keyof Fighter;
  readonly message: string;
}

/** Everything that is wrong with a record's fields, so that a form or a file can report it all at once. */
export function fighterProblems(record: { readonly [Field in keyof Fighter]?: unknown }): FieldProblem[] {
  const problems: FieldProblem[] = [];
  for (const field of FIGHTER_FIELDS) {
    try {
      if (record[field] !== undefined) FIELD_CHECKS[field](record[field]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push({ field, message: error.message });
    }
  }
  if (record.damage === undefined && record.maxDamage === undefined) {
    problems.push({
      field: "damage",
      message: "damage is missing: give damage, such as 2d6+3, or maxDamage.",
    });
  }
  for (const [usual, field] of ALTERNATIVES) {
    if (record[usual] === undefined || record[field] === undefined) continue;
    problems.push({ field, message: `${usual} and ${field} are both given: keep one.` });
  }
  return problems;
}

/** Refuses a record that is wrong, naming the fighter and the field. */
export function checkFighter(record: unknown): asserts record is Fighter {
  if (!isObject(record)) throw new InputError(`A fighter must be a record of fields, not ${quote(record)}.`);
  const problems = fighterProblems(record).map(({ message }) => message);
  // A misspelt field would silently take its default. Instances of classes may hold anything else.
  if (Object.getPrototypeOf(record) === Object.prototype) {
    const unknown = Object.keys(record).find((key) => !Object.hasOwn(FIELD_CHECKS, key));
    if (unknown !== undefined) {
      problems.unshift(`there is no field ${quote(unknown)}.${suggestion(unknown, FIGHTER_FIELDS)}`);
    }
  }
  if (problems.length === 0) return;
  const who = typeof record.name === "string" && record.name.trim() ? quote(record.name) : "A fighter";
  throw new InputError(problems.map((problem) => `${who}: ${problem}`).join("\n"));
}

/** Refuses a record that is wrong or has no name. */
export function checkNamedFighter(record: unknown): asserts record is NamedFighter {
  checkFighter(record);
  if (record.name === undefined) throw new InputError("A fighter: name is missing.");
}

/** The fields of the record that something has, in the order that files list them, and nothing else of it. */
export function inFieldOrder(source: { readonly [Field in keyof Fighter]?: unknown }): Fighter {
  const given = FIGHTER_FIELDS.filter((field) => source[field] !== undefined);
  return Object.fromEntries(given.map((field) => [field, source[field]]));
}

/** Reads a record that is known to be right. `parsed` saves parsing its damage again. */
export function combatantOf(fighter: Fighter, parsed?: readonly Formula[]): Combatant {
  const accuracy = fighter.accuracy === undefined ? undefined : parseChance(fighter.accuracy, "accuracy");
  return {
    name: fighter.name ?? "",
    tagLine: fighter.tagLine ?? "",
    health: fighter.health ?? FIELD_DEFAULTS.health,
    formulas:
      parsed ??
      (fighter.maxDamage === undefined
        ? parseDamage(String(fighter.damage))
        : [rangeFormula(0, fighter.maxDamage)]),
    damageBonus: fighter.damageBonus ?? FIELD_DEFAULTS.damageBonus,
    armor: fighter.armor ?? FIELD_DEFAULTS.armor,
    attacks: fighter.attacks ?? FIELD_DEFAULTS.attacks,
    accuracy: accuracy && accuracy.numerator < accuracy.denominator ? accuracy : undefined,
    attackBonus: fighter.attackBonus,
    armorClass: fighter.armorClass ?? FIELD_DEFAULTS.armorClass,
    targets: fighter.targets ?? FIELD_DEFAULTS.targets,
  };
}
