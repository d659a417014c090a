import { InputError } from "../core/errors.js";
import { counted, printable, quote } from "../core/text.js";
import type { RosterProblem } from "./types.js";

/** Stops the reading of a cell or a file, and becomes a `RosterProblem`. */
export class Refusal extends InputError {
  readonly problem: RosterProblem;

  constructor(message: string, cure: string, details: Partial<RosterProblem> = {}) {
    super(message);
    this.problem = { message, cure, ...details };
  }
}

/** The problem that a `Refusal` carries. Any other error is a fault, and is thrown on. */
export function problemOf(error: unknown): RosterProblem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}

/** "a, b, c and 4 more". */
export function listed(items: readonly string[], most: number): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${counted(items.length - most, "more", "more")}` : shown;
}

function flagFor({ option, field, choices = [] }: RosterProblem): string {
  const word = (text: string): string => (/^[\w.-]+$/.test(text) ? text : quote(text));
  const [choice] = choices;
  if (option === "sheet") return ` (--sheet ${choice === undefined ? "NAME" : word(choice)})`;
  if (option !== "map") return "";
  return ` (--map ${field ?? "FIELD"}=${choice === undefined ? "COLUMN" : word(choice)})`;
}

/** A problem on one line: where it is, what is wrong, and the cure with its command-line flag. */
export function problemText(problem: RosterProblem): string {
  const { file, row, fighter, column, message, cure } = problem;
  const place = [
    file,
    row !== undefined && `row ${row}${fighter === undefined ? "" : ` (${quote(fighter)})`}`,
    column !== undefined && `column ${quote(column)}`,
  ].filter(Boolean);
  const flag = flagFor(problem);
  const advice = flag ? cure.replace(/\.?$/, () => `${flag}.`) : cure;
  return printable(`${place.length > 0 ? `${place.join(", ")}: ` : ""}${message} ${advice}`);
}

/** Every problem, one a line, as the message of an error. */
export function problemsText(problems: readonly RosterProblem[]): string {
  const lines = problems.map(problemText);
  if (problems.every(({ row }) => row !== undefined))
    lines.push("To read the other rows without these, use --skip-bad-rows.");
  return problems.length === 1
    ? lines.join("\n")
    : [`${counted(problems.length, "problem")}:`, ...lines].join("\n  ");
}
