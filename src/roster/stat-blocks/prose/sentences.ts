// Cuts a feature into sentences, puts each in one plain wording, and reads the dice in them.

import { damageText, parseDamage } from "../../../dice/notation.js";
import { unlessRefused } from "../../../input/errors.js";
import { remembered } from "../../../input/remembered.js";
import type { SelfMarker } from "./self.js";
import { AMOUNT, DAMAGE_TYPES } from "./words.js";

/** No pattern is tried on a longer sentence, so reading takes linear time whatever the text. */
const LONGEST_SENTENCE = 600;

export interface Sentence {
  readonly written: string;
  /**
   * In lower case and in the 2014 wording, without apostrophes or the full stop. The monster is `@`, and everyone is
   * "it". It is empty if the sentence is too long to read.
   */
  readonly text: string;
  /** Its place in its feature. */
  readonly place?: number;
}

const plainDice = remembered((dice) => {
  const formulas = unlessRefused(() => parseDamage(dice));
  return formulas?.length === 1 ? damageText(formulas) : undefined;
});

/** The dice of an amount in their plain spelling, or undefined if they are no dice. */
export const diceOf = (amount: string, type = ""): string | undefined =>
  plainDice(`${/\((.*)\)/.exec(amount)?.[1] ?? amount} ${type}`);

/** A scan takes 1, 0 and 5 for letters. Dice are mended only if the average beside them proves the mending right. */
function withScanMended(text: string): string {
  const asDigits = (dice: string): string =>
    dice.replace(/[lI]/g, "1").replaceAll("O", "0").replaceAll("S", "5");
  return text
    .replace(/\bDC l(?=\d )/g, "DC 1")
    .replace(
      /\b(\d{1,4}) \(([\dlIOS]{1,2}) ?d ?([\dlIOS]{1,2})(?: ?([+-]) ?(\d{1,3}))?\)/g,
      (whole, ...groups: string[]) => {
        const [stated, count = "", sides = "", sign = "+", flat = "0"] = groups;
        const average = (Number(asDigits(count)) * (Number(asDigits(sides)) + 1)) / 2 + Number(sign + flat);
        return Math.floor(average) === Number(stated) ? asDigits(whole) : whole;
      },
    );
}

/** Other wordings of the same thing, and the one that the grammar knows. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:she|he|they|him|them)\b/g, "it"],
  [/\b(?:her|his|their)\b/g, "its"],
  [/\bcannot\b/g, "cant"],
  [/\b(target is|creature is|or be|becomes?) blind\b/g, "$1 blinded"],
  [/\bhp\b/g, "hit points"],
  [/\b(?:has|have|having) the ([a-z, ]{4,50}?) conditions?/g, "is $1"],
  // No monster acts while it is incapacitated.
  [
    /,? (?:(?:while|if|provided) (?:it|@) (?:doesnt is|isnt|is not)|unless (?:it|@) is) incapacitated(?=,|$)/g,
    "",
  ],
  [/ while it can see (?:any|a) creature(?: and isnt incapacitated)?$/, ""],
  [/^hit[ .] ?(?=\d)/, "hit: "],
  [new RegExp(`^(hit: ${AMOUNT}(?: (?:${DAMAGE_TYPES}))?)(?=$|,| plus | and )`), "$1 damage"],
  // The first of two damages may leave the word to the second.
  [new RegExp(`(\\d\\)? (?:${DAMAGE_TYPES}))(?=,? (?:and|plus) \\d)`, "g"), "$1 damage"],
  [/^instead,? (?=at the (?:start|end) of each)/, ""],
  [/(?<=damage) (?:when|if) (?:used|wielded) (?:one.handed|(?:with|in) one hand)/, ""],
  [/(?<=or \d{1,3} \([^()]{1,20}\))(?= (?:when|if) (?:used|wielded))/, " damage"],
  [/\bdamage damage\b/g, "damage"],
  [/\b([a-z]{3,12} (?:saving throw|save)) \((dc ?\d{1,2})\)/g, "$2 $1"],
  [/^([a-z]{3,12}) saving throw: (dc ?\d{1,2})(?:,? (.*))?/, "$3 must make a $2 $1 saving throw"],
  [/^(?:first failure:?|failure:)/, "on a failure,"],
  [/^second failure:?/, "second failure:"],
  [/^failure or success:/, ""],
  [/^success:/, "on a success,"],
  [/^trigger:/, "when"],
  [/^response(?::|--)/, ""],
];

const reworded = remembered((sentence) =>
  REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), sentence).trim(),
);

function plainWords(written: string, self: SelfMarker | undefined): string {
  const text = written.toLowerCase().replace(/['"“”]|[. ]+$/g, "");
  return reworded(self?.(text) ?? text);
}

const writtenIn = remembered((text) =>
  withScanMended(text.replace(/\s{2,}|[^\S ]/g, " "))
    .replace(/(\d)(?:[ -]-|- |\.)(?=foot)/g, "$1-")
    .replace(/\bft ?\.(?= [A-Z])/g, "feet.")
    .replace(/\bft\b\.?/g, "feet")
    .replace(/ \.|(?<=\bhit)\.(?= point)/g, (mark) => (mark === "." ? "" : "."))
    .split(/(?<=[.!]) (?=[A-Z("])|(?<=\.)(?=[A-Z][a-z])|(?<=damage\.) |(?<!or) (?=Hit:)/)
    .map((written) => written.trim())
    .filter((written) => /\w/.test(written)),
);

export function sentencesOf(text: string, self?: SelfMarker): Sentence[] {
  return writtenIn(text).map((written, place) => ({
    written,
    place,
    text: written.length > LONGEST_SENTENCE ? "" : plainWords(written, self),
  }));
}
