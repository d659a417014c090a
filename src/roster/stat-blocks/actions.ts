// Turns a monster's moves and routines into its plain attack and its actions. Which to use is for its tactics, in play.
import { MOST_ACTIONS } from "../../combat/fighter/action-checks.js";
import type { Action, ActionStep, Fighter } from "../../combat/fighter/record.js";
import { keptText } from "./features.js";
import type { Ledger } from "./ledger.js";
import {
  actionOf,
  averageDamage,
  best,
  damageOf,
  damageUpClose,
  isLimited,
  type Limit,
  type Move,
} from "./moves.js";
import { WEAPON_TYPES } from "./prose/words.js";

const MOST_STEPS = 20;
const stepsOf = (way: readonly Move[]): ActionStep[] =>
  way.flatMap(({ steps }) => steps).slice(0, MOST_STEPS);

/** "Bite, Claw x2". */
function wayText(way: readonly Move[]): string {
  const names = way.map(({ name }) => name);
  return Array.from(new Set(names), (name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} x${count}` : name;
  }).join(", ");
}

/** The attacks of a routine without what follows their hits. A record has one bonus, so unlike ones are weighed by their damage. */
function plainAttack(all: readonly ActionStep[]): Fighter {
  // An attack that keeps its maker busy cannot be made on every turn.
  const steps = all.filter(
    ({ damage, attackBonus, effect }) =>
      damage !== undefined && attackBonus !== undefined && !effect?.concentration,
  );
  if (steps.length === 0) return {};
  const weight = (step: ActionStep): number => Math.max(1, averageDamage(step.damage));
  const sum = (figure: (step: ActionStep) => number): number =>
    steps.reduce((total, step) => total + figure(step), 0);
  const attackBonus = Math.round(sum((step) => (step.attackBonus ?? 0) * weight(step)) / sum(weight));
  const damages = steps.map(({ damage }) => damage);
  if (new Set(damages).size > 1) return { damage: damages.join(" / "), attackBonus };
  return { damage: damages[0], ...(steps.length > 1 && { attacks: steps.length }), attackBonus };
}

const isBareAttack = (step: ActionStep): boolean =>
  Object.keys(step).every((key) => key === "attackBonus" || key === "damage") &&
  step.attackBonus !== undefined;

/** Whether the usual routine does all that some attacks do, and no less damage. */
function outdoes(usualWay: readonly Move[], way: readonly Move[]): boolean {
  const usual = stepsOf(usualWay);
  const texts = usual.map((step) => JSON.stringify(step));
  const types = String(usual.map(({ damage }) => damage)) + WEAPON_TYPES;
  const addsNothing = (step: ActionStep): boolean =>
    texts.includes(JSON.stringify(step)) ||
    (isBareAttack(step) &&
      (String(step.damage).match(/[a-z]{4,}/g) ?? []).every((type) => types.includes(type)));
  return stepsOf(way).every(addsNothing) && damageUpClose(way) <= damageUpClose(usualWay);
}

/** A routine as one move, within the limit of the move in it that has one. */
function routineMove(way: readonly Move[], isUsual: boolean): Move {
  const limited = way.find(isLimited);
  const [first] = way;
  const whole = isUsual && way.length > 1 ? "Multiattack" : wayText(way).replaceAll(",", " and");
  // A transcript gives every blow the action's name, so that must cover them all.
  const name = limited && way.length > 1 ? `Multiattack with ${limited.name}` : whole;
  const limit: Limit = { ...(limited && { pool: limited.name }), ...limited?.limit };
  return {
    name: name.slice(0, 100),
    feature: (limited ?? first)?.feature ?? name,
    steps: stepsOf(way),
    limit,
  };
}

/** Each routine with one of its limited moves at a time, and with none. */
function usableWays(way: readonly Move[]): Move[][] {
  const limited = new Set(way.filter(isLimited).map(({ name }) => name));
  const withOnly = (name?: string): Move[] =>
    way.filter((move) => !move.isBarred && move.steps.length > 0 && (!isLimited(move) || move.name === name));
  return [withOnly(), ...Array.from(limited, withOnly)].filter(({ length }) => length > 0);
}

/** The routine of a swarm that has lost half of its number. Its full one is then closed to it. */
function weakened(way: readonly Move[]): Move[] {
  const hurt = way.find(({ whenHurt }) => whenHurt);
  const steps = way.flatMap(({ steps, whenHurt }) =>
    steps.map((step, place) => (whenHurt && place === 0 ? { ...step, damage: whenHurt } : step)),
  );
  return hurt
    ? [{ name: `Weakened ${hurt.name}`, feature: hurt.feature, steps, limit: { whenBelow: "50%" } }]
    : [];
}

/** Gives each move a name of its own, and keeps a pool only where it is shared. */
function actionsFrom(moves: readonly Move[]): Action[] {
  const names = new Set<string>();
  const poolOf = ({ name, limit }: Move): string | undefined =>
    limit.uses === undefined && limit.recharge === undefined ? undefined : `${limit.pool ?? name}`;
  const keys = new Map(
    moves.map((move) => [move, [poolOf(move), move.limit.uses, move.limit.per, move.limit.recharge].join()]),
  );
  const keyOf = (move: Move): string | undefined => keys.get(move);
  return moves.map((move) => {
    const { slot, trigger } = move.limit;
    const hasTwin = moves.some((other) => other !== move && other.name === move.name);
    let name =
      hasTwin && (trigger ?? slot) && slot !== move.name
        ? `${move.name} ${trigger ? `when ${trigger}` : `as ${slot} action`}`
        : move.name;
    for (let number = 2; names.has(name.toLowerCase()); number++) name = `${move.name} ${number}`;
    names.add(name.toLowerCase());
    const first = moves.find((other) => poolOf(other) === poolOf(move)) ?? move;
    const isShared =
      keyOf(first) === keyOf(move) && moves.some((other) => other !== move && keyOf(other) === keyOf(move));
    const cost = move.limit.slot === "legendary" ? move.limit.cost : undefined;
    const limit = { ...move.limit, cost, pool: isShared ? poolOf(move) : undefined };
    return JSON.parse(JSON.stringify(actionOf({ ...move, name, limit })));
  });
}

/** The plain attack, the actions, and the usual routine in words. */
export function attacksOf(
  given: readonly Move[][],
  all: readonly Move[],
  ledger: Ledger,
): { fields: Fighter; usual: string } {
  const ways = given.flatMap(usableWays);
  const isFree = (way: readonly Move[]): boolean => !way.some(isLimited);
  const inMelee = (way: readonly Move[]): boolean =>
    way.some(({ isAttack, isRanged }) => isAttack && !isRanged) && !way.some(({ isRanged }) => isRanged);
  const score = (way: readonly Move[]): number =>
    damageOf(stepsOf(way)) + (inMelee(way) ? 1e4 : 0) + (way.every(({ isAttack }) => isAttack) ? 1e3 : 0);
  const usual = best(ways.filter(isFree), score) ?? [];
  const steps = stepsOf(usual);
  const plain = plainAttack(steps);
  const isPlainEnough = steps.every((step) => isBareAttack(step) && step.attackBonus === plain.attackBonus);

  const inRoutine = new Set(ways.flat().map(({ name }) => name));
  const isAlone = (move: Move): boolean =>
    move.limit.slot !== undefined || move.limit.trigger !== undefined || !inRoutine.has(move.name);
  const others = [
    ...ways.filter((way) => !outdoes(usual, way)).map((way) => routineMove(way, false)),
    ...all.filter((move) => !move.isBarred && isAlone(move) && (move.steps.length > 0 || move.limit.trigger)),
  ];
  const isOutdone = (move: Move): boolean =>
    !move.limit.slot && !move.limit.trigger && outdoes(usual, [move]);
  // Of two routines with one limited move, the one with more damage stands for both.
  const isBest = (move: Move): boolean =>
    move ===
    best(
      others.filter(
        (other) =>
          other.name === move.name &&
          other.limit.slot === move.limit.slot &&
          other.limit.trigger === move.limit.trigger &&
          other.limit.uses === move.limit.uses,
      ),
      (other) => damageOf(other.steps),
    );
  const hurt = weakened(usual);
  const useful = others.filter((move) => !isOutdone(move) && isBest(move));
  // A fighter that goes down its list would always take an unlimited action before its routine.
  const shut = useful.filter(
    (move) => hurt.length > 0 && !isLimited(move) && !move.limit.slot && !move.limit.trigger,
  );
  for (const { name } of shut) ledger.lose(name, "minor", undefined, "its use in place of the usual attack");
  const moves = [
    ...useful.filter((move) => !shut.includes(move)),
    ...hurt,
    ...(isPlainEnough ? [] : [routineMove(usual, true)]),
  ];
  // Spells come last, so that they are what a long list loses.
  const kept = moves.toSorted(
    (a, b) =>
      Number(a.spellLevel !== undefined) - Number(b.spellLevel !== undefined) ||
      (b.spellLevel ?? 0) - (a.spellLevel ?? 0),
  );
  for (const { name } of kept.splice(MOST_ACTIONS))
    ledger.lose(name, "minor", undefined, `all of it, as a fighter has at most ${MOST_ACTIONS} actions`);

  for (const { name, limit } of kept)
    if (limit.per === "battle") ledger.assumed.add(`${name} is used once a battle`);
  const used = new Set([...kept.flatMap((move) => move.steps), ...steps]);
  for (const move of all) {
    const isUsed = kept.includes(move) || move.steps.some((step) => used.has(step));
    if (move.isBarred || (!isUsed && move.steps.length === 0)) continue;
    if (!isUsed) ledger.passedOver.add(move.name);
    ledger.keep(move.feature, () => ({
      kept: keptText(move),
      part:
        kept.find((each) => each.steps.includes(move.steps[0] ?? {}))?.name ??
        (isUsed ? "damage" : undefined),
    }));
  }
  if (usual.length > 1) ledger.keep("Multiattack", () => ({ kept: wayText(usual), part: "attacks" }));
  // Its best tactics would pass over the weaker routine of a swarm.
  const fields: Fighter = {
    ...plain,
    ...(hurt.length > 0 && { tactics: "listed" }),
    ...(kept.length > 0 && { actions: actionsFrom(kept) }),
  };
  return { fields, usual: wayText(usual) };
}
