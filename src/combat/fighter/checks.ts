// The checks of a whole fighter record.
import { isObject } from "../../input/checks.js";
import { InputError, unlessRefused } from "../../input/errors.js";
import { isSlipFor, quote, suggestion } from "../../input/text.js";
import { actionsOf } from "./action-checks.js";
import { ALTERNATIVES, FIELDS, FIGHTER_FIELDS, isField } from "./fields.js";
import { isInstance, plainRecord } from "./plain-record.js";
import type { Fighter, NamedFighter } from "./record.js";

/** One thing that is wrong with a record. */
export interface FieldProblem {
  readonly field: keyof Fighter;
  readonly message: string;
}

type Unchecked = { readonly [Field in keyof Fighter]?: unknown };

/**
 * Everything that is wrong with a record's fields, so that a form or a file can report it all at once. `ownRules`
 * are further values that `targets` may have.
 */
export function fighterProblems(record: Unchecked, ownRules: readonly string[] = []): FieldProblem[] {
  const problems: FieldProblem[] = [];
  for (const field in record) {
    if (!isField(field) || record[field] === undefined) continue;
    unlessRefused(
      () => FIELDS[field].kind.check(record[field], field, ownRules),
      ({ message }) => problems.push({ field, message }),
    );
  }
  problems.sort((a, b) => FIGHTER_FIELDS.indexOf(a.field) - FIGHTER_FIELDS.indexOf(b.field));
  if (record.damage === undefined && record.maxDamage === undefined) {
    const mayAct =
      problems.some(({ field }) => field === "actions") || actionsOf(record as Fighter).length > 0;
    if (!mayAct)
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

/** Points from a word that is no field to the field that people call so, as from "hp" to "health". */
function hintFor(word: string): string {
  const key = word.toLowerCase().replace(/[^a-z]/g, "");
  const fieldWith = (fits: (heading: string) => boolean): string | undefined =>
    FIGHTER_FIELDS.find((field) =>
      [field.toLowerCase(), ...(FIELDS[field].headings?.split(" ") ?? [])].some(fits),
    );
  const meant = fieldWith((heading) => heading === key) ?? fieldWith((heading) => isSlipFor(key, heading));
  return suggestion(meant ?? word, FIGHTER_FIELDS);
}

/** Refuses a record that is wrong, naming the fighter and the field. */
export function checkFighter(given: unknown, ownRules?: readonly string[]): asserts given is Fighter {
  if (!isObject(given)) throw new InputError(`A fighter must be a record of fields, not ${quote(given)}.`);
  const record = isInstance(given) ? plainRecord(given) : given;
  const problems = fighterProblems(record, ownRules).map(({ message }) => message);
  // A misspelt field would silently take its default.
  const unknown = Object.keys(record).find((key) => !isField(key));
  if (unknown !== undefined) {
    problems.unshift(`there is no field ${quote(unknown)}.${hintFor(unknown)}`);
  }
  if (problems.length === 0) return;
  const who = typeof record.name === "string" && record.name.trim() ? quote(record.name) : "A fighter";
  throw new InputError(problems.map((problem) => `${who}: ${problem}`).join("\n"));
}

/** Refuses a record that is wrong or has no name. */
export function checkNamedFighter(record: unknown): asserts record is NamedFighter {
  checkFighter(record);
  if ((record.name ?? plainRecord(record).name) === undefined)
    throw new InputError("A fighter: name is missing.");
}
