// Cuts a feature into sentences, and tells which of them could matter to a fight.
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

export function sentencesOf(text: string): Sentence[] {
  return text
    .replace(/\s+/g, " ")
    .replace(/\bft ?\.(?= [A-Z])/g, "feet.")
    .replace(/\bft\b\.?/g, "feet")
    .replaceAll(" .", ".")
    .split(/(?<=[.!]) (?=[A-Z("])|(?<=\.)(?=[A-Z][a-z])|(?<!or) (?=Hit:)/)
    .filter((written) => written.trim() !== "")
    .map((written) => ({
      written,
      text: (written.length > LONGEST_SENTENCE ? "" : written)
        .toLowerCase()
        .replace(/\b(?:has|have|having) the ([a-z, ]{4,50}?) conditions?/g, "is $1")
        .replace(/[. ]+$/, "")
        .trim(),
    }));
}

const TELLING = new RegExp(
  `damage|hit point|saving throw|\\bsaves?\\b|advantage|\\bac\\b|\\bdies?\\b|\\battack|\\b(?:${CONDITION})\\b|` +
    "\\bpenalty|\\bsummon|\\ball(?:y|ies)\\b|\\bspells?\\b|\\bcasts\\b|\\bd\\d|\\dd\\d|\\bsplits\\b|is invisible|exhaustion|possess",
);

/** Sentences that use a fight's words, and yet change nothing in a fight to the death that has no map. */
const HARMLESS = new RegExp(
  [
    // After the fight, or after the target has fallen.
    "\\b(?:every|next|for|within) (?:24 hours|10 minutes)(?! ?\\.? ?until)(?<!(?:poisoned|petrified) for 24 hours)|\\d (?:days|hours later)|long rest|disease|lycanthropy|\\bcurse (?:lasts|reduces|takes)",
    "reduce[sd] (?:the target )?to 0 hit points.* stable|\\b(?:slain|killed) (?:by|in)|has 0 hit points and is still alive|has been dead|dies from this|following night",
    "^(?:if|when) (?:it|the [\\w' -]+) (?:dies|is destroyed),(?!.*(?:explodes|damage))|reverts to|if (?:it|she|he) dies|dies if (?:this|the)|^if the target dies",
    // Where it is, what it sees, and what it does to things.
    "sunlight|running water|bright light|underwater|in water|antimagic|dispel magic|ethereal plane|opportunity attack|surprise[sd]|inside an object|to objects|flammable objects? (?:that|in)|resting place",
    "^(?!.*(?:attack rolls|saving throws)).*advantage on .*checks|\\bchecks? .*disadvantage|turns? undead|divination|scrying|darkness|polymorphs|in (?:a|the) new form|new form",
    // What the figures hold already.
    "included in (?:the|its) attack|weapon attacks are magical|can't regain hit points or gain temporary",
    // How a hold ends, which is assumed.
    "\\b(?:escape|detach|regurgitate|stanch|wakes? (?:up|it)|shake (?:it|the target) awake)(?! dc)|\\bwebbing (?:has|can|is)|(?:effect|song|possession) (?:ends|lasts)|only one (?:creature|target)|no more than|strength check",
  ].join("|"),
);

export const isHarmless = (text: string): boolean => HARMLESS.test(text);

/** Whether words that no rule has read could change a fight. */
export const isTelling = (text: string): boolean => TELLING.test(text);

/** Whether a sentence that no rule has read is a loss. */
export const matters = ({ text }: Sentence): boolean => text === "" || (isTelling(text) && !isHarmless(text));
