// Reads one feature of any section: its clauses that are rules of their own, and the moves in the rest.
import { checkActions } from "../../combat/fighter/action-checks.js";
import { clausesText } from "../../combat/fighter/action-line.js";
import type { Fighter } from "../../combat/fighter/record.js";
import { unlessRefused } from "../../input/errors.js";
import type { Ledger } from "./ledger.js";
import { actionOf, type Limit, type Move } from "./moves.js";
import { type Opening, openingOf, riderOf } from "./openings.js";
import type { Passage } from "./passages.js";
import { movesIn, type Reading } from "./prose/action.js";
import { BARS_USE } from "./prose/action-grammar.js";
import { isFiller } from "./prose/effects.js";
import { Grammar } from "./prose/grammar.js";
import { routinesIn } from "./prose/routine.js";
import { type Sentence, sentencesOf } from "./prose/sentences.js";
import { loseUnread } from "./prose/unread.js";
import { isElsewhere, weigh } from "./prose/weight.js";
import { SUBORDINATOR } from "./prose/words.js";
import { type Gift, TRAIT_RULES, type TraitRule } from "./trait-rules.js";

type RuleName = keyof typeof TRAIT_RULES;

const TRAIT_GRAMMAR = new Grammar(
  Object.fromEntries(Object.entries(TRAIT_RULES).map(([name, { pattern }]) => [name, pattern])) as Record<
    RuleName,
    string
  >,
);

/** Some sentences of a feature that act at one time. */
interface Part {
  readonly opening?: Opening;
  readonly sentences: Sentence[];
}

const fieldsText = (fields: Fighter): string =>
  Object.entries(fields)
    .map(([field, value]) => `${field} ${value}`)
    .join(", ");

/** Not every trigger goes with every action. One that does not is a loss, and no reason to refuse its file. */
function isPlayable(move: Move): boolean {
  const action = JSON.parse(JSON.stringify({ ...actionOf(move), pool: undefined }));
  const isRight = unlessRefused(() => {
    checkActions([action], "actions", []);
    return true;
  });
  return isRight ?? (move.isBarred === true && move.steps.length === 0);
}

/** Gathers what a monster's features give it. */
export class Features {
  fields: Fighter = {};
  readonly moves: Move[] = [];
  hasMagicWeapons = false;
  private readonly ledger: Ledger;
  private lastAttack: Move | undefined;

  /** `slots` are those of level 1, if it has any. */
  constructor(
    private readonly reading: Reading,
    private readonly slots: Limit | undefined,
  ) {
    this.ledger = reading.ledger;
  }

  read(passage: Passage): Move[] {
    const { name, sentences, unread, source } = passage;
    this.ledger.idle.add(name);
    if (isElsewhere(sentences[0]?.text ?? "")) {
      // What follows is most likely of the same place, but need not be.
      for (const sentence of sentences)
        if (/minor|deciding/.test(weigh(sentence.text))) this.ledger.lose(name, "minor", sentence);
      return [];
    }
    const rest =
      passage.section === "action" || passage.section === "legendary" ? sentences : this.readRules(passage);
    let moves = this.partsOf(passage, rest).flatMap((part) => this.readPart(passage, part));
    if (moves.length === 0 && source.fallback && !/\bto hit\b/.test(source.text))
      moves = movesIn({ ...passage, sentences: sentencesOf(source.fallback) }, this.reading);
    if (unread && moves.some(({ steps }) => steps.length > 0)) {
      this.ledger.lose(
        name,
        moves.every(({ isAttack }) => isAttack) ? "minor" : "deciding",
        { written: `${source.name}.`, text: "" },
        `its limit (${unread}), so it is not used`,
      );
      moves = moves.map((move) => ({ ...move, isBarred: true }));
    }
    this.moves.push(...moves);
    return moves;
  }

  /** Applies the rules that a feature's sentences state, and gives the other sentences. */
  private readRules(passage: Passage): Sentence[] {
    const { name, sentences } = passage;
    const gifts: { gift: Gift; assumption?: string }[] = [];
    const ruled: Sentence[] = [];
    let isBarred = passage.unread !== undefined;
    for (const sentence of sentences) {
      const phrases = TRAIT_GRAMMAR.cut(sentence.text);
      if (phrases.length === 1) continue;
      ruled.push(sentence);
      const unknown = phrases.filter(({ kind, words }) => kind === "unknown" && !isFiller(words));
      // Only words that "and" or "but" sets apart are sure not to narrow the rule.
      isBarred ||= unknown.some(
        ({ words, at }) =>
          !(at === 0 ? /\band $/ : /^,? (?:and|but|as well as) /).test(words) ||
          SUBORDINATOR.test(words) ||
          /^,? and (?:is|has|can)(?:nt)? (?!adv|dis|imm|res)/.test(words),
      );
      for (const { words } of unknown) {
        const weight = weigh(words, sentence.text, this.ledger.smallAmount);
        if (weight !== "harmless")
          this.ledger.lose(name, weight === "deciding" ? weight : "minor", sentence, words);
      }
      for (const { kind, groups } of phrases) {
        const rule: TraitRule | undefined = kind === "unknown" ? undefined : TRAIT_RULES[kind];
        if (rule) gifts.push({ gift: rule.give(groups, passage.limit), assumption: rule.assumption });
      }
    }
    const rest = sentences.filter((sentence) => !ruled.includes(sentence));
    if (!gifts.some(({ gift }) => Object.keys(gift).length > 0)) return [...sentences];
    const bars = rest.filter(({ text }) => BARS_USE.test(text) && !isElsewhere(text));
    const needsSlots = gifts.some(({ gift }) => gift.spendsSlots) && !this.slots;
    if (isBarred || needsSlots || bars.length > 0)
      for (const sentence of [...ruled, ...bars]) this.ledger.lose(name, "deciding", sentence);
    else for (const { gift, assumption } of gifts) this.take(passage, gift, assumption);
    return rest.filter((sentence) => !bars.includes(sentence));
  }

  private take(
    { name, limit }: Passage,
    { fields, move, hasMagicWeapons, spendsSlots }: Gift,
    assumption?: string,
  ): void {
    if (assumption) this.ledger.assumed.add(`${name} ${assumption}`);
    this.fields = { ...this.fields, ...fields };
    this.hasMagicWeapons ||= Boolean(hasMagicWeapons);
    if (fields) this.ledger.keep(name, () => ({ kept: fieldsText(fields), part: Object.keys(fields)[0] }));
    if (hasMagicWeapons) this.ledger.keep(name, () => ({ kept: "magic weapons" }));
    if (move)
      this.moves.push({
        name,
        feature: name,
        steps: move.steps ?? [],
        limit: { ...limit, ...move.limit, ...(spendsSlots && this.slots) },
      });
  }

  /** A trait may act at several times, as an aura of fire does that also burns attackers. */
  private partsOf({ name, section }: Passage, sentences: readonly Sentence[]): Part[] {
    const parts: Part[] = [];
    for (const sentence of sentences) {
      const { text } = sentence;
      // After a circumstance that was not understood, what follows may hang on it.
      const isTied = !parts[0]?.opening && SUBORDINATOR.test(parts[0]?.sentences[0]?.text ?? "");
      const mayOpen = parts.length === 0 || (section === "trait" && !isTied);
      const rider =
        parts.length > 0 ? riderOf(text, name, parts.at(-1)?.opening?.isCharge ?? false) : undefined;
      const opening = rider ?? (mayOpen ? openingOf(text) : undefined);
      // An aura's size may be told before it says when it acts.
      const told =
        opening?.isAura && parts.length === 1 && !parts[0]?.opening ? (parts.pop()?.sentences ?? []) : [];
      if (opening)
        parts.push({
          opening,
          sentences: [
            ...told,
            ...opening.text
              .split(". ")
              .map((each) => ({ ...sentence, text: each }))
              .filter((each) => each.text),
          ],
        });
      else if (parts.length === 0) parts.push({ sentences: [sentence] });
      else parts.at(-1)?.sentences.push(sentence);
    }
    return parts;
  }

  private readPart(passage: Passage, { opening, sentences }: Part): Move[] {
    const { name, section } = passage;
    const isSpell = /^(?:@|it) (?:can )?(?:innately )?casts?\b/.test(sentences[0]?.text ?? "");
    const waits = section === "reaction" && (opening?.limit.trigger || opening?.isAura || isSpell);
    // A trait or a reaction that does not say when it acts must not act on every turn.
    if (section === "trait" ? !opening && !isSpell : section === "reaction" && !waits) {
      loseUnread({ ...passage, sentences }, sentences, this.ledger);
      return [];
    }
    const slot = opening?.isAura ? name : section === "trait" || section === "action" ? undefined : section;
    const limit = { ...(slot && { slot }), ...opening?.limit, ...passage.limit };
    // The attack that a charge in its own text builds on is not yet among the monster's moves.
    const attack = opening?.isCharge && opening.title ? this.lastAttack : undefined;
    const reading = attack
      ? { ledger: this.ledger, pointedAt: (words: string) => routinesIn(words, [attack]) }
      : this.reading;
    const moves = movesIn({ ...passage, sentences, limit }, reading).map((move): Move => {
      const { area: _, ...single } = move.steps[0] ?? {};
      return {
        ...move,
        ...(opening?.title && { name: opening.title.replace("#", () => name) }),
        // A reaction comes once a round, however many start their turn nearby.
        ...(opening?.isAura && section === "reaction" && move.steps.length > 0 && { steps: [single] }),
        replaces: opening?.isCharge ? move.replaces : undefined,
      };
    });
    this.lastAttack = moves.find(({ isAttack }) => isAttack);
    if (opening?.assumption && moves.length > 0) this.ledger.assumed.add(`${name} ${opening.assumption}`);
    const unfit = moves.filter((move) =>
      move.limit.trigger
        ? !isPlayable(move)
        : section === "reaction" && !opening?.isAura && move.steps.length > 0,
    );
    if (unfit.length > 0) this.ledger.lose(name, "deciding", sentences[0]);
    return moves.filter((move) => !unfit.includes(move));
  }
}

/** What a move was read as, for a loss to show. */
export const keptText = (move: Move): string => clausesText(actionOf(move));
