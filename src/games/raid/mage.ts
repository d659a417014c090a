/** The **adaptee**: a class that knows nothing of units, attacks or defenses. */
export class Mage {
  /** Returns "CAST A FIREBALL". */
  fireball(): string {
    return "CAST A FIREBALL";
  }

  /** Returns "Cast orb protection". */
  orb(): string {
    return "Cast orb protection";
  }
}
