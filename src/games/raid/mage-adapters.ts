import type { Mage } from "./mage.js";
import type { Attack, Defense } from "./strategies.js";

/** **Adapter**: makes a `Mage`'s fireball an `Attack` like any other. */
export class MageAttackAdapter implements Attack {
  readonly id = "fireball";
  readonly label = "Fireball";
  readonly look = "staff";

  constructor(private readonly mage: Mage) {}

  describe(): string {
    return this.mage.fireball();
  }
}

/** **Adapter**: makes a `Mage`'s orb a `Defense` like any other. */
export class MageDefenseAdapter implements Defense {
  readonly id = "orb";
  readonly label = "Orb";
  readonly look = "orb";

  constructor(private readonly mage: Mage) {}

  describe(): string {
    return this.mage.orb();
  }
}
