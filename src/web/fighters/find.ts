import type { NamedFighter } from "../../combat/fighter/record.js";
import { stockRoster } from "../../content/stock-roster.js";
import { stockMonsters } from "../../games/battle/monsters.js";
import { findNamed, nameKey, singularsOf } from "../../input/text.js";
import { srdMonsters } from "../../srd/bestiary.js";
import { classNamed, HERO_CLASSES, heroOf, isLevel } from "../../srd/heroes.js";
import { CHALLENGE, firstOfEachName, matching } from "./search.js";

/** A count after the name, as in "goblin x4", before it, as in "4 goblins", or else bare, as in "goblin 4". */
const COUNTS = [
  /^(?<name>.*?)\s+(?:[x×*] ?(?<count>[1-9]\d*)?)$/i,
  /^(?<count>[1-9]\d*) ?[x×*]?\s+(?<name>.*)$/i,
  /^(?<name>.*?)\s+(?<count>[1-9]\d*)$/,
];

const USUAL_LEVEL = 5;

/** Those that were brought in, and then the stock. Of two with one name, a battle takes the SRD's, and otherwise ours. */
function everyone(all: readonly NamedFighter[], isForBattle: boolean): NamedFighter[] {
  const own = all.filter((fighter) => !stockRoster.includes(fighter));
  const stock = isForBattle
    ? [...srdMonsters(), ...stockMonsters, ...stockRoster]
    : [...stockRoster, ...stockMonsters, ...srdMonsters()];
  return firstOfEachName([...own, ...stock]);
}

/** The heroes whose class begins with a search, at the level that it gives or else at the usual one. */
function heroesIn(search: string, usualLevel: number): NamedFighter[] {
  const [, word, digits] = /^(\p{L}*) ?(\d*)$/u.exec(nameKey(search)) ?? [];
  const level = digits ? Number(digits) : usualLevel;
  return HERO_CLASSES.filter(
    (each) => word !== undefined && nameKey(each).startsWith(word) && isLevel(level),
  ).map((each) => heroOf(each, level));
}

/** A whole name comes first, in the singular too, then names that begin so, and then the rest. */
function ranked(fighters: readonly NamedFighter[], search: string): NamedFighter[] {
  const key = nameKey(search);
  const spellings = singularsOf(key);
  const found = new Set(spellings.filter((each) => each || !key).flatMap((each) => matching(fighters, each)));
  const rankOf = (name: string): number =>
    [name === key, spellings.includes(name), spellings.some((each) => name.startsWith(each)), true].indexOf(
      true,
    );
  return [...found]
    .map((fighter) => ({ fighter, rank: rankOf(nameKey(fighter.name)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ fighter }) => fighter);
}

/** Who a search stands for, best first. Only a battle has several of a kind, and so reads a count. */
export function findFighters(
  roster: readonly NamedFighter[],
  text: string,
  isForBattle: boolean,
  heroLevel?: number,
): { fighters: NamedFighter[]; count: number } {
  const all = everyone(roster, isForBattle);
  const typed = text.trim();
  const endsInFigure =
    classNamed(typed.replace(/ ?\d+$/, "")) || new RegExp(`${CHALLENGE.source}$`, "i").test(typed);
  const patterns = !isForBattle || findNamed(all, typed) ? [] : COUNTS.slice(0, endsInFigure ? 2 : 3);
  const counting = patterns.find((pattern) => pattern.test(typed));
  const { name: search = typed, count = 1 } = counting?.exec(typed)?.groups ?? {};
  // A box for heroes offers the classes before anything is typed.
  const isOffered = heroLevel !== undefined || search.length > 1;
  const heroes = (isOffered ? heroesIn(search, heroLevel ?? USUAL_LEVEL) : []).filter(
    ({ name }) => !findNamed(all, name),
  );
  const found = ranked(all, search);
  const isWholeName = heroLevel === undefined && findNamed(all, search) !== undefined;
  return { fighters: isWholeName ? [...found, ...heroes] : [...heroes, ...found], count: Number(count) };
}
