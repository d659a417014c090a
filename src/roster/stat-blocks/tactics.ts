// Which of its moves a monster uses, and in what order of preference.
import type { ActionStep } from "../../combat/record.js";
import type { Ledger } from "./ledger.js";
import { isLimited, type Move, movesNamed } from "./moves.js";
import type { Routine } from "./multiattack.js";
import type { Charge, Traits } from "./traits.js";
import { best, worthOf } from "./worth.js";

/** How often a move is open that needs a held target, and how often a swarm is down to half its health. */
const SOMETIMES = 0.5;

const plus = (...parts: readonly (string | number | undefined)[]): string =>
  parts.filter(Boolean).join(" + ");
const heals = ({ steps }: Move): boolean => steps[0]?.heal !== undefined;

/** A routine's attacks, with the damage that traits add once a turn. That takes the type of the weapon. */
export function routineSteps({ attacks }: Routine, { onceATurn }: Traits): ActionStep[] {
  const [first, ...rest] = attacks.flatMap(({ steps }) => steps);
  if (!first) return [];
  return [onceATurn.length > 0 ? { ...first, damage: plus(...onceATurn, first.damage) } : first, ...rest];
}

/** The routine that opens with a charge. An attack on a target that falls prone is damage that the save wards off. */
function chargeMove(charge: Charge, routine: Routine, moves: readonly Move[]): Move | undefined {
  const [attack = routine.attacks[0]] = movesNamed(charge.attack, moves);
  const [step] = attack?.steps ?? [];
  if (!attack || !step) return undefined;
  const followUp = movesNamed(charge.followUp, moves)[0]?.steps[0]?.damage;
  const onHit = charge.onHit.save && { ...charge.onHit, ...(followUp && { damage: followUp }) };
  const place = routine.attacks.indexOf(attack);
  const others = place < 0 ? [] : routine.attacks.toSpliced(place, 1).flatMap(({ steps }) => steps);
  const damage = plus(step.damage, charge.damage);
  const charged = { ...step, ...(damage && { damage }), ...(onHit && { onHit }) };
  return { name: charge.name, steps: [charged, ...others], limit: { uses: 1, per: "battle" } };
}

/** Of the moves that draw on one pool in one slot: the best heal, the best against many, and the best against one. */
function bestOfPools(moves: readonly Move[], turn: number): Move[] {
  const groups = new Map<unknown, Move[]>();
  for (const move of moves) {
    const key =
      isLimited(move) && !move.limit.pool ? move : `${move.limit.pool} ${move.limit.slot} ${heals(move)}`;
    groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  return [...groups.values()].flatMap((group) => {
    const againstMany = best(group, ({ steps }) => [worthOf(steps, turn)]);
    const againstOne = best(group, ({ steps }) => [worthOf(steps, turn, 1)]);
    if (!againstMany || !againstOne || againstMany === againstOne) return againstMany ?? [];
    return [{ ...againstMany, limit: { ...againstMany.limit, minEnemies: 2 } }, againstOne];
  });
}

/** The moves that a monster prefers to its routine, best first, and those that it makes besides. */
export function preferredMoves(
  moves: readonly Move[],
  routine: Routine,
  traits: Traits,
  turn: number,
  ledger: Ledger,
): Move[] {
  const steps = routineSteps(routine, traits);
  const usual = worthOf(steps, turn);
  const options = moves.flatMap((move): Move[] => {
    if (
      routine.attacks.includes(move) ||
      (move.isAttack && !isLimited(move) && !move.needsSetUp && !move.limit.slot)
    )
      return [];
    const limit = {
      ...move.limit,
      ...(routine.extras.includes(move) && { slot: move.name }),
      ...(move.needsSetUp && { chance: SOMETIMES }),
    };
    const rest = routine.swaps.includes(move) ? steps.slice(1) : [];
    return [{ ...move, limit, steps: [...move.steps, ...rest] }];
  });
  const charge = traits.charge && chargeMove(traits.charge, routine, moves);
  const isWorthIt = (move: Move): boolean => {
    if (move.limit.slot !== undefined || heals(move)) return true;
    // A monster's own rare move is what it is known for, so it is used unless it is far weaker.
    if (isLimited(move) && !move.isSpell)
      return worthOf(move.steps, 0) > 0 || worthOf(move.steps, turn) > usual / 2;
    return worthOf(move.steps, turn) > usual;
  };
  const rank = (move: Move): number => (heals(move) ? turn : 0) + worthOf(move.steps, turn);
  const chosen = bestOfPools([...options, ...(charge ? [charge] : [])].filter(isWorthIt), turn).sort(
    (a, b) => rank(b) - rank(a),
  );

  const used = new Set([...chosen, ...routine.attacks].map(({ name }) => name.replace(/ at level \d$/, "")));
  for (const { name } of moves)
    if (!used.has(name) && !/ at level \d$/.test(name)) ledger.passedOver.add(name);
  for (const move of chosen)
    if (move.needsSetUp) ledger.assumed.add(`${move.name} finds a fit target on half of the turns`);
  if (charge) ledger.assumed.add(`${charge.name} is made once a battle`);

  const [hurt] = routine.attacks.filter(({ whenHurt }) => whenHurt);
  if (!hurt) return chosen;
  ledger.assumed.add("it is at half health or less on half of its turns");
  const weaker = routine.attacks.flatMap(({ steps, whenHurt }) =>
    steps.map((step) => ({ ...step, damage: whenHurt ?? step.damage })),
  );
  return [...chosen, { name: `${hurt.name}, weakened`, steps: weaker, limit: { chance: SOMETIMES } }];
}
