import type { Estimate, Findings, FirstStrike, HealthLeft, Odds, RoundChance, Solution } from "./result.js";

/** Who fights, and on what terms. */
export interface Cast {
  readonly names: readonly string[];
  readonly assumptions: readonly string[];
}

/** A fight that can be asked about again. */
interface Subject extends Cast {
  /** Whether the side whose chance `win` is strikes first. */
  readonly leads: boolean;
  /** That side's chance with the order of turns reversed. */
  reversed(): Pick<Estimate, "win" | "fights">;
  fraction(): string;
}

/** Smaller bars are left out of a distribution: its rounding errors are nearly as large. */
const SMALLEST_BAR = 1e-15;

/** A solution as callers see it. */
export class Report implements Findings {
  readonly method: Estimate["method"];
  readonly win: number;
  readonly lose: number;
  readonly stalemate: number;
  declare readonly fights?: number;
  declare readonly interval?: readonly [number, number];
  readonly assumptions: readonly string[];
  readonly #names: readonly string[];
  readonly #solution: Solution;

  constructor({ names, assumptions }: Cast, solution: Solution) {
    const { outcome, sample } = solution;
    this.method = sample ? "sampled" : "exact";
    this.win = outcome.win;
    this.lose = outcome.lose;
    this.stalemate = outcome.stalemate;
    if (sample) Object.assign(this, sample);
    this.assumptions = assumptions;
    this.#names = names;
    this.#solution = solution;
  }

  rounds(): RoundChance[] {
    return this.#solution.rounds().filter(({ win, lose }) => win + lose >= SMALLEST_BAR);
  }

  healthLeft(): HealthLeft[] {
    const all = this.#solution.healthLeft();
    return this.#names.map((name, index) => {
      const chances = [];
      const byHealth = all[index] ?? [];
      for (let health = 1; health < byHealth.length; health++) {
        const chance = byHealth[health] ?? 0;
        if (chance >= SMALLEST_BAR) chances.push({ health, chance });
      }
      return { name, chances };
    });
  }

  deaths(): { name: string; chance: number }[] {
    const chances = this.#solution.deaths();
    return this.#names.map((name, index) => ({ name, chance: chances[index] ?? this.win }));
  }
}

/** A report that can also solve the fight in other ways. */
export class OddsReport extends Report implements Odds {
  readonly #subject: Subject;

  constructor(subject: Subject, solution: Solution) {
    super(subject, solution);
    this.#subject = subject;
  }

  firstStrike(): FirstStrike {
    const reversed = this.#subject.reversed();
    const [first, second] = this.#subject.leads ? [this.win, reversed.win] : [reversed.win, this.win];
    const fights = Math.min(this.fights ?? Infinity, reversed.fights ?? Infinity);
    return { first, second, worth: first - second, ...(fights < Infinity && { fights }) };
  }

  fraction(): string {
    const isCertain = this.method === "exact" && Number.isInteger(this.win);
    return isCertain ? `${this.win}/1` : this.#subject.fraction();
  }
}
