import { type Chance, parseChance } from "../../dice/chance.js";
import { type Formula, typeKey } from "../../dice/notation.js";
import { blaming, InputError } from "../../input/errors.js";
import { nameKey, quote } from "../../input/text.js";
import { actionsOf, hasStep, triggerOf } from "../fighter/action-checks.js";
import type { Combatant } from "../fighter/combatant.js";
import type { Action, ActionStep, Fighter } from "../fighter/record.js";
import {
  type Counter,
  type Moment,
  type PlannedAction,
  type PlannedStep,
  plannedStep,
  type StepContext,
} from "./actions.js";
import type { Catalog } from "./catalog.js";
import type { PlannedEffect } from "./effects.js";

/** How a game treats a record. */
export interface Treatment {
  /** The rule of a fighter whose record names none. */
  readonly usualTargets: "all" | "random";
  /** Whether there is only ever one enemy, so that no die is rolled to pick it. */
  readonly hasOneEnemy: boolean;
  /** Outside a battle, nobody is down, is revived or flees. */
  readonly isBattle: boolean;
}

const PLAIN_SLOT = "action";
/** A fighter's slots are the bits of one small whole number. */
const MOST_SLOTS = 31;

const shareIn = (share: string | number | undefined): Chance | undefined =>
  share === undefined ? undefined : parseChance(share, "A share");

/** Damage and nothing else, which can be added to another attack's. */
const isBareDamage = (step: PlannedStep | undefined): boolean =>
  step?.attacks.length === 1 &&
  step.maxTargets === 1 &&
  step.attacks.every(({ stats }) => stats.attackBonus === undefined && stats.accuracy === undefined) &&
  !step.effect &&
  !step.onHit;

/** Compiles a fighter's actions, and numbers their slots and counters. */
export class ActionList {
  readonly actions: PlannedAction[] = [];
  readonly counters: Counter[] = [];
  readonly #slots = [PLAIN_SLOT];

  /** `fighter` and `formulas` are the record and its plain attack as any effects in code have left them. */
  constructor(
    private readonly combatant: Combatant,
    private readonly fighter: Fighter,
    private readonly formulas: readonly Formula[],
    private readonly treatment: Treatment,
    private readonly catalog: Catalog,
  ) {
    for (const action of actionsOf(combatant.record))
      blaming(`${quote(combatant.name)}: action ${quote(action.name)}`, () => this.#addListed(action));
    if (formulas.length > 0) this.#add({ name: "" }, [this.#step({ plainAttack: true }, "")]);
    const ofTurn = this.actions.filter(({ moment }) => moment === "turn");
    for (const action of ofTurn) {
      const hasRival = ofTurn.some((other) => other !== action && (other.slots & action.slots) !== 0);
      // Using it again would drop the concentration that it has begun.
      const isHeld = action.needsConcentration && action.isAgainstEnemies;
      action.isUnopposed = !hasRival && !isHeld && !action.spendsUses;
    }
  }

  #addListed(action: Action): void {
    const steps = [...(hasStep(action) ? [action] : []), ...(action.also ?? [])].flatMap((given) => {
      const step = this.#step(given, action.name);
      const eachTurn = given.effect?.eachTurn;
      if (!eachTurn) return [step];
      // The repeat is listed first, so that the turn which starts it has gone past it.
      const repeated = this.#step(eachTurn, action.name);
      this.#add({ name: action.name, slot: eachTurn.slot }, [repeated], step.effect);
      return [step, repeated];
    });
    this.#add(action, steps);
  }

  #add(action: Action, steps: readonly PlannedStep[], grantedBy?: PlannedEffect): void {
    const [first] = steps;
    const attacks = steps.reduce((sum, step) => sum + step.attacks.length, 0);
    for (const step of steps) step.attacksInAction = attacks;
    const effects = steps.flatMap(({ effect, onHit }) => [effect, onHit?.effect].filter((each) => !!each));
    const armorClass =
      (action.armorClass ?? 0) + (first?.isOnSelf ? (first.effect?.modifiers.armorClass ?? 0) : 0);
    const moment = grantedBy ? "turn" : this.#momentOf(action, first, armorClass);
    const isLegendary = moment === "legendary";
    const usualSlot = moment === "turn" && !grantedBy ? PLAIN_SLOT : undefined;
    const { name, cost = 1, minEnemies = 1 } = action;
    const counter = this.#counterOf(action);
    this.actions.push({
      index: this.actions.length,
      name,
      moment,
      slots: isLegendary ? 0 : this.#bitOf(action.slot ?? usualSlot) | this.#bitOf(action.takes),
      counter,
      spendsUses: counter !== undefined && counter.uses < Infinity && counter.per !== "turn",
      cost: isLegendary ? 1 : cost,
      legendaryCost: isLegendary ? cost : 0,
      minEnemies,
      whenBelow: shareIn(action.whenBelow),
      chance: shareIn(action.chance),
      grantedBy,
      steps,
      effects,
      needsConcentration: effects.some((effect) => effect.needsConcentration),
      isAgainstEnemies: steps.some(({ isForAllies }) => !isForAllies),
      hasUnknownWorth: effects.some(({ decorate }) => decorate),
      isUnopposed: false,
      armorClass,
      reduction: shareIn(action.reduction),
      by: action.by?.map(typeKey),
      passesTo: action.passesTo && nameKey(action.passesTo),
      survives: action.survives,
    });
  }

  #momentOf(action: Action, first: PlannedStep | undefined, armorClass: number): Moment {
    const { tactics, legendaryActions } = this.combatant.record;
    const { reduction, rerolls, survives } = action;
    // A script runs on its fighter's own turn, but for what says when else it comes.
    const isScripted = tactics === "listed";
    if (nameKey(action.slot ?? "") === "legendary")
      return isScripted && legendaryActions === undefined ? "turn" : "legendary";
    const trigger = isScripted && !action.armorClass && !reduction ? action.trigger : triggerOf(action);
    if (trigger === undefined) return "turn";
    if (reduction) return trigger === "hit" ? "softenHit" : "softenDamage";
    if (trigger === "hit" && armorClass > 0) return "parry";
    if (trigger === "hitting" && isBareDamage(first)) return "join";
    return rerolls ? "reroll" : survives ? "survive" : trigger;
  }

  #bitOf(slot: string | undefined): number {
    if (slot === undefined) return 0;
    if (!this.#slots.includes(nameKey(slot))) this.#slots.push(nameKey(slot));
    if (this.#slots.length > MOST_SLOTS) throw new InputError(`a fighter has at most ${MOST_SLOTS} slots.`);
    return 1 << this.#slots.indexOf(nameKey(slot));
  }

  #counterOf({ name, pool, uses = Infinity, per = "day", recharge = 0 }: Action): Counter | undefined {
    if (uses === Infinity && recharge === 0) return undefined;
    const shared = this.counters.find(
      (counter) => pool !== undefined && nameKey(counter.name) === nameKey(pool),
    );
    if (shared) return shared;
    this.counters.push({ index: this.counters.length, name: pool ?? name, uses, per, recharge });
    return this.counters.at(-1);
  }

  #step(step: ActionStep, actionName: string): PlannedStep {
    const { catalog, treatment, fighter, formulas } = this;
    const context: StepContext = {
      fighter,
      allowsRevival: treatment.isBattle,
      targeting({ targets = fighter.targets, maxTargets, area }) {
        if (treatment.hasOneEnemy) return catalog.targeting("first");
        if (area !== undefined && targets === "all") return catalog.targeting("random");
        // A raid's boss hits everyone unless told otherwise, and a number of targets does tell it otherwise.
        const isCounted = maxTargets !== undefined || area !== undefined;
        return catalog.targeting(targets ?? (isCounted ? "random" : treatment.usualTargets));
      },
      ability: (name) => catalog.ability(name),
      effect: (effect, save) => catalog.effect(effect, actionName, save),
    };
    if (!step.plainAttack) return plannedStep(step, context);
    if (formulas.length === 0) throw new InputError("plainAttack needs its fighter to have damage.");
    const { accuracy, attackBonus, damageBonus } = fighter;
    const attacks = step.attacks ?? fighter.attacks;
    return plannedStep(
      { ...step, damage: "", attacks, accuracy, attackBonus, damageBonus },
      context,
      formulas,
    );
  }
}
