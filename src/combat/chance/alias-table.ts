import type { Weighted } from "../../dice/weights.js";

const WORDS = 2 ** 32;

/**
 * Draws from a distribution in one step, by Walker's alias method. The chances are cut up and packed into equal
 * columns of at most two values each. One random number then picks a column, and a height within it.
 */
export class AliasTable {
  readonly #columnsAWord: number;
  /** Up to this place, counted in columns, a column gives its own value. Above it, its alias. */
  readonly #limits: Float64Array;
  /** For each column, its own value and then its alias. */
  readonly #values: Int32Array;

  /** The values must fit 32 bits. */
  constructor({ low, weights }: Weighted<number>) {
    const values = [...weights.keys()].filter((index) => weights[index] !== 0);
    const total = weights.reduce((sum, weight) => sum + weight);
    const heights = values.map((index) => ((weights[index] as number) * values.length) / total);
    this.#columnsAWord = values.length / WORDS;
    this.#limits = Float64Array.from(values, (_, column) => column + 1);
    this.#values = Int32Array.from(values.flatMap((index) => [low + index, low + index]));

    const short = [...heights.keys()].filter((column) => (heights[column] as number) < 1);
    const tall = [...heights.keys()].filter((column) => (heights[column] as number) >= 1);
    while (short.length > 0 && tall.length > 0) {
      const column = short.pop() as number;
      const donor = tall.pop() as number;
      this.#limits[column] = column + (heights[column] as number);
      this.#values[2 * column + 1] = low + (values[donor] as number);
      (heights[donor] as number) -= 1 - (heights[column] as number);
      ((heights[donor] as number) < 1 ? short : tall).push(donor);
    }
  }

  /** The value for a random whole number below 2³². */
  draw(word: number): number {
    const place = word * this.#columnsAWord;
    const column = place | 0;
    // Arithmetic in place of a branch, which the processor could not predict.
    return this.#values[2 * column + Number(place >= (this.#limits[column] as number))] as number;
  }
}
