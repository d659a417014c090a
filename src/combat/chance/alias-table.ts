import type { Weighted } from "../../dice/weights.js";

/** For each column: the height up to which it gives its own value, that value, and its alias. */
const CELLS = 3;

/**
 * Draws from a distribution in one step, by Walker's alias method. The chances are cut up and packed into equal
 * columns of at most two values each. The high bits of one random word pick a column, and the rest a height in it.
 */
export class AliasTable {
  readonly #heightBits: number;
  readonly #cells: Int32Array;

  private constructor(heightBits: number, cells: Int32Array) {
    this.#heightBits = heightBits;
    this.#cells = cells;
  }

  /** The values must fit 32 bits. */
  static of({ low, weights }: Weighted<number>): AliasTable {
    const values = [...weights.keys()].filter((index) => weights[index] !== 0);
    const total = weights.reduce((sum, weight) => sum + weight);
    // At least four columns, so that a height is a small whole number to any engine.
    const heightBits = Math.min(30, Math.clz32(values.length - 1));
    const columns = 2 ** (32 - heightBits);
    const heights = Array.from(
      { length: columns },
      (_, column) => ((weights[values[column] ?? -1] ?? 0) * columns) / total,
    );
    const valueIn = (column: number): number => low + (values[column] ?? (values[0] as number));
    const cells = Int32Array.from(heights.flatMap((_, column) => [0, valueIn(column), valueIn(column)]));

    const short = [...heights.keys()].filter((column) => (heights[column] as number) < 1);
    const tall = [...heights.keys()].filter((column) => (heights[column] as number) >= 1);
    while (short.length > 0 && tall.length > 0) {
      const column = short.pop() as number;
      const donor = tall.pop() as number;
      cells[CELLS * column] = Math.round((heights[column] as number) * 2 ** heightBits);
      cells[CELLS * column + 2] = valueIn(donor);
      (heights[donor] as number) -= 1 - (heights[column] as number);
      ((heights[donor] as number) < 1 ? short : tall).push(donor);
    }
    return new AliasTable(heightBits, cells);
  }

  /** The table of what becomes of each value. */
  map(change: (value: number) => number): AliasTable {
    const cells = this.#cells.map((cell, index) => (index % CELLS === 0 ? cell : change(cell)));
    return new AliasTable(this.#heightBits, cells);
  }

  /** The value for 32 random bits. */
  draw(word: number): number {
    const cells = this.#cells;
    const bits = this.#heightBits;
    const column = CELLS * (word >>> bits);
    const isAlias = (word & ((1 << bits) - 1)) >= (cells[column] as number);
    return cells[column + 1 + Number(isAlias)] as number;
  }
}
