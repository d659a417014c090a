// Release 1.1 took any word after an amount for a damage type, and any word after a DC for an ability. What it stored
// still opens, because quotation marks say the same in today's grammar.
import { damageText, parseDamage } from "../../dice/notation.js";
import { isObject } from "../../input/checks.js";
import { objectionOf, unlessRefused } from "../../input/errors.js";
import { plainAbility, quotedAbility, whyNoAbility } from "./abilities.js";
import { checkActions } from "./action-checks.js";
import { actionsText, LONGEST_ACTION_LINE, linesIn, parseActions } from "./action-line.js";
import { damageClause, readWord, split } from "./clause.js";
import { conditionMisspelt } from "./conditions.js";
import { FIELDS } from "./fields.js";
import type { Action, Loss } from "./record.js";

function oldDice(dice: string): string {
  if (unlessRefused(() => parseDamage(dice))) return dice;
  return unlessRefused(() => damageText(parseDamage(dice, { isOld: true }))) ?? dice;
}

function oldAbility(ability: string): string {
  const isUnchanged = !whyNoAbility(ability) && plainAbility(ability) === ability;
  return isUnchanged || quotedAbility(ability) !== undefined ? ability : `"${ability}"`;
}

const OLD_DAMAGE =
  /^(?!.*\b(?:uses?|targets?|attacks?|turns?|enem(?:y|ies)|to hit|ac|dc|damage|recharge)\b)(?:[+-] ?)?d? ?\d/is;
const OLD_SAVE = /^(DC *-?\d+) (?!half$)(.+?)( half)?$/is;
const BRACKETED = /^(effect\b(?: ?"(?:[^"\\]|\\.)*" ?|[^("]*)|on +hit *|also *)\((.*)\)$/is;
const ONLY_FRAME = /^(?:\d+ +turns?|repeat save|[, ])*$/i;

/** An effect in a hit in a further step was as deep as brackets went. */
const DEEPEST_CLAUSE = 3;

function oldClause(clause: string, depth: number): string {
  const [, head, inside = ""] = BRACKETED.exec(clause) ?? [];
  if (head && depth < DEEPEST_CLAUSE) {
    const isIdle = /^effect/i.test(head) && ONLY_FRAME.test(inside);
    return `${head}(${oldClauses(inside, depth + 1)}${isIdle ? ", harmless" : ""})`;
  }
  const [, dc, ability = "", half = ""] = OLD_SAVE.exec(clause) ?? [];
  if (dc) return `${dc} ${JSON.stringify(readWord(ability.trim()))}${half}`;
  if (OLD_DAMAGE.test(clause)) return damageClause(oldDice(clause));
  return clause.replace(/^(heal +)(.*)/is, (_, word, dice) => word + oldDice(dice));
}

const oldClauses = (text: string, depth = 0): string =>
  split(text, /,/)
    .map((clause) => oldClause(clause, depth))
    .join(", ");

function oldLine(line: string): string {
  if (line.length > LONGEST_ACTION_LINE) return line;
  const respell = (action: string): string =>
    split(action, /:/)
      .map((part, index) => (index === 0 ? part : oldClauses(part)))
      .join(": ");
  return unlessRefused(() => linesIn(line).map(respell).join("; ")) ?? line;
}

const DEEPEST = 12;

/** Any data that holds old records, such as a recording, in words that today mean exactly what it meant then. */
function withOldMeaning<Data>(data: Data, key = "", depth = 0): Data {
  const inner = (value: unknown, under: string): unknown => withOldMeaning(value, under, depth + 1);
  if (typeof data === "string") {
    if (key === "damage" || key === "heal") return oldDice(data) as Data;
    return (key === "ability" ? oldAbility(data) : key === "actions" ? oldLine(data) : data) as Data;
  }
  if (depth > DEEPEST) return data;
  if (Array.isArray(data)) return data.map((item) => inner(item, key)) as Data;
  if (!isObject(data)) return data;
  const fields = Object.entries(data).map(([name, value]) =>
    key === "saves" ? [oldAbility(name), value] : [name, inner(value, name)],
  );
  const isIdle = key === "effect" && typeof data.name === "string" && conditionMisspelt(data);
  return { ...Object.fromEntries(fields), ...(isIdle && { skip: false }) };
}

/** A recording in today's words. `lastOldRules` is the last version of its game's rules that had the old grammar. */
export function migratedRecording<Recorded extends { rules: number; setup: unknown; content: unknown }>(
  recording: Recorded,
  lastOldRules: number,
): Recorded {
  if (recording.rules > lastOldRules) return recording;
  return { ...recording, setup: withOldMeaning(recording.setup), content: withOldMeaning(recording.content) };
}

/** What a loss that this migration names says was kept. */
export const OLD_READING = "the reading of an earlier release";

type Worded = "damage" | "saves" | "actions";

/** Why today's check refuses a field's value. Undefined if it does not. */
const objectionTo = (field: Worded, value: unknown): string | undefined =>
  objectionOf(() => FIELDS[field].kind.check(value, field, []));

/** An old action as today's grammar reads its line, which is as its writer meant it. Undefined if it does not read. */
function asMeant(action: Action | string): Action | undefined {
  if (typeof action === "string" || objectionTo("actions", [withOldMeaning(action)])) return undefined;
  return unlessRefused(() => {
    const actions = parseActions(actionsText([action]));
    checkActions(actions, "actions", []);
    return actions[0];
  });
}

/**
 * A stored fighter that today's checks take. An action that was misread is read again as it was meant. What still
 * does not read keeps its old meaning, and is named in a loss. A right record, or a damaged one, comes back as it is.
 */
export function migratedFighter<Stored>(record: Stored): Stored {
  if (!isObject(record)) return record;
  const losses: Loss[] = [];
  const kept = (field: Worded, value: unknown, part: string = field): unknown => {
    const objection = objectionTo(field, value);
    const old = objection === undefined ? value : withOldMeaning(value, field);
    if (objection === undefined || objectionTo(field, old)) return value;
    losses.push({ feature: part, kept: OLD_READING, lost: `what was meant (${objection})`, part });
    return old;
  };
  const action = (given: Action | string): unknown => {
    if (!objectionTo("actions", [given])) return given;
    const name = typeof given === "string" ? given.replace(/:.*/s, "") : given?.name;
    return asMeant(given) ?? (kept("actions", [given], String(name)) as unknown[])[0];
  };
  const listed = (actions: unknown): (Action | string)[] =>
    [actions]
      .flat()
      .flatMap(
        (each) =>
          (typeof each === "string" ? (unlessRefused(() => linesIn(each)) ?? each) : each) as Action | string,
      );
  const changes = (["damage", "saves", "actions"] as const)
    .filter((field) => record[field] !== undefined && objectionTo(field, record[field]))
    .map((field) => [
      field,
      field === "actions" ? listed(record[field]).map(action) : kept(field, record[field]),
    ]);
  if (changes.length === 0) return record;
  const earlier = Array.isArray(record.losses) ? record.losses : [];
  return {
    ...record,
    ...Object.fromEntries(changes),
    ...(losses.length > 0 && { losses: [...earlier, ...losses] }),
  };
}

/** A stored set-up of any game, with `migratedFighter` applied to each of its records. */
export function migratedSetup<Setup>(setup: Setup, depth = 0): Setup {
  if (depth > DEEPEST) return setup;
  if (Array.isArray(setup)) return setup.map((item) => migratedSetup(item, depth + 1)) as Setup;
  if (!isObject(setup) || "damage" in setup || "maxDamage" in setup || "actions" in setup)
    return migratedFighter(setup);
  return Object.fromEntries(
    Object.entries(setup).map(([key, value]) => [key, migratedSetup(value, depth + 1)]),
  ) as Setup;
}
