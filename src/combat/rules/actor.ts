import type { Chance } from "../../dice/chance.js";
import { at } from "../../input/checks.js";
import type { Catalog, Defense } from "../plan/catalog.js";
import type { PlannedEffect } from "../plan/effects.js";
import type { PlannedFighter } from "../plan/plan.js";
import type { Profile } from "../plan/profile.js";
import type { Strength } from "../tactics/strength.js";
import { Modifiers } from "./modifiers.js";
import type { Side } from "./side.js";

/**
 * How a fighter stands, by how hard it is to bring back. Any healing raises one who is `down` or `stable`, and only an
 * action that revives raises the `fallen`, who had no death saves.
 */
export const STATUSES = ["standing", "down", "stable", "fallen", "dead", "fled"] as const;

export const [STANDING, DOWN, STABLE, FALLEN, DEAD, FLED] = [0, 1, 2, 3, 4, 5] as const;

/** A place in `STATUSES`. */
export type Status = number;

/** An effect on a fighter. */
export interface BorneEffect {
  readonly effect: PlannedEffect;
  readonly giver: Actor;
  /** 0 for one that lasts the whole battle. */
  turnsLeft: number;
}

const NO_EFFECTS: readonly BorneEffect[] = [];

/** One fighter in a fight: all that can change about it, and what follows from that. */
export class Actor {
  // A `declare`d field never holds undefined, so V8 can trust its type.
  declare readonly name: string;
  declare readonly fullHealth: number;
  declare readonly base: Profile;
  declare readonly strength: Strength;
  declare readonly firstAction: number;
  declare allies: Side;
  declare foes: Side;

  health = 0;
  status: Status = STANDING;
  /** Whether it has been at 0 health, even if it was raised, or has been stopped from acting for good. */
  hasFallen = false;
  /** Whether it has died or ended a battle at 0 health, even if it was revived. */
  hasDied = false;
  isSurprised = false;
  isRegenerationStopped = false;
  deathSuccesses = 0;
  deathFailures = 0;
  tempHealth = 0;
  freeSavesSpent = 0;
  /** One bit for each slot that it has used since its turn began. */
  slotsUsed = 0;
  legendarySpent = 0;
  /** For each counter, the uses spent. */
  declare readonly spent: number[];
  /** For each counter, whether it waits for its recharge. */
  declare readonly isCharging: boolean[];
  /** In the order of their slots. A change makes a new list, and so disturbs no loop over the old one. */
  declare effects: readonly BorneEffect[];
  declare readonly effectInSlot: (BorneEffect | undefined)[];

  /** Only while several targets are being picked: whether it has come up already. */
  isSetAside = false;

  // These follow from the effects.
  effectCount = 0;
  /** How many effects, on anybody, need its concentration. */
  concentratesOn = 0;
  declare profile: Profile;
  declare defense: Defense;
  readonly modifiers: Modifiers = new Modifiers();

  constructor(
    readonly number: number,
    { name, health, profile, strength, firstAction }: PlannedFighter,
    private readonly catalog: Catalog,
  ) {
    this.name = name;
    this.fullHealth = health;
    this.base = profile;
    this.strength = strength;
    this.firstAction = firstAction;
    this.spent = profile.counters.map(() => 0);
    this.isCharging = profile.counters.map(() => false);
    this.effects = NO_EFFECTS;
    this.effectInSlot = Array.from({ length: catalog.effectSlots }, () => undefined);
    this.profile = profile;
    this.defense = profile.defense;
    this.modifiers.add(profile.modifiers, 1);
  }

  /** Goes back to before the first turn. Its side must be told. */
  reset(): void {
    this.health = this.fullHealth;
    this.status = STANDING;
    this.hasFallen = this.hasDied = this.isSurprised = this.isRegenerationStopped = false;
    this.deathSuccesses = this.deathFailures = this.freeSavesSpent = this.slotsUsed = this.legendarySpent = 0;
    for (let counter = 0; counter < this.spent.length; counter++) {
      this.spent[counter] = 0;
      this.isCharging[counter] = false;
    }
    this.removeEffects();
  }

  setHealth(health: number, status: Status = STANDING): void {
    const { health: healthBefore, status: statusBefore } = this;
    this.health = health;
    this.status = status;
    this.allies.update(this, healthBefore, statusBefore);
  }

  /** Whether it has this share of its health or less. */
  isAtMost({ numerator, denominator }: Chance): boolean {
    return this.health * denominator <= this.fullHealth * numerator;
  }

  /** Whether it can take actions and reactions. */
  get canAct(): boolean {
    return this.status === STANDING && this.modifiers.skip === 0 && !this.isSurprised;
  }

  isImmuneTo({ immunity, upTo }: PlannedEffect): boolean {
    if (this.health > upTo) return true;
    const { immune } = this.defense.stats;
    return immune.length > 0 && immunity !== undefined && immune.includes(immunity);
  }

  /** Takes on an effect, in place of any of its name. */
  addEffect(effect: PlannedEffect, giver: Actor, turnsLeft: number): void {
    this.removeEffect(effect.slot);
    const borne = { effect, giver, turnsLeft };
    const effects = [...this.effects, borne];
    let place = effects.length - 1;
    for (; place > 0 && (effects[place - 1] as BorneEffect).effect.slot > effect.slot; place--)
      effects[place] = effects[place - 1] as BorneEffect;
    effects[place] = borne;
    this.effects = effects;
    this.effectInSlot[effect.slot] = borne;
    this.#count(effect, giver, 1);
  }

  removeEffect(slot: number): void {
    const borne = this.effectInSlot[slot];
    if (borne === undefined) return;
    this.effectInSlot[slot] = undefined;
    this.effects = this.effectCount === 1 ? NO_EFFECTS : this.effects.filter((other) => other !== borne);
    this.#count(borne.effect, borne.giver, -1);
    if (borne.effect.tempHealth) this.tempHealth = 0;
  }

  removeEffects(): void {
    while (this.effectCount > 0) this.removeEffect((this.effects[0] as BorneEffect).effect.slot);
  }

  /** Appends its state. */
  save(cells: number[]): void {
    const flags =
      +this.hasFallen + 2 * +this.hasDied + 4 * +this.isSurprised + 8 * +this.isRegenerationStopped;
    const marks = flags | (this.status << 4) | (this.deathSuccesses << 8) | (this.deathFailures << 12);
    cells.push(this.health, marks, this.freeSavesSpent, this.slotsUsed, this.legendarySpent);
    for (let counter = 0; counter < this.spent.length; counter++)
      cells.push(at(this.spent, counter), +at(this.isCharging, counter));
    cells.push(this.effectCount);
    for (const borne of this.effects) cells.push(borne.effect.index, borne.giver.number, borne.turnsLeft);
    cells.push(this.tempHealth);
  }

  /** Takes on the state that `save` gave, of which `next` yields one cell at a time. Its side must be told. */
  load(next: () => number, actors: readonly Actor[]): void {
    this.removeEffects();
    this.health = next();
    const marks = next();
    this.hasFallen = (marks & 1) !== 0;
    this.hasDied = (marks & 2) !== 0;
    this.isSurprised = (marks & 4) !== 0;
    this.isRegenerationStopped = (marks & 8) !== 0;
    this.status = (marks >> 4) & 15;
    this.deathSuccesses = (marks >> 8) & 15;
    this.deathFailures = marks >> 12;
    this.freeSavesSpent = next();
    this.slotsUsed = next();
    this.legendarySpent = next();
    for (let counter = 0; counter < this.spent.length; counter++) {
      this.spent[counter] = next();
      this.isCharging[counter] = next() === 1;
    }
    for (let left = next(); left > 0; left--)
      this.addEffect(at(this.catalog.effects, next()), at(actors, next()), next());
    this.tempHealth = next();
  }

  #count(effect: PlannedEffect, giver: Actor, times: 1 | -1): void {
    this.effectCount += times;
    this.modifiers.add(effect.modifiers, times);
    if (effect.needsConcentration) giver.concentratesOn += times;
    if (effect.decorate || effect.resist.length > 0) this.#reshape();
  }

  /** Effects in code and resistances are no numbers to add up, so they are put together afresh. */
  #reshape(): void {
    let profile = this.base;
    for (const borne of this.effects) profile = profile.decorated(borne.effect);
    this.modifiers.add(this.profile.modifiers, -1);
    this.modifiers.add(profile.modifiers, 1);
    this.profile = profile;
    this.defense = profile.defense;
    for (const borne of this.effects)
      if (borne.effect.resist.length > 0) this.defense = this.catalog.resisting(this.defense, borne.effect);
  }
}
