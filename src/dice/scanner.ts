import { InputError } from "../input/errors.js";
import { printable, quote } from "../input/text.js";

/** A place in dice notation. Spaces between tokens are passed over. */
export class Scanner {
  position = 0;
  readonly text: string;

  constructor(
    written: string,
    private readonly what: string,
  ) {
    // One character stands for one, so that an error points at the right place.
    this.text = printable(written)
      .replace(/\s/g, " ")
      .replace(/[‐-―−]/g, "-")
      .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  }

  skipSpaces(): number {
    while (this.text[this.position] === " ") this.position++;
    return this.position;
  }

  /** `token` is a sticky pattern. */
  take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.skipSpaces();
    const match = token.exec(this.text);
    if (match) this.position = token.lastIndex;
    return match;
  }

  fail(reason: string, place = this.position): never {
    const from = Math.max(0, place - 30);
    const pointer = `  ${this.text.slice(from, place + 30)}\n  ${" ".repeat(place - from)}^`;
    throw new InputError(
      `${this.what} ${quote(this.text)}, at character ${place + 1}: ${reason}.\n${pointer}`,
    );
  }
}
