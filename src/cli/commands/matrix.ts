import { once } from "node:events";
import { lossesOf, mayDecide, type NamedLoss } from "../../combat/fighter/losses.js";
import { stockRoster } from "../../content/stock-roster.js";
import { at } from "../../input/checks.js";
import { counted, printable } from "../../input/text.js";
import { type Matrix, matrix } from "../../odds/matrix/matrix.js";
import { formatChance } from "../../odds/report/format.js";
import { csvText } from "../../roster/csv-writer.js";
import { exactText, lossField } from "../answer.js";
import { rosterOf } from "../fighters.js";
import type { RosterOptions } from "../options.js";
import { jsonText, note, print, write } from "../output.js";
import { withProgress } from "../progress.js";
import { table } from "../table.js";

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

function rankingLines({ ranking }: Matrix): string[] {
  const rows = ranking.map(({ name, score, fights, rivals }, place) => [
    String(place + 1),
    name,
    formatChance(score, { fights }),
    rivals.map((rival) => `${rival.name} (${formatChance(rival.score, rival)})`).join(", "),
  ]);
  const headings = ["#", "Fighter", "Score", "Closest rivals"];
  return table([headings, ...rows], { hasFigures: (column) => column % 2 === 0, widest: WIDEST_NAME });
}

function methodLines({ method, assumptions }: Matrix, losses: readonly NamedLoss[]): string[] {
  const lacking = new Set(losses.filter(mayDecide).map(({ name }) => name)).size;
  const sampled = 'Sampled where it says "about", "over" or "under".';
  const lost = `${counted(lacking, "fighter")} lost something on import that may decide a fight: --json lists what.`;
  return [
    `${method === "exact" ? exactText(losses) : sampled} A score is the chance of beating one of the others, drawn at random.`,
    ...(lacking > 0 ? [lost] : []),
    assumptions.join(" "),
  ];
}

/** `ogrefall matrix` */
export async function run(
  flags: RosterOptions & { readonly csv?: boolean; readonly json?: boolean; readonly plain?: boolean },
): Promise<void> {
  const { fighters } = await rosterOf(flags);
  const losses = lossesOf(fighters);
  const result = await withProgress("duels", (control) =>
    matrix(flags.roster ? fighters : stockRoster, { ...control, plain: flags.plain }),
  );
  if (!result) return;
  if (!flags.csv && !flags.json) return print([...rankingLines(result), "", ...methodLines(result, losses)]);
  const isQualified = result.method === "sampled" || flags.plain || losses.some(mayDecide);
  if (flags.csv && isQualified) note(`note: ${methodLines(result, losses).slice(1).join(" ")}`);
  // A row at a time, and no faster than it is read: the whole text would take more memory than the matrix.
  for (const piece of flags.csv ? csvPieces(result) : jsonPieces({ ...result, ...lossField(losses) })) {
    if (!write(piece)) await once(process.stdout, "drain");
  }
}
