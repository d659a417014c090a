// Where a Markdown page draws a frame around a stat block, so that the story after it is not taken for its rules.

export interface Stretch {
  readonly text: string;
  /** Inside a quotation, or inside the Homebrewery's `{{monster` and `}}`. */
  readonly isFramed: boolean;
}

const occurrences = (line: string, mark: string): number => line.split(mark).length - 1;

/** A text, cut where a frame opens or closes. */
export function stretchesOf(text: string): Stretch[] {
  const stretches: { lines: string[]; isFramed: boolean }[] = [];
  let depth = 0;
  let isQuoted = false;
  for (const line of text.split(/\r\n?|\n/)) {
    const start = line.trimStart();
    // A quotation runs on until an empty line, with its marks or without them.
    isQuoted = start.startsWith(">") || (isQuoted && start !== "");
    const isInBraces = depth > 0 || start.startsWith("{{monster");
    if (isInBraces) depth = Math.max(0, depth + occurrences(line, "{{") - occurrences(line, "}}"));
    const isFramed = isQuoted || isInBraces;
    if (stretches.at(-1)?.isFramed !== isFramed) stretches.push({ lines: [], isFramed });
    stretches.at(-1)?.lines.push(line);
  }
  return stretches.map(({ lines, isFramed }) => ({ text: lines.join("\n"), isFramed }));
}
