// Cuts a feature into sentences, and reads the dice in them.
import { damageText, parseDamage } from "../../../dice/notation.js";
import { InputError } from "../../../input/errors.js";

/** No pattern is tried on a longer sentence, so reading takes linear time whatever the text. */
const LONGEST_SENTENCE = 600;

export interface Sentence {
  readonly written: string;
  /** In lower case and in the 2014 wording, without the full stop. Empty if it is too long to read. */
  readonly text: string;
}

/** `13 (2d8 + 4)`, `2d8 + 4` or `13`, as one group of a pattern. */
export const AMOUNT = "\\b(\\d{1,4} ?\\([^()]{1,30}\\)|\\d{1,3}d\\d{1,3}(?: ?[+-] ?\\d{1,4})?|\\d{1,4})";
/** An amount and its type, as two groups. Of a choice of types, the first. */
export const DAMAGE = `${AMOUNT}\\)? (?:points of )?(?:(?:non)?magical )?(?:([a-z]{3,12})(?:,? (?:or )?[a-z]{4,9}){0,4}? )??damage`;
export const DAMAGE_TYPES =
  "bludgeoning|piercing|slashing|acid|cold|fire|force|lightning|necrotic|poison|psychic|radiant|thunder";
export const CONDITION =
  "blinded|charmed|frightened|incapacitated|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious|swallowed|engulfed";

/** The dice of an amount in their plain spelling, or undefined if they are no dice. */
export function diceOf(amount: string, type = ""): string | undefined {
  try {
    const formulas = parseDamage(`${/\((.*)\)/.exec(amount)?.[1] ?? amount} ${type}`);
    return formulas.length === 1 ? damageText(formulas) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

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

/** The first of two damages may leave the word to the second: "7 (2d6) cold and 3 (1d6) fire damage". */
const SHARED_DAMAGE = new RegExp(`(\\d\\)? (?:${DAMAGE_TYPES}))(?=,? (?:and|plus) \\d)`, "g");

export function sentencesOf(text: string): Sentence[] {
  return withScanMended(text.replace(/\s+/g, " "))
    .replace(/(\d)[ -]-(?=foot)/g, "$1-")
    .replace(/\bft ?\.(?= [A-Z])/g, "feet.")
    .replace(/\bft\b\.?/g, "feet")
    .replaceAll(" .", ".")
    .split(/(?<=[.!]) (?=[A-Z("])|(?<=\.)(?=[A-Z][a-z])|(?<=damage\.) |(?<!or) (?=Hit:)/)
    .filter((written) => written.trim() !== "")
    .map((written) => ({
      written,
      text: (written.length > LONGEST_SENTENCE ? "" : written)
        .toLowerCase()
        .replace(/\b(?:has|have|having) the ([a-z, ]{4,50}?) conditions?/g, "is $1")
        .replace(/^hit (?=\d)/, "hit: ")
        .replace(SHARED_DAMAGE, "$1 damage")
        .replace(/\bdamage damage\b/g, "damage")
        .replace(/\b([a-z]{3,12} (?:saving throw|save)) \((dc ?\d{1,2})\)/g, "$2 $1")
        .replace(/[. ]+$/, "")
        .trim(),
    }));
}
