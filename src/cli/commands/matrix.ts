import { once } from "node:events";
import { at } from "../../input/checks.js";
import { printable } from "../../input/text.js";
import { type Matrix, matrix } from "../../odds/matrix/matrix.js";
import { formatChance } from "../../odds/report/format.js";
import { csvText } from "../../roster/csv-writer.js";
import { stockRoster } from "../../stock/roster.js";
import { rosterOf } from "../fighters.js";
import type { RosterOptions } from "../options.js";
import { jsonText, note, print } from "../output.js";
import { withProgress } from "../progress.js";

/** A longer name overflows its column, and does not widen every row. */
const WIDEST_NAME = 30;

function* csvPieces({ fighters, win }: Matrix): Generator<string> {
  const names = fighters.map(printable);
  yield csvText([["first \\ second", ...names]]);
  for (const [index, row] of win.entries()) yield csvText([[at(names, index), ...row]]);
}

function* jsonPieces({ win, fights, ...rest }: Matrix): Generator<string> {
  yield jsonText(rest).replace(/\n}$/, "");
  for (const [field, rows] of Object.entries({ win, ...(fights && { fights }) })) {
    yield `,\n  "${field}": [\n`;
    for (const [index, row] of rows.entries())
      yield `    [${row.join(",")}]${index + 1 < rows.length ? "," : ""}\n`;
    yield "  ]";
  }
  yield "\n}\n";
}

function rankingLines({ method, ranking, assumptions }: Matrix): string[] {
  const rows = ranking.map(({ name, score, fights, rivals }, place) => [
    String(place + 1),
    name,
    formatChance(score, { fights }),
    rivals.map((rival) => `${rival.name} (${formatChance(rival.score, rival)})`).join(", "),
  ]);
  rows.unshift(["#", "Fighter", "Score", "Closest rivals"]);
  const widths = [0, 1, 2].map((column) =>
    Math.min(WIDEST_NAME, Math.max(...rows.map((row) => at(row, column).length))),
  );
  const lines = rows.map((row) =>
    row
      .map((text, column) =>
        column % 2 ? text.padEnd(widths[column] ?? 0) : text.padStart(at(widths, column)),
      )
      .join("  "),
  );
  return [
    ...lines,
    "",
    `${method === "exact" ? "Exact." : 'Sampled where it says "about", "over" or "under", and otherwise exact.'} A score is the chance of beating one of the others, drawn at random.`,
    assumptions.join(" "),
  ];
}

/** `ogrefall matrix` */
export async function printMatrix(
  flags: RosterOptions & { readonly csv?: boolean; readonly json?: boolean; readonly plain?: boolean },
): Promise<void> {
  const { fighters } = await rosterOf(flags);
  const result = await withProgress("duels", (control) =>
    matrix(flags.roster ? fighters : stockRoster, { ...control, plain: flags.plain }),
  );
  if (!result) return;
  if (!flags.csv && !flags.json) return print(rankingLines(result));
  if (flags.csv && result.method === "sampled")
    note(`note: ${result.assumptions.slice(1).join(" ")} --json says which.`);
  // A row at a time, and no faster than it is read: the whole text would take more memory than the matrix.
  for (const piece of flags.csv ? csvPieces(result) : jsonPieces(result)) {
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
  }
}
