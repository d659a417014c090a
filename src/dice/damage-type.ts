// Which words after an amount can be a damage type. A game may have types of its own, so any word will do, except
// those that say something else: as a type, they would be passed over in silence.
import { remembered } from "../input/remembered.js";
import { isSlipFor, nameKey } from "../input/text.js";

/** Two damage types are the same type when their keys are equal. */
export const typeKey = remembered((type) => nameKey(type).replace(/\s+/g, " "));

export const BOOK_TYPES =
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder";

const MEANINGS = {
  "a time": "round rnd rd turn minute min second sec hour hr day daily week rest encounter battle",
  "a distance":
    "ft foot feet m meter metre yard yd square sq hex hexes tile mile inch inches range reach radius cone line cube sphere area aoe",
  "a count":
    "k x once twice times half halved double use charge target creature enemy enemies foe opponent ally allies hit attack point pt slot stack level lvl action cooldown recharge",
  "a stat":
    "hp health heal healing healed temp temporary thp regen regeneration armor armour ac dc save saving soak speed movement initiative init " +
    "evasion dodge accuracy crit bonus penalty resistance reduction defense defence mp xp " +
    "str dex con int wis cha strength dexterity constitution intelligence wisdom charisma",
  "a joining word":
    "and or per each every minus if vs versus to with on for in until when while then against at but unless",
};

const MEANING_OF = new Map(
  Object.entries(MEANINGS).flatMap(([meaning, words]) =>
    words.split(" ").flatMap((word) => [word, `${word}s`].map((form) => [form, meaning] as const)),
  ),
);

const OFTEN_MISSPELT = [
  "turns",
  "rounds",
  "minutes",
  "targets",
  "attacks",
  "charges",
  "creatures",
  "healing",
  "turn",
  "round",
  "uses",
];
/** Real words that are one letter from those. */
const NO_SLIPS = /^(?:sound|wound|ground|hound|bound|burn|torn|fuse|muse|sealing|hearing)s?$/;
const IS_BOOK_TYPE = new RegExp(`^(?:${BOOK_TYPES})$`);

/** Why some words, as `typeKey` gives them, cannot be a damage type. Undefined if they can. */
export function whyNoType(type: string): string | undefined {
  if (type === "" || IS_BOOK_TYPE.test(type)) return undefined;
  const words = type.split(" ");
  if (words.includes("and") || type.split(/[ -]/).filter((word) => IS_BOOK_TYPE.test(word)).length > 1)
    return "give each damage type its own amount, as in 1d6 fire + 1d6 cold";
  const asType = `For a type of that name, write "${type}" in quotation marks`;
  for (const word of words) {
    if (MEANING_OF.has(word)) return `"${word}" is ${MEANING_OF.get(word)}, not a damage type. ${asType}`;
    const meant = NO_SLIPS.test(word) ? undefined : OFTEN_MISSPELT.find((each) => isSlipFor(word, each));
    if (meant) return `"${word}" looks like a slip for "${meant}". ${asType}`;
  }
  return undefined;
}
