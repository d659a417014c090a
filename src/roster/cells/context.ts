/** What the rest of the file says about a cell, and where its assumptions go. */
export interface CellContext {
  /** The file's decimal mark, if its numbers show which it is. */
  readonly decimalMark?: "." | "," | undefined;
  /** The mark that is likelier to group thousands, going by the file's separator. */
  readonly likelyThousandsMark: "." | ",";
  /** `percent`: every bare accuracy is one. `mixed`: some are above 1, so the rest are in doubt. */
  readonly accuracyScale?: "percent" | "mixed" | undefined;
  note(text: string): void;
}
