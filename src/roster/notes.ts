import { printable } from "../input/text.js";
import { IN_CODE, type OptionSpelling } from "./error.js";
import { listed } from "./problems.js";

const MOST_SUBJECTS = 6;

/** Gathers assumptions, so that one that concerns 300 rows is still one line. */
export class Notes {
  private readonly subjects = new Map<string, string[]>();

  /** `spelling` is for notes that offer an option. */
  constructor(readonly spelling: OptionSpelling = IN_CODE) {}

  /** `text` has no full stop. `subject` is the row or fighter that it concerns. */
  add(text: string, subject?: string): void {
    const subjects = this.subjects.get(text) ?? [];
    if (subject !== undefined) subjects.push(subject);
    this.subjects.set(text, subjects);
  }

  lines(): string[] {
    return [...this.subjects].map(([text, subjects]) =>
      printable(subjects.length > 0 ? `${text}: ${listed(subjects, MOST_SUBJECTS)}.` : `${text}.`),
    );
  }
}
