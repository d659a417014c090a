import type { Mage } from "./mage.js";
import type { Attack, Defense } from "./strategies.js";

/** **Adapter**: makes a `Mage`'s fireball an `Attack` like any other. */
export class MageAttackAdapter implements Attack {
  readonly id: string = "fireball";
  readonly label: string = "Fireball";
  readonly look: Attack["look"] = "staff";

  constructor(private readonly mage: Mage) {}

  describe(): string {
    return this.mage.fireball();
  }
}

/** **Adapter**: makes a `Mage`'s orb a `Defense` like any other. */
export class MageDefenseAdapter implements Defense {
  readonly id: string = "orb";
  readonly label: string = "Orb";
  readonly look: Defense["look"] = "orb";

  constructor(private readonly mage: Mage) {}

  describe(): string {
    return this.mage.orb();
  }
}
