import { InputError } from "../input/errors.js";
import { counted, quote, suggestion } from "../input/text.js";
import { type OptionSpelling, problemsText, problemText, withoutRepeats } from "../roster/error.js";
import { COLUMN_FIELDS, headingKey } from "../roster/headings.js";
import { ROSTER_LIMITS } from "../roster/limits.js";
import { inspectRosters } from "../roster/read.js";
import type { ColumnField, ReadOptions, RosterFile, RosterReport } from "../roster/types.js";
import { readBytes } from "./files.js";
import type { RosterOptions } from "./options.js";
import { note } from "./output.js";

const shellWord = (text: string): string => (/^[\w.-]*$/.test(text) ? text : quote(text));

const AS_FLAGS: OptionSpelling = {
  map: (field, column) => `--map ${field}=${shellWord(column)}`,
  sheet: (name) => `--sheet ${shellWord(name)}`,
  skipBadRows: "--skip-bad-rows",
  encoding: "--encoding NAME",
  areaTargets: "--area-targets N",
};

function mapOf(flags: readonly string[]): ReadOptions["map"] {
  const map: { [Field in ColumnField]?: string[] } = {};
  for (const flag of flags) {
    const [, typed, column = ""] = /^([^=]+)=(.*)$/s.exec(flag) ?? [];
    if (typed === undefined)
      throw new InputError(`--map takes FIELD=COLUMN, as in damage=atk, not ${quote(flag)}.`);
    const field = COLUMN_FIELDS.find((known) => headingKey(known) === headingKey(typed));
    if (!field) {
      throw new InputError(
        `--map: there is no field ${quote(typed)}.${suggestion(typed, COLUMN_FIELDS)} The field comes first, then the column.`,
      );
    }
    map[field] = [...(map[field] ?? []), column.trim()];
  }
  return map;
}

/** Unless `rows` is `all`, the notes about single rows are one line, and a `FighterFinder` shows those that matter. */
function printNotes({ notes, rowNotes, skipped }: RosterReport, rows: "all" | "picked"): void {
  const aside = new Set(rows === "all" ? [] : rowNotes.map(({ line }) => line));
  for (const text of notes) if (!aside.has(text)) note(`note: ${text}`);
  if (aside.size > 0)
    note(`note: "ogrefall roster" shows ${counted(aside.size, "more note")} about the rest of the file.`);
  const count = new Set(skipped.map(({ file, row }) => `${row} ${file}`)).size;
  const lines = withoutRepeats(skipped).map((problem) => problemText(problem, AS_FLAGS));
  if (count > 0) note([`note: Skipped ${counted(count, "row")}:`, ...lines].join("\n  "));
}

/** Reads roster files as the flags say, and tells what was assumed. Throws an `InputError` that lists every problem. */
export async function loadRosters(
  paths: readonly string[],
  options: RosterOptions,
  rows: "all" | "picked",
): Promise<RosterReport> {
  const map = mapOf(options.map ?? []);
  const files: RosterFile[] = [];
  for (const name of paths) files.push({ name, data: await readBytes(name, ROSTER_LIMITS.bytes) });
  const report = await inspectRosters(files, { ...options, map }, AS_FLAGS);
  if (report.problems.length > 0) throw new InputError(problemsText(report.problems, AS_FLAGS));
  printNotes(report, rows);
  return report;
}
