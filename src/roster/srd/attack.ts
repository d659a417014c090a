import { damageText, parseDamage } from "../../dice/notation.js";
import { isObject } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { averageOf } from "../cells/damage.js";
import { plainText } from "../cells/numbers.js";

export type Fields = Record<string, unknown>;

/** An action that rolls to hit and then does damage for certain. */
export interface MonsterAttack {
  readonly name: string;
  readonly bonus: number;
  readonly damage: string;
  readonly average: number;
  readonly isRanged: boolean;
  /** It needs a prone or held target, or cannot be used every turn. */
  readonly isLimited: boolean;
  /** What the hit does besides, which is left out. */
  readonly extra: string | undefined;
  /** Where the description overruled the data. */
  readonly correction: string | undefined;
}

const LONGEST_TEXT = 2000;
const AMOUNT = /(^|plus )(\d{1,7})(?: \(([^()]{1,30})\))? [a-z ]{0,30}?damage/g;

export const recordsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);

export function textIn(value: unknown): string {
  return typeof value === "string" ? plainText(value.slice(0, LONGEST_TEXT)) : "";
}

/** The sum of some dice, in its plain spelling. Undefined if they are not dice. */
export function summed(parts: readonly string[]): { damage: string; average: number } | undefined {
  try {
    const [formula, other] = parseDamage(parts.join("+"));
    const average = formula && !other ? averageOf(formula) : undefined;
    return formula && average !== undefined ? { damage: damageText([formula]), average } : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The data's damage that needs no saving throw. Of a choice, such as one hand or two, the first. */
function listedDamage(action: Fields): string[] {
  if (typeof action.damage_dice === "string")
    return [action.damage_dice, ...(action.damage_bonus ? [`${action.damage_bonus}`] : [])];
  return recordsIn(action.damage)
    .filter((part) => part.dc === undefined)
    .map((part) => (isObject(part.from) ? recordsIn(part.from.options)[0] : part))
    .map((part) => textIn(part?.damage_dice))
    .filter(Boolean);
}

/** The damage that opens the "Hit:" sentence and all that it adds with "plus", up to any condition. */
function describedDamage(hit: string): string[] {
  const [certain = ""] = hit.split(/\. |saving throw|, and /, 1);
  const amounts = [...certain.matchAll(AMOUNT)];
  return amounts[0]?.index === 0 ? amounts.map(([, , flat = "", dice]) => dice ?? flat) : [];
}

function extraOf(hit: string): string | undefined {
  if (/saving throw/.test(hit)) return "saving throw";
  if (/damage,? (?:in melee )?or \d|, \d+ \(/.test(hit)) return "other damage";
  return /\. \S|, and /.test(hit) ? "further effect" : undefined;
}

/** An action as an attack, or undefined if it is none. Where data and description differ, the description wins. */
export function attackOf(action: Fields): MonsterAttack | undefined {
  const [aim = "", hit = ""] = textIn(action.desc).split(/Hit: ?/, 2);
  const statedBonus = /([+-]\d{1,3}) to hit/.exec(aim)?.[1];
  const bonus = statedBonus === undefined ? action.attack_bonus : Number(statedBonus);
  const listed = summed(listedDamage(action));
  const sum = summed(describedDamage(hit)) ?? listed;
  if (typeof bonus !== "number" || !sum) return undefined;
  const name = textIn(action.name);
  const differences = [
    listed &&
      listed.damage !== sum.damage &&
      `does ${sum.damage} as described, not the data's ${listed.damage}`,
    typeof action.attack_bonus === "number" &&
      action.attack_bonus !== bonus &&
      `has ${statedBonus} to hit as described, not the data's ${action.attack_bonus}`,
  ].filter(Boolean);
  return {
    name,
    bonus,
    ...sum,
    isRanged: aim.startsWith("Ranged"),
    isLimited: action.usage !== undefined || /prone|incapacitated|(?<!not )grappled/.test(aim),
    extra: extraOf(hit),
    correction: differences.length > 0 ? `${name} ${differences.join(" and ")}` : undefined,
  };
}
