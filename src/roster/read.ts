import type { NamedFighter } from "../combat/fighter/fields.js";
import { lossText, mayDecide } from "../combat/fighter/losses.js";
import type { Loss } from "../combat/fighter/record.js";
import { checkOptions, wholeNumber } from "../input/checks.js";
import { guess, nameKey, quote } from "../input/text.js";
import { findColumn } from "./columns.js";
import { combineRosters } from "./combine.js";
import { IN_CODE, type OptionSpelling, RosterError } from "./error.js";
import { COLUMN_FIELDS, mappedColumns } from "./headings.js";
import { AREA_RANGE, ROSTER_FILE_NAME } from "./limits.js";
import { problemOf } from "./problems.js";
import { type FileReading, readFile } from "./read-file.js";
import type {
  FighterNote,
  FileLayout,
  ReadOptions,
  Roster,
  RosterFile,
  RosterProblem,
  RosterReport,
} from "./types.js";
import { columnList } from "./unread-columns.js";

/** A map or a sheet need fit only one of the files, but one that fits none is a mistake. */
function unmetOptions({ map = {}, sheet }: ReadOptions, files: readonly FileLayout[]): RosterProblem[] {
  const problems: RosterProblem[] = [];
  for (const field of Object.keys(map).filter((key) => !COLUMN_FIELDS.some((known) => known === key))) {
    const message = `There is no field ${quote(field)} to map.${guess(field, COLUMN_FIELDS)}`;
    problems.push({ message, cure: `The fields are ${COLUMN_FIELDS.join(", ")}.` });
  }
  const sheets = files.flatMap((file) => file.sheets);
  const wasOpened = files.every((file) => file.sheets.length + file.columns.length > 0);
  if (sheet !== undefined && wasOpened && !sheets.some((name) => nameKey(name) === nameKey(sheet))) {
    const cure = sheets.length > 0 ? `Choose from ${columnList(sheets)}.` : "Only a workbook has sheets.";
    const choice = sheets.length > 0 ? ({ option: "sheet", choices: sheets } as const) : {};
    problems.push({ message: `There is no sheet ${quote(sheet)}.`, cure, ...choice });
  }
  if (files.some((file) => file.columns.length === 0)) return problems;
  const columns = [...new Set(files.flatMap((file) => file.columns))];
  for (const field of COLUMN_FIELDS) {
    for (const column of mappedColumns(map, field).filter((it) => it !== "" && findColumn(columns, it) < 0)) {
      const message = `There is no column ${quote(column)} to read ${field} from.${guess(column, columns)}`;
      problems.push({ field, message, cure: `Choose from ${columnList(columns)}.`, option: "map" });
    }
  }
  return problems;
}

function idleFieldNotes(fighters: readonly NamedFighter[]): string[] {
  const anyoneHas = (field: keyof NamedFighter): boolean => fighters.some((it) => it[field] !== undefined);
  if (anyoneHas("armorClass") === anyoneHas("attackBonus") || anyoneHas("actions")) return [];
  return anyoneHas("armorClass")
    ? ["Armor class (AC) has no effect among these fighters, as nobody has an attack bonus."]
    : ["Nobody has an armor class (AC), so attack bonuses roll against 10."];
}

/** What was assumed in importing each of some fighters, and what it lost, in words. */
function fighterNotesOf(fighters: readonly NamedFighter[]): FighterNote[] {
  const inWords = (losses: readonly Loss[]): string => losses.map(lossText).join(" ");
  return fighters.flatMap(({ name, importNote, losses = [] }) => {
    const lost = inWords(losses.filter(mayDecide));
    const minor = inWords(losses.filter((loss) => loss.minor));
    const note = [importNote, lost && `May decide a fight: ${lost}`, minor && `Smaller losses: ${minor}`]
      .filter(Boolean)
      .join(" ");
    return note ? [{ name, note, ...(lost && { lost }) }] : [];
  });
}

function joined(readings: readonly FileReading[]): Omit<RosterReport, "problems" | "files"> {
  const combined = combineRosters(readings.map(({ layout, fighters }) => ({ name: layout.name, fighters })));
  const inFile = (note: string, index: number): string =>
    readings.length > 1 ? `${readings[index]?.layout.name ?? `roster ${index + 1}`}: ${note}` : note;
  const notes = readings.flatMap((reading, index) => reading.notes.map((note) => inFile(note, index)));
  return {
    fighters: combined.fighters,
    notes: [...notes, ...combined.notes, ...idleFieldNotes(combined.fighters)],
    fighterNotes: fighterNotesOf(combined.fighters),
    rowNotes: readings.flatMap(({ rowNotes }, index) =>
      rowNotes.map((it) => ({ ...it, line: inFile(it.line, index) })),
    ),
    skipped: readings.flatMap(({ skipped }) => skipped),
  };
}

/**
 * Reads and combines CSV, TSV, xlsx, JSON and YAML files. Bad input does not throw: the report lists every
 * problem, with the columns and sheets that a screen needs in order to ask what was meant.
 */
export async function inspectRosters(
  files: readonly RosterFile[],
  options: ReadOptions = {},
  spelling: OptionSpelling = IN_CODE,
): Promise<RosterReport> {
  if (options.areaTargets !== undefined) wholeNumber(options.areaTargets, "areaTargets", ...AREA_RANGE);
  const readings: FileReading[] = [];
  for (const file of files) readings.push(await readFile(file, options, spelling));
  const layouts = readings.map(({ layout }) => layout);
  const problems = [...unmetOptions(options, layouts), ...readings.flatMap((reading) => reading.problems)];
  try {
    if (problems.length === 0) return { ...joined(readings), problems, files: layouts };
  } catch (error) {
    problems.push(problemOf(error));
  }
  return { fighters: [], notes: [], fighterNotes: [], skipped: [], rowNotes: [], problems, files: layouts };
}

/** Reads one file's bytes or text. The ending of `name` helps to tell its format. Throws a `RosterError`. */
export async function readRoster(
  data: Uint8Array | ArrayBuffer | string,
  options: ReadOptions & { readonly name?: string } = {},
): Promise<Roster> {
  const call = 'readRoster(await readFile("foes.csv"), { name: "foes.csv" })';
  checkOptions(options, call, ["name", "map", "sheet", "encoding", "areaTargets", "skipBadRows"]);
  if (typeof data === "string" && ROSTER_FILE_NAME.test(data)) {
    const message = `${quote(data)} is the name of a file, and readRoster takes its content.`;
    throw new RosterError([{ message, cure: `Write ${call}.` }]);
  }
  const report = await inspectRosters([{ name: options.name, data }], options);
  if (report.problems.length > 0) throw new RosterError(report.problems);
  const { fighters, notes, fighterNotes, skipped } = report;
  return { fighters, notes, fighterNotes, skipped };
}
