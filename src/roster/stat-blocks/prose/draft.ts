// Turns what an action's sentences said into moves.
import { CONDITIONS } from "../../../combat/fighter/conditions.js";
import type { ActionStep } from "../../../combat/fighter/record.js";
import type { Ledger } from "../ledger.js";
import { averageDamage, isLimited, type Limit, type Move, ONCE_A_BATTLE, plus } from "../moves.js";
import type { Passage } from "../passages.js";
import type { Aim } from "./aim.js";
import type { Effects } from "./effects.js";
import { HELD_TURNS, sumOf } from "./outcome.js";
import type { Sentence } from "./sentences.js";
import { isSmallOutcome } from "./weight.js";

export interface Draft extends Pick<Move, "isRanged" | "isBarred"> {
  readonly passage: Passage;
  readonly effects: Effects;
  readonly aim: Aim;
  readonly bonus: number | undefined;
  /** The moves that it makes, if it only points at others. */
  readonly ways: readonly Move[][];
  readonly limit: Limit;
  /** The sentence after which one who has saved is safe. */
  readonly immunity: Sentence | undefined;
  lose(kind: "minor" | "deciding", sentence?: Sentence, words?: string): void;
}

const ANOTHER = /(?<!itself or )\b(?:another (?:\w+ )?creature|an ally|one ally)\b(?! or itself)/;
const ONE_AT_A_TIME =
  /isnt already|cant [\w ]{1,40}another (?:target|creature)|only (?:one|the grappled) (?:target|creature)/;
/** About the share of a drain's damage that lands, which is what it heals on average. */
const DRAINED = 0.6;
const MOST_WAYS = 4;
/** An effect on self ends at the start of a turn, and so needs one more than the hold. */
const GRIP: Pick<Move, "steps" | "limit"> = {
  steps: [{ on: "self", effect: { turns: HELD_TURNS + 1, advantage: true } }],
  limit: { trigger: "hitting" },
};

function stepOf(
  { passage, effects, aim: { targets }, bonus, ways, lose }: Draft,
  ledger: Ledger,
): ActionStep | undefined {
  const damage = sumOf(effects.hit.damage);
  const lasting = effects.hit.effect(false);
  // One who concentrates does not use the action again, and lets go when it falls.
  const effect = lasting && effects.clings ? { ...lasting, concentration: true } : lasting;
  const onFailure = effects.onFailure();
  const direct = { ...(damage && { damage }), ...(effect && { effect }) };
  const { name, sentences, concentrates } = passage;
  const saving = sentences.findIndex(({ text }) => /\bdc\b(?! ?\d+\))/.test(text));
  if (effects.save && !onFailure) {
    const outcome = sentences.slice(saving, saving + 2);
    const isSmall =
      outcome.some(({ text }) => isSmallOutcome(text)) || (effects.moves && !ledger.hasLost(name));
    if (!isSmall) for (const sentence of outcome) lose("deciding", sentence);
  }
  if (bonus !== undefined || ways.length > 0) {
    if (!damage && !effect && !onFailure) return undefined;
    const aimed = bonus === undefined ? {} : { attackBonus: bonus, ...targets };
    return { ...aimed, ...direct, ...(onFailure && { onHit: onFailure }) };
  }
  const { aid } = effects;
  if (aid) return { ...aid, ...(!aid.on && targets.maxTargets && { maxTargets: targets.maxTargets }) };
  if (!onFailure)
    return damage || effect ? { ...direct, ...(!damage && { accuracy: "100%" }), ...targets } : undefined;
  if (damage && !effects.save?.half && !onFailure.damage) return { ...direct, ...targets, onHit: onFailure };
  // Damage beside a save may be what that save halves.
  if (damage || effect) lose("deciding", sentences[saving], "what needs no save");
  const held = concentrates && onFailure.effect && { effect: { ...onFailure.effect, concentration: true } };
  return { ...onFailure, ...held, ...targets };
}

/** No step can heal by what another has dealt. */
function drainOf({ damage }: ActionStep, { drains, assumed }: Effects): ActionStep[] {
  if (!drains || damage === undefined) return [];
  assumed.push("heals its average on every use");
  const heal = Math.round(DRAINED * averageDamage(String(damage).split(" + ").at(-1)));
  return [{ heal: String(heal), below: "100%", on: "self" }];
}

/** The moves that a feature points at, with what it adds to a hit, and within the limit of any that has one. */
function pointing(move: Move, way: readonly Move[], { passage, aim: { targets }, ways, lose }: Draft): Move {
  const [only] = way;
  const [added] = move.steps;
  let steps = way.flatMap((each) => each.steps);
  // "It makes a tail attack against each creature within 10 feet."
  if (only?.isAttack && steps.length === 1 && targets.area && !steps[0]?.maxTargets)
    steps = [{ ...steps[0], ...targets }];
  const [first] = steps;
  if (added && first?.attackBonus !== undefined && !(added.onHit && first.onHit)) {
    const damage = plus(first.damage, added.damage);
    steps = [{ ...first, ...added, ...(damage && { damage }) }, ...steps.slice(1)];
  } else if (added) lose("deciding", passage.sentences.at(-1));
  const limited = way.find(isLimited);
  const isOwnLimit = move.limit.uses !== undefined || (move.limit.recharge ?? 1) > 1;
  const { slot: _, ...shared } = limited?.limit ?? {};
  const isShared = limited && (shared.uses !== undefined || shared.recharge !== undefined);
  const limit = isOwnLimit
    ? { chance: shared.chance, ...(ways.length > 1 && { pool: move.name }), ...move.limit }
    : { ...move.limit, ...(isShared && { recharge: undefined, pool: limited.name }), ...shared };
  const isSpell = only?.spellLevel !== undefined;
  return {
    ...move,
    name: ways.length > 1 || isSpell ? (only?.name ?? move.name) : move.name,
    steps,
    limit: { ...(isSpell && only.limit.trigger && only.limit), ...limit },
    isBarred: move.isBarred || way.some(({ isBarred }) => isBarred),
    spellLevel: only?.spellLevel,
    replaces: way.length === 1 ? only : undefined,
  };
}

function noteAssumptions(
  { passage: { name, sentences }, effects }: Draft,
  step: ActionStep | undefined,
  { assumed }: Ledger,
): void {
  const effect = step?.effect ?? step?.onHit?.effect;
  if (effect?.turns === HELD_TURNS) assumed.add(`what ${name} does lasts ${HELD_TURNS} turns`);
  if (effect?.name === "charmed")
    assumed.add(`a target charmed by ${name} loses its turns until it saves or is hurt`);
  if (effect && effects.holds && sentences.some(({ text }) => ONE_AT_A_TIME.test(text)))
    assumed.add(`${name} can hold several targets at once`);
  if (effects.hasGrip) assumed.add(`${name} gives advantage for ${HELD_TURNS} turns after any hit`);
  for (const words of effects.assumed) assumed.add(`${name} ${words}`);
}

export function movesOf(draft: Draft, ledger: Ledger): Move[] {
  const { passage, effects, aim, ways, immunity, isRanged, isBarred } = draft;
  const { name, spellLevel } = passage;
  // An aura is saved against on every turn, until one success leaves its target immune.
  if (immunity && passage.limit.slot === name && effects.failure.turns === 1)
    Object.assign(effects.failure, { turns: undefined, repeatsSave: true });
  const own = stepOf(draft, ledger);
  const isOnce = immunity && own?.save && own.damage === undefined;
  if (immunity && own?.save && !isOnce) draft.lose("minor", immunity);
  // Nobody meets a deadly gaze twice.
  const isAverted = own?.effect?.kills && passage.sentences.some(({ text }) => /\bavert/.test(text));
  if (isAverted) effects.assumed.push("makes its enemies fight with their eyes averted");
  const limit = {
    ...((isOnce || isAverted) &&
      passage.limit.uses === undefined &&
      !passage.limit.recharge &&
      ONCE_A_BATTLE),
    ...draft.limit,
    ...passage.limit,
  };
  const steps = own ? [own, ...(ways.length > 0 ? [] : drainOf(own, effects))] : [];
  if (isAverted) steps.push({ on: "self", effect: { name: "unseen", ...CONDITIONS.invisible } });
  if (!isBarred) noteAssumptions(draft, own, ledger);
  const move = { name, feature: name, steps, limit, spellLevel, needs: aim.needs, isBarred };
  const { holds, whenHurt, hasGrip } = effects;
  const moves: Move[] =
    ways.length > 0
      ? ways.slice(0, MOST_WAYS).map((way) => pointing(move, way, draft))
      : [{ ...move, isAttack: draft.bonus !== undefined, isRanged, holds, whenHurt }];
  if (hasGrip) moves.push({ ...move, ...GRIP, name: `${name} Grip` });
  if (!ANOTHER.test(passage.sentences[0]?.text ?? "")) return moves;
  return moves.map((each) => ({
    ...each,
    steps: each.steps.map((step) => (step.heal ? { on: "others", ...step } : step)),
  }));
}
