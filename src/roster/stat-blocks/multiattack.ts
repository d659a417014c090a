// What a monster does on an ordinary turn.
import type { Feature } from "./block.js";
import type { Ledger } from "./ledger.js";
import { isLimited, type Move, movesNamed } from "./moves.js";
import { sentencesOf } from "./prose/sentences.js";
import { COUNT, countOf } from "./prose/targets.js";
import { averageDamage, best, worthOf } from "./worth.js";

export interface Routine {
  readonly attacks: readonly Move[];
  /** What it uses besides, when it can. */
  readonly extras: readonly Move[];
  /** What it may use in place of one of the attacks. */
  readonly swaps: readonly Move[];
  /** The attack that it gives up for one of those, if it has no choice. */
  readonly givenUp?: Move;
}

const MOST_ATTACKS = 20;
const AMOUNT = `\\dd\\d{1,2}|${COUNT}`;
const NEXT_ITEM = new RegExp(`\\b(?=(?:${AMOUNT})\\b(?! feet))`);
const NEXT_CHOICE = new RegExp(
  `(?:,? |--)or (?=(?:it |the [\\w ]{1,30} )?(?:can )?(?:makes? |uses? (?=.* (?:twice|times))|(?:${AMOUNT})\\b))`,
);
const SWAP = /\b(?:in place of|replaces?|instead of|substitute)\b/;

/** What a monster would do face to face, every turn: in melee, and worth most. `turn` is as in `worthOf`. */
function merit(attacks: readonly Move[], turn: number): number[] {
  return [
    Number(!attacks.some((move) => move.needs || isLimited(move))),
    Number(!attacks.some((move) => move.isRanged)),
    worthOf(
      attacks.flatMap(({ steps }) => steps),
      turn,
    ),
  ];
}

/** The most damage of any one of some moves, by which to value their effects. */
const strongest = (moves: readonly Move[]): number =>
  Math.max(1, ...moves.map(({ steps }) => worthOf(steps, 0)));

const dealsDamage = (move: Move): boolean => worthOf(move.steps, 0) > 0;

function bestAttack(moves: readonly Move[]): Move | undefined {
  const attacks = moves.filter((move) => move.isAttack);
  const turn = strongest(attacks);
  return best(attacks, (move) => [Number(dealsDamage(move)), ...merit([move], turn)]);
}

/** "two melee attacks", with no word of which. */
function unnamedAttacks(text: string, count: number, moves: readonly Move[]): Move[] {
  const [, once = ""] = /only one of which (.*)/.exec(text) ?? [];
  let left = moves.filter(
    (move) => !/\b(?:melee|ranged)\b/.test(text) || move.isRanged === /\branged\b/.test(text),
  );
  return Array.from({ length: count }).flatMap(() => {
    const move = bestAttack(left);
    if (move && (text.includes("different") || movesNamed(once, [move]).length > 0))
      left = left.filter((it) => it !== move);
    return move ?? [];
  });
}

/** The attacks of one way to spend the turn: "three attacks: one with its bite and two with its claws". */
function attacksIn(choice: string, moves: readonly Move[], onMissed: () => void): Move[] {
  const [counted = ""] = choice.split(/only one of which|each one|each of which/, 1);
  const items = counted.split(NEXT_ITEM).flatMap((item) => {
    const [amount] = new RegExp(`^(?:${AMOUNT})\\b`).exec(item) ?? [];
    if (amount === undefined) return [];
    const count =
      /\dd/.test(amount) && !/^0|d0/.test(amount) ? Math.floor(averageDamage(amount)) : countOf(amount);
    const [words = ""] = item.split(/\b(?:uses?|casts?)\b/, 1);
    return {
      count: Math.min(count || 0, MOST_ATTACKS + 1),
      words,
      move: bestAttack(movesNamed(words, moves)),
    };
  });
  // "Three attacks: one with…" must add up, or else an attack has been missed.
  const [total, ...parts] = items;
  if (total && !total.move && total.words.includes(":") && parts.some(({ move }) => !move)) {
    const found = parts.reduce((sum, { count, move }) => sum + (move ? count : 0), 0);
    if (found > 0 && found < total.count) onMissed();
  }
  if (items.some(({ move }) => move))
    return items.flatMap(({ count, move }) => (move ? Array<Move>(count).fill(move) : []));
  const [only, other] = items;
  const isUnnamed = only && !other && /^\w+ (?:(?:melee|ranged|weapon) )*attacks?(?! with)/.test(only.words);
  return isUnnamed ? unnamedAttacks(choice, only.count, moves) : [];
}

/** Puts the rarer ways to count attacks in the usual words. */
function withCounts(text: string, heads: string): string {
  return text
    .replace(/as many ([\w ]{1,30}) attacks as it has heads/, `${heads} $1 attacks`)
    .replace(/\bmakes? an? /g, "makes one ")
    .replace(/\battacks (once|twice|\w+ times)/g, "makes $1 attacks")
    .replace(/\buses? (?:its )?([\w ]{1,30}?) (twice|\w+ times)/g, "makes $2 $1")
    .replace(/\b(once|twice)(?= )/g, (word) => (word === "once" ? "one" : "two"))
    .replace(/ times\b/g, "");
}

function read(
  text: string,
  moves: readonly Move[],
  heads: string,
  lose: (sentence: string) => void,
): Routine | undefined {
  let choices: Move[][] = [];
  const extras: Move[] = [];
  const swaps: Move[] = [];
  let givenUp: Move | undefined;
  const others = moves.filter((move) => !move.isAttack);
  for (const sentence of sentencesOf(text).slice(0, 10)) {
    const [kept = "", swapped] = sentence.text.split(
      choices.length > 0 ? /^(?=.*(?:in place of|replace|instead of))/ : /,[^,]*(?=replace)/,
    );
    if (SWAP.test(sentence.text)) swaps.push(...movesNamed(swapped ?? kept, others));
    const [, replaced] = /\breplace ([\w ]{1,40}?) with\b/.exec(sentence.text) ?? [];
    if (replaced) givenUp ??= movesNamed(replaced, moves)[0];
    if (choices.length > 0 && SWAP.test(kept)) continue;
    const [, used = ""] = /(?<!\bor (?:it )?(?:can )?)\buses?\b(.*)/.exec(kept) ?? [];
    const extra = best(movesNamed(used, others), (move) => [Number(!move.needs), worthOf(move.steps, 1)]);
    if (extra) extras.push(extra);
    const [usual = "", ...rest] = withCounts(kept, heads).split(NEXT_CHOICE);
    // "Two attacks, or three if it is badly hurt" is no free choice.
    const free = rest.filter((choice) => !/\b(?:if|while|when)\b/.test(choice));
    if (free.length < rest.length) lose(sentence.written);
    const found = [usual, ...free]
      .map((choice) => attacksIn(choice, moves, () => lose(sentence.written)))
      .filter((it) => it.length > 0);
    const isAddition = choices.length > 0 && /\b(?:also|then|additional)\b|attack hits/.test(kept);
    if (isAddition) choices = choices.map((choice) => [...choice, ...(found[0] ?? [])]);
    else if (choices.length === 0 || !/^(?:while|when|if)\b/.test(kept)) choices.push(...found);
    if (
      found.length === 0 &&
      !extra &&
      !/^(?:it|the [\w ]+) (?:can )?uses?\b|can't make|attack like|^in \w+ form/.test(kept)
    )
      lose(sentence.written);
  }
  const attacks = best(
    choices.filter(({ length }) => length <= MOST_ATTACKS),
    (choice) => merit(choice, strongest(moves)),
  );
  return attacks && { attacks, extras, swaps, givenUp };
}

/** Multiattack if there is one, or else the best single attack. `traits` is the text that may count its heads. */
export function routineOf(
  multiattack: Feature | undefined,
  moves: readonly Move[],
  traits: string,
  ledger: Ledger,
): Routine {
  const single = bestAttack(moves);
  const alone = { attacks: single ? [single] : [], extras: [], swaps: [] };
  if (!multiattack) return alone;
  const heads = new RegExp(`has (${COUNT}) heads`).exec(traits)?.[1] ?? "";
  const lost: string[] = [];
  const described = read(multiattack.text, moves, heads, (sentence) => lost.push(sentence));
  const listed = described
    ? undefined
    : read((multiattack.fallback ?? "").replace(/number of heads/i, heads), moves, heads, () => {});
  if (!listed) for (const sentence of lost) ledger.lose("Multiattack", sentence);
  if (!described && !listed) ledger.lose("Multiattack");
  if (/\dd\d[^.]{0,40}\b(?:attacks|times)\b/.test(multiattack.text))
    ledger.assumed.add("a rolled number of attacks is its average, rounded down");
  if (/attack hits/.test(multiattack.text)) ledger.assumed.add("the second attack does not wait for a hit");
  return described ?? listed ?? alone;
}
