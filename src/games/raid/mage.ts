/** The **adaptee**: a class that knows nothing of units, attacks or defenses. */
export class Mage {
  fireball(): string {
    return "CAST A FIREBALL";
  }

  orb(): string {
    return "Cast orb protection";
  }
}
