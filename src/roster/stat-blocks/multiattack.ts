// The ways in which a monster can spend its action on several moves.
import type { Ledger } from "./ledger.js";
import { isLimited, type Move, SOMETIMES } from "./moves.js";
import type { Passage } from "./passages.js";
import { anyOf } from "./prose/grammar.js";
import { routinesIn, usualAttack } from "./prose/routine.js";
import { type Sentence, sentencesOf } from "./prose/sentences.js";
import { isRare, weigh } from "./prose/weight.js";
import { COUNT, SUBORDINATOR } from "./prose/words.js";

const MOST_SENTENCES = 10;
const MOST_WAYS = 16;

/** Each gives what is given up, and what comes in its place. */
const SWAPS = [
  "^(?:it |@ )?(?:can|may) replace (?<old>.+?) with (?:(?:a|one) use of )?(?<others>.+)",
  "^(?:in place of|instead of) (?<old>.+?) (?:it|@) (?:can|may) (?<others>.+)",
  "^(?:when [\\w @]{1,30} (?:is available|multiattack) )?(?:it |@ )?(?:can|may) (?:substitute )?(?<others>.+?) (?:in place of|instead of|for) (?<old>.+)",
].map((pattern) => anyOf([pattern]));
const ONLY_ONE = anyOf([" (?:(?:only|no more than) one|neither|none) of which (?:can|may) be (.+)"]);
const AFTER_A_HIT = anyOf([
  "^if (?:(?:that|the|this|both|two|either) (?:\\w+ )?attacks? hits?|(?:it|@) hits [\\w ]{0,30}?attacks?|(?:it|@) is grappling a (?:creature|target))(?: (?:the same|a|one) [\\w ]{0,25}?(?:target|creature))?(?: the target is grappled \\([^()]{1,20}\\) and)?",
]);
const ADDS = /\b(?:also|then|in addition|additional(?:ly)?)\b/;

class Multiattack {
  ways: Move[][] = [];

  constructor(
    private readonly moves: readonly Move[],
    private readonly lose: (kind: "minor" | "deciding", sentence: Sentence, words?: string) => void,
  ) {}

  read(sentence: Sentence): void {
    // A swap may follow the routine in its sentence.
    const whole = sentence.text
      .replace("each of which it can replace", "it can replace one attack")
      // It has the routines of all its forms already.
      .replace(/attack like an? \w+(?: or an? \w+$| or)/, "");
    if (/ it can $/.test(whole)) return;
    const [, text = whole, swap] =
      /^(.{20,}?),? (?:and |but )?((?:it )?(?:can|may) replace .*)/.exec(whole) ?? [];
    if (this.ways.length === 0 || !this.readSwap(sentence, text)) this.readRoutine(sentence, text);
    if (swap && !this.readSwap(sentence, swap)) this.lose("deciding", sentence, swap);
  }

  private readRoutine(sentence: Sentence, text: string): void {
    const [onlyOne = "", once = ""] = ONLY_ONE.exec(text) ?? [];
    const [hit = ""] = AFTER_A_HIT.exec(text) ?? [];
    const single = routinesIn(once, this.moves).ways.flat();
    const free = this.moves.filter((move) => !single.includes(move));
    const { ways, rest, isShort } = routinesIn(
      text
        .slice(hit.length)
        .replace(onlyOne, "")
        .replace(/ (?:against|on) (?:it|that creature|the (?:same )?target)$/, ""),
      free,
    );
    // "Two attacks, or three if it is cornered" is no free choice.
    const usable = SUBORDINATOR.test(rest)
      ? ways.slice(0, /\bor\b/.test(text) || this.ways.length > 0 ? -1 : undefined)
      : ways;
    if (usable.length < ways.length) this.lose(isRare(rest) ? "minor" : "deciding", sentence);
    else if (rest !== "" || isShort || ways.length === 0)
      this.loseRest(sentence, ways.length > 0 && !isShort ? rest : sentence.text);
    const gated = (move: Move): Move => ({ ...move, limit: { ...move.limit, chance: SOMETIMES } });
    const found = hit ? usable.map((way) => way.map(gated)) : usable;
    const hasAttacks = (way: Move[]): boolean => way.some(({ isAttack }) => isAttack);
    const isAddition =
      hit !== "" ||
      ADDS.test(text) ||
      !this.ways.some(hasAttacks) ||
      (!found.some(hasAttacks) && !/^(?:or|alternatively)\b|instead/.test(text));
    if (this.ways.length > 0 && found.length > 0 && isAddition)
      this.ways = this.ways.flatMap((way) => found.map((added) => [...way, ...added])).slice(0, MOST_WAYS);
    else this.ways.push(...found);
    if (/\bone of which/.test(onlyOne)) this.swapIn(single, []);
  }

  private readSwap(sentence: Sentence, text: string): boolean {
    const { old, others } = SWAPS.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
    if (old === undefined || others === undefined) return false;
    const added = routinesIn(others.replace(/\(\w\) |\([^()]* version\)/g, ""), this.moves);
    const removed = routinesIn(
      old.replace(/\b(?:one|any) of (?:its|these|the|those)\b|\bany\b/, "one"),
      this.moves,
    );
    if (added.rest || removed.rest || added.ways.length === 0) this.loseRest(sentence, sentence.text);
    if (!SUBORDINATOR.test(added.rest + removed.rest))
      this.swapIn(added.ways.flat(), removed.ways.flat(), removed.ways[0]?.length);
    return true;
  }

  /** Adds, for each routine, those in which one of some moves takes the place of an attack. */
  swapIn(added: readonly Move[], removed: readonly Move[], count = 1): void {
    const swapped = this.ways.flatMap((way) =>
      added.flatMap((move) => {
        const places = way.flatMap((each, place) =>
          each.isAttack && (removed.length === 0 || removed.includes(each)) ? place : [],
        );
        const given = places.slice(0, count);
        return given.length > 0 ? [[move, ...way.filter((_, place) => !given.includes(place))]] : [];
      }),
    );
    this.ways = [...this.ways, ...swapped].slice(0, MOST_WAYS);
  }

  private loseRest(sentence: Sentence, words: string): void {
    const isSmall =
      this.ways.length > 0 && (isRare(words) || /\bcant\b|in place of|instead of|replace/.test(words));
    const adds =
      words === sentence.text || weigh(words) === "deciding" || new RegExp(`\\b(?:${COUNT})\\b`).test(words);
    this.lose(adds && !isSmall ? "deciding" : "minor", sentence, words);
  }
}

/** Every routine that a monster can make with its action. Without a Multiattack, that is its usual attack. */
export function waysOf(
  passages: readonly Passage[],
  multiattacks: readonly Passage[],
  moves: readonly Move[],
  ledger: Ledger,
): Move[][] {
  const heads = passages.flatMap(
    ({ sentences }) => new RegExp(`^(?:@|it) has (${COUNT}) heads`).exec(sentences[0]?.text ?? "")?.[1] ?? [],
  )[0];
  const withHeads = (text: string): string =>
    heads
      ? text.replace(
          /as many ([\w ]{1,30}) attacks as it has heads|number of heads (\w+) attacks|(\w+) once with each of its heads/,
          `${heads} $1$2$3 attacks`,
        )
      : text;
  const read = (
    sentences: readonly Sentence[],
  ): { routine: Multiattack; losses: Parameters<Ledger["lose"]>[] } => {
    const losses: Parameters<Ledger["lose"]>[] = [];
    const routine = new Multiattack(moves, (...loss) => losses.push(["Multiattack", ...loss]));
    for (const sentence of sentences.slice(0, MOST_SENTENCES))
      routine.read({ ...sentence, text: withHeads(sentence.text) });
    for (const sentence of sentences.slice(MOST_SENTENCES))
      losses.push(["Multiattack", "deciding", sentence]);
    return { routine, losses };
  };
  const ways = multiattacks.flatMap(({ sentences, source, unread, limit }) => {
    const described = read(sentences);
    // A file may list the routine as data too, which knows of no circumstance.
    const listed =
      (described.losses.length === 0 && described.routine.ways.length > 0) || !source.fallback
        ? undefined
        : read(sentencesOf(source.fallback));
    const { routine, losses } =
      listed?.losses.length === 0 && !described.losses.some(([, , , words]) => SUBORDINATOR.test(words ?? ""))
        ? listed
        : described;
    for (const loss of losses) ledger.lose(...loss);
    if (unread || routine.ways.length === 0) ledger.lose("Multiattack", "deciding", sentences[0]);
    if (/\dd\d/.test(source.text))
      ledger.assumed.add("a rolled number of attacks is its average, rounded down");
    if (sentences.some(({ text }) => AFTER_A_HIT.test(text)))
      ledger.assumed.add("what follows a hit or a hold in Multiattack comes on half of the turns");
    for (const move of moves) if (move.replaces) routine.swapIn([move], [move.replaces]);
    const whole = (way: Move[]): Move => ({
      name: "Multiattack",
      feature: "Multiattack",
      steps: way.flatMap(({ steps }) => steps),
      limit,
    });
    if (Object.keys(limit).length === 0) return unread ? [] : routine.ways;
    return unread ? [] : routine.ways.filter((way) => !way.some(isLimited)).map((way) => [whole(way)]);
  });
  const single = usualAttack(moves);
  return single && ways.every((way) => way.every(isLimited)) ? [...ways, [single]] : ways;
}
