// The fields of an action's form, and which of them each kind of action has.
import { PERIODS, TRIGGERS } from "../../../combat/fighter/action-checks.js";
import { TARGETS } from "../../../combat/fighter/fields.js";
import type { Action, ActionStep, Fighter, Guard } from "../../../combat/fighter/record.js";
import { respelt } from "../../../combat/fighter/usual-spellings.js";
import { isObject } from "../../../input/checks.js";

export interface FormField {
  /** Where it is in the record, as in `save.dc`. */
  readonly path: string;
  readonly label: string;
  /** A list is a menu's choices. An `amount` is a number if it reads as one, and otherwise text such as dice. */
  readonly type: "word" | "words" | "amount" | "area" | "flag" | readonly string[];
  /** What an empty field stands for, or an example. */
  readonly hint?: string;
}

const field = (path: string, label: string, type: FormField["type"], hint?: string): FormField => ({
  path,
  label,
  type,
  hint,
});

const within = (path: string, fields: readonly FormField[]): FormField[] =>
  fields.map((each) => ({ ...each, path: `${path}.${each.path}` }));

const DAMAGE = field("damage", "Damage", "amount");
const PLAIN_ATTACK = field("plainAttack", "Or its plain attack", "flag");
const HOW_MANY = field("maxTargets", "How many targets", "amount", "1");
const AREA = field("area", "Or an area", "area", "20 ft radius");
const AIM = field("targets", "Aims at", TARGETS, "as usual");
const SPELL = field("spellLevel", "Spell level", "amount", "no spell");
const SAVE = within("save", [
  field("dc", "Save DC", "amount"),
  field("ability", "Ability", "word", "any"),
  field("half", "Half on a save", "flag"),
]);

export const KINDS = {
  attack: {
    label: "An attack",
    fresh: { attackBonus: 5, damage: "1d8+3" },
    fields: [
      DAMAGE,
      field("attackBonus", "To hit", "amount"),
      field("attacks", "Attacks", "amount", "1"),
      HOW_MANY,
      AREA,
      AIM,
      field("accuracy", "Or accuracy", "amount"),
      field("damageBonus", "Damage bonus", "amount", "0"),
      PLAIN_ATTACK,
      SPELL,
    ],
  },
  save: {
    label: "A save",
    fresh: { damage: "3d6", save: { dc: 13, ability: "dex", half: true } },
    fields: [DAMAGE, ...SAVE, HOW_MANY, AREA, AIM, SPELL],
  },
  heal: {
    label: "A heal",
    fresh: { heal: "2d4+2" },
    fields: [
      field("heal", "Heals", "amount"),
      field("below", "At or below", "amount", "50%"),
      field("on", "Whom", ["self", "allies", "others"], "anyone"),
      HOW_MANY,
      field("revives", "Revives", "flag"),
    ],
  },
  boost: {
    label: "A boost",
    fresh: { on: "self", effect: { turns: 3, advantage: true } },
    fields: [field("on", "Whom", ["self", "allies", "others"]), HOW_MANY],
  },
  guard: {
    label: "A guard",
    fresh: { slot: "reaction", trigger: "hit", armorClass: 3 },
    fields: [
      field("armorClass", "AC against the hit", "amount"),
      field("reduction", "Less damage", "amount", "50%"),
      field("passesTo", "Passed to the bearer of", "word", "nobody"),
      field("rerolls", "Rerolls the save", "flag"),
      field("survives.upTo", "Survives damage up to", "amount"),
      field("survives.save.dc", "Survives on save DC", "amount"),
      field("survives.save.ability", "That save's ability", "word", "any"),
      field("survives.plusDamage", "Damage adds to that DC", "flag"),
      field("survives.unless", "Does not survive", "words", "radiant, critical"),
    ],
  },
} satisfies Record<string, { label: string; fresh: Partial<Action>; fields: readonly FormField[] }>;

export type Kind = keyof typeof KINDS;

export function kindOf({ heal, on, save, ...rest }: ActionStep & Guard): Kind {
  if (rest.armorClass !== undefined || rest.reduction !== undefined || rest.rerolls || rest.survives)
    return "guard";
  if (heal !== undefined) return "heal";
  return on ? "boost" : save ? "save" : "attack";
}

export const NAME = field("name", "Action name", "word");

export const LIMITS = [
  field("uses", "Uses", "amount", "no limit"),
  field("per", "Uses come back", PERIODS, "never"),
  field("recharge", "Recharge on", "amount", "no need"),
  field("slot", "Slot", "word", "action"),
  field("takes", "Also takes slot", "word", "none"),
  field("trigger", "Waits for", TRIGGERS, "its turn"),
  field("by", "Only damage by", "words", "any type"),
  field("cost", "Costs", "amount", "1"),
  field("minEnemies", "Fewest enemies", "amount", "1"),
  field("whenBelow", "Own health below", "amount", "100%"),
  field("chance", "Share of turns", "amount", "100%"),
  field("pool", "Shared pool", "word", "none"),
];

export const EFFECT = within("effect", [
  field("name", "Effect name", "word"),
  field("turns", "Turns", "amount", "all"),
  field("damage", "Damage a turn", "amount"),
  field("attackBonus", "Bonus to hit", "amount", "0"),
  field("armorClass", "Bonus to AC", "amount", "0"),
  field("damageBonus", "Bonus to damage", "amount", "0"),
  field("saves", "Bonus to saves", "amount", "0"),
  field("tempHealth", "Temporary health", "amount"),
  field("resist", "Resists", "words"),
  field("failsSaves", "Fails saves of", "words"),
  field("skip", "Skips turns", "flag"),
  field("exposed", "Exposed", "flag"),
  field("advantage", "Advantage", "flag"),
  field("disadvantage", "Disadvantage", "flag"),
  field("elusive", "Hard to hit", "flag"),
  field("hitsAreCritical", "Hits are critical", "flag"),
  field("noHealing", "No healing", "flag"),
  field("fells", "Drops to 0 health", "flag"),
  field("kills", "Kills", "flag"),
  field("upTo", "Only up to this health", "amount", "any"),
  field("repeatSave", "Repeats the save", "flag"),
  field("concentration", "Needs concentration", "flag"),
  field("endsOnDamage", "Ends on damage", "flag"),
  field("endsWithTurn", "Ends with the turn", "flag"),
]);

export const EACH_TURN = within("effect.eachTurn", [
  DAMAGE,
  field("attackBonus", "To hit", "amount"),
  PLAIN_ATTACK,
  field("attacks", "Attacks", "amount", "1"),
  ...SAVE,
  HOW_MANY,
  AREA,
  SPELL,
  field("slot", "Slot", "word", "none"),
]);

export const ON_HIT = within("onHit", [DAMAGE, ...SAVE, ...EFFECT]);

export function valueAt(record: unknown, path: string): unknown {
  return path.split(".").reduce((holder, key) => (isObject(holder) ? holder[key] : undefined), record);
}

/** A record with one field set, or emptied. An inner record that is left with no field goes too. */
export function withValueAt<Shape extends object>(record: Shape, path: string, value: unknown): Shape {
  const [key = "", ...rest] = path.split(".");
  const inner = rest.length > 0 ? withValueAt(valueAt(record, key) ?? {}, rest.join("."), value) : value;
  const isEmpty = inner === undefined || (isObject(inner) && Object.keys(inner).length === 0);
  const entries = Object.entries({ ...record, [key]: inner });
  return Object.fromEntries(entries.filter(([each]) => each !== key || !isEmpty)) as Shape;
}

type Roll = Pick<ActionStep, "attackBonus" | "accuracy">;

export const hasRoll = ({ attackBonus, accuracy }: Roll): boolean => (attackBonus ?? accuracy) !== undefined;

/** A typed attack that names no roll to hit gets this one, unless its line says "always hits". */
export function withRoll(typed: Action, line: string, { attackBonus, accuracy }: Roll): Action {
  const isAttack = kindOf(typed) === "attack" && typed.damage !== undefined && typed.trigger !== "hitting";
  const alwaysHits = line
    .split(/[,:]/)
    .some((clause) => respelt(clause.trim()).toLowerCase() === "always hits");
  if (!isAttack || hasRoll(typed) || alwaysHits) return typed;
  return {
    ...typed,
    ...(attackBonus !== undefined && { attackBonus }),
    ...(accuracy !== undefined && { accuracy }),
  };
}

/** A new attack rolls to hit as the fighter's own does. For one who always hits, it has the usual bonus. */
export function freshAttack({ attackBonus, accuracy }: Fighter): ActionStep {
  const { fresh } = KINDS.attack;
  if (accuracy !== undefined) return { accuracy, damage: fresh.damage };
  return { ...fresh, attackBonus: attackBonus ?? fresh.attackBonus };
}

/** The same action doing another kind of thing. Its name, its limits and its further steps stay. */
export function asKind<Step extends ActionStep>(step: Step, kind: Kind, attacker: Fighter): Step {
  const kept = Object.entries(step).filter(
    ([key]) => key === "also" || [NAME, ...LIMITS].some(({ path }) => path === key),
  );
  const { fields } = KINDS[kind];
  const fresh = kind === "attack" ? freshAttack(attacker) : KINDS[kind].fresh;
  const damage = fields.includes(DAMAGE) && step.damage !== undefined && { damage: step.damage };
  return { ...Object.fromEntries(kept), ...fresh, ...damage } as Step;
}
