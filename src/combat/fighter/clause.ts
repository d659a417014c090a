// The parts from which action-line.ts builds its tables of clauses, and the reading and writing of such a table.
import { parseDamage } from "../../dice/notation.js";
import { InputError, objectionOf } from "../../input/errors.js";
import { guess, quote, signed } from "../../input/text.js";
import { respelt } from "./usual-spellings.js";

export interface Clause<Shape> {
  /** Shown when a clause is not understood. */
  readonly example: string;
  readonly pattern: RegExp;
  /** Why a text that fits the pattern is still not this clause. */
  objection?(text: string): string | undefined;
  read(groups: readonly string[]): Partial<Shape>;
  /** Nothing if the record lacks the clause's field. */
  write(record: Shape): string | readonly string[] | undefined | false;
}

/** Cuts text at each separator that is outside brackets and quotation marks. */
export function split(text: string, separator: RegExp): string[] {
  const pieces = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|[^"(),:;\n]+|./gs)) {
    if (token === '"') throw new InputError("a quotation mark is not closed.");
    depth += Number(token === "(") - Number(token === ")");
    if (depth < 0) throw new InputError('a ")" has no "(" before it.');
    if (depth === 0 && token.length === 1 && separator.test(token)) pieces.push("");
    else pieces[pieces.length - 1] += token;
  }
  if (depth > 0) throw new InputError('a "(" is not closed.');
  return pieces.map((piece) => piece.trim());
}

/** A word or a name goes in quotation marks if it could be taken for part of the notation. */
export const writeWord = (word: string): string =>
  /^[\p{L}\p{N}]+(?:[ '’/.+-][\p{L}\p{N}]+)*$/u.test(word) && !/(^| )half$/i.test(word)
    ? word
    : JSON.stringify(word);

export function readWord(text = ""): string {
  if (!text.startsWith('"')) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`put quotation marks around the whole of ${quote(text)}, or around none of it.`);
  }
}

const readAmount = (text = ""): string | number => (/^\d*\.?\d+(e-\d+)?$/.test(text) ? Number(text) : text);
export const ifGiven = <Value>(
  value: Value | undefined,
  write: (value: Value) => string,
): string | undefined => (value === undefined ? undefined : write(value));

/** Reads the clauses between commas. `hintFor` says what to write in place of one that is none of them. */
export function readClauses<Shape>(
  text: string,
  clauses: readonly Clause<Shape>[],
  hintFor: (clause: string) => string | undefined,
): Shape {
  const record: Record<string, unknown> = {};
  for (const written of split(text, /,/).filter(Boolean)) {
    const piece = respelt(written);
    const fitting = clauses.filter(({ pattern }) => pattern.test(piece));
    // Whatever starts with a figure fits the clause of damage, so that one comes last.
    const clause = fitting.find(({ objection }) => !objection) ?? fitting[0];
    const groups = clause?.pattern.exec(piece)?.slice(1) ?? [];
    const objection = clause?.objection?.(piece);
    if (!clause || objection) {
      const examples = clauses.map(({ example }) => example);
      const hint =
        hintFor(piece) ??
        objection ??
        (guess(piece, examples).trim() || `Write clauses such as: ${examples.join(", ")}.`);
      throw new InputError(`${quote(written)} is not understood. ${hint}`);
    }
    for (const [field, value] of Object.entries(clause.read(groups))) {
      const earlier = record[field];
      if (earlier !== undefined && !Array.isArray(earlier))
        throw new InputError(`${quote(written)} gives ${field} a second time.`);
      record[field] = Array.isArray(earlier) ? earlier.concat(value) : value;
    }
  }
  return record as Shape;
}

export function writeClauses<Shape>(record: Shape, clauses: readonly Clause<Shape>[]): string {
  return clauses.flatMap((clause) => clause.write(record) || []).join(", ");
}

/** A clause with one value, which `#` in `form` stands for. */
export function valued<Shape, Value>(
  field: keyof Shape,
  form: string,
  sample: string,
  { pattern, read, write }: { pattern: string; read(text: string): Value; write(value: Value): string },
): Clause<Shape> {
  return {
    example: form.replace("#", sample),
    pattern: new RegExp(
      `^${form.replaceAll(" ", " +").replace(/s$/, "s?").replace("#", `(${pattern})`)}$`,
      "is",
    ),
    read: ([text = ""]) => ({ [field]: read(text) }) as Partial<Shape>,
    write: (record) =>
      ifGiven(record[field] as Value | undefined, (value) =>
        (value === 1 ? form.replace(/^(# \w+)s$/, "$1") : form).replace("#", () => write(value)),
      ),
  };
}

export const COUNT = { pattern: "\\d+", read: Number, write: String };
export const BONUS = { pattern: "[+-]\\d+", read: Number, write: signed };
export const SHARE = {
  pattern: "[\\d.][\\d./e-]* ?%?",
  read: readAmount,
  write: (share: string | number) => String(share).replace(/\s/g, ""),
};
export const WORD = { pattern: "\\S.*", read: readWord, write: writeWord };
export const DICE = {
  pattern: "(?:[+-] ?)?d? ?\\d.*",
  read: readAmount,
  write: (dice: string | number) => String(dice).trim().replace(/\s+/g, " "),
};

/** A whole number or dice, with its sign. */
export const ROLLED_BONUS = {
  pattern: "[+-]d?\\d.*?",
  read: (text: string) => (/^[+-]\d+$/.test(text) ? Number(text) : text.replace(/^\+/, "")),
  write: (bonus: string | number) => DICE.write(bonus).replace(/^(?![+-])/, "+"),
};
export const WORDS = {
  pattern: "\\S.*",
  read: (text: string) => text.split(/ +(?:and|or) +/i).map(readWord),
  write: (words: readonly string[]) => words.map(writeWord).join(" and "),
};

export function flag<Shape>(field: keyof Shape, words: string): Clause<Shape> {
  return {
    example: words,
    pattern: new RegExp(`^${words}$`, "i"),
    read: () => ({ [field]: true }) as Partial<Shape>,
    write: (record) => record[field] === true && words,
  };
}

/** `3 darts` counts something, more likely than not. */
const PLURAL = /^(\d+) (\p{L}+[^\P{L}suio]s)$/u;

function objectionToDice(text: string): string | undefined {
  const objection = objectionOf(() => parseDamage(text));
  return objection && `As ${objection}`;
}

function objectionToPlural(text: string): string | undefined {
  const [, amount, plural] = PLURAL.exec(text) ?? [];
  return (
    plural &&
    `For a count, write "${amount} targets", "${amount} attacks" or "${amount} uses". For damage of that type, write ${amount} "${plural}".`
  );
}

/** Dice as a clause of damage, where a sign would make them a bonus. What is no damage stays as it is. */
export function damageClause(dice: string | number): string {
  const text = DICE.write(dice);
  const clause = text
    .replace(/^\+ ?/, "")
    .replace(/^-[^/]*(?<! )/, "($&)")
    .replace(PLURAL, '$1 "$2"');
  return clause === text || objectionToDice(text) ? text : clause;
}

/** Dice that stand alone. */
export const damage = <Shape extends { readonly damage?: string | number }>(): Clause<Shape> => ({
  ...valued<Shape, string | number>("damage", "#", "8d6 fire", {
    pattern: "\\(? ?(?:(?<=\\( ?)-)?[dw]? ?\\d.*",
    read: readAmount,
    write: damageClause,
  }),
  objection: (text) => objectionToDice(text) ?? objectionToPlural(text),
});
