import { at } from "../../input/checks.js";
import type { DiceSource } from "../chance/source.js";
import type { Trigger } from "../fighter/record.js";
import type { PlannedAction } from "../plan/actions.js";
import type { Defense } from "../plan/catalog.js";
import type { Plan, Range } from "../plan/plan.js";
import { type PlannedDamage, type PlannedRoll, plannedDamage } from "../plan/rolls.js";
import { Outlook } from "../tactics/outlook.js";
import { Actor } from "./actor.js";
import { type DamagePart, NO_DEFENSE } from "./damage.js";
import type { CombatEvent } from "./events.js";
import { Side } from "./side.js";

/** What code of a game's own makes of a hit that has landed: its damage, and the healing that follows it. */
export interface AdjustedHit {
  readonly damage: number;
  readonly heals: readonly { readonly actor: Actor; readonly amount: number; readonly cause: string }[];
}

/** Code of a game's own that has a say in hits. */
export interface HitCode {
  /** Asked about each attack that lands. */
  adjust(combat: Combat, attacker: Actor, target: Actor, damage: number): AdjustedHit;
  /** Whether it acts between any two who stand. Nobody can know what it will do, so there is then no stalemate. */
  isActive(combat: Combat): boolean;
}

/** What a fighter may do once the present blow has landed: answer a trigger, or finish an action that changed the blow. */
export interface Pending {
  readonly actor: Actor;
  /** The other fighter in the event. */
  readonly other: Actor | undefined;
  readonly cause: Trigger | PlannedAction;
  /** The damage that was taken, if that is the trigger. */
  readonly parts: readonly DamagePart[];
}

/** Setting a roll against a defense takes about as long as this many attacks. */
const EFFORT_TO_PLAN = 40;

/** One fight in progress: a plan, how everybody stands, where its chance comes from, and who listens. */
export class Combat {
  /** By their numbers in the plan. */
  declare readonly actors: readonly Actor[];
  declare readonly party: Side;
  /** The enemies of the present battle. */
  declare enemies: Side;
  /** In a battle, whose turn each place in the round is. */
  order: Actor[] = [];
  /** Those of the present battle who have legendary actions. */
  legends: readonly Actor[] = [];

  /** Which battle of a series it is, from 0. */
  battle = 0;
  /** The round of this battle, from 1. */
  round = 1;
  /** The rounds of the battles before this one. */
  earlierRounds = 0;
  /** The place in the round whose turn is next. */
  place = 0;
  /** For the party, or for the first duellist. */
  outcome: "win" | "lose" | "stalemate" | undefined = undefined;

  /** Takes each event, with the fighter who acts in it. Without it, no event is made. */
  tell: ((event: CombatEvent, actor: Actor) => void) | undefined = undefined;
  code: HitCode | undefined = undefined;

  /** For each fighter, the health that it has taken from others, lost, and given back. They add up over resets. */
  declare readonly dealt: Float64Array;
  declare readonly taken: Float64Array;
  declare readonly healed: Float64Array;
  /** For each of the plan's actions, how often it has been used. It adds up likewise. */
  declare readonly used: Float64Array;
  /** A measure of the time taken, in which an attack is 1. It adds up likewise. */
  effort = 0;
  /** `onEffort` is called once the effort passes this, even in the middle of a turn. It may throw. */
  effortDue = Infinity;
  onEffort: () => void = () => undefined;

  /** The targets that were last picked. A reaction waits in `pending` until they have all been dealt with. */
  declare readonly picked: Actor[];
  readonly pending: Pending[] = [];
  isAnswering = false;
  /** For the tactics: what each of a fighter's actions is worth in this turn. */
  declare readonly worths: Float64Array;
  readonly outlook: Outlook = new Outlook();

  readonly #battles: readonly { readonly enemies: Side; readonly legends: readonly Actor[] }[];
  readonly #noDefense: Defense;

  constructor(
    readonly plan: Plan,
    public chance: DiceSource,
  ) {
    const { fighters, catalog } = plan;
    this.actors = fighters.map((fighter, number) => new Actor(number, fighter, catalog));
    this.picked = [...this.actors];
    const sideOf = ({ from, to }: Range): Side => {
      const side = new Side(this.actors.slice(from, to));
      for (const actor of side.members) actor.allies = side;
      return side;
    };
    this.party = sideOf(plan.party);
    this.#battles = plan.enemies.map(sideOf).map((enemies) => {
      for (const enemy of enemies.members) enemy.foes = this.party;
      const everyone = [...this.party.members, ...enemies.members];
      return { enemies, legends: everyone.filter(({ base }) => base.actionsAt.legendary.length > 0) };
    });
    this.#noDefense = catalog.defense(NO_DEFENSE);
    this.dealt = new Float64Array(fighters.length);
    this.taken = new Float64Array(fighters.length);
    this.healed = new Float64Array(fighters.length);
    this.used = new Float64Array(plan.actions);
    // An effect in code may add a plain attack, even in the middle of a turn.
    this.worths = new Float64Array(
      2 + fighters.reduce((most, { profile }) => Math.max(most, profile.actions.length), 0),
    );
    this.meet(0);
    this.reset();
  }

  /** Goes back to before the first turn. */
  reset(): void {
    for (const actor of this.actors) actor.reset();
    this.#resume(0, 1, 0);
  }

  /** All that has changed about the fighters, and their order, as whole numbers. Equal cells are an equal state. */
  save(): Int32Array {
    const cells: number[] = [];
    for (const actor of this.actors) actor.save(cells);
    for (const actor of this.order) cells.push(actor.number);
    return Int32Array.from(cells);
  }

  /** Takes on cells that `save` gave, at a place in a round of one of the plan's battles. */
  load(cells: ArrayLike<number>, battle: number, round: number, place: number): void {
    let read = 0;
    const next = (): number => cells[read++] as number;
    for (const actor of this.actors) actor.load(next, this.actors);
    this.order = [];
    while (read < cells.length) this.order.push(at(this.actors, next()));
    this.#resume(battle, round, place);
  }

  /** Sets the party against the enemies of a battle. */
  meet(battle: number): void {
    const { enemies, legends } = at(this.#battles, battle);
    this.battle = battle;
    this.enemies = enemies;
    this.legends = legends;
    for (const member of this.party.members) member.foes = enemies;
    enemies.rebuild();
  }

  spend(effort: number): void {
    this.effort += effort;
    if (this.effort > this.effortDue) this.onEffort();
  }

  /** A roll against a defense. Without one, its bare dice, as of a heal. */
  against(roll: PlannedRoll, defense: Defense = this.#noDefense): PlannedDamage {
    return roll.against[defense.number] ?? this.#plan(roll, defense);
  }

  #plan(roll: PlannedRoll, { number, stats }: Defense): PlannedDamage {
    const planned = plannedDamage(roll, stats);
    if (number >= 0 && this.plan.catalog.mayRemember()) roll.against[number] = planned;
    else this.spend(EFFORT_TO_PLAN);
    return planned;
  }

  #resume(battle: number, round: number, place: number): void {
    this.party.rebuild();
    this.meet(battle);
    this.round = round;
    this.earlierRounds = 0;
    this.place = place;
    this.outcome = undefined;
    // Dice or a module's code may have thrown in the middle of a turn.
    if (this.pending.length > 0) this.pending.length = 0;
    this.isAnswering = false;
  }
}
