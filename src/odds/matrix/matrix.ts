import type { Fighter } from "../../combat/fighter.js";
import type { Combatant } from "../../combat/combatant.js";
import { at } from "../../input/checks.js";
import { blaming, InputError } from "../../input/errors.js";
import { quote, withCommas } from "../../input/text.js";
import { exactCombatant } from "../duel-odds.js";
import { planDuel, duellistsOf } from "../exact/duel.js";
import { diceBudget, diceSteps } from "../exact/turn-damage.js";
import { NO_HEALING } from "../fights.js";
import { type JobOptions, type Progress, runJob } from "../job.js";
import { Budget, MOST_METERED_STEPS, MOST_STEPS } from "../work.js";
import { type Group, groupsOf, sharing } from "./groups.js";
import { type Rank, rankingOf } from "./ranking.js";
import { solveTile } from "./tile.js";

/** Everyone against everyone. It survives `structuredClone`; for JSON, spread each row of `win` into a list. */
export interface Matrix {
  readonly method: "exact";
  /** The names, in the order given. */
  readonly fighters: readonly string[];
  /** `win[first][second]` is the chance of the fighter who strikes first. The diagonal holds mirror matches. */
  readonly win: readonly Float64Array[];
  /** The strongest first. */
  readonly ranking: readonly Rank[];
  readonly assumptions: readonly string[];
}

const MOST_FIGHTERS = 3000;
const MOST_MATRIX_STEPS = 25 * MOST_STEPS;
const STEPS_A_SLICE = 3e7;
const PROBES = 100;

/** Estimates the whole from duels spread over the roster. */
function refuseIfTooLarge(groups: readonly Group[]): void {
  const all = groups.flatMap((group) => group.map(({ combatant }) => ({ combatant, group })));
  for (const { combatant } of all) blaming(quote(combatant.name), () => diceBudget([combatant]));
  let [probes, steps, spent] = [0, 0, 0];
  for (; probes < Math.min(PROBES, all.length ** 2) && spent < MOST_METERED_STEPS / 4; probes++) {
    const [a, b] = [at(all, (probes * 7919) % all.length), at(all, (probes * 104_729 + 1) % all.length)];
    const dice = diceSteps(a.combatant) + diceSteps(b.combatant);
    const who = `${quote(a.combatant.name)} against ${quote(b.combatant.name)}`;
    const race = blaming(who, () => planDuel(...duellistsOf(a.combatant, b.combatant)).steps);
    const shared = Math.min(
      sharing(a.combatant, b.combatant, b.group),
      sharing(b.combatant, a.combatant, a.group),
    );
    steps += (dice + race) / shared;
    spent += dice;
  }
  const budget = new Budget(
    MOST_MATRIX_STEPS,
    "This matrix",
    "Split the roster, or lower the largest healths.",
  );
  budget.spend(((steps / probes) * all.length ** 2) / 2);
}

function* slices(combatants: readonly Combatant[]): Generator<Progress, Matrix> {
  const groups = groupsOf(combatants);
  refuseIfTooLarge(groups);
  const fighters = combatants.map(({ name }) => name);
  const win = fighters.map(() => new Float64Array(fighters.length));
  const total = fighters.length ** 2;
  let [done, steps] = [0, 0];
  for (const [place, rows] of groups.entries()) {
    for (const columns of groups.slice(place)) {
      for (const more of solveTile(rows, columns, win)) {
        steps += more;
        if (steps < STEPS_A_SLICE) continue;
        steps = 0;
        yield { done, total };
      }
      done += rows.length * columns.length * (rows === columns ? 1 : 2);
    }
  }
  yield { done, total };
  const assumptions = [
    "For a score, a coin decides who strikes first, and a stalemate counts as half.",
    NO_HEALING,
  ];
  return { method: "exact", fighters, win, ranking: rankingOf(fighters, win), assumptions };
}

/** The exact odds of everyone against everyone, in both orders, with a ranking. */
export async function matrix(fighters: readonly Fighter[], options: JobOptions = {}): Promise<Matrix> {
  if (!Array.isArray(fighters) || fighters.length < 2 || fighters.length > MOST_FIGHTERS) {
    throw new InputError(`A matrix needs 2 to ${withCommas(MOST_FIGHTERS)} fighters.`);
  }
  const combatants = fighters.map((fighter, index) => ({
    ...exactCombatant(fighter),
    name: fighter.name ?? `Fighter ${index + 1}`,
  }));
  return runJob(slices(combatants), options);
}
