/** The **component** of the Decorator pattern: what clearing an obstacle earns. */
export interface Scoring {
  /** A bigint, because sixteen x10 power-ups pass 2^53. */
  points(): bigint;
}

/** The **concrete component**: the points before any power-up. */
export class BaseScoring implements Scoring {
  constructor(private readonly base: number) {}

  points(): bigint {
    return BigInt(this.base);
  }
}

/** **Decorator**: multiplies what the scoring inside it gives, once for each of `count` like power-ups. */
export class MultiplierDecorator implements Scoring {
  constructor(
    private readonly inner: Scoring,
    private readonly factor: number,
    private readonly count: number,
  ) {}

  points(): bigint {
    return this.inner.points() * BigInt(this.factor) ** BigInt(this.count);
  }
}
