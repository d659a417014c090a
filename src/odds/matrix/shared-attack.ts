import { zeros } from "../../dice/convolution.js";
import { CumulativeDamage, WorkForecast } from "../exact/cumulative-damage.js";
import type { TurnDamage } from "../exact/turn-damage.js";

/** One attacker against every target with a like defense. One sum of damage serves all their healths at once. */
export class SharedAttack {
  readonly forecast: WorkForecast;
  /** By health, the chance that a target still stands. */
  readonly standing: Float64Array;
  /** By health, the chance that it fell in the last turn. */
  readonly fell: Float64Array;
  /** The most health of any target that needs another turn. 0 when none does. */
  needed = 0;
  readonly #fallen: Float64Array;
  readonly #total: CumulativeDamage;

  constructor(
    readonly turn: TurnDamage,
    mostHealth: number,
  ) {
    this.forecast = new WorkForecast(turn, mostHealth);
    this.#total = new CumulativeDamage(turn, mostHealth);
    this.standing = zeros(mostHealth + 1).fill(1);
    this.fell = zeros(mostHealth + 1);
    this.#fallen = zeros(mostHealth + 1);
  }

  /** Plays the turn that is needed, if any, and returns about how many steps that took. */
  advance(): number {
    const { needed, standing, fell } = this;
    if (needed === 0) return 0;
    const total = this.#total;
    const fallen = this.#fallen;
    total.health = needed;
    total.step();
    const { totals, from, to } = total;
    // A fall is the change in whichever of the two tails is smaller, which keeps the digits of a tiny one.
    let health = 1;
    for (let short = 0; health <= needed; health++) {
      if (health > from && health <= to) short += totals[health - 1] as number;
      fell[health] = (standing[health] as number) - short;
      standing[health] = short;
    }
    let reached = total.fallen;
    for (health = needed; health > 0 && reached < 0.5; health--) {
      fell[health] = reached - (fallen[health] as number);
      fallen[health] = reached;
      if (health > from && health <= to) reached += totals[health - 1] as number;
    }
    this.needed = 0;
    return needed * (this.turn.damage.kernel.passes + 3);
  }
}
