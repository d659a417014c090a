import {
  alternativeTo,
  checkNamedFighter,
  FIELD_RANGES,
  FIGHTER_FIELDS,
  type NamedFighter,
} from "../combat/fighter.js";
import { InputError } from "../input/errors.js";
import { quote, suggestion } from "../input/text.js";
import { fieldNamed } from "../roster/headings.js";

/** `base` with the fields of a text such as `health=80,damage=1d10+8`. */
export function writtenInPlace(text: string, base: Partial<NamedFighter>): NamedFighter {
  const changes: Record<string, unknown> = {};
  // A comma ends a value only before the next field, so a tag line may hold commas.
  for (const pair of text.split(/,(?=\s*\w+\s*=)/)) {
    const [, typed, value = ""] = /^\s*(\w+)\s*=(.*)$/s.exec(pair) ?? [];
    if (typed === undefined) throw new InputError(`${quote(pair)} is not of the form field=value.`);
    const field = fieldNamed(typed);
    if (!field || field === "minDamage")
      throw new InputError(`There is no field ${quote(typed)}.${suggestion(typed, FIGHTER_FIELDS)}`);
    if (field in changes) throw new InputError(`${field} is given twice in ${quote(text)}.`);
    changes[field] = field in FIELD_RANGES && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value.trim();
  }
  // A new damage takes the place of the maxDamage that the fighter had.
  const kept = Object.entries(base).filter(([field]) => !((alternativeTo(field) ?? "") in changes));
  const fighter = { ...Object.fromEntries(kept), ...changes };
  checkNamedFighter(fighter);
  return fighter;
}
