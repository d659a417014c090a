import { counted, printable, quote } from "../../input/text.js";
import type { FileLayout, Roster } from "../../roster/types.js";
import { cellText, JSON_FORMAT, rosterCsv, shownFields } from "../../roster/write.js";
import type { RosterOptions } from "../options.js";
import { print, printJson, write } from "../output.js";
import { loadRosters } from "../rosters.js";
import { table } from "../table.js";

/** One long cell should not push every row's next column off the screen. */
const WIDEST_COLUMN = 32;

function tableLines({ fighters, fighterNotes }: Roster): string[] {
  const fields = shownFields(fighters);
  const notes = new Map(fighterNotes.map(({ name, note }) => [name, note]));
  const rows = [
    [...fields, notes.size > 0 ? "note" : ""],
    ...fighters.map((it) => [...fields.map((field) => cellText(it, field)), notes.get(it.name) ?? ""]),
  ];
  return table(rows, { widest: WIDEST_COLUMN });
}

function layoutLines({ name, sheet, fields }: FileLayout): string[] {
  const renamed = Object.entries(fields).filter(([field, column]) => field !== column);
  const sources = renamed.map(([field, column]) => `${field} from ${quote(column)}`);
  if (sheet !== undefined) sources.unshift(`the fighters from ${quote(sheet)}`);
  return sources.length > 0 ? [`${name}: ${sources.join(", ")}.`] : [];
}

function printCsv(csv: string): void {
  // A file or a pipe gets the exact text. A terminal would obey a name's control characters.
  write(process.stdout.isTTY ? csv.split("\n").map(printable).join("\n") : csv);
}

/** `ogrefall roster` */
export async function run(
  options: RosterOptions & { readonly json?: boolean; readonly csv?: boolean },
  paths: readonly string[],
): Promise<void> {
  const report = await loadRosters(paths, options, "all");
  const { fighters, notes, fighterNotes, skipped, files } = report;
  const layouts = files.flatMap(layoutLines);
  if (options.json) printJson({ format: JSON_FORMAT, fighters, notes, fighterNotes, skipped, files });
  else if (options.csv) printCsv(rosterCsv(fighters));
  else print([...tableLines(report), "", `${counted(fighters.length, "fighter")}.`, ...layouts]);
}
