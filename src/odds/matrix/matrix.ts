import { type Combatant, combatantOf } from "../../combat/fighter/combatant.js";
import { type Fighter, TURN_FIELDS } from "../../combat/fighter/fields.js";
import { at, checkOptions, oneOf } from "../../input/checks.js";
import { blaming, InputError } from "../../input/errors.js";
import { counted, quote, withCommas } from "../../input/text.js";
import { withoutFields } from "../../input/values.js";
import { BEST_ACTIONS, NO_HEALING } from "../assumptions.js";
import { exactCombatant } from "../duel-odds.js";
import { duellistsOf, planDuel } from "../exact/duel.js";
import { diceBudget, diceSteps } from "../exact/turn-damage.js";
import { JOB_OPTIONS, type JobOptions, type Progress, runJob } from "../job.js";
import { Budget, MOST_METERED_STEPS, MOST_STEPS, TooMuchWork } from "../work.js";
import { type Group, groupsOf, sharing } from "./groups.js";
import { type Rank, rankingOf } from "./ranking.js";
import { sampleDuel, WIDEST_INTERVAL } from "./sampled-duel.js";
import { solveTile } from "./tile.js";

/** Everyone against everyone. It survives `structuredClone`; for JSON, spread each row of `win` and `fights` into a list. */
export interface Matrix {
  /** `sampled` if any of its duels is. */
  readonly method: "exact" | "sampled";
  /** The names, in the order given. */
  readonly fighters: readonly string[];
  /** `win[first][second]` is the chance of the fighter who strikes first. The diagonal holds mirror matches. */
  readonly win: readonly Float64Array[];
  /** Laid out like `win`: the size of each duel's sample, or 0 where it is exact. Absent if all are exact. */
  readonly fights?: readonly Uint16Array[];
  /** The strongest first. */
  readonly ranking: readonly Rank[];
  readonly assumptions: readonly string[];
}

/** How a matrix is worked out. */
export interface MatrixOptions extends JobOptions {
  /** Leaves out regeneration and actions, so that every duel is exact. */
  readonly plain?: boolean;
}

const MOST_FIGHTERS = 3000;
const MOST_MATRIX_STEPS = 25 * MOST_STEPS;
const MOST_SAMPLED_DUELS = 1_000_000;
const STEPS_A_SLICE = 3e7;
const STEPS_AN_EFFORT = 30;
const PROBES = 100;

/** Estimates the exact part from duels spread over the roster. The two primes scatter the picks. */
function refuseIfTooLarge(groups: readonly Group[]): void {
  const all = groups.flatMap((group) => group.map((entrant) => ({ ...entrant, group })));
  for (const { combatant } of all) blaming(quote(combatant.name), () => diceBudget([combatant]));
  let probes = 0;
  let steps = 0;
  for (
    let spent = 0;
    probes < Math.min(PROBES, all.length ** 2) && spent < MOST_METERED_STEPS / 4;
    probes++
  ) {
    const a = at(all, (probes * 7919) % all.length);
    const b = at(all, (probes * 104_729 + 1) % all.length);
    const dice = diceSteps(a.combatant) + diceSteps(b.combatant);
    const who = `${quote(a.combatant.name)} against ${quote(b.combatant.name)}`;
    const duel = blaming(who, () => planDuel(...duellistsOf(a.combatant, b.combatant)).steps);
    steps += (dice + duel) / Math.min(sharing(a.combatant, b, b.group), sharing(b.combatant, a, a.group));
    spent += dice;
  }
  const budget = new Budget(
    MOST_MATRIX_STEPS,
    "This matrix",
    "Split the roster, or lower the largest healths.",
  );
  budget.spend(((steps / probes) * all.length ** 2) / 2);
}

/** Some steps of work, and the duels that they finished. */
type Work = readonly [steps: number, duels: number];

function* exactDuels(combatants: readonly Combatant[], win: readonly Float64Array[]): Generator<Work, void> {
  const plain = combatants.flatMap((combatant, index) => (combatant.isPlain ? { index, combatant } : []));
  if (plain.length === 0) return;
  const groups = groupsOf(plain);
  refuseIfTooLarge(groups);
  for (const [place, rows] of groups.entries()) {
    for (const columns of groups.slice(place)) {
      for (const steps of solveTile(rows, columns, win)) yield [steps, 0];
      yield [0, rows.length * columns.length * (rows === columns ? 1 : 2)];
    }
  }
}

function* sampledDuels(
  combatants: readonly Combatant[],
  win: readonly Float64Array[],
  fights: readonly Uint16Array[],
): Generator<Work, void> {
  for (const [a, first] of combatants.entries()) {
    for (let b = a; b < combatants.length; b++) {
      // A copy makes a mirror match two fighters, each with its own side.
      const pair = [first, a === b ? { ...first } : at(combatants, b)] as const;
      if (first.isPlain && pair[1].isPlain) continue;
      for (const mover of a === b ? ([0] as const) : ([0, 1] as const)) {
        const sample = sampleDuel(pair, mover);
        const [row, column] = mover === 0 ? [a, b] : [b, a];
        at(win, row)[column] = sample.win;
        at(fights, row)[column] = sample.fights;
        yield [STEPS_AN_EFFORT * sample.effort + 100_000, 1];
      }
    }
  }
}

function* slices(combatants: readonly Combatant[], leftOut: readonly string[]): Generator<Progress, Matrix> {
  const fighters = combatants.map(({ name }) => name);
  const total = fighters.length ** 2;
  const sampled = total - combatants.filter(({ isPlain }) => isPlain).length ** 2;
  if (sampled > MOST_SAMPLED_DUELS) {
    throw new TooMuchWork(
      `${withCommas(sampled)} duels of this matrix have regeneration or actions, and at most ${withCommas(MOST_SAMPLED_DUELS)} can be sampled. Split the roster, or ask for plain attacks alone.`,
    );
  }
  const win = fighters.map(() => new Float64Array(fighters.length));
  const fights = sampled > 0 ? fighters.map(() => new Uint16Array(fighters.length)) : undefined;
  let done = 0;
  let steps = 0;
  for (const part of [exactDuels(combatants, win), fights ? sampledDuels(combatants, win, fights) : []]) {
    for (const [moreSteps, duels] of part) {
      steps += moreSteps;
      done += duels;
      if (steps < STEPS_A_SLICE) continue;
      steps = 0;
      yield { done, total };
    }
  }
  yield { done, total };
  const sampling = `${withCommas(sampled)} of the ${withCommas(total)} duels have regeneration or actions, and are sampled to within about ${50 * WIDEST_INTERVAL} points.`;
  const assumptions = [
    "For a score, a coin decides who strikes first, and a stalemate counts as half.",
    ...leftOut,
    ...(fights ? [sampling, BEST_ACTIONS] : [NO_HEALING]),
  ];
  const ranking = rankingOf(fighters, win, fights);
  return {
    method: fights ? "sampled" : "exact",
    fighters,
    win,
    ...(fights && { fights }),
    ranking,
    assumptions,
  };
}

/** A fighter with its plain attack alone. One that has none deals no damage. */
function plainOf(combatant: Combatant): Combatant {
  if (combatant.isPlain) return combatant;
  const record = {
    ...withoutFields(combatant.record, TURN_FIELDS),
    ...(combatant.formulas.length === 0 && { damage: 0 }),
  };
  return { ...combatantOf(record), name: combatant.name };
}

/** The odds of everyone against everyone, in both orders, with a ranking. Duels of plain attacks are exact. */
export async function matrix(fighters: readonly Fighter[], options: MatrixOptions = {}): Promise<Matrix> {
  checkOptions(options, "matrix(fighters, { plain: true })", ["plain", ...JOB_OPTIONS]);
  if (!Array.isArray(fighters) || fighters.length < 2 || fighters.length > MOST_FIGHTERS) {
    throw new InputError(`A matrix needs 2 to ${withCommas(MOST_FIGHTERS)} fighters.`);
  }
  const combatants = fighters.map((fighter, index) => ({
    ...exactCombatant(fighter),
    name: fighter.name ?? `Fighter ${index + 1}`,
  }));
  if (!oneOf(options.plain ?? false, "plain", [true, false])) return runJob(slices(combatants, []), options);
  const active = combatants.filter(({ isPlain }) => !isPlain).length;
  const leftOut =
    active > 0 ? [`The regeneration and actions of ${counted(active, "fighter")} are left out.`] : [];
  return runJob(slices(combatants.map(plainOf), leftOut), options);
}
