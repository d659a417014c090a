import { printable } from "../input/text.js";

/** Writes results to standard output. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

/** A result as JSON that is safe to show in a terminal. */
export function jsonText(value: unknown): string {
  // JSON leaves these control characters bare, and a terminal would obey them.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

/** Writes a result to standard output as JSON. */
export function printJson(value: unknown): void {
  process.stdout.write(`${jsonText(value)}\n`);
}

/** Writes a note, which may have several lines, to standard error. */
export function note(text: string): void {
  process.stderr.write(`${text.split("\n").map(printable).join("\n")}\n`);
}
