// The fields that hold more than one value: damage types, saves and actions. Each can also be written as JSON.
import { plainAbility } from "../../combat/fighter/abilities.js";
import { actionsOf, checkActions, MOST_ACTIONS } from "../../combat/fighter/action-checks.js";
import { actionsText, LONGEST_ACTION_LINE, parseActions } from "../../combat/fighter/action-line.js";
import { type FieldWith, type Fighter, kindOf } from "../../combat/fighter/fields.js";
import type { Kind } from "../../combat/fighter/kinds.js";
import { isObject } from "../../input/checks.js";
import { InputError, unlessRefused } from "../../input/errors.js";
import { quote, signed } from "../../input/text.js";
import { Refusal } from "../problems.js";
import { type Cell, shownCell } from "../sheet.js";
import { NONMAGICAL, typesIn } from "../stat-blocks/defenses.js";
import type { CellContext } from "./context.js";
import { numberIn, plainText, plainWord } from "./numbers.js";

export type ListField = FieldWith<{ kind: Kind<"words" | "saves" | "records"> }>;

export const isListField = (field: string): field is ListField =>
  ["words", "saves", "records"].includes(kindOf(field) ?? "");

const TYPE = /^\p{L}[\p{L}\p{M}'-]*(?: \p{L}[\p{L}\p{M}'-]*)?$/u;
const SAVE = /^(\p{L}+\.?|"[^"]+") ?[:=]? ?([+-]? ?\d+)$/u;
/** The fields of an action whose text is text, even if it looks like a number. */
const TEXT_KEYS = ["name", "slot", "takes", "pool", "id", "ability"];
const DEEPEST = 6;

function readTypes(text: string): string[] {
  const refuse = (part: string): never => {
    throw new Refusal(
      `${quote(part)} is not a damage type.`,
      "Write types of one or two words, such as fire, cold.",
    );
  };
  if (NONMAGICAL.test(text.toLowerCase())) return typesIn(text, refuse);
  const types = text
    .toLowerCase()
    .split(/[,;/|&\n]|\band\b/)
    .map(plainWord);
  return types.filter(Boolean).map((type) => (TYPE.test(type) ? type : refuse(type)));
}

function readSaves(text: string, context: CellContext): unknown {
  const pairs = text.split(/[,;/|]|(?<=\d) (?=\p{L})/u).map((pair) => SAVE.exec(pair.trim().toLowerCase()));
  if (pairs.includes(null)) return numberIn(text, context) ?? text;
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, ability = "", bonus = ""] = pair ?? [];
      return [plainAbility(ability), Number(bonus.replace(" ", ""))];
    }),
  );
}

/** YAML's scalars arrive as text. This gives numbers and flags their types, and drops empty values. */
function typed(value: unknown, key: string, depth: number): unknown {
  if (depth > DEEPEST) return value;
  if (Array.isArray(value)) return value.map((item) => typed(item, key, depth + 1));
  if (isObject(value)) {
    const given = Object.entries(value).filter(([, item]) => item !== null);
    return Object.fromEntries(given.map(([each, item]) => [each, typed(item, each, depth + 1)]));
  }
  if (typeof value !== "string" || TEXT_KEYS.includes(key)) return value;
  if (/^(?:true|yes|false|no)$/.test(value)) return value === "true" || value === "yes";
  const number = ["damage", "heal", "tempHealth"].includes(key) ? /^\d+$/ : /^[+-]?\d+(?:\.\d+)?$/;
  return number.test(value) ? Number(value) : value;
}

/** A list or an object of JSON or YAML, with numbers and flags where its field has them. */
export function withTypes(field: ListField, data: unknown): unknown {
  if (field === "actions") return typed(isObject(data) ? [data] : data, field, 0);
  if (field === "losses" && Array.isArray(data))
    return data.map((loss) => (loss?.minor === "true" ? { ...loss, minor: true } : loss));
  if (kindOf(field) === "words" && Array.isArray(data))
    return data.map((word) => (typeof word === "string" ? plainWord(word) : word));
  return field === "saves" ? typed(data, field, 0) : data;
}

/** The same, with any lines of actions read. The record's own check has yet to pass it. */
export function readData(field: ListField, data: unknown): unknown {
  const actions = withTypes(field, data);
  if (field !== "actions" || (Array.isArray(actions) && actions.every(isObject))) return actions;
  checkActions(actions, field, []);
  return actionsOf({ actions } as Fighter);
}

export function readList(field: ListField, text: string, context: CellContext): unknown {
  if (/^[[{]/.test(text)) {
    try {
      return readData(field, JSON.parse(text));
    } catch (error) {
      if (error instanceof SyntaxError) throw new InputError(`${quote(text)} is not valid JSON.`);
      throw error;
    }
  }
  if (field === "actions") return parseActions(text);
  if (field === "losses") return /\p{L}/u.test(text) ? [{ lost: text }] : text;
  return field === "saves" ? readSaves(plainText(text), context) : readTypes(text.replaceAll("\u00a0", " "));
}

/** Whether any one of a cell's actions can be read. */
export function hasReadableAction(cell: Cell | undefined): boolean {
  const data = typeof cell === "object" && "data" in cell ? cell.data : undefined;
  const actions = data ? [data].flat() : shownCell(cell).slice(0, LONGEST_ACTION_LINE).split(/[;\n]/);
  return actions.slice(0, MOST_ACTIONS).some((action) =>
    unlessRefused(() => {
      const read = readData("actions", [action]) as unknown[];
      checkActions(read, "actions", []);
      return read.length;
    }),
  );
}

/** A list as a cell holds it: in words where those read back the same, and otherwise as JSON. */
export function listText(field: ListField, fighter: Fighter): string {
  const value = fighter[field];
  if (field === "actions") {
    const line = actionsText(actionsOf(fighter));
    return line.length <= LONGEST_ACTION_LINE ? line : JSON.stringify(value);
  }
  if (typeof value !== "object") return String(value);
  if (field === "losses") return JSON.stringify(value);
  const words = Array.isArray(value)
    ? value.join(", ")
    : Object.entries(value)
        .map(([ability, bonus]) => `${ability} ${signed(Number(bonus))}`)
        .join(", ");
  const back = unlessRefused(() =>
    readList(field, words, { likelyThousandsMark: ",", note() {}, imply() {} }),
  );
  return JSON.stringify(back) === JSON.stringify(value) ? words : JSON.stringify(value);
}
