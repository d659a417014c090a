import { fieldsAmong, type Recognizer } from "../headings.js";
import { ROSTER_LIMITS } from "../limits.js";
import { problemOf, Refusal } from "../problems.js";
import { type Row, type Sheet, spreadsheetCell } from "../sheet.js";
import { gridSheet, place } from "./grid.js";

const SEPARATORS = [",", "\t", ";", "|"];
const SAMPLE = 200_000;

/** Splits RFC 4180 text, and also what people type: mixed line ends, spaces around quotes, and `"Big" Joe`. */
class Splitter {
  private position = 0;
  private number = 1;
  private readonly plain: RegExp;
  private readonly breaksAreConverted: boolean;

  constructor(
    private readonly text: string,
    private readonly separator: string,
  ) {
    this.plain = new RegExp(`[^${separator}\\r\\n]*`, "y");
    // In a file with Windows or Mac line ends, those inside a cell mean a plain line break.
    this.breaksAreConverted = /[\r\n]/.exec(text)?.[0] === "\r";
  }

  *rows(): Generator<Row> {
    for (; this.position < this.text.length; this.number++) {
      const cells: Row["cells"] = [];
      let width = 0;
      do {
        if (!this.endsCell(this.position)) place(cells, width, spreadsheetCell(this.quoted() ?? this.bare()));
        width++;
      } while (this.text[this.position++] === this.separator);
      if (this.text[this.position - 1] === "\r" && this.text[this.position] === "\n") this.position++;
      if (cells.length > 0) yield { number: this.number, cells, width };
    }
  }

  private endsCell(position: number): boolean {
    const next = this.text[position];
    return next === this.separator || next === "\n" || next === "\r" || next === undefined;
  }

  private afterSpaces(position: number): number {
    let after = position;
    while (this.text[after] === " ") after++;
    return after;
  }

  private bare(): string {
    const start = this.position;
    this.plain.lastIndex = start;
    this.plain.test(this.text);
    this.position = this.plain.lastIndex;
    return this.text.slice(start, this.position).trim();
  }

  private quoted(): string | undefined {
    const open = this.afterSpaces(this.position);
    if (this.text[open] !== '"') return undefined;
    let close = this.text.indexOf('"', open + 1);
    while (close >= 0 && this.text[close + 1] === '"') close = this.text.indexOf('"', close + 2);
    if (close < 0) {
      throw new Refusal(
        `A quotation mark opens a cell in row ${this.number} and never closes.`,
        "Close it or remove it. The file may have been cut short.",
      );
    }
    const end = this.afterSpaces(close + 1);
    if (!this.endsCell(end)) return undefined;
    this.position = end;
    const inner = this.text.slice(open + 1, close).replaceAll('""', '"');
    return this.breaksAreConverted ? inner.replace(/\r\n?/g, "\n") : inner;
  }
}

function splitSheet(text: string, separator: string, recognize: Recognizer): Sheet {
  return gridSheet("", () => new Splitter(text, separator).rows(), recognize);
}

/** The separator under which the headings make most sense. Counting marks would be fooled by decimal commas. */
function likeliestSeparator(text: string, recognize: Recognizer): string {
  // The closing quote is for a cell that the sample cuts through.
  const sample = `${text.slice(0, SAMPLE)}\nx"`;
  const scores = SEPARATORS.map((separator) => {
    try {
      const headings = splitSheet(sample, separator, recognize).headings();
      return fieldsAmong(headings, recognize).size * ROSTER_LIMITS.columns + headings.length;
    } catch (error) {
      problemOf(error);
      // Too many columns: this beats a separator that splits nothing, so that the refusal is reported.
      return 1.5;
    }
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** CSV, TSV or a Markdown table. */
export function delimitedSheet(whole: string, recognize: Recognizer): Sheet {
  const [hint = "", stated] = /^"?sep=([,;|\t])"?(?=[\r\n])/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const separator = stated ?? likeliestSeparator(text, recognize);
  const sheet = splitSheet(text, separator, recognize);
  return { ...sheet, table: (notes) => ({ ...sheet.table(notes), separator }) };
}
