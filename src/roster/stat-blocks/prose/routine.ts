// Reads words that name a monster's other moves, and count them: "makes one bite attack and two claw attacks".
import { remembered } from "../../../input/remembered.js";
import { averageDamage, best, damageOf, isLimited, type Move } from "../moves.js";
import { phrases } from "./grammar.js";
import { COUNT, countOf } from "./words.js";

const MOST_ATTACKS = 20;
const MOST_WAYS = 8;

export interface Routines {
  /** Each way to do what the words say. */
  readonly ways: Move[][];
  /** The words from the first one that was not understood. */
  readonly rest: string;
  /** Whether the attacks that are named fall short of the number that is given. */
  readonly isShort: boolean;
}

/** Some number of one move, out of a choice. */
interface Item {
  count?: number;
  options: Move[];
  /** Without options, it is an attack of the monster's choice. */
  reach?: string;
  /** Whether "and" or "then" stands before it. */
  isJoined: boolean;
  /** Whether the word "attacks" came before its options, which may then share the count. */
  isOpen?: boolean;
}

const stemOf = (word: string): string => word.replace(/ves$/, "f").replace(/e?s$|e$/, "");
const stemsOf = remembered((name) =>
  (
    name
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[\p{L}\d]+/gu) ?? []
  )
    .map(stemOf)
    .filter((stem, place) => place === 0 || stem !== "attack"),
);

/** The moves that the words at a place name: in full if they can, or else by the end or the start of a name. */
function namedAt(
  stems: readonly string[],
  at: number,
  moves: readonly Move[],
): { found: Move[]; length: number } {
  const names = moves.map(({ name }) => stemsOf(name));
  const parts = [
    (name: string[]) => name,
    (name: string[]) => name.slice(-2),
    (name: string[]) => name.slice(-1),
    (name: string[]) => name.slice(0, 1),
  ];
  for (const partOf of parts) {
    const lengths = names
      .map(partOf)
      .map((part) => (part.every((stem, place) => stems[at + place] === stem) ? part.length : 0));
    const length = Math.max(0, ...lengths);
    if (length > 0) return { found: moves.filter((_, place) => lengths[place] === length), length };
  }
  return { found: [], length: 0 };
}

const ASIDES = phrases(
  "(?:each )?(?:against|on|at) (?:the same|a single|one|a different|different|(?:two|three) different|separate) (?:target|creature|opponent)s?",
  "(?:if|when) (?:it is |its )?(?:available|able|possible|recharged)|if (?:it|@) can(?=,|$)|in any order|or one of each|each (?:one )?with a different weapon|(?:while )?in [a-z ]{1,30} form|(?<=\\()\\w+ form(?: only)?|if it has an? \\w+ drawn",
  "(?:spellcasting )?to cast|(?<=attacks )(?:two|three) different targets",
);
const IDLE_WORD =
  /^(?:@|it|its|can|may|also|with|up|to|using|of|the|other|action|weapon|spell|immediately|either|in|any|combination|different|additional|more|times)$/;
const VERB = /^(?:makes?|uses?|takes?|making|casts?|throws?|fires|shoots)$/;
const NUMBER = new RegExp(`^(?:${COUNT})$`);

/** Puts the rarer ways to count attacks in the usual words. */
const withCounts = (text: string): string =>
  text
    .replace(
      /\bmakes an? ([\w ]{1,30} attack) against (two|three) different \w+(?!.* and )/,
      (whole, attack, count) => (/\band\b/.test(attack) ? whole : `makes ${count} ${attack}`),
    )
    .replace(/,(?= [\w ]{1,40},? or one of each)/, " or")
    .replace(ASIDES, () => " ")
    .replace(/\battacks (once|twice|\w+ times)/g, "makes $1 attacks")
    .replace(/\b[1-9]d[1-9]\d?\b/g, (dice) => String(Math.floor(averageDamage(dice))))
    .replace(/\b(?:another|an?(?: single)?)\b/g, "one")
    .replace(/\bonce\b/g, "one times")
    .replace(/\btwice\b/g, "two times");

/** Damage by the chance to hit a usual hero. A condition makes an attack worth half as much again. */
const meritOf = ({ steps }: Move): number =>
  damageOf(steps) *
  (7 + (steps[0]?.attackBonus ?? 0)) *
  (steps.some(({ effect, onHit }) => effect ?? onHit?.effect) ? 1.5 : 1);

/** The attack that a monster makes when the choice is its own: in melee, if it has one. */
export const usualAttack = (moves: readonly Move[]): Move | undefined =>
  best(
    moves.filter((move) => move.isAttack && move.steps.length > 0),
    (move) =>
      meritOf(move) +
      (damageOf(move.steps) > 0 ? 1e8 : 0) +
      (isLimited(move) ? 0 : 1e7) +
      (move.isRanged ? 0 : 1e6),
  );

function waysOf(
  given: readonly Item[],
  moves: readonly Move[],
  areDifferent: boolean,
): { ways: Move[][]; isShort: boolean } {
  // "Three attacks: one with its bite and two with its claws" gives the sum first.
  const sum = given.find(
    ({ options, isOpen }, place) =>
      options.length === 0 && (place === 0 || isOpen) && given[place + 1]?.isJoined === false,
  );
  const items = given.filter((item) => item !== sum);
  let ways: Move[][] = [[]];
  for (const { count = 1, options, reach, isOpen } of items) {
    // A bare count names nothing.
    if (options.length === 0 && !reach && !isOpen) return { ways: [], isShort: true };
    const fitting = moves.filter(
      (move) =>
        move.isAttack &&
        move.spellLevel === undefined &&
        !isLimited(move) &&
        (!reach || Boolean(move.isRanged) === (reach === "ranged")),
    );
    const chosen = options.length > 0 ? options : fitting;
    const length = Math.min(count, MOST_ATTACKS);
    const repeated = chosen.map((move) => Array<Move>(length).fill(move));
    const strongest = chosen.toSorted((a, b) => damageOf(b.steps) - damageOf(a.steps));
    const additions = areDifferent && options.length === 0 ? [strongest.slice(0, length)] : repeated;
    ways = ways.flatMap((way) => additions.map((added) => [...way, ...added])).slice(0, MOST_WAYS);
  }
  const found = items.length > 0 ? ways.filter(({ length }) => length > 0 && length <= MOST_ATTACKS) : [];
  return { ways: found, isShort: sum !== undefined && (found[0]?.length ?? 0) < (sum.count ?? 1) };
}

/** Reads as far as it understands. */
export function routinesIn(words: string, moves: readonly Move[]): Routines {
  const text = withCounts(words);
  const tokens = [...text.matchAll(/[\p{L}\d@]+/gu)];
  const stems = tokens.map(([word]) => stemOf(word));
  const choices: Item[][] = [[]];
  let item: Item | undefined;
  let joint = "";
  let at = 0;
  const start = (count?: number): Item => {
    const items = choices.at(-1) ?? [];
    const sum =
      items[0]?.options.length === 0 && items.length > 1 && !items[1]?.isJoined ? items[0].count : undefined;
    // After a sum, or after "either", an "or" offers another last item, and not another routine.
    const isWhole = tokens.slice(at + 1, at + 3).some(([word]) => /^(?:melee|ranged|attacks)$/.test(word));
    const isLocal =
      count !== sum && ((sum !== undefined && !isWhole) || /\b(?:and|then) (?:\w+ )?either\b/.test(text));
    // In "two claw attacks, two axe attacks, or two bow attacks", each is a routine.
    const isList = sum === undefined && items.every((each) => !each.isJoined && each.count !== undefined);
    if (joint === "or" && isList) choices.splice(-1, 1, ...items.map((each) => [each]), []);
    else if (joint === "or") choices.push(isLocal ? items.slice(0, -1) : []);
    const started = { count, options: [], isJoined: joint === "and" };
    choices.at(-1)?.push(started);
    joint = "";
    return started;
  };
  for (; at < tokens.length; at++) {
    const word = tokens[at]?.[0] ?? "";
    if (/^(?:and|then|plus)$/.test(word)) joint ||= "and";
    else if (/^(?:or|alternatively)$/.test(word)) joint = "or";
    else if (VERB.test(word)) item = undefined;
    else if (NUMBER.test(word)) {
      // In "uses Hurl Flame twice", the count comes after its move.
      const isAfter =
        tokens[at + 1]?.[0] === "times" &&
        !/^(?:with|attacks)$/.test(tokens[at + 2]?.[0] ?? "") &&
        joint === "";
      if (item && isAfter && item.count === undefined) item.count = countOf(word);
      else if (item && isAfter && item.options.length > 1) {
        const last = item.options.splice(-1);
        joint = "or";
        item = start(countOf(word));
        item.options.push(...last);
      } else item = start(countOf(word));
    } else if (/^(?:attacks?|strikes?)$/.test(word) && (item || word.startsWith("a"))) {
      if (joint !== "" && word === "attacks") item = undefined;
      else if (item?.options.length === 0) item.isOpen = true;
    } else if (/^(?:melee|ranged)$/.test(word) && item) {
      item.reach = joint === "or" ? undefined : word;
      joint = "";
    } else if (
      /^(?:spells?|cantrips?|spellcasting)$/.test(word) &&
      (item || word === "spellcasting") &&
      !tokens[at + 1]?.[0].startsWith("attack")
    ) {
      const spells = moves.filter(({ spellLevel }) =>
        word.startsWith("c") ? spellLevel === 0 : spellLevel !== undefined,
      );
      if (spells.length === 0) break;
      if (!item || (item.options.length > 0 && joint !== "or")) item = start();
      joint = "";
      item.options.push(...spells.toSorted((a, b) => damageOf(b.steps) - damageOf(a.steps)).slice(0, 2));
    } else {
      const { found, length } = namedAt(stems, at, moves);
      if (length === 0 || (IDLE_WORD.test(word) && length === 1)) {
        if (IDLE_WORD.test(word)) continue;
        break;
      }
      at += length - 1;
      const isShared = item?.isOpen && (item.count ?? 1) > 1 && item.options.length > 0 && joint !== "or";
      if (item && isShared && item.count === 2 && !text.includes("combination")) item.count = 1;
      else if (item && (isShared || joint === "or" || (joint === "" && item.options.length === 0))) {
        item.options.push(...found);
        joint = "";
        continue;
      }
      item = start();
      item.options.push(...found);
    }
  }
  const rest = text.slice(tokens[at]?.index ?? text.length);
  // A count whose name was not understood stands for nothing.
  const isCut =
    rest !== "" &&
    item?.options.length === 0 &&
    (!item.isOpen || /\b(?:with|its|using) +$/.test(text.slice(0, -rest.length)));
  if (isCut) choices.at(-1)?.pop();
  const read = choices.map((items) => waysOf(items, moves, /\bdifferent weapon/.test(words)));
  return { ways: read.flatMap(({ ways }) => ways), rest, isShort: read.some(({ isShort }) => isShort) };
}
