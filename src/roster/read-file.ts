import { findNamed, quote } from "../input/text.js";
import { Columns } from "./columns.js";
import type { OptionSpelling } from "./error.js";
import { openSheets } from "./formats/open.js";
import { COLUMN_FIELDS, fieldsAmong, type Recognizer, recognizer } from "./headings.js";
import { Notes } from "./notes.js";
import { problemOf, Refusal } from "./problems.js";
import { readRows } from "./rows.js";
import type { Sheet } from "./sheet.js";
import { asBestiary } from "./stat-blocks/bestiary.js";
import type { FileLayout, ReadOptions, Roster, RosterFile, RosterProblem, RowNote } from "./types.js";
import { columnList } from "./unread-columns.js";

export interface FileReading extends Omit<Roster, "fighterNotes"> {
  readonly problems: RosterProblem[];
  readonly layout: FileLayout;
  readonly rowNotes: RowNote[];
}

function noFighters(): Refusal {
  return new Refusal(
    "The file has no fighters.",
    "It needs headings, or keys, such as name, health and damage, and a row for each fighter.",
  );
}

/** The sheet that was asked for, or else the one that looks most like a roster. Between equals it does not guess. */
function chooseSheet(sheets: readonly Sheet[], wanted: string | undefined, recognize: Recognizer): Sheet {
  const named = wanted !== undefined && findNamed(sheets, wanted);
  if (named) return named;
  const filled = sheets.filter((sheet) => sheet.headings().length > 0);
  const scores = filled.map((sheet) => {
    const fields = fieldsAmong(sheet.headings(), recognize);
    const hasFigures = fields.has("damage") || fields.has("maxDamage") || fields.has("health");
    return (hasFigures ? (fields.has("name") ? 4 : 2) : 0) + (sheet.hidden ? 0 : 1);
  });
  const best = filled.filter((_, index) => scores[index] === Math.max(...scores));
  if (!best[0]) throw noFighters();
  if (best.length === 1) return best[0];
  const choices = best.map(({ name }) => name);
  const message = `More than one sheet or list could be the roster: ${columnList(choices)}.`;
  throw new Refusal(message, "Choose one.", { option: "sheet", choices });
}

/** Reads one file. A map or a sheet that it does not have is passed over, as it may be meant for another file. */
export async function readFile(
  file: RosterFile,
  options: ReadOptions,
  spelling: OptionSpelling,
): Promise<FileReading> {
  const layout: FileLayout = { name: file.name, sheets: [], columns: [], fields: {} };
  const notes = new Notes(spelling);
  const inFile = (problem: RosterProblem): RosterProblem => ({ file: file.name, ...problem });
  try {
    const recognize = recognizer(options.map);
    const sheets = await openSheets(file, options, recognize, notes, layout);
    layout.sheets = sheets.map(({ name }) => name).filter(Boolean);
    const sheet = chooseSheet(sheets, options.sheet, recognize);
    if (sheet.name) layout.sheet = sheet.name;
    const others = sheets.filter((other) => other !== sheet && other.headings().length > 0);
    if (others.length > 0)
      notes.add(`Only ${quote(sheet.name)} is read, not ${columnList(others.map(({ name }) => name))}`);

    const table = asBestiary(sheet.table(notes), options, recognize, notes);
    if (table.hasMonsters) layout.hasMonsters = true;
    const columns = new Columns(table, options.map, notes);
    layout.columns = columns.names.filter(Boolean);
    for (const field of COLUMN_FIELDS) if (columns.has(field)) layout.fields[field] = columns.nameOf(field);
    if (table.rows.length === 0) throw noFighters();

    const { fighters, problems } = readRows(table, columns, notes);
    if (fighters.length + problems.length + columns.problems.length === 0) throw noFighters();
    const maySkip = options.skipBadRows && columns.problems.length === 0;
    const skips = maySkip && fighters.length > 0;
    const nothingLeft = { message: "Every row has an error, so no fighter is left.", cure: "Mend the rows." };
    return {
      layout,
      fighters,
      notes: notes.lines(),
      rowNotes: notes.rowNotes(),
      skipped: skips ? problems.map(inFile) : [],
      problems: skips ? [] : [...(maySkip ? [nothingLeft] : columns.problems), ...problems].map(inFile),
    };
  } catch (error) {
    const problems = [inFile(problemOf(error))];
    return { layout, fighters: [], notes: [], rowNotes: [], skipped: [], problems };
  }
}
