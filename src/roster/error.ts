import { InputError } from "../input/errors.js";
import { counted, listed, printable, quote } from "../input/text.js";
import type { RosterProblem } from "./types.js";

/** How the options that settle a problem are written for whoever reads the message. */
export interface OptionSpelling {
  map(field: string, column: string): string;
  sheet(name: string): string;
  readonly skipBadRows: string;
  readonly encoding: string;
  readonly areaTargets: string;
}

export const IN_CODE: OptionSpelling = {
  map: (field, column) => `map: { ${field}: ${quote(column)} }`,
  sheet: (name) => `sheet: ${quote(name)}`,
  skipBadRows: "skipBadRows: true",
  encoding: "the option encoding",
  areaTargets: "the option areaTargets",
};

const NEEDED = ["name", "health", "damage", "minDamage", "maxDamage"];
/** A mistake on more rows than this is reported once. */
const MOST_ALIKE = 2;
const MOST_ROWS = 5;

/** Problems with each mistake that repeats told once, at its first row, with the count of the others. */
export function withoutRepeats(problems: readonly RosterProblem[]): RosterProblem[] {
  const groups = new Map<unknown, RosterProblem[]>();
  for (const problem of problems) {
    const { file, row, column, message } = problem;
    const key = row === undefined ? problem : `${file}\n${column}\n${message.replace(/".*"|[\d.]+/g, "")}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(problem);
  }
  return [...groups.values()].flatMap((group) => {
    const [first, ...others] = group;
    if (!first || group.length <= MOST_ALIKE) return group;
    const rows = listed(
      others.map(({ row }) => String(row)),
      MOST_ROWS,
    );
    return {
      ...first,
      message: `${first.message} ${counted(group.length, "row")} have this mistake: also ${rows}.`,
    };
  });
}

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
  if (option === "skipBadRows" && field !== undefined && !NEEDED.includes(field))
    return `${cure} To leave the column unread, use ${spelling.map(field, "")}.`;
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
  const lines = withoutRepeats(problems).map((problem) => problemText(problem, spelling));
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
