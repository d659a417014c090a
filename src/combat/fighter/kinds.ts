// The kinds of value that the fields of a fighter and of an action hold. Each has its check, and its JSON Schema.
import { parseChance } from "../../dice/chance.js";
import { type Formula, LONGEST_NOTATION, MOST_DAMAGE, parseDamage, typeKey } from "../../dice/notation.js";
import { isObject, oneOf, wholeNumber } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { quote, suggestion, withCommas } from "../../input/text.js";
import { abilityKey, whyNoAbility } from "./abilities.js";
import type { Targets } from "./record.js";

/** Throws an error that names the field. `ownRules` are the ids of the targeting rules that a battle's content adds. */
export type FieldCheck = (value: unknown, field: string, ownRules: readonly string[]) => unknown;

/** What a reader of cells, a form or the tuner needs to know of a value in order to handle it. */
export type KindName =
  | "whole"
  | "number"
  | "chance"
  | "flag"
  | "choice"
  | "text"
  | "dice"
  | "words"
  | "saves"
  | "record"
  | "records";

export type Range = readonly [least: number, most: number];

/** One kind of value. */
export interface Kind<Name extends KindName = KindName> {
  readonly name: Name;
  readonly check: FieldCheck;
  readonly schema: object;
  readonly range?: Range;
  readonly choices?: readonly string[];
}

type Ranged<Name extends KindName> = Kind<Name> & { readonly range: Range };

export const whole = (minimum: number, maximum: number): Ranged<"whole"> => ({
  name: "whole",
  range: [minimum, maximum],
  check: (value, field) => wholeNumber(value, field, minimum, maximum),
  schema: { type: "integer", minimum, maximum },
});

export const decimal = (minimum: number, maximum: number, example: number): Ranged<"number"> => ({
  name: "number",
  range: [minimum, maximum],
  check(value, field) {
    if (typeof value === "number" && value >= minimum && value <= maximum) return;
    throw new InputError(
      `${field} must be a number from ${minimum} to ${maximum}, such as ${example}, not ${quote(value)}.`,
    );
  },
  schema: { type: "number", minimum, maximum },
});

export const health = whole(1, 1_000_000);
export const flatDamage = whole(0, MOST_DAMAGE);
export const damageBonus = whole(-1_000_000_000, 1_000_000_000);
export const attackCount = whole(1, 100);
/** What is added to a d20, or what it must reach. */
export const d20Figure = whole(-1000, 1000);

export const flag: Kind<"flag"> = {
  name: "flag",
  check: (value, field) => oneOf(value, field, [true, false]),
  schema: { type: "boolean" },
};

export const chance: Ranged<"chance"> = {
  name: "chance",
  range: [0, 1],
  check: (value, field) => parseChance(value, field),
  schema: { type: ["string", "number"], minimum: 0, maximum: 1, examples: ["25%", 0.25, "1/4"] },
};

export const choice = (choices: readonly string[]): Kind<"choice"> => ({
  name: "choice",
  choices,
  check: (value, field) => oneOf(value, field, choices),
  schema: { enum: choices },
});

export const TARGETS: readonly Targets[] = ["all", "random", "weakest", "strongest", "first"];

export const targets: Kind<"choice"> = {
  ...choice(TARGETS),
  check: (value, field, ownRules) => oneOf(value, field, [...TARGETS, ...ownRules]),
};

export const text = (maxLength: number): Kind<"text"> => ({
  name: "text",
  check(value, field) {
    if (typeof value !== "string") throw new InputError(`${field} must be text, not ${quote(value)}.`);
    if (value.length > maxLength)
      throw new InputError(`${field} is longer than ${withCommas(maxLength)} characters.`);
  },
  schema: { type: "string", maxLength },
});

const shortText = text(200);

/** Short text that is not blank. */
export const word: Kind<"text"> = {
  name: "text",
  check(value, field) {
    shortText.check(value, field, []);
    if (String(value).trim() === "") throw new InputError(`${field} is blank.`);
  },
  schema: { ...shortText.schema, pattern: "\\S" },
};

const LONGEST_LIST = 100;

const listOf = (item: Kind, plural: string, example: string): Kind<"words"> => ({
  name: "words",
  check(value, field) {
    if (!Array.isArray(value) || value.length > LONGEST_LIST)
      throw new InputError(
        `${field} must be a list of up to ${LONGEST_LIST} ${plural}, such as ["${example}"], not ${quote(value)}.`,
      );
    for (const each of value) item.check(each, `An item of ${field}`, []);
  },
  schema: { type: "array", maxItems: LONGEST_LIST, items: item.schema },
});

export const ability: Kind<"text"> = {
  ...word,
  check(value, field) {
    word.check(value, field, []);
    const cure = whyNoAbility(String(value));
    if (cure) throw new InputError(`${field}, ${quote(value)}, is no ability. ${cure}`);
  },
};

export const damageTypes = listOf(word, "damage types", "fire");
export const abilities = listOf(ability, "abilities", "dex");

/** One bonus, or one for each ability. */
export const saves: Ranged<"saves"> = {
  name: "saves",
  range: d20Figure.range,
  check(value, field) {
    if (!isObject(value)) return d20Figure.check(value, field, []);
    const entries = Object.entries(value);
    if (entries.length > LONGEST_LIST) throw new InputError(`${field} has over ${LONGEST_LIST} abilities.`);
    if (new Set(Object.keys(value).map(abilityKey)).size < new Set(Object.keys(value).map(typeKey)).size)
      throw new InputError(`${field} gives one ability twice, in two spellings: keep one.`);
    for (const [name, bonus] of entries) {
      ability.check(name, `An ability in ${field}`, []);
      d20Figure.check(bonus, `${field} for ${quote(name)}`, []);
    }
  },
  schema: { anyOf: [d20Figure.schema, { type: "object", additionalProperties: d20Figure.schema }] },
};

function formulasIn(value: unknown, field: string): Formula[] {
  if (typeof value !== "string") return parseDamage(String(wholeNumber(value, field, 0, MOST_DAMAGE)));
  return parseDamage(value, { what: field });
}

/** Dice notation or a plain number. It may hold unlike attacks. */
export const dice: Kind<"dice"> = {
  name: "dice",
  check: formulasIn,
  schema: { ...flatDamage.schema, type: ["string", "integer"], maxLength: LONGEST_NOTATION },
};

/** Dice that are rolled once, and so cannot be several attacks. */
export const oneRoll: Kind<"dice"> = {
  ...dice,
  check(value, field) {
    if (formulasIn(value, field).length > 1)
      throw new InputError(`${field} is rolled once, so it cannot have the "/" of unlike attacks.`);
  },
};

/** A whole number of a kind, or dice. */
export const orDice = (number: Kind): Kind<"dice"> => ({
  name: "dice",
  check: (value, field) => (typeof value === "string" ? oneRoll : number).check(value, field, []),
  schema: { ...number.schema, type: ["string", "integer"] },
});

/** The kind of each field of a record. */
export type Shape<Fields> = Record<keyof Fields, Kind>;

/** Checks each field that a record has, and refuses one that it cannot have. `path` is put before a field's name. */
export function checkRecord<Fields>(
  value: unknown,
  shape: Shape<Fields>,
  path: string,
  ownRules: readonly string[],
): Fields {
  if (!isObject(value)) {
    throw new InputError(`${path.slice(0, -1) || "it"} must be a record of fields, not ${quote(value)}.`);
  }
  for (const [field, given] of Object.entries(value)) {
    if (given === undefined) continue;
    if (!Object.hasOwn(shape, field))
      throw new InputError(
        `there is no field ${quote(path + field)}.${suggestion(field, Object.keys(shape))}`,
      );
    shape[field as keyof Fields].check(given, path + field, ownRules);
  }
  return value as Fields;
}

export function schemaOf(shape: Record<string, Kind>, required?: readonly string[]): object {
  const properties = Object.fromEntries(Object.entries(shape).map(([field, kind]) => [field, kind.schema]));
  return { type: "object", properties, required, additionalProperties: false };
}

/** A record inside a field. `checkWhole` sees it once each of its own fields has passed. */
export function recordOf<Fields>(
  shape: Shape<Fields>,
  checkWhole?: (record: Fields, path: string) => void,
): Kind<"record"> {
  return {
    name: "record",
    check(value, field, ownRules) {
      const record = checkRecord(value, shape, `${field}.`, ownRules);
      checkWhole?.(record, `${field}.`);
    },
    schema: schemaOf(shape),
  };
}
