type Rows = readonly (readonly string[])[];

interface Layout {
  readonly indent?: string;
  /** Figures are set to the right of their column, and all else to the left. */
  readonly hasFigures?: (column: number) => boolean;
  /** A longer cell overflows its column, and does not widen every row. */
  readonly widest?: number;
}

/** Rows in columns. */
export function table(rows: Rows, { indent = "", hasFigures, widest = Infinity }: Layout = {}): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => Math.min(widest, widthOf(column))) ?? [];
  const padded = (text: string, column: number): string =>
    text[hasFigures?.(column) ? "padStart" : "padEnd"](widths[column] ?? 0);
  return rows.map((row) => `${indent}${row.map(padded).join("  ")}`.trimEnd());
}

/** Rows under a title, or nothing without any. */
export function section(title: string, rows: Rows): string[] {
  return rows.length > 0 ? ["", title, ...table(rows, { indent: "  " })] : [];
}
