import { ITEM_KINDS } from "../games/raid/items.js";
import { at, wholeNumber } from "../input/checks.js";
import { checkEntries, checkLabel, entryById } from "../input/entries.js";
import { InputError } from "../input/errors.js";
import { quote } from "../input/text.js";
import type { Character, QuestContent, Terms } from "./entries.js";
import { MOST_HEALTH, wareOf } from "./party.js";

type Ranges = Readonly<Record<string, readonly [least: number, most: number]>>;

// A link can carry any numbers. These ranges keep every command, and every question for the odds, quick.
const CHARACTER: Ranges = {
  health: [1, MOST_HEALTH],
  attacks: [1, 5],
  accuracy: [10, 100],
  dice: [1, 4],
  sides: [2, 40],
  armor: [0, 100],
};
const WARE: Ranges = {
  health: [-100, 100],
  accuracy: [-50, 50],
  damageBonus: [-20, 20],
  armor: [-100, 100],
  attacks: [0, 1],
  price: [0, 1000],
};
const CHAPTER: Ranges = {
  strides: [100, 10_000],
  headStart: [0, 1000],
  rivalPercent: [10, 200],
  ogrePercent: [10, 200],
};
const TERMS: Record<Exclude<keyof Terms, "id" | "ring">, Ranges[string]> = {
  lead: [1, 10_000],
  standing: [1, 10_000],
  stumble: [0, 10_000],
  toll: [0, 1000],
  catches: [1, 9],
  leastPay: [0, 1000],
  doublingPay: [0, 50],
  mostPay: [0, 1000],
  stake: [0, 200],
  woundPercent: [0, 90],
  healingPrice: [1, 1000],
  offers: [1, 12],
  hagglePercent: [0, 50],
  markupPercent: [10, 200],
  ringWorth: [0, 100_000],
  hoard: [0, 100_000],
  spillPercent: [0, 100],
};
const MOST_ENTRIES = { heroes: 4, rivals: 50, ogres: 20, chapters: 5, terms: 1 } as const;
const MOST_RANKS = 3;

function checkNumbers(entry: object, what: string, ranges: Ranges, absent?: number): void {
  for (const [field, [least, most]] of Object.entries(ranges)) {
    wholeNumber(Reflect.get(entry, field) ?? absent, `${what} ${field}`, least, most);
  }
}

function checkCharacter(character: Character, what: string): void {
  checkLabel(character.name, `${what} name`);
  checkLabel(character.tagLine, `${what} tagLine`);
  checkNumbers(character, what, CHARACTER);
}

/** Refuses what a Quest adds to the content of the runner and the raid, if it cannot be played with. */
export function checkQuestContent(content: QuestContent): void {
  for (const [kind, most] of Object.entries(MOST_ENTRIES)) {
    wholeNumber(content[kind as keyof typeof MOST_ENTRIES]?.length, `The number of ${kind}`, 1, most);
  }
  for (const kind of ITEM_KINDS)
    checkEntries(content[kind], kind, (ware, what) => checkNumbers(ware, what, WARE, 0));
  const repeated = content.upgrades.find(({ attacks }) => attacks);
  if (repeated) throw new InputError(`${quote(repeated.id)} in upgrades: only equipment may add attacks.`);
  checkEntries(content.ogres, "ogres", (ogre, what) => {
    checkCharacter(ogre, what);
    checkNumbers(ogre, what, { dodge: [0, 90] }, 0);
  });
  checkEntries(content.heroes, "heroes", (hero, what) => {
    checkCharacter(hero, what);
    checkNumbers(hero, what, { rings: [0, 9] });
  });
  checkEntries(content.rivals, "rivals", (rival, what) => {
    checkCharacter(rival, what);
    checkNumbers(rival, what, { rank: [1, MOST_RANKS], gold: [0, 1000] });
    if (rival.prize !== undefined) wareOf(content, rival.prize);
  });
  checkEntries(content.chapters, "chapters", (chapter, what) => {
    checkLabel(chapter.title, `${what} title`);
    checkNumbers(chapter, what, CHAPTER);
  });
  checkEntries(content.terms, "terms", (terms, what) => checkNumbers(terms, what, TERMS));
  entryById(content.equipment, at(content.terms, 0).ring, "equipment");
}
