// The inner loops of the odds. None subtracts numbers that nearly cancel, so a tiny chance keeps its digits.
// `| 0` spares the engine an overflow check on each index.

const SHORTEST_RUN = 6;
const TAPS = 8;
const SLAB = 8192;

let slab = new ArrayBuffer(SLAB * 8);
let slabUsed = 0;

/** A new array of zeros. Short ones are cut from a slab, since allocating each would cost more than using it. */
export function zeros(length: number): Float64Array {
  if (length > SLAB / 4) return new Float64Array(length);
  if (slabUsed + length > SLAB) {
    slab = new ArrayBuffer(SLAB * 8);
    slabUsed = 0;
  }
  slabUsed += length;
  return new Float64Array(slab, (slabUsed - length) * 8, length);
}

/** The sum of `values[from..to)`. */
export function sumBetween(values: Float64Array, from: number, to: number): number {
  let even = 0;
  let odd = 0;
  let index = from;
  for (; index + 3 < to; index += 4) {
    even += (values[index] as number) + (values[index + 2] as number);
    odd += (values[index + 1] as number) + (values[index + 3] as number);
  }
  for (; index < to; index++) even += values[index] as number;
  return even + odd;
}

/** A distribution made ready to be added to others: cut into runs of equal chances, and groups of eight others. */
export class Kernel {
  /** About how many steps it takes for each value that it is added to. */
  readonly passes: number = 0;
  readonly #pieces: { readonly start: number; readonly run: number }[] = [];

  constructor(private readonly chances: Float64Array) {
    for (let start = 0; start < chances.length; ) {
      let run = 1;
      while (start + run < chances.length && chances[start + run] === chances[start]) run++;
      if (chances[start] === 0) {
        start += run;
        continue;
      }
      this.#pieces.push({ start, run });
      this.passes += 2;
      start += run >= SHORTEST_RUN ? run : TAPS;
    }
  }

  /** Whether all its values are equally likely, as those of one die or range are. */
  get isFlat(): boolean {
    return this.#pieces[0]?.run === this.chances.length;
  }

  /** Adds `source[i] * chances[k]` to `out[i + k + shift]`, for i from `from` up to `to`, and below `end` in `out`. */
  spread(
    source: Float64Array,
    from: number,
    to: number,
    out: Float64Array,
    shift: number,
    end: number,
  ): void {
    for (const { start, run } of this.#pieces) {
      const offset = shift + start;
      const stop = Math.min(to, end - offset);
      if (stop <= from) return;
      if (run >= SHORTEST_RUN)
        addRun(source, from, stop, out, offset, end, this.chances[start] as number, run);
      else addTaps(source, from, stop, out, offset, end, this.chances, start);
    }
  }
}

/** Each window of `run` values is the end of one block plus the start of the next, so its cost is not its length. */
function addRun(
  source: Float64Array,
  from: number,
  to: number,
  out: Float64Array,
  shift: number,
  end: number,
  chance: number,
  run: number,
): void {
  const last = (run - 1) | 0;
  const lastWholeBlock = Math.min(to - run, end + 1 - shift - 2 * run) | 0;
  let block = from | 0;
  for (; block <= lastWholeBlock; block = (block + run) | 0) {
    let head = 0;
    let tail = 0;
    const near = (block + shift) | 0;
    const far = (near + 2 * last) | 0;
    for (let k = 0; k < last; k++) {
      head += source[(block + k) | 0] as number;
      tail += source[(block + last - k) | 0] as number;
      (out[(near + k) | 0] as number) += head * chance;
      (out[(far - k) | 0] as number) += tail * chance;
    }
    (out[near + last] as number) += (head + (source[block + last] as number)) * chance;
  }
  for (; block < to; block = (block + run) | 0) {
    const near = (block + shift) | 0;
    const values = Math.min(run, to - block) | 0;
    const room = (end - near) | 0;
    let head = 0;
    let k = 0;
    for (; k < values; k++) {
      head += source[(block + k) | 0] as number;
      (out[(near + k) | 0] as number) += head * chance;
    }
    for (const stop = Math.min(run, room) | 0; k < stop; k++)
      (out[(near + k) | 0] as number) += head * chance;
    if (room <= run) return;
    let tail = 0;
    for (k = values - 1; k > room - run; k--) tail += source[(block + k) | 0] as number;
    for (; k > 0; k--) {
      tail += source[(block + k) | 0] as number;
      (out[(near + last + k) | 0] as number) += tail * chance;
    }
  }
}

function addTaps(
  source: Float64Array,
  from: number,
  to: number,
  out: Float64Array,
  shift: number,
  end: number,
  chances: Float64Array,
  start: number,
): void {
  const w0 = weightAt(chances, start);
  const w1 = weightAt(chances, start + 1);
  const w2 = weightAt(chances, start + 2);
  const w3 = weightAt(chances, start + 3);
  const w4 = weightAt(chances, start + 4);
  const w5 = weightAt(chances, start + 5);
  const w6 = weightAt(chances, start + 6);
  const w7 = weightAt(chances, start + 7);
  // What earlier values have so far put towards the next seven totals, held in registers.
  let due1 = 0;
  let due2 = 0;
  let due3 = 0;
  let due4 = 0;
  let due5 = 0;
  let due6 = 0;
  let due7 = 0;
  for (let index = from | 0, stop = Math.min(to + TAPS - 1, end - shift) | 0; index < stop; index++) {
    const value = index < to ? (source[index] as number) : 0;
    (out[(index + shift) | 0] as number) += due1 + w0 * value;
    due1 = due2 + w1 * value;
    due2 = due3 + w2 * value;
    due3 = due4 + w3 * value;
    due4 = due5 + w4 * value;
    due5 = due6 + w5 * value;
    due6 = due7 + w6 * value;
    due7 = w7 * value;
  }
}

function weightAt(chances: Float64Array, index: number): number {
  return index < chances.length ? (chances[index] as number) : 0;
}
