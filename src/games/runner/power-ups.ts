import type { Entry } from "../../input/entries.js";
import { MultiplierDecorator, type Scoring } from "./scoring.js";

/**
 * Where a power-up lies: `safe` on the open ground, `high` above an obstacle and beyond the low jump, `risky` just
 * behind an obstacle, or `aside` overhead in a long rest, where only a jump made for it takes it.
 */
export type Placement = "safe" | "high" | "risky" | "aside";

/** Something to pick up. It needs `decorate`, `nextJump` or both. */
export interface PowerUp extends Entry {
  /** Its name in messages and on its badge, best a single letter. */
  readonly label: string;
  /** One that changes the jump must lie `aside`, so that it can be avoided. */
  readonly placement: Placement;
  /** How often it appears, against the weights of the others: 1 to 1,000. */
  readonly weight: number;
  /** Its colour, as `#rrggbb`. */
  readonly color?: string | undefined;
  /** What `decorate` does, in a few characters, such as "x10". */
  readonly caption?: string;
  /** Wraps the scoring, given how many of this power-up have been acquired. */
  decorate?(scoring: Scoring, count: number): Scoring;
  /** The id of the jump style that it selects, given the id of the present one. */
  nextJump?(current: string): string;
}

type Common = Pick<PowerUp, "id" | "label" | "color"> & { readonly weight?: number };

/** A power-up that multiplies the score for the rest of the run. */
export class MultiplierPowerUp implements PowerUp {
  readonly id: string;
  readonly label: string;
  readonly factor: number;
  readonly placement: Placement;
  readonly weight: number;
  readonly color: string | undefined;

  constructor(powerUp: Common & { readonly factor: number; readonly placement?: Placement }) {
    this.id = powerUp.id;
    this.label = powerUp.label;
    this.factor = powerUp.factor;
    this.placement = powerUp.placement ?? "safe";
    this.weight = powerUp.weight ?? 2;
    this.color = powerUp.color;
  }

  get caption(): string {
    return `x${this.factor}`;
  }

  decorate(scoring: Scoring, count: number): Scoring {
    return new MultiplierDecorator(scoring, this.factor, count);
  }
}

/** A power-up that selects the style `jump`, or `otherwise` if the runner has that style already. */
export class JumpPowerUp implements PowerUp {
  readonly id: string;
  readonly label: string;
  readonly jump: string;
  readonly otherwise: string;
  readonly placement = "aside";
  readonly weight: number;
  readonly color: string | undefined;

  constructor(powerUp: Common & { readonly jump: string; readonly otherwise?: string }) {
    this.id = powerUp.id;
    this.label = powerUp.label;
    this.jump = powerUp.jump;
    this.otherwise = powerUp.otherwise ?? powerUp.jump;
    this.weight = powerUp.weight ?? 2;
    this.color = powerUp.color;
  }

  nextJump(current: string): string {
    return current === this.jump ? this.otherwise : this.jump;
  }
}
