import { zeros } from "../../dice/convolution.js";
import { addScaled, type CappedDistribution, mixture, NEGLIGIBLE, trimmed } from "./capped-distribution.js";
import { CumulativeDamage, WorkForecast } from "./cumulative-damage.js";
import type { TurnDamage } from "./turn-damage.js";

/** One member of a party against a boss that hits everyone. Neither turn depends on the other members. */
export interface Member {
  readonly health: number;
  readonly deals: TurnDamage;
  readonly takes: TurnDamage;
}

/** A raid against a boss that hits everyone. */
export interface AreaRaid {
  readonly members: readonly Member[];
  readonly bossHealth: number;
  readonly bossFirst: boolean;
}

/** One member's part in a raid, turn after turn, as if the boss never fell. */
export class MemberDamage {
  readonly dealt: CumulativeDamage;
  readonly taken: CumulativeDamage;
  /** By damage dealt, the chance of having died after dealing it. */
  readonly #damageIfDead: Float64Array;
  #ifDeadFrom = Infinity;
  #ifDeadTo = 0;
  #ifDeadReached = 0;

  constructor(
    readonly member: Member,
    { bossHealth, bossFirst }: AreaRaid,
  ) {
    this.dealt = new CumulativeDamage(member.deals, bossHealth);
    this.taken = new CumulativeDamage(member.takes, member.health);
    this.#damageIfDead = zeros(bossHealth);
    if (bossFirst) this.takeBossTurn();
  }

  /** The chance that this member lives and has not felled the boss alone. */
  get going(): number {
    return this.taken.standing * this.dealt.standing;
  }

  /** The damage dealt, in the cases where the member has died. It holds only until the next turn. */
  get damageIfDead(): CappedDistribution {
    const low = Math.min(this.#ifDeadFrom, this.#ifDeadTo);
    return trimmed({
      low,
      chances: this.#damageIfDead.subarray(low, this.#ifDeadTo),
      reached: this.#ifDeadReached,
    });
  }

  /** The damage dealt so far, dead or alive. */
  get total(): CappedDistribution {
    return mixture([
      [1, this.damageIfDead],
      [this.taken.standing, this.dealt.distribution],
    ]);
  }

  /** The member's turn. */
  takeOwnTurn(): void {
    if (this.taken.standing > 0) this.dealt.step();
  }

  /** The boss's turn. */
  takeBossTurn(): void {
    const { dealt, taken } = this;
    taken.step();
    if (taken.fell < NEGLIGIBLE) return;
    addScaled(dealt.distribution, taken.fell, this.#damageIfDead);
    this.#ifDeadReached += taken.fell * dealt.fallen;
    this.#ifDeadFrom = Math.min(this.#ifDeadFrom, dealt.from);
    this.#ifDeadTo = Math.max(this.#ifDeadTo, dealt.to);
  }
}

/** The steps that following a member to its end takes, and how many totals of damage it can end with. */
export function memberForecast(member: Member, bossHealth: number): { steps: number; width: number } {
  const dealt = new WorkForecast(member.deals, bossHealth);
  const taken = new WorkForecast(member.takes, member.health);
  const turns = Math.min(dealt.turns(), taken.turns());
  const fewestTurns = Math.min(turns, Math.floor(member.health / member.takes.most));
  return {
    steps: dealt.steps(turns) + taken.steps(turns),
    width: Math.min(bossHealth, dealt.width(turns) + (turns - fewestTurns) * dealt.mean),
  };
}
