import { DATE_CURE } from "../cells/dates.js";
import type { Recognizer } from "../headings.js";
import { checkLimit } from "../limits.js";
import type { Notes } from "../notes.js";
import { type Cell, type Row, type Sheet, spreadsheetCell } from "../sheet.js";
import { gridSheet, place } from "./grid.js";
import { type NumberStyle, numberStyles, relationsOf, sharedStrings, unpack } from "./xlsx-parts.js";
import { damagedWorkbook, type Tag, tagsOf, unescaped } from "./xml.js";

interface Workbook {
  /** Each is made a cell once, as every cell of a sheet may point at the same huge text. */
  readonly strings: readonly (Cell | undefined)[];
  readonly styles: readonly NumberStyle[];
  /** The time of the date whose number is 0. */
  readonly epoch: number;
}

interface CellParts {
  readonly tag: Tag;
  value: string;
  /** Text that is written in the cell. Some programs write it beside the value. */
  inline: string;
  hasFormula: boolean;
}

const DAY = 86_400_000;

const isTrue = (attribute: string | undefined): boolean => attribute === "1" || attribute === "true";

function dateCell(date: Date): Cell {
  const shown = Number.isNaN(date.getTime()) ? "####" : date.toISOString().slice(0, 10);
  return { shown, what: "a date", cure: DATE_CURE };
}

function cellOf({ tag, inline, hasFormula, ...parts }: CellParts, book: Workbook): Cell | undefined {
  const type = tag.attributes.t ?? "n";
  const value = type === "inlineStr" ? inline || parts.value : parts.value || inline;
  if (value === "") {
    if (!hasFormula || type === "str") return undefined;
    const cure = "Open the workbook in a spreadsheet and save it, which works the formulas out.";
    return { shown: "=…", what: "a formula with no saved result", cure };
  }
  if (type === "e") return { shown: value, what: "a formula's error", cure: "Mend the formula." };
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type === "d") return dateCell(new Date(value));
  if (type === "s") {
    if (!(Number(value) in book.strings)) throw damagedWorkbook();
    return book.strings[Number(value)];
  }
  const number = Number(value);
  if (type !== "n" || Number.isNaN(number)) return spreadsheetCell(unescaped(value));
  const style = book.styles[Number(tag.attributes.s ?? 0)];
  if (style === "date") return dateCell(new Date(book.epoch + number * DAY));
  // A spreadsheet shows 15 digits, so a formula's 110.00000000000001 is 110.
  const shown = (exact: number): number => Number(exact.toPrecision(15));
  if (style === "whole" && !Number.isInteger(shown(number)))
    return { unrounded: shown(number), rounded: Math.sign(number) * Math.round(Math.abs(shown(number))) + 0 };
  return style === "percent" ? `${shown(number * 100)}%` : shown(number);
}

function columnOf(tag: Tag): number | undefined {
  const letters = /^[A-Z]{1,4}/.exec(tag.attributes.r ?? "")?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

/** Only cells that are in the file are visited, whatever size the sheet claims to have. */
function* rowsOf(xml: string, book: Workbook, notes?: Notes): Generator<Row> {
  let row: Row = { number: 0, cells: [] };
  let cell: CellParts | undefined;
  let column = -1;
  let isPronunciation = false;
  let isWhole = false;
  for (const tag of tagsOf(xml)) {
    if (notes) noteLayout(tag, notes);
    if (tag.name === "rPh") isPronunciation = !tag.closes;
    else if (tag.closes) {
      if (tag.name === "c" && cell) place(row.cells, column, cellOf(cell, book));
      else if (tag.name === "row" && row.cells.length > 0) yield row;
      else if (tag.name === "worksheet") isWhole = true;
    } else if (tag.name === "row") {
      row = { number: Number(tag.attributes.r) || row.number + 1, cells: [] };
      column = -1;
    } else if (tag.name === "c") {
      cell = { tag, value: "", inline: "", hasFormula: false };
      column = columnOf(tag) ?? column + 1;
    } else if (cell && tag.name === "f") cell.hasFormula = true;
    else if (cell && tag.name === "v") cell.value += tag.text;
    else if (cell && tag.name === "t" && !isPronunciation) cell.inline += tag.text;
  }
  if (!isWhole) throw damagedWorkbook();
}

function noteLayout({ name, attributes }: Tag, notes: Notes): void {
  if (name === "row" && isTrue(attributes.hidden)) notes.add("Hidden rows are read too");
  const [range, top, bottom] =
    (name === "mergeCell" && /^\D+(\d+):\D+(\d+)$/.exec(attributes.ref ?? "")) || [];
  if (top !== bottom) notes.add("A merged cell counts for its first row only", range);
}

/** The worksheets of an xlsx workbook. A formula counts as its saved result. */
export function workbookSheets(bytes: Uint8Array, recognize: Recognizer): Sheet[] {
  const parts = unpack(bytes);
  const main =
    relationsOf(parts, "").find(({ kind }) => kind === "officeDocument")?.path ?? "xl/workbook.xml";
  const index = Array.from(tagsOf(parts.get(main) ?? ""));
  if (!index.some(({ name }) => name === "workbook")) throw damagedWorkbook();
  const relations = relationsOf(parts, main);
  const partOf = (kind: string): string =>
    parts.get(relations.find((it) => it.kind === kind)?.path ?? `xl/${kind.toLowerCase()}.xml`) ?? "";
  const isFrom1904 = index.some(({ attributes }) => isTrue(attributes.date1904));
  const book: Workbook = {
    strings: sharedStrings(partOf("sharedStrings")).map(spreadsheetCell),
    styles: numberStyles(partOf("styles")),
    epoch: isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };

  const sheets: Sheet[] = [];
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  for (const { attributes } of index.filter(({ name, closes }) => name === "sheet" && !closes)) {
    const [, id] = Object.entries(attributes).find(([key]) => /(?:^|:)id$/.test(key)) ?? [];
    const path = byId.get(id)?.path;
    if (path === undefined || path.includes("chartsheets/")) continue;
    const xml = parts.get(path);
    // Each part is taken once, so that many sheets cannot multiply the work on one.
    if (xml === undefined || !parts.delete(path)) throw damagedWorkbook();
    const sheet = gridSheet(unescaped(attributes.name ?? ""), (notes) => rowsOf(xml, book, notes), recognize);
    checkLimit("sheets", sheets.push({ ...sheet, hidden: /hidden/i.test(attributes.state ?? "") }));
  }
  return sheets;
}
