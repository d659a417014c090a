import { quote } from "../../core/text.js";
import { fieldsAmong, headingKey, type Recognizer } from "../headings.js";
import { checkLimit, ROSTER_LIMITS } from "../limits.js";
import type { Notes } from "../notes.js";
import { type Cell, isNothing, type Row, type Sheet, shownCell, type Table } from "../sheet.js";

/** How many rows with something in them may stand above the headings. */
const MOST_TITLE_ROWS = 30;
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
  let [bestScore, seen] = [0, 0];
  for (const row of meaningful(rows)) {
    const fields = fieldsAmong(filled(row).map(shownCell), recognize).size;
    const score = fields > 1 ? ROSTER_LIMITS.columns + fields : filled(row).length;
    if (score > bestScore) [best, bestScore] = [row, score];
    if (++seen > MOST_TITLE_ROWS || fields > 2) break;
  }
  return best;
}

function repeats(row: Row, keys: readonly string[]): boolean {
  return (
    row.cells.length === keys.length &&
    row.cells.every((cell, index) => headingKey(shownCell(cell)) === keys[index]) &&
    filled(row).length > 1
  );
}

function isComment({ cells }: Row): boolean {
  return cells.length === 1 && /^(?:#|\/\/)/.test(shownCell(cells[0]));
}

/** A lone cell such as "-- Bosses --" or "Bosses:". A bare word may be a fighter whose figures are missing. */
function headsSection(row: Row): boolean {
  const [only, other] = filled(row);
  return (
    other === undefined &&
    typeof only === "string" &&
    /^[-=*~–—_[<].*[-=*~–—_\]>]$|:$/.test(only.slice(0, 200))
  );
}

function tableOf(all: Iterable<Row>, head: Row, notes: Notes): Table {
  const headings = textsOf(head);
  const keys = headings.map(headingKey);
  const rows: Row[] = [];
  for (const row of meaningful(all)) {
    if (row.number === head.number) continue;
    const subject = (): string => `row ${row.number} (${quote(shownCell(filled(row)[0]))})`;
    if (row.number < head.number) notes.add("Rows above the headings are not read", subject());
    else if (isComment(row)) notes.add("Comments are not read", subject());
    else if (headsSection(row)) notes.add("Rows that head a section are not read", subject());
    else if (repeats(row, keys)) notes.add("Rows that repeat the headings are not read", `row ${row.number}`);
    else checkLimit("fighters", rows.push(row));
  }
  return { headings, rows, width: head.width };
}

/** A sheet of rows, of which one near the top holds the headings. `rows` starts afresh at each call. */
export function gridSheet(name: string, rows: () => Iterable<Row>, recognize: Recognizer): Sheet {
  const head = headingRow(rows(), recognize);
  return {
    name,
    headings: () => (head ? textsOf(head) : []),
    table: (notes) => (head ? tableOf(rows(), head, notes) : { headings: [], rows: [] }),
  };
}

/** Puts a cell in its place, unless it is empty. */
export function place(cells: Row["cells"], column: number, cell: Cell | undefined): void {
  if (cell === undefined) return;
  checkLimit("columns", column + 1);
  cells[column] = cell;
}
