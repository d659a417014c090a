// Actions as one line: `Fireball: 8d6 fire, DC 15 dex half, 3 targets, 2 uses; Mend: bonus, heal 1d4+4, 4 uses`.
// Each clause is read and written by one entry of the tables here, so what is printed reads back the same.
import { blaming, InputError } from "../../input/errors.js";
import { counted, quote, withCommas } from "../../input/text.js";
import { plainAbility, quotedAbility, whyNoAbility } from "./abilities.js";
import { AREA_SHAPE } from "./area.js";
import {
  BONUS,
  type Clause,
  COUNT,
  DICE,
  damage,
  flag,
  ifGiven,
  ROLLED_BONUS,
  readClauses,
  readWord,
  SHARE,
  split,
  valued,
  WORD,
  WORDS,
  writeClauses,
  writeWord,
} from "./clause.js";
import { CONDITIONS, conditionMisspelt, hasOwnRules, rulesOf, withConditionRules } from "./conditions.js";
import type { Action, ActionStep, Effect, OnHit, Survival } from "./record.js";
import { cureFor, HALF } from "./usual-spellings.js";

export const LONGEST_ACTION_LINE = 10_000;

const EFFECT: readonly Clause<Effect>[] = [
  valued("id", "id #", "haste", WORD),
  valued("turns", "# turns", "3", COUNT),
  flag("skip", "skip"),
  flag("advantage", "advantage"),
  flag("disadvantage", "disadvantage"),
  flag("exposed", "exposed"),
  flag("elusive", "elusive"),
  flag("hitsAreCritical", "hits are critical"),
  flag("noHealing", "no healing"),
  flag("fells", "fells"),
  flag("kills", "kills"),
  valued("upTo", "up to # health", "100", COUNT),
  valued("attackBonus", "# to hit", "+2", ROLLED_BONUS),
  valued("armorClass", "# AC", "+2", BONUS),
  valued("damageBonus", "# damage", "+5", ROLLED_BONUS),
  valued("saves", "# saves", "+1d4", ROLLED_BONUS),
  valued("failsSaves", "fails # saves", "str and dex", { ...WORDS, pattern: "\\S.*?" }),
  valued("resist", "resists #", "fire and cold", WORDS),
  valued("tempHealth", "# temp hp", "10", DICE),
  damage(),
  {
    example: "each turn (3d8 radiant, DC 15 wis half)",
    pattern: /^each +turn *\((.*)\)$/is,
    read: ([inside = ""]) => ({ eachTurn: read<Action>(inside, [SLOT, ...STEP]) }),
    write: ({ eachTurn }) => eachTurn && `each turn (${writeClauses(eachTurn as Action, [SLOT, ...STEP])})`,
  },
  flag("repeatSave", "repeat save"),
  flag("concentration", "concentration"),
  flag("endsOnDamage", "ends on damage"),
  flag("endsWithTurn", "ends with turn"),
  {
    example: "harmless",
    pattern: /^harmless$/i,
    read: () => ({ skip: false }),
    write: (effect) =>
      !conditionMisspelt(effect) &&
      Object.values(rulesOf(effect)).every((rule) => rule === undefined || rule === false) &&
      "harmless",
  },
];

/** One in quotation marks keeps them if it would otherwise be refused, or be taken for another. */
function readAbility(text: string): string {
  if (!text.startsWith('"')) return plainAbility(text);
  const name = readWord(text);
  return whyNoAbility(name) || plainAbility(name) !== name ? `"${name}"` : name;
}

function writeAbility(ability: string): string {
  const quoted = quotedAbility(ability);
  if (quoted !== undefined) return JSON.stringify(quoted);
  return writeWord(plainAbility(ability));
}

const SAVE: Clause<OnHit> = {
  example: "DC 15 dex half",
  pattern: /^DC *(-?\d+)(?: (.+?))??( half)?$/is,
  read: ([dc, ability, half]) => ({
    save: {
      dc: Number(dc),
      ...(ability?.trim() && { ability: readAbility(ability.trim()) }),
      ...(half && { half: true }),
    },
  }),
  write: ({ save }) =>
    save &&
    ["DC", String(save.dc), ifGiven(save.ability, writeAbility), save.half && "half"]
      .filter(Boolean)
      .join(" "),
};

/** What two clauses say of another, until `read` has joined it to that. */
interface Asides {
  readonly half?: boolean;
  readonly alwaysHits?: boolean;
}

const HALF_ON_SAVE: Clause<OnHit & Asides> = { ...flag("half", HALF), example: "half on a save" };

/** An attack without a roll says so, as it is easily taken to have its fighter's. */
const ALWAYS_HITS: Clause<ActionStep & Asides & Pick<Action, "trigger">> = {
  ...flag("alwaysHits", "always hits"),
  write: ({ damage, save, attackBonus, accuracy, trigger }) =>
    damage !== undefined &&
    !save &&
    (attackBonus ?? accuracy) === undefined &&
    trigger !== "hitting" &&
    "always hits",
};

function readEffect(name: string, clauses: string): Effect {
  const effect: Effect = { ...(name && { name: readWord(name) }), ...read(clauses, EFFECT) };
  const { skip, ...rest } = effect;
  if (skip === false) return conditionMisspelt(rest) || hasOwnRules(withConditionRules(rest)) ? effect : rest;
  if (hasOwnRules(withConditionRules(effect)) || conditionMisspelt(effect)) return effect;
  throw new InputError(
    `the effect${name && ` ${quote(effect.name)}`} does nothing. Say what it does, as in "(1 turn, skip)", or that it is "harmless", or name it after a condition: ${Object.keys(CONDITIONS).join(", ")}.`,
  );
}

const WITH_EFFECT: Clause<OnHit> = {
  example: "effect (1 turn, skip)",
  pattern: /^effect\b("(?:[^"\\]|\\.)*"| "(?:[^"\\]|\\.)*" ?|[^("]*)\((.*)\)$/is,
  read: ([name = "", inside = ""]) => ({ effect: readEffect(name.trim(), inside) }),
  write: ({ effect }) =>
    effect &&
    `effect ${ifGiven(effect.name, (name) => `${writeWord(name)} `) ?? ""}(${writeClauses(effect, EFFECT)})`,
};

const ON_HIT: readonly Clause<OnHit>[] = [damage(), SAVE, HALF_ON_SAVE, WITH_EFFECT];

const STEP: readonly Clause<ActionStep>[] = [
  flag("plainAttack", "plain attack"),
  valued("attacks", "# attacks", "2", COUNT),
  valued("attackBonus", "# to hit", "+7", BONUS),
  valued("accuracy", "# to hit", "85%", SHARE),
  ALWAYS_HITS,
  damage(),
  valued("damageBonus", "# damage", "+3", BONUS),
  SAVE,
  HALF_ON_SAVE,
  valued("heal", "heal #", "1d4+4", DICE),
  valued("below", "below #", "50%", SHARE),
  flag("revives", "revives"),
  valued("on", "on #", "self", { ...WORD, pattern: "self|allies|others", read: (who) => who.toLowerCase() }),
  valued("maxTargets", "# targets", "3", COUNT),
  {
    example: "20 ft radius",
    pattern: new RegExp(`^(?:area|area +of +(\\d+)|(?:area +)?(${AREA_SHAPE}))$`, "i"),
    read: ([most, shape]) => ({ area: shape ?? (most === undefined ? true : Number(most)) }),
    write: ({ area }) => (area === true ? "area" : typeof area === "number" ? `area of ${area}` : area),
  },
  valued("targets", "targets #", "weakest", WORD),
  WITH_EFFECT,
  {
    example: "on hit (2d8 poison, DC 11 con half)",
    pattern: /^on +hit *\((.*)\)$/is,
    read: ([inside = ""]) => ({ onHit: read(inside, ON_HIT) }),
    write: ({ onHit }) => onHit && `on hit (${writeClauses(onHit, ON_HIT)})`,
  },
  valued("spellLevel", "spell level #", "3", COUNT),
];

const USUAL_SLOT = /^(action|bonus|legendary|reaction|lair)$/;

const SLOT: Clause<Action> = {
  example: "bonus",
  pattern: new RegExp(`${USUAL_SLOT.source}|^slot +(\\S.*)$`, "is"),
  read: ([usual, other]) => ({ slot: usual?.toLowerCase() ?? readWord(other) }),
  write: ({ slot }) => ifGiven(slot, (word) => (USUAL_SLOT.test(word) ? word : `slot ${writeWord(word)}`)),
};

const ANY_OF = { ...WORDS, write: (words: readonly string[]) => words.map(writeWord).join(" or ") };

const SURVIVAL: readonly Clause<Survival>[] = [
  SAVE,
  flag("plusDamage", "plus damage"),
  valued("upTo", "up to # damage", "14", COUNT),
  valued("unless", "unless #", "radiant or critical", ANY_OF),
];

const ACTION: readonly Clause<Action>[] = [
  SLOT,
  valued("takes", "takes slot #", "spell", WORD),
  valued("trigger", "when #", "hit", {
    pattern: "hit|hitting|damaged|failing a save|falling|felling|starting|resting",
    read: (text) => text.toLowerCase(),
    write: String,
  }),
  valued("by", "by #", "fire or acid", ANY_OF),
  valued("armorClass", "# AC", "+3", BONUS),
  valued("reduction", "# less damage", "50%", SHARE),
  valued("passesTo", "passes to #", "restrained", WORD),
  flag("rerolls", "rerolls"),
  {
    example: "survives (DC 5 con, plus damage)",
    pattern: /^survives(?: *\((.*)\))?$/is,
    read: ([inside = ""]) => ({ survives: read(inside, SURVIVAL) }),
    write: ({ survives }) =>
      survives && `survives (${writeClauses(survives, SURVIVAL)})`.replace(/ \(\)$/, ""),
  },
  ...STEP,
  {
    example: "also (+5 to hit, 2d6+3)",
    pattern: /^also *\((.*)\)$/is,
    read: ([inside = ""]) => ({ also: [read(inside, STEP)] }),
    write: ({ also }) => also?.map((step) => `also (${writeClauses(step, STEP)})`),
  },
  {
    example: "2 uses per rest",
    pattern: /^(\d+) +uses?(?: +per +(\w+))?$/i,
    read: ([uses, per]) => ({ uses: Number(uses), ...(per && { per: per.toLowerCase() as Action["per"] }) }),
    write: ({ uses, per }) =>
      ifGiven(uses, (count) => `${counted(count, "use").replaceAll(",", "")}${per ? ` per ${per}` : ""}`),
  },
  valued("recharge", "recharge #", "5", {
    ...COUNT,
    pattern: "\\d(?:[-–]6)?",
    read: (text) => Number(text[0]),
  }),
  valued("cost", "costs #", "2", COUNT),
  valued("pool", "pool #", "level 3", WORD),
  valued("minEnemies", "against # or more", "3", COUNT),
  valued("whenBelow", "when below #", "50%", SHARE),
  valued("chance", "# of turns", "30%", SHARE),
];

/** Where a clause belongs that was written elsewhere, or what to write for it. */
function hintFor(piece: string): string | undefined {
  const isIn = (clauses: readonly Pick<Clause<never>, "pattern" | "objection">[]): boolean =>
    clauses.some(({ pattern, objection }) => !objection && pattern.test(piece));
  if (isIn(EFFECT)) return `It belongs inside an effect's brackets, as in "effect slowed (2 turns, -2 AC)".`;
  return isIn(ACTION) ? "It belongs to the action itself, outside these brackets." : cureFor(piece);
}

function read<Shape>(text: string, clauses: readonly Clause<Shape>[]): Shape {
  const { half, alwaysHits, ...step } = readClauses(text, clauses, hintFor) as ActionStep & Asides;
  if (half && !step.save) throw new InputError('"half" needs a save, as in "DC 15 dex half".');
  if (alwaysHits && (step.save ?? step.attackBonus ?? step.accuracy) !== undefined)
    throw new InputError('"always hits" cannot go with a roll to hit or a save: keep one.');
  return {
    ...step,
    ...(half && { save: { ...step.save, half } }),
    // Without damage, nothing else would say that the step is an attack.
    ...(alwaysHits && step.damage === undefined && { accuracy: 1 }),
  } as Shape;
}

/** The text of each action in a line. */
export const linesIn = (line: string): string[] =>
  split(line.replace(/[^\S\n]/g, " ").replaceAll("−", "-"), /[;\n]/).filter(Boolean);

/** Reads a line of actions into records. It reads the notation only: `checkActions` checks what they say. */
export function parseActions(line: string): Action[] {
  if (line.length > LONGEST_ACTION_LINE)
    throw new InputError(`actions is longer than ${withCommas(LONGEST_ACTION_LINE)} characters.`);
  return blaming("actions", () => linesIn(line)).map((text) => {
    const [written = "", clauses, ...more] = split(text, /:/);
    if (clauses === undefined || more.length > 0) {
      throw new InputError(
        `actions: write ${quote(text)} as a name, one colon and what it does, as in "Mend: heal 2d4". Put ";" between actions.`,
      );
    }
    const name = blaming("actions", () => readWord(written));
    return blaming(`action ${quote(name)}`, () => ({ ...{ name }, ...read(clauses, ACTION) }));
  });
}

/** What an action does, without its name. */
export function clausesText(action: Action): string {
  return writeClauses(action, ACTION);
}

/** Actions as one line, which `parseActions` reads back. */
export function actionsText(actions: readonly Action[]): string {
  return actions.map((action) => `${writeWord(action.name)}: ${clausesText(action)}`).join("; ");
}
