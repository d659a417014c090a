import { InputError } from "../input/errors.js";
import { counted, printable, quote } from "../input/text.js";
import type { RosterProblem } from "./types.js";

/** How the options that settle a problem are written for whoever reads the message. */
export interface OptionSpelling {
  map(field: string, column: string): string;
  sheet(name: string): string;
  readonly skipBadRows: string;
}

const IN_CODE: OptionSpelling = {
  map: (field, column) => `map: { ${field}: ${quote(column)} }`,
  sheet: (name) => `sheet: ${quote(name)}`,
  skipBadRows: "skipBadRows: true",
};

/** The file, row and column of a problem, as far as it has them. */
export function placeOf({ file, row, fighter, column }: RosterProblem): string {
  return [
    file,
    row !== undefined && `row ${row}${fighter === undefined ? "" : ` (${quote(fighter)})`}`,
    column !== undefined && `column ${quote(column)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function cureOf(
  { cure, option, field, choices: [choice] = [] }: RosterProblem,
  spelling: OptionSpelling,
): string {
  if (option !== "map" && option !== "sheet") return cure;
  const how =
    option === "map" ? spelling.map(field ?? "FIELD", choice ?? "COLUMN") : spelling.sheet(choice ?? "NAME");
  return cure.replace(/\.?$/, () => ` (${how}).`);
}

/** A problem on one line: where it is, what is wrong, and the cure. */
export function problemText(problem: RosterProblem, spelling: OptionSpelling): string {
  const place = placeOf(problem);
  return printable(`${place && `${place}: `}${problem.message} ${cureOf(problem, spelling)}`);
}

/** Every problem, one a line, as the message of an error. */
export function problemsText(problems: readonly RosterProblem[], spelling: OptionSpelling): string {
  const lines = problems.map((problem) => problemText(problem, spelling));
  if (problems.every(({ row }) => row !== undefined))
    lines.push(`To read the other rows without these, use ${spelling.skipBadRows}.`);
  return problems.length === 1
    ? lines.join("\n")
    : [`${counted(problems.length, "problem")}:`, ...lines].join("\n  ");
}

/** A file cannot be read. The message lists every problem, and `problems` has them as data. */
export class RosterError extends InputError {
  override readonly name: string = "RosterError";

  constructor(readonly problems: readonly RosterProblem[]) {
    super(problemsText(problems, IN_CODE));
  }
}
