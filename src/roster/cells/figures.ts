// Cells that hold one number, with whatever people write around it.
import { averageOf } from "../../dice/distribution.js";
import { parseDamage } from "../../dice/notation.js";
import { unlessRefused } from "../../input/errors.js";
import type { CellContext } from "./context.js";
import { hasDice, notationOf } from "./damage.js";
import { decimalIn, numberIn, splitRemark } from "./numbers.js";

/** A figure, and then words. `12 k`, `2 to 12`, `5 or 6` and `3 per level` are other figures than their first. */
const BEFORE_WORDS =
  /^([+-]?\d(?:[\d.,']*\d)?)(?: ?\([^()]*\))?[,;]? (?!(?:[kmbx]|[dw] ?\d+|to|or|per|plus|times|thousand|mil\p{L}*|mio|bin|tausend)(?!\p{L}))\p{L}/iu;

function beforeWords(text: string, context: CellContext): number | undefined {
  const [, digits] = BEFORE_WORDS.exec(text) ?? [];
  const number = digits === undefined ? undefined : numberIn(digits, context);
  if (number !== undefined) context.note("Words after a figure are left out");
  return number;
}

/** What cannot be understood comes back as it is, for the record's own check to refuse. */
export function readWhole(text: string, context: CellContext): number | string {
  const [main, remark] = splitRemark(text.replace(/ to hit$/i, ""));
  const number = numberIn(main, context);
  if (number !== undefined && remark) context.note("A remark in brackets is left out");
  return number ?? beforeWords(text, context) ?? text;
}

export function readHealth(text: string, context: CellContext): number | string {
  const [main, remark = ""] = splitRemark(text.replace(/ ?(?:hp|hit points)\b/i, ""));
  const stated = numberIn(main, context) ?? (hasDice(main) ? numberIn(remark, context) : undefined);
  if (stated !== undefined) {
    if (remark && !hasDice(text)) context.note("A remark in brackets is left out");
    return stated;
  }
  const worded = beforeWords(text, context);
  if (worded !== undefined) return worded;
  if (remark) return text;
  const notation = notationOf(main, context);
  const [formula, other] = unlessRefused(() => parseDamage(notation)) ?? [];
  const isRolled = formula?.parts.every(({ terms, type }) => terms.length > 0 && type === "");
  const average = formula && isRolled && !other ? averageOf(formula) : undefined;
  if (average === undefined) return text;
  context.note("Health given as dice or a range is the average, rounded down");
  return Math.max(1, Math.floor(average));
}

/** `2.5`, `x2,5`, `250%`, or `+150%`. */
export function readMultiplier(text: string): number | string {
  const [, sign, digits = "", percent] = /^(\+)?[x×*]? ?([\d.,]+) ?(?:[x×]|(%))?$/i.exec(text) ?? [];
  const number = decimalIn(digits);
  if (number === undefined) return text;
  return percent || number >= 100.5 ? (number + (sign ? 100 : 0)) / 100 : number;
}

const YES = /^(?:yes|y|true|1|x|[✓✔☑]|on|evet|doğru|oui|vrai|ja|wahr|s[ií]|verdadero)$/i;
const NO = /^(?:no|n|false|0|[✗☐]|off|hay[ıi]r|yanl[ıi][şs]|non|faux|nein|falsch|falso)$/i;

export function readFlag(text: string): boolean | string {
  return YES.test(text) || (NO.test(text) ? false : text);
}

/** A challenge rating such as `5`, `1/4`, `¼` or `0.25`, which may have its XP after it. */
export function readChallenge(text: string): number | string {
  const [, figure, divisor = "1"] =
    /^(\d{1,3}(?:[.,]\d{1,3})?)(?: ?[/⁄] ?([1-9]))?(?: ?\(.*)?$/.exec(text.normalize("NFKC").trim()) ?? [];
  return figure === undefined
    ? (decimalIn(text) ?? text)
    : Number(figure.replace(",", ".")) / Number(divisor);
}
