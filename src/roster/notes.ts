import { listed, printable, quote } from "../input/text.js";
import { IN_CODE, type OptionSpelling } from "./error.js";
import type { RowNote } from "./types.js";

const MOST_SUBJECTS = 6;

function lineOf(text: string, subjects: readonly string[]): string {
  return printable(subjects.length > 0 ? `${text}: ${listed(subjects, MOST_SUBJECTS)}.` : `${text}.`);
}

/** Gathers assumptions, so that one that concerns 300 rows is still one line. */
export class Notes {
  private readonly subjects = new Map<string, string[]>();
  private readonly fighters = new Map<string, string[]>();

  /** `spelling` is for notes that offer an option. */
  constructor(readonly spelling: OptionSpelling = IN_CODE) {}

  /** `text` has no full stop. `subject` is the row or the key that it concerns. */
  add(text: string, subject?: string): void {
    const subjects = this.subjects.get(text) ?? [];
    if (subject !== undefined) subjects.push(subject);
    this.subjects.set(text, subjects);
  }

  /** A note that a fight shows only if this fighter is in it. */
  addForFighter(text: string, name: string): void {
    this.add(text, quote(name));
    const names = this.fighters.get(text) ?? [];
    names.push(name);
    this.fighters.set(text, names);
  }

  /** A note that no fight needs to show. */
  addAside(text: string, subject?: string): void {
    this.add(text, subject);
    this.fighters.set(text, []);
  }

  lines(): string[] {
    return Array.from(this.subjects, ([text, subjects]) => lineOf(text, subjects));
  }

  rowNotes(): RowNote[] {
    return Array.from(this.fighters, ([text, names]) => ({
      line: lineOf(text, this.subjects.get(text) ?? []),
      text,
      names,
    }));
  }
}
