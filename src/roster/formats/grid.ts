import { quote } from "../../input/text.js";
import { fieldsAmong, headingKey, type Recognizer } from "../headings.js";
import { checkLimit, ROSTER_LIMITS } from "../limits.js";
import type { Notes } from "../notes.js";
import { type Cell, isNothing, type Row, type Sheet, shownCell, type Table } from "../sheet.js";
import type { ColumnField } from "../types.js";

/** How many rows with something in them may stand above the headings. */
const MOST_TITLE_ROWS = 30;
const FIGURE = /^[+-]?\d[\d.,d +%-]{0,30}$/i;
const RULED_LINE = /^:?[-=]+:?$/;

const textsOf = (row: Row): string[] => Array.from(row.cells, shownCell);
const filled = (row: Row): Cell[] => row.cells.filter((cell) => cell !== undefined);

function isBlank(row: Row): boolean {
  return row.cells.every((cell) => isNothing(cell) || (typeof cell === "string" && RULED_LINE.test(cell)));
}

function* meaningful(rows: Iterable<Row>): Generator<Row> {
  let count = 0;
  for (const row of rows) {
    checkLimit("rows", ++count);
    if (!isBlank(row)) yield row;
  }
}

/** The row that names the most fields. If none names two, the first of the widest. */
function headingRow(rows: Iterable<Row>, recognize: Recognizer): Row | undefined {
  let best: Row | undefined;
  let bestScore = 0;
  let seen = 0;
  for (const row of meaningful(rows)) {
    const fields = fieldsAmong(filled(row).map(shownCell), recognize).size;
    const score = fields > 1 ? ROSTER_LIMITS.columns + fields : filled(row).length;
    if (score > bestScore) {
      best = row;
      bestScore = score;
    }
    if (++seen > MOST_TITLE_ROWS || fields > 2) break;
  }
  return best;
}

/** Whether the row that looks most like headings is a fighter after all: it has more figures than names of fields. */
function isData(row: Row, recognize: Recognizer): boolean {
  const texts = filled(row).map(shownCell);
  const fields = fieldsAmong(texts, recognize).size;
  return fields < 2 && texts.filter((text) => FIGURE.test(text)).length > fields;
}

function repeats(row: Row, keys: readonly string[]): boolean {
  return (
    row.cells.length === keys.length &&
    row.cells.every((cell, index) => headingKey(shownCell(cell)) === keys[index]) &&
    filled(row).length > 1
  );
}

const subjectOf = (row: Row): string => `row ${row.number} (${quote(shownCell(filled(row)[0]))})`;

function isComment({ cells }: Row): boolean {
  return cells.length === 1 && /^(?:#|\/\/)/.test(shownCell(cells[0]));
}

/**
 * Whether a row holds only a title: "-- Bosses --", "Bosses:", or words in a column that no field reads. A bare name
 * may be a fighter whose figures are missing, and text with separators in it a row that was not split.
 */
function isTitle(row: Row, fields: readonly (ColumnField | undefined)[]): boolean {
  const [only, other] = filled(row);
  if (other !== undefined || typeof only !== "string" || /[,;|\t]/.test(only)) return false;
  if (/^[-=*~–—_[<].*[-=*~–—_\]>]$|:$/.test(only.slice(0, 200))) return true;
  return fields.includes("name") && fields[row.cells.length - 1] === undefined && /\p{L}/u.test(only);
}

function tableOf(all: Iterable<Row>, head: Row, recognize: Recognizer, notes: Notes): Table {
  const headings = textsOf(head);
  const keys = headings.map(headingKey);
  const fields = headings.map(recognize);
  const rows: Row[] = [];

  for (const row of meaningful(all)) {
    if (row.number === head.number) continue;

    if (row.number < head.number) notes.addAside("Rows above the headings are not read", subjectOf(row));
    else if (isComment(row)) notes.addAside("Comments are not read", subjectOf(row));
    else if (repeats(row, keys))
      notes.addAside("Rows that repeat the headings are not read", `row ${row.number}`);
    else if (isTitle(row, fields)) notes.addAside("Rows that hold only a title are not read", subjectOf(row));
    else checkLimit("fighters", rows.push(row));
  }
  return { headings, rows, width: head.width };
}

function headlessTable(all: Iterable<Row>, notes: Notes): Table {
  notes.add("The table has no headings, so its columns are known by their numbers");
  const rows: Row[] = [];
  for (const row of meaningful(all)) {
    if (filled(row).length === 1) notes.addAside("Rows that hold only a title are not read", subjectOf(row));
    else checkLimit("fighters", rows.push(row));
  }
  return { headings: [], rows };
}

/** A sheet of rows, of which one near the top holds the headings. `rows` starts afresh at each call. */
export function gridSheet(
  name: string,
  rows: (notes?: Notes) => Iterable<Row>,
  recognize: Recognizer,
): Sheet {
  const head = headingRow(rows(), recognize);
  if (head && isData(head, recognize)) {
    const numbers = textsOf(head).map((_, index) => `#${index + 1}`);
    return { name, headings: () => numbers, table: (notes) => headlessTable(rows(notes), notes) };
  }
  return {
    name,
    headings: () => (head ? textsOf(head) : []),
    table: (notes) => (head ? tableOf(rows(notes), head, recognize, notes) : { headings: [], rows: [] }),
  };
}

/** Puts a cell in its place, unless it is empty. */
export function place(cells: Row["cells"], column: number, cell: Cell | undefined): void {
  if (cell === undefined) return;
  checkLimit("columns", column + 1);
  cells[column] = cell;
}
