import type { Plan } from "../../combat/plan/plan.js";
import { at } from "../../input/checks.js";
import type { BattleOdds, ExampleSeeds, FighterOdds, Sensitivity } from "./battle-result.js";
import type { CountedSolution, Counts } from "./counts.js";
import { OddsReport, type Subject } from "./report.js";

interface BattleSubject extends Subject {
  readonly plan: Plan;
  sensitivity(): Sensitivity;
  seeds(): ExampleSeeds;
}

function fighterOdds(plan: Plan, counts: Counts, fighter: number): FighterOdds {
  const { name, health, compiled, firstCounter } = at(plan.fighters, fighter);
  const mean = (totals: Float64Array, index: number): number => at(totals, index) / counts.fights;
  const isInParty = fighter < plan.party.to;
  const sideWins = isInParty ? counts.win : counts.lose;
  const healths = Object.entries(at(counts.health, fighter));
  return {
    name,
    group: compiled.combatant.name,
    side: isInParty ? "party" : "enemies",
    battle: plan.enemies.findIndex(({ to }) => fighter < to) + 1,
    falls: mean(counts.fell, fighter),
    fullHealth: health,
    healthLeft:
      sideWins > 0 ? healths.reduce((sum, [left, times]) => sum + Number(left) * times, 0) / sideWins : null,
    dealt: mean(counts.dealt, fighter),
    taken: mean(counts.taken, fighter),
    healed: mean(counts.healed, fighter),
    uses: compiled.counters.flatMap(({ name, uses }, index) =>
      uses < Infinity ? { name, full: uses, left: uses - mean(counts.spent, firstCounter + index) } : [],
    ),
  };
}

/** A battle's solution as callers see it. */
export class BattleReport extends OddsReport implements BattleOdds {
  readonly wipe: number;
  readonly anyFalls: number;
  readonly lostIn: readonly number[];
  readonly #subject: BattleSubject;
  readonly #counts: Counts;

  constructor(subject: BattleSubject, solution: CountedSolution) {
    super(subject, solution);
    const { counts } = solution;
    this.wipe = this.lose;
    this.anyFalls = Math.max(this.lose, counts.anyFell / counts.fights);
    this.lostIn =
      counts.lostIn.length === 1 ? [this.lose] : Array.from(counts.lostIn, (times) => times / counts.fights);
    this.#subject = subject;
    this.#counts = counts;
  }

  fighters(): FighterOdds[] {
    const { plan } = this.#subject;
    return plan.fighters.map((_, fighter) => fighterOdds(plan, this.#counts, fighter));
  }

  sensitivity(): Sensitivity {
    return this.#subject.sensitivity();
  }

  seeds(): ExampleSeeds {
    return this.#subject.seeds();
  }
}
