import { wholeNumber } from "../../input/checks.js";
import { entryById } from "../../input/entries.js";
import { blaming, InputError } from "../../input/errors.js";
import { nameKey, quote } from "../../input/text.js";
import { abilityKey } from "../fighter/abilities.js";
import { fighterProblems } from "../fighter/checks.js";
import { withConditionRules } from "../fighter/conditions.js";
import { FIELD_RANGES } from "../fighter/fields.js";
import type { Effect } from "../fighter/record.js";
import type { DefenseStats } from "../rules/damage.js";
import type { CodedEffect, Stance } from "../rules/stance.js";
import { STOCK_RULES, type Targeting, type TargetingRule } from "../tactics/targeting.js";
import type { PlannedSave } from "./actions.js";
import { type PlannedEffect, plannedEffect } from "./effects.js";

/** The targeting rules and effects, written in code, that a fight's records can name. */
export type CombatContent = {
  readonly targeting: readonly TargetingRule[];
  readonly effects: readonly CodedEffect[];
};

export const NO_CONTENT: CombatContent = { targeting: [], effects: [] };

/** Refuses a priority that cannot be compared, which would otherwise pick the first in silence. */
function checked(rule: TargetingRule): TargetingRule {
  return {
    id: rule.id,
    priority(fighter, health, fullHealth) {
      const priority = blaming(`The targeting rule ${quote(rule.id)}`, () =>
        rule.priority(fighter, health, fullHealth),
      );
      if (Number.isFinite(priority)) return priority;
      throw new InputError(
        `What ${quote(rule.id)}'s priority() returns must be a number, not ${quote(priority)}.`,
      );
    },
  };
}

/** What a fighter's defenses make of damage. Equal ones are one object, so a roll is set against it once for all. */
export interface Defense {
  /** -1 once there are too many to remember. */
  readonly number: number;
  readonly stats: DefenseStats;
  /** By the index of an effect that gives resistance, the defense with that too, once it has been needed. */
  readonly with: (Defense | undefined)[];
}

/** What a save is made with. Each is one object, however it is spelt. */
export interface Ability {
  readonly number: number;
  /** In lower case, or empty. */
  readonly key: string;
}

const MOST_DEFENSES = 5000;
const MOST_REMEMBERED = 100_000;

/** Numbers the effects and the defenses of one plan, and finds what its records name in the content. */
export class Catalog {
  readonly effects: PlannedEffect[] = [];
  readonly #abilities = new Map<string, Ability>();
  /** The ability that holds concentration. */
  readonly constitution: Ability = this.ability("con");
  readonly #rules: readonly TargetingRule[];
  readonly #effectsByKey = new Map<string, PlannedEffect>();
  readonly #slots = new Map<string, number>();
  readonly #defenses = new Map<string, Defense>();
  #remembered = 0;

  constructor(private readonly content: CombatContent) {
    this.#rules = [...STOCK_RULES, ...content.targeting.map(checked)];
  }

  /** How many effects one fighter can bear at once. */
  get effectSlots(): number {
    return this.#slots.size;
  }

  ability(name = ""): Ability {
    const key = abilityKey(name);
    const ability = this.#abilities.get(key) ?? { number: this.#abilities.size, key };
    this.#abilities.set(key, ability);
    return ability;
  }

  targeting(id: string): Targeting {
    return id === "all" || id === "random" ? id : entryById(this.#rules, id, "targeting rule");
  }

  /** Whether there is room to keep one more thing that has been worked out. Effects combine in very many ways. */
  mayRemember(): boolean {
    return this.#remembered++ < MOST_REMEMBERED;
  }

  defense({ absorbs, reduction, resist, immune, vulnerable }: DefenseStats): Defense {
    const stats = { absorbs, reduction, evasion: undefined, armorClass: 0, resist, immune, vulnerable };
    const key = JSON.stringify(stats);
    const { size } = this.#defenses;
    const defense = this.#defenses.get(key) ?? { number: size < MOST_DEFENSES ? size : -1, stats, with: [] };
    if (defense.number >= 0) this.#defenses.set(key, defense);
    return defense;
  }

  /** A defense with the resistances that an effect gives. */
  resisting(inner: Defense, { index, resist }: PlannedEffect): Defense {
    const defense =
      inner.with[index] ??
      this.defense({ ...inner.stats, resist: [...new Set([...inner.stats.resist, ...resist])].sort() });
    if (defense.number >= 0) inner.with[index] = defense;
    return defense;
  }

  effect(effect: Effect, actionName: string, save: PlannedSave | undefined): PlannedEffect {
    const name = effect.name ?? actionName;
    const repeatSave = effect.repeatSave ? save : undefined;
    const key = JSON.stringify([
      name,
      effect,
      repeatSave && { ...repeatSave, ability: repeatSave.ability.key },
    ]);
    const known = this.#effectsByKey.get(key);
    if (known) return known;
    const coded = effect.id === undefined ? undefined : entryById(this.content.effects, effect.id, "effect");
    const slot = this.#slots.get(nameKey(name)) ?? this.#slots.size;
    const planned = plannedEffect(withConditionRules(effect), {
      index: this.effects.length,
      slot,
      name,
      key,
      repeatSave,
      decorate: coded && ((inner) => decoratedBy(coded, inner)),
    });
    this.#slots.set(nameKey(name), slot);
    this.effects.push(planned);
    this.#effectsByKey.set(key, planned);
    return planned;
  }
}

function decoratedBy(effect: CodedEffect, inner: Stance): Stance {
  return blaming(`The effect ${quote(effect.id)}`, () => {
    const stance = effect.decorate(inner);
    // Not instanceof: a content module may have imported a copy of the library of its own.
    const methods = ["fighter", "attackBonus", "damageBonus", "isExposed", "skips"] as const;
    if (!methods.every((method) => typeof stance?.[method] === "function"))
      throw new InputError(`what decorate() returns must be a StanceDecorator, not ${quote(stance)}.`);
    const before = inner.fighter();
    const changes = Object.entries(stance.fighter()).filter(
      ([field, value]) => value !== Reflect.get(before, field),
    );
    const [problem] = fighterProblems({ damage: 0, ...Object.fromEntries(changes), maxDamage: undefined });
    if (problem) throw new InputError(problem.message);
    for (const method of ["attackBonus", "damageBonus"] as const)
      wholeNumber(stance[method](), `what ${method}() returns`, ...FIELD_RANGES.damageBonus);
    return stance;
  });
}
