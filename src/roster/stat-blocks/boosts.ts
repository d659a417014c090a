// Actions that do nothing at once, but strengthen the monster or its side from then on.
import type { ActionStep } from "../../combat/fighter/record.js";
import { averageDamage, damageOf, type Move } from "./moves.js";
import type { Passage } from "./passages.js";
import type { Reading } from "./prose/action.js";
import { ATTACK } from "./prose/action-grammar.js";
import { anyOf } from "./prose/grammar.js";
import { loseUnread } from "./prose/unread.js";
import { COUNT, countOf } from "./prose/words.js";

interface Boost {
  /** It may span sentences. */
  readonly pattern: RegExp;
  /** `movesIn` gives the moves that some words name, and `passages` are all of the monster's. */
  step(
    groups: string[],
    movesIn: (words: string) => Move[],
    passages: readonly Passage[],
  ): ActionStep | undefined;
  readonly assumption: string;
}

const MINUTE = 10;
const ENLARGED = /Hit: (\d+) [^.]{1,60}, or (\d+) [^.]{1,60} while enlarged/;

const BOOSTS: readonly Boost[] = [
  {
    pattern: /^.*doubles its damage dice/,
    step(_groups, _movesIn, passages) {
      const [, usual, enlarged] =
        passages.map(({ source }) => ENLARGED.exec(source.text)).find(Boolean) ?? [];
      const damageBonus = averageDamage(enlarged) - averageDamage(usual);
      return damageBonus > 0 ? { on: "self", effect: { turns: MINUTE, damageBonus } } : undefined;
    },
    assumption: "adds its average damage",
  },
  {
    pattern: anyOf([
      "^for 1 minute [^.]{0,80}whenever an? (?:nonhostile|friendly|allied|ally)[^.]{0,80} makes an attack roll or (?:a )?saving throw\\. [\\w ]{1,20} can add (?:a |1)(d\\d{1,2}) to",
    ]),
    step: ([die]) => ({
      on: "allies",
      targets: "all",
      effect: { turns: MINUTE, attackBonus: `1${die}`, saves: `1${die}` },
    }),
    assumption: "reaches its whole side",
  },
  {
    pattern: anyOf([
      "^(?:@|it) (?:releases|throws|tosses) its ([\\w ]{1,30}?) .{0,200}? as a bonus action to [^.]{0,60}?make one attack",
    ]),
    step([weapon], movesIn) {
      const [attack] = movesIn(`one ${weapon} attack`).flatMap(({ steps }) => steps);
      return attack && { on: "self", effect: { eachTurn: { ...attack, slot: "bonus" } } };
    },
    assumption: "leaves it all of its other attacks",
  },
  {
    pattern: anyOf([
      `^up to (${COUNT}) .{0,500}?uses multiattack [^.]{0,60}?each [\\w ]{1,30} to make one (?:additional|extra) ([\\w ]{1,30} attack)`,
    ]),
    step([count = "", attack], movesIn, passages) {
      const routine = passages.find(({ name }) => name === "Multiattack")?.sentences[0]?.text ?? "";
      const added = countOf(count) * damageOf(movesIn(`one ${attack}`).flatMap(({ steps }) => steps));
      const damageBonus = Math.round(added / movesIn(routine).length);
      return Number.isFinite(damageBonus) && added > 0 ? { on: "self", effect: { damageBonus } } : undefined;
    },
    assumption: "adds the damage of all its further attacks to the usual ones",
  },
];

/** The move of such an action. The sentences that tell of it may hold more than is read, and so are named. */
export function boostOf(passage: Passage, passages: readonly Passage[], reading: Reading): Move | undefined {
  const { name, limit, sentences, unread } = passage;
  const { ledger } = reading;
  const text = sentences.map((sentence) => sentence.text).join(". ");
  const movesIn = (words: string): Move[] => reading.pointedAt(words, passage).ways[0] ?? [];
  for (const boost of unread || ATTACK.test(text) ? [] : BOOSTS) {
    const [words, ...groups] = boost.pattern.exec(text) ?? [];
    const step = words && boost.step(groups, movesIn, passages);
    if (!step) continue;
    const count = words.split(". ").length;
    ledger.assumed.add(`${name} ${boost.assumption}`);
    for (const sentence of sentences.slice(0, count))
      ledger.lose(name, "minor", sentence, "its finer points");
    loseUnread(passage, sentences.slice(count), ledger);
    return { name, feature: name, steps: [step], limit };
  }
  return undefined;
}
