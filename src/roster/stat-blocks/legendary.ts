import type { Feature } from "./block.js";
import { bareName, isLimited, type Move, moveOf, movesNamed } from "./moves.js";
import { matters } from "./prose/harmless.js";
import type { Reading } from "./prose/move.js";
import { sentencesOf } from "./prose/sentences.js";
import { COUNT, countOf } from "./prose/targets.js";
import { IDLE_SPELLS } from "./spell-list.js";
import { best, worthOf } from "./worth.js";

interface Option {
  readonly move: Move;
  readonly cost: number;
  /** It can be taken only once a round. */
  readonly isOnce: boolean;
}

const USUAL_USES = 3;
const MOST_USES = 5;
const MOST_OPTIONS = 8;

/** Whether a sentence casts a spell of the monster's choice, or one that does nothing here. */
function castsNothingNew(text: string): boolean {
  const [, spell] = /\bcasts? (?:the )?([a-z' /]{1,60}?)(?: spell| on | or |,| ?\(|$)/.exec(text) ?? [];
  if (spell === undefined) return /\bcasts?\b/.test(text);
  return /^(?:an?|one|its)\b/.test(spell) || IDLE_SPELLS.has(spell);
}

/** A feature that only points at other moves, as in "The dragon makes a tail attack", or else one of its own. */
export function pointedMove(
  feature: Feature,
  moves: readonly Move[],
  turn: number,
  reading: Reading,
): Move | undefined {
  const name = bareName(feature.name);
  const sentences = sentencesOf(feature.text);
  const pointing = sentences.find(({ text }) =>
    /\b(?:makes? .*(?:attacks?|strike)|uses?|casts?)\b/.test(text),
  );
  if (!pointing || /\bDC \d|to hit|Attack Roll:/.test(feature.text)) return moveOf(feature, moves, reading);
  const [, words = ""] = /\b(?:makes?|uses?|casts?)\b(.*)/.exec(pointing.text) ?? [];
  const free = moves.filter((move) => !isLimited(move) && move.limit.slot === undefined);
  const anyAttack = /^ \w+ (?:melee |weapon )*attack$/.test(words)
    ? free.filter((move) => move.isAttack)
    : [];
  const candidates = /\ba (?:cantrip|spell)\b|^ (?:its )?spellcasting(?! to cast)/.test(words)
    ? free.filter((move) => move.isSpell)
    : [...movesNamed(words, moves), ...anyAttack];
  const chosen = best(candidates, (move) => [Number(!move.needs), worthOf(move.steps, turn)]);
  for (const sentence of sentences) {
    const isRead =
      sentence === pointing
        ? chosen || castsNothingNew(pointing.text)
        : /can't take this action again/.test(sentence.text);
    if (!isRead && matters(sentence)) reading.ledger.lose(name, sentence.written);
  }
  const count = countOf(new RegExp(`^ (${COUNT}) `).exec(words)?.[1] ?? "one");
  return (
    chosen && {
      ...chosen,
      name,
      steps: Array.from({ length: Math.min(count, MOST_USES) }, () => chosen.steps).flat(),
    }
  );
}

/** Every way to spend some uses on options, without regard to order. */
function plans(options: readonly Option[], uses: number): Option[][] {
  return [
    [],
    ...options.flatMap((option, index) => {
      if (option.cost > uses) return [];
      const rest = plans(options.slice(option.isOnce ? index + 1 : index), uses - option.cost);
      return rest.map((plan) => [option, ...plan]);
    }),
  ];
}

/** A round's legendary actions: the set that is worth most, all taken on the monster's own turn. */
export function legendaryMoves(
  features: readonly Feature[],
  opening: string,
  moves: readonly Move[],
  turn: number,
  reading: Reading,
): Move[] {
  const stated = new RegExp(`(?:^|take |uses: )(${COUNT})\\b(?: legendary| ?\\(|\\.|$)`).exec(
    opening.toLowerCase(),
  )?.[1];
  const uses = Math.min(MOST_USES, stated === undefined ? USUAL_USES : countOf(stated));
  const options = features.flatMap((feature): Option[] => {
    const move = pointedMove(feature, moves, turn, reading);
    if (!move && /\bcasts a spell|\buses Spellcasting(?! to cast)/.test(feature.text))
      reading.ledger.passedOver.add(bareName(feature.name));
    else if (!move) reading.ledger.leave(bareName(feature.name));
    const cost = Number(/\b([1-5]) actions/i.exec(feature.name)?.[1] ?? 1);
    const isOnce =
      /can't\s+take\s+this\s+action\s+again/.test(feature.text) || worthOf(move?.steps ?? [], 0) === 0;
    return move ? [{ move, cost, isOnce }] : [];
  });
  const usable = options.filter(({ move }) => !isLimited(move) && !move.needs).slice(0, MOST_OPTIONS);
  const worths = new Map(usable.map((option) => [option, worthOf(option.move.steps, turn / uses)]));
  const plan =
    best(plans(usable, uses), (each) => [each.reduce((sum, option) => sum + (worths.get(option) ?? 0), 0)]) ??
    [];
  for (const option of options) if (!plan.includes(option)) reading.ledger.passedOver.add(option.move.name);
  return Array.from(new Set(plan), ({ move }, index) => ({
    name: move.name,
    steps: plan.flatMap((option) => (option.move === move ? move.steps : [])),
    limit: { slot: index === 0 ? "legendary" : `legendary ${index + 1}` },
  }));
}
