type Amounts = Omit<Modifiers, "add">;

/**
 * What a fighter's record and its effects add up to. A flag is the number of sources that give it, so an effect can
 * be taken off again without a look at the others.
 */
export class Modifiers {
  attackBonus = 0;
  damageBonus = 0;
  saveBonus = 0;
  armorClass = 0;
  advantage = 0;
  disadvantage = 0;
  exposed = 0;
  elusive = 0;
  skip = 0;
  hitsAreCritical = 0;
  noHealing = 0;
  /** Effects that keep it from acting until it is hurt, or for good. Its enemies can leave it for later. */
  canWait = 0;
  /** Effects that add dice or fail saves, which must be looked up one by one. */
  changesRolls = 0;

  static of(given: { readonly [Field in keyof Amounts]?: number | boolean }): Modifiers {
    const modifiers = new Modifiers();
    for (const [field, amount] of Object.entries(given))
      modifiers[field as keyof Amounts] = Number(amount ?? 0);
    return modifiers;
  }

  add(other: Modifiers, times: 1 | -1): void {
    // `| 0` keeps out -0, which would make every one of these a floating-point field.
    this.attackBonus += (times * other.attackBonus) | 0;
    this.damageBonus += (times * other.damageBonus) | 0;
    this.saveBonus += (times * other.saveBonus) | 0;
    this.armorClass += (times * other.armorClass) | 0;
    this.advantage += (times * other.advantage) | 0;
    this.disadvantage += (times * other.disadvantage) | 0;
    this.exposed += (times * other.exposed) | 0;
    this.elusive += (times * other.elusive) | 0;
    this.skip += (times * other.skip) | 0;
    this.hitsAreCritical += (times * other.hitsAreCritical) | 0;
    this.noHealing += (times * other.noHealing) | 0;
    this.canWait += (times * other.canWait) | 0;
    this.changesRolls += (times * other.changesRolls) | 0;
  }
}
