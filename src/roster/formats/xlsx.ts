import { DATE_CURE } from "../cells/damage.js";
import type { Recognizer } from "../headings.js";
import { checkLimit } from "../limits.js";
import type { Notes } from "../notes.js";
import { type Cell, type Row, type Sheet, spreadsheetCell } from "../sheet.js";
import { gridSheet, place } from "./grid.js";
import { damagedWorkbook, type NumberStyle, numberStyles, sharedStrings, unpack } from "./xlsx-parts.js";
import { attribute, type Tag, tagsOf, unescaped } from "./xml.js";

interface Workbook {
  readonly strings: readonly string[];
  readonly styles: readonly NumberStyle[];
  /** The time of the date whose number is 0. */
  readonly epoch: number;
}

interface CellParts {
  readonly tag: Tag;
  value: string;
  hasFormula: boolean;
}

const DAY = 86_400_000;

function dateCell(date: Date): Cell {
  const shown = Number.isNaN(date.getTime()) ? "####" : date.toISOString().slice(0, 10);
  return { shown, what: "a date", cure: DATE_CURE };
}

function cellOf({ tag, value, hasFormula }: CellParts, book: Workbook): Cell | undefined {
  const type = attribute(tag, "t") ?? "n";
  if (value === "") {
    if (!hasFormula || type === "str") return undefined;
    const cure = "Open the workbook in a spreadsheet and save it, which works the formulas out.";
    return { shown: "=…", what: "a formula with no saved result", cure };
  }
  if (type === "e") return { shown: value, what: "a formula's error", cure: "Mend the formula." };
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type === "d") return dateCell(new Date(value));
  if (type === "s") {
    const text = book.strings[Number(value)];
    if (text === undefined) throw damagedWorkbook();
    return spreadsheetCell(text);
  }
  const number = Number(value);
  if (type !== "n" || Number.isNaN(number)) return spreadsheetCell(unescaped(value));
  const style = book.styles[Number(attribute(tag, "s") ?? 0)];
  if (style === "date") return dateCell(new Date(book.epoch + number * DAY));
  // A spreadsheet shows 15 digits, so a formula's 110.00000000000001 is 110.
  const shown = (exact: number): number => Number(exact.toPrecision(15));
  return style === "percent" ? `${shown(number * 100)}%` : shown(number);
}

function columnOf(tag: Tag): number | undefined {
  const letters = /^[A-Z]{1,4}/.exec(attribute(tag, "r") ?? "")?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

/** Only cells that are in the file are visited, whatever size the sheet claims to have. */
function* rowsOf(xml: string, book: Workbook): Generator<Row> {
  let row: Row = { number: 0, cells: [] };
  let cell: CellParts | undefined;
  let [column, isPronunciation, isWhole] = [-1, false, false];
  for (const tag of tagsOf(xml)) {
    if (tag.name === "rPh") isPronunciation = !tag.closes;
    else if (tag.closes) {
      if (tag.name === "c" && cell) place(row.cells, column, cellOf(cell, book));
      else if (tag.name === "row" && row.cells.length > 0) yield row;
      else if (tag.name === "worksheet") isWhole = true;
    } else if (tag.name === "row") {
      row = { number: Number(attribute(tag, "r")) || row.number + 1, cells: [] };
      column = -1;
    } else if (tag.name === "c") {
      cell = { tag, value: "", hasFormula: false };
      column = columnOf(tag) ?? column + 1;
    } else if (cell && tag.name === "f") cell.hasFormula = true;
    else if (cell && (tag.name === "v" || (tag.name === "t" && !isPronunciation))) cell.value += tag.text;
  }
  if (!isWhole) throw damagedWorkbook();
}

function noteLayout(xml: string, notes: Notes): void {
  if (/[<:]row [^<>]{0,300}hidden="(?:1|true)"/.test(xml)) notes.add("Hidden rows are read too");
  for (const [, range, top, bottom] of xml.matchAll(/mergeCell ref="([A-Z]+(\d+):[A-Z]+(\d+))"/g))
    if (top !== bottom) notes.add("A merged cell counts for its first row only", range);
}

/** The worksheets of an xlsx workbook. A formula counts as its saved result. */
export function workbookSheets(bytes: Uint8Array, recognize: Recognizer): Sheet[] {
  const parts = unpack(bytes);
  const index = parts.get("xl/workbook.xml");
  if (index === undefined) throw damagedWorkbook();
  const book: Workbook = {
    strings: sharedStrings(parts.get("xl/sharedstrings.xml") ?? ""),
    styles: numberStyles(parts.get("xl/styles.xml") ?? ""),
    epoch: /date1904="(?:1|true)"/.test(index) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
  const paths = new Map<string | undefined, string>();
  for (const tag of tagsOf(parts.get("xl/_rels/workbook.xml.rels") ?? ""))
    paths.set(
      attribute(tag, "Id"),
      `xl/${attribute(tag, "Target")
        ?.toLowerCase()
        .replace(/^\/xl\//, "")}`,
    );

  const sheets: Sheet[] = [];
  for (const tag of tagsOf(index)) {
    const path = tag.name === "sheet" && !tag.closes ? paths.get(attribute(tag, "id")) : undefined;
    if (path === undefined || path.startsWith("xl/chartsheets/")) continue;
    const xml = parts.get(path);
    // Each part is taken once, so that many sheets cannot multiply the work on one.
    if (xml === undefined || !parts.delete(path)) throw damagedWorkbook();
    const sheet = gridSheet(unescaped(attribute(tag, "name") ?? ""), () => rowsOf(xml, book), recognize);
    const count = sheets.push({
      ...sheet,
      hidden: /hidden/i.test(attribute(tag, "state") ?? ""),
      table(notes) {
        const table = sheet.table(notes);
        noteLayout(xml, notes);
        return table;
      },
    });
    checkLimit("sheets", count);
  }
  return sheets;
}
