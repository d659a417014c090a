import type { Action, ActionStep } from "../../combat/record.js";
import type { Feature } from "./block.js";
import { MoveReader, type Reading } from "./prose/move.js";
import { HELD_TURNS } from "./prose/outcome.js";
import { paragraphsOf } from "./sources/paragraphs.js";
import { best, worthOf } from "./worth.js";

/** Something that a monster can do, before it is known whether it will. */
export interface Move {
  readonly name: string;
  readonly steps: readonly ActionStep[];
  /** When it can be used, as an action says that. */
  readonly limit: Pick<Action, "slot" | "uses" | "per" | "recharge" | "pool" | "minEnemies" | "chance">;
  readonly isAttack?: boolean;
  readonly isRanged?: boolean;
  readonly isSpell?: boolean;
  /** Its target must be held, prone or charmed first. */
  readonly needsSetUp?: boolean;
  readonly whenHurt?: string;
}

const LONGEST_NAME = 60;

/** A feature's name without the remarks in brackets. */
export const bareName = (name: string): string =>
  name.split("(", 1)[0]?.trim().slice(0, LONGEST_NAME) || "Unnamed";

export const isLimited = ({ limit }: Move): boolean =>
  limit.uses !== undefined || limit.recharge !== undefined;

/** The limit in a feature's name. */
export function limitOf(name: string): Move["limit"] {
  const recharge = /\brecharge ([1-6])/i.exec(name)?.[1];
  const uses = /\b(\d{1,2}) ?\/ ?day/i.exec(name)?.[1];
  if (recharge !== undefined) return { recharge: Number(recharge) };
  if (uses !== undefined) return { uses: Number(uses) };
  return /\(.{0,40}\brest\b/i.test(name.slice(0, 200)) ? { uses: 1, per: "rest" } : {};
}

/** The moves that a text names, in its order. "Claws" names Claw, and "fists" names Rotting Fist if nothing else does. */
export function movesNamed(text: string, moves: readonly Move[]): Move[] {
  const stems = (words: string): string =>
    ` ${words
      .toLowerCase()
      .replace(/[^\p{L}]+/gu, " ")
      .replace(/ves\b/g, "f")
      .replace(/e?s?\b/g, "")
      .trim()} `;
  const wanted = stems(text);
  const placed = (key: (move: Move) => string): Move[] =>
    moves
      .filter((move) => key(move).trim() !== "" && wanted.includes(key(move)))
      .sort((a, b) => wanted.indexOf(key(a)) - wanted.indexOf(key(b)));
  const whole = placed(({ name }) => stems(name));
  // "Tail Spike" does not name Tail too.
  const longest = whole.filter(
    (move) =>
      !whole.some((other) => other.name !== move.name && stems(other.name).includes(stems(move.name))),
  );
  if (longest.length > 0) return longest;
  return placed(({ name }) => stems(name.split(" ").findLast((word) => !/^attacks?$/i.test(word)) ?? ""));
}

/** Like steps in a row as one step that is made several times. */
export function merged(steps: readonly ActionStep[]): ActionStep[] {
  const result: ActionStep[] = [];
  for (const step of steps) {
    const last = result.at(-1);
    const isAlike =
      last &&
      JSON.stringify({ ...last, attacks: undefined }) === JSON.stringify({ ...step, attacks: undefined });
    if (isAlike && step.attackBonus !== undefined)
      result.splice(-1, 1, { ...last, attacks: (last.attacks ?? 1) + (step.attacks ?? 1) });
    else result.push(step);
  }
  return result;
}

/** "The frog makes one bite attack against a target it is grappling. If the attack hits, …" */
function followUp(feature: Feature, others: readonly Move[], reading: Reading): Move | undefined {
  const [opening, named = ""] =
    /^[^.]{0,60} makes one ([\w ]{1,30}) attack against [^.]{0,80} grappling\./.exec(feature.text) ?? [];
  const [step] = movesNamed(named, others)[0]?.steps ?? [];
  if (opening === undefined || !step) return undefined;
  const name = bareName(feature.name);
  const effect = new MoveReader(name, `+0 to hit. ${feature.text.slice(opening.length)}`, reading).step()
    ?.effect;
  return {
    name,
    steps: [{ ...step, ...(effect && { effect: { ...effect, turns: HELD_TURNS } }) }],
    limit: {},
    needsSetUp: true,
  };
}

/** A feature as a move. `others` are the moves read so far. Undefined if it does nothing in a fight. */
export function moveOf(feature: Feature, others: readonly Move[], reading: Reading): Move | undefined {
  const name = bareName(feature.name);
  const limit = limitOf(feature.name);
  if (/^[^.]{0,100}one of the following/.test(feature.text)) {
    const { features } = paragraphsOf(feature.text.split("\n").slice(1), feature.section);
    const options = features
      .slice(0, 10)
      .flatMap(
        (option) => moveOf({ ...option, text: option.text.replaceAll("\n", " ") }, others, reading) ?? [],
      );
    const chosen = best(options, ({ steps }) => [worthOf(steps, 0), worthOf(steps, 1)]);
    for (const option of options) if (option !== chosen) reading.ledger.passedOver.add(option.name);
    if (chosen) return { ...chosen, limit };
  }
  const follows = followUp(feature, others, reading);
  if (follows) return follows;
  let reader = new MoveReader(name, feature.text, reading);
  if (!reader.step() && !reader.isAttack && feature.fallback)
    reader = new MoveReader(name, feature.fallback, reading);
  const step = reader.step();
  if (!step) return undefined;
  const { isAttack, isRanged, needsSetUp, whenHurt } = reader;
  // A target that has saved once is immune for the day, so the move is worth making once.
  const isOnce =
    !isAttack &&
    step.damage === undefined &&
    /\bimmune to [^.]{0,80}24 hours/.test(feature.text.replaceAll("\n", " "));
  const once: Move["limit"] = { uses: 1, per: "battle" };
  return {
    name,
    steps: [step],
    limit: isOnce && limit.uses === undefined ? once : limit,
    isAttack,
    isRanged,
    needsSetUp,
    whenHurt,
  };
}
