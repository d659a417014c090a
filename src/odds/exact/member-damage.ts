import { zeros } from "../../dice/convolution.js";
import { mixture, NEGLIGIBLE, pour, type Tally, trimmed } from "./capped-distribution.js";
import { Forecast, Walk } from "./cumulative-damage.js";
import type { Offense } from "./turn-damage.js";

/** One member of a party against a boss that hits everyone. Neither offense depends on the other members. */
export interface Besieger {
  readonly health: number;
  readonly deals: Offense;
  readonly takes: Offense;
}

/** A raid against a boss that hits everyone. */
export interface Siege {
  readonly members: readonly Besieger[];
  readonly bossHealth: number;
  readonly bossFirst: boolean;
}

/** One member's part in a siege, turn after turn, as if the boss never fell. */
export class Career {
  readonly dealt: Walk;
  readonly taken: Walk;
  /** By damage dealt, the chance of having died after dealing it. */
  readonly #legacy: Float64Array;
  #legacyFrom = Infinity;
  #legacyTo = 0;
  #legacyReached = 0;

  constructor(
    readonly member: Besieger,
    { bossHealth, bossFirst }: Siege,
  ) {
    this.dealt = new Walk(member.deals, bossHealth);
    this.taken = new Walk(member.takes, member.health);
    this.#legacy = zeros(bossHealth);
    if (bossFirst) this.suffer();
  }

  /** The chance that this member lives and has not felled the boss alone. */
  get going(): number {
    return this.taken.standing * this.dealt.standing;
  }

  /** The damage dealt, in the cases where the member has died. It holds only until the next turn. */
  get legacy(): Tally {
    const low = Math.min(this.#legacyFrom, this.#legacyTo);
    return trimmed({
      low,
      chances: this.#legacy.subarray(low, this.#legacyTo),
      reached: this.#legacyReached,
    });
  }

  /** The damage dealt so far, dead or alive. */
  get total(): Tally {
    return mixture([
      [1, this.legacy],
      [this.taken.standing, this.dealt.tally],
    ]);
  }

  /** The member's turn. */
  strike(): void {
    if (this.taken.standing > 0) this.dealt.step();
  }

  /** The boss's turn. */
  suffer(): void {
    const { dealt, taken } = this;
    taken.step();
    if (taken.fell < NEGLIGIBLE) return;
    pour(dealt.tally, taken.fell, this.#legacy);
    this.#legacyReached += taken.fell * dealt.fallen;
    this.#legacyFrom = Math.min(this.#legacyFrom, dealt.from);
    this.#legacyTo = Math.max(this.#legacyTo, dealt.to);
  }
}

/** The steps that following a career to its end takes, and how many totals of damage it can end with. */
export function careerForecast(member: Besieger, bossHealth: number): { steps: number; width: number } {
  const [dealt, taken] = [new Forecast(member.deals, bossHealth), new Forecast(member.takes, member.health)];
  const turns = Math.min(dealt.turns(), taken.turns());
  const fewestTurns = Math.min(turns, Math.floor(member.health / member.takes.most));
  return {
    steps: dealt.steps(turns) + taken.steps(turns),
    width: Math.min(bossHealth, dealt.width(turns) + (turns - fewestTurns) * dealt.mean),
  };
}
