// The checks of a fighter's actions.
import { blaming, InputError } from "../../input/errors.js";
import { nameKey, quote } from "../../input/text.js";
import { parseActions } from "./action-line.js";
import { capacityOf } from "./area.js";
import { conditionMisspelt } from "./conditions.js";
import {
  abilities,
  ability,
  attackCount,
  chance,
  checkRecord,
  choice,
  d20Figure,
  damageBonus,
  damageTypes,
  dice,
  flag,
  health,
  type Kind,
  oneRoll,
  orDice,
  recordOf,
  type Shape,
  schemaOf,
  targets,
  whole,
  word,
} from "./kinds.js";
import type {
  Action,
  ActionStep,
  Area,
  Effect,
  Fighter,
  Guard,
  OnHit,
  Save,
  Survival,
  Trigger,
} from "./record.js";

export const MOST_ACTIONS = 50;
const MOST_STEPS = 20;

/** The least and the most that each whole-number field of an action, or of its save or effect, may be. */
export const ACTION_RANGES = {
  uses: [0, 1_000_000],
  cost: [1, 1_000_000],
  recharge: [1, 6],
  minEnemies: [1, 10_000],
  maxTargets: [1, 10_000],
  dc: [-1000, 1000],
  turns: [1, 1_000_000],
} as const;

const save = recordOf<Save>({ dc: whole(...ACTION_RANGES.dc), ability, half: flag }, ({ dc }, path) => {
  if (dc === undefined) throw new InputError(`${path}dc is missing.`);
});

const EFFECT: Shape<Effect> = {
  name: word,
  id: word,
  turns: whole(...ACTION_RANGES.turns),
  endsWithTurn: flag,
  concentration: flag,
  endsOnDamage: flag,
  repeatSave: flag,
  skip: flag,
  advantage: flag,
  disadvantage: flag,
  exposed: flag,
  elusive: flag,
  hitsAreCritical: flag,
  noHealing: flag,
  fells: flag,
  kills: flag,
  upTo: health,
  attackBonus: orDice(d20Figure),
  armorClass: d20Figure,
  damageBonus: orDice(damageBonus),
  saves: orDice(d20Figure),
  failsSaves: abilities,
  resist: damageTypes,
  tempHealth: oneRoll,
  damage: oneRoll,
  eachTurn: {
    name: "record",
    schema: { $ref: "#/$defs/eachTurn" },
    check(value, field, ownRules) {
      // Looked for first, so that a record that is nested without end is refused at once.
      const { effect, onHit } = (value ?? {}) as ActionStep;
      if (effect?.eachTurn || onHit?.effect?.eachTurn)
        throw new InputError(`${field} cannot hold another eachTurn.`);
      blaming(field, () => checkStep(checkRecord(value, EACH_TURN, "", ownRules)));
    },
  },
};

function checkEffect(effect: Effect): void {
  const meant = conditionMisspelt(effect);
  if (meant)
    throw new InputError(`the effect ${quote(effect.name)} does nothing. Did you mean ${quote(meant)}?`);
}

const ON_HIT: Shape<OnHit> = {
  save,
  damage: oneRoll,
  effect: { ...recordOf(EFFECT, checkEffect), schema: { $ref: "#/$defs/effect" } },
};

const STEP: Shape<ActionStep> = {
  ...ON_HIT,
  damage: dice,
  targets,
  maxTargets: whole(...ACTION_RANGES.maxTargets),
  area: {
    name: "text",
    check: (value, field) => capacityOf(value as Area, field),
    schema: { type: ["string", "integer", "boolean"], examples: ["20 ft radius", 4, true] },
  },
  plainAttack: flag,
  attacks: attackCount,
  attackBonus: d20Figure,
  accuracy: chance,
  damageBonus,
  onHit: recordOf(ON_HIT, checkOutcome),
  heal: oneRoll,
  below: chance,
  revives: flag,
  on: choice(["self", "allies", "others"]),
  spellLevel: whole(0, 9),
};

const EACH_TURN: Shape<NonNullable<Effect["eachTurn"]>> = { ...STEP, slot: word };

export const TRIGGERS: readonly Trigger[] = [
  "hit",
  "hitting",
  "damaged",
  "failing a save",
  "falling",
  "felling",
  "starting",
  "resting",
];

export const PERIODS = ["turn", "battle", "rest", "day"] as const;

const SURVIVAL: Shape<Survival> = { save, plusDamage: flag, upTo: health, unless: damageTypes };

/** The triggers that each guard can answer. */
const GUARDED: Record<keyof Guard, readonly Trigger[]> = {
  armorClass: ["hit"],
  reduction: ["hit", "damaged"],
  passesTo: ["hit", "damaged"],
  rerolls: ["failing a save"],
  survives: ["falling"],
};

const ACTION: Shape<Action> = {
  name: word,
  slot: word,
  takes: word,
  trigger: choice(TRIGGERS),
  by: damageTypes,
  armorClass: d20Figure,
  reduction: chance,
  passesTo: word,
  rerolls: flag,
  survives: recordOf(SURVIVAL, ({ plusDamage, save }, path) => {
    if (plusDamage && !save) throw new InputError(`${path}plusDamage needs a save.`);
  }),
  cost: whole(...ACTION_RANGES.cost),
  uses: whole(...ACTION_RANGES.uses),
  per: choice(PERIODS),
  recharge: whole(...ACTION_RANGES.recharge),
  pool: word,
  minEnemies: whole(...ACTION_RANGES.minEnemies),
  whenBelow: chance,
  chance,
  ...STEP,
  also: {
    name: "records",
    schema: { type: "array", maxItems: MOST_STEPS, items: { $ref: "#/$defs/step" } },
    check(value, field, ownRules) {
      if (!Array.isArray(value) || value.length > MOST_STEPS)
        throw new InputError(`${field} must be a list of at most ${MOST_STEPS} steps.`);
      for (const [index, step] of value.entries())
        blaming(`step ${index + 1} of ${field}`, () => checkStep(checkRecord(step, STEP, "", ownRules)));
    },
  },
};

const ATTACK_FIELDS = ["plainAttack", "attackBonus", "accuracy", "attacks", "damageBonus", "onHit"] as const;

/** Fields that cannot go with any of some others, and why. */
const CONFLICTS: readonly [keyof ActionStep, readonly (keyof ActionStep)[], string][] = [
  ["accuracy", ["attackBonus"], "keep one"],
  ["plainAttack", ["damage", "attackBonus", "accuracy", "damageBonus"], "the plain attack has its own"],
  ["area", ["maxTargets"], "keep one"],
  ["area", ["heal", "on"], "an area catches enemies. For allies, give maxTargets"],
  ["save", ATTACK_FIELDS, "a save takes the place of an attack. For a save after a hit, use onHit"],
  ["heal", ["damage", "save", ...ATTACK_FIELDS], "an action heals or harms. For both, use also"],
  ["on", ["damage", "save", ...ATTACK_FIELDS], "on is for a heal, or for an effect that needs no roll"],
];

/** Refuses a save or an effect that could come to nothing. */
function checkOutcome({ save, damage, effect }: OnHit, path: string): void {
  if (damage === undefined && !effect) throw new InputError(`${path}damage or ${path}effect is missing.`);
  if (save?.half && damage === undefined) throw new InputError(`${path}save.half needs damage to halve.`);
  if (effect?.repeatSave && !save) throw new InputError(`${path}effect.repeatSave needs a save to repeat.`);
}

function checkStep(step: ActionStep): void {
  const has = (field: keyof ActionStep): boolean => step[field] !== undefined && step[field] !== false;
  for (const [field, others, reason] of CONFLICTS) {
    const other = has(field) && others.find(has);
    if (other) throw new InputError(`${field} and ${other} are both given: ${reason}.`);
  }
  const needsHeal = !has("heal") && (["below", "revives"] as const).find(has);
  if (needsHeal) throw new InputError(`${needsHeal} needs heal.`);
  if (step.on === "self" && step.revives)
    throw new InputError('revives cannot go with on "self": the fallen take no turn.');
  if (step.on === "self" && (step.maxTargets ?? 1) > 1)
    throw new InputError('maxTargets cannot go with on "self".');
  if (step.save && has("damage")) oneRoll.check(step.damage, "damage with a save", []);
  if (step.effect?.repeatSave && !step.save)
    throw new InputError("effect.repeatSave needs a save to repeat.");

  if ((step.effect?.eachTurn && step.on !== "self") || step.onHit?.effect?.eachTurn)
    throw new InputError('effect.eachTurn needs on "self".');
  if (step.area !== undefined && step.targets === "all")
    throw new InputError('area and targets "all" are both given: keep one.');

  if (has("heal") || has("on")) {
    if (has("targets") && step.targets !== "all")
      throw new InputError('targets can only be "all" here: the other rules pick enemies.');
    if (!has("heal") && !step.effect) throw new InputError("on needs an effect or heal.");
  } else if (step.save) checkOutcome(step, "");
  else if (!has("damage") && !has("plainAttack") && !step.effect && !step.onHit) {
    throw new InputError("it does nothing: give damage, heal or effect.");
  } else if (!has("damage") && !ATTACK_FIELDS.some(has)) {
    throw new InputError("effect needs a way to land: give damage, attackBonus, accuracy, save or on.");
  }
}

/** What an action waits for, if anything. */
export const triggerOf = ({ trigger, slot = "" }: Action): Trigger | undefined =>
  trigger ?? (nameKey(slot) === "reaction" ? "hit" : undefined);

/** Whether an action has a first step. A guard needs none. */
export const hasStep = (action: Action): boolean =>
  Object.entries(action).some(([field, value]) => value !== undefined && Object.hasOwn(STEP, field));

function checkTiming(action: Action): void {
  const trigger = triggerOf(action);
  const guards = (Object.keys(GUARDED) as (keyof Guard)[]).filter((field) => action[field]);
  for (const guard of guards) {
    if (!trigger || !GUARDED[guard].includes(trigger))
      throw new InputError(`${guard} needs the trigger ${GUARDED[guard].map(quote).join(" or ")}.`);
  }
  if (action.by && (trigger !== "damaged" || action.reduction))
    throw new InputError('by needs the trigger "damaged", and no reduction.');
  if (action.passesTo && !action.reduction) throw new InputError("passesTo needs a reduction to pass on.");
  const isLegendary = nameKey(action.slot ?? "") === "legendary";
  if (isLegendary && trigger) throw new InputError("a legendary action cannot have a trigger.");
  if (action.cost !== undefined && action.uses === undefined && !isLegendary)
    throw new InputError("cost needs uses, or the slot legendary.");
  if (guards.length === 0 || hasStep(action)) checkStep(action);
}

/** A fighter's actions as records, with any lines read. They are right if the fighter has been checked. */
export function actionsOf({ actions = [] }: Pick<Fighter, "actions">): Action[] {
  return [actions].flat().flatMap((action) => (typeof action === "string" ? parseActions(action) : [action]));
}

/** Every step of a fighter's actions. */
export const stepsOf = (record: Pick<Fighter, "actions">): ActionStep[] =>
  actionsOf(record).flatMap((action) => [action, ...(action.also ?? [])]);

function checkPools(actions: readonly Action[]): void {
  const firstOf = new Map<string, Action>();
  for (const action of actions) {
    if (action.pool === undefined) continue;
    const first = firstOf.get(nameKey(action.pool)) ?? action;
    firstOf.set(nameKey(action.pool), first);
    const field = (["uses", "per", "recharge"] as const).find((each) => action[each] !== first[each]);
    if (!field) continue;
    throw new InputError(
      `action ${quote(action.name)}: ${field} must be as in ${quote(first.name)}, which shares the pool ${quote(action.pool)}.`,
    );
  }
}

/** Refuses actions that are wrong, naming the action and the field. */
export function checkActions(value: unknown, field: string, ownRules: readonly string[]): void {
  if (typeof value !== "string" && !Array.isArray(value))
    throw new InputError(`${field} must be a list, or a line such as "Mend: heal 2d4", not ${quote(value)}.`);
  const actions = value.length > MOST_ACTIONS && Array.isArray(value) ? value : actionsOf({ actions: value });
  if (actions.length > MOST_ACTIONS) throw new InputError(`a fighter has at most ${MOST_ACTIONS} actions.`);
  const names = new Set<string>();
  for (const [index, action] of actions.entries()) {
    blaming(`action ${typeof action?.name === "string" ? quote(action.name) : index + 1}`, () => {
      const { name, per, uses, pool, recharge } = checkRecord(action, ACTION, "", ownRules);
      if (name === undefined) throw new InputError("name is missing.");
      if (names.has(nameKey(name))) throw new InputError("name is used by another action too.");
      names.add(nameKey(name));
      if (per !== undefined && uses === undefined) throw new InputError("per needs uses.");
      if (pool !== undefined && uses === undefined && recharge === undefined)
        throw new InputError("pool needs uses or recharge to share.");
      checkTiming(action);
    });
  }
  checkPools(actions);
}

/** Records, lines, or one line for all. */
export const actionList: Kind<"records"> = {
  name: "records",
  check: checkActions,
  schema: {
    type: ["string", "array"],
    maxItems: MOST_ACTIONS,
    items: { anyOf: [{ type: "string" }, { $ref: "#/$defs/action" }] },
  },
};

/** The schemas that `actionList`'s refers to. */
export const actionSchemas = (): Record<string, object> => ({
  action: schemaOf(ACTION, ["name"]),
  step: schemaOf(STEP),
  effect: schemaOf(EFFECT),
  eachTurn: schemaOf(EACH_TURN),
});
