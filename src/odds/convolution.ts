// The inner loops of the odds. They only ever add, so a tiny chance keeps its digits beside a large one.

const SHORTEST_RUN = 6;
const TAPS = 4;
const SLAB = 8192;

let slab = new ArrayBuffer(0);
let slabUsed = SLAB;

/** A new array of zeros. Short ones are cut from a slab, since allocating each would cost more than using it. */
export function zeros(length: number): Float64Array {
  if (length > SLAB / 4) return new Float64Array(length);
  if (slabUsed + length > SLAB) [slab, slabUsed] = [new ArrayBuffer(SLAB * 8), 0];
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

/** A distribution made ready to be added to others: cut into runs of equal chances, and groups of four others. */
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
      this.passes += run >= SHORTEST_RUN ? 2 : 1;
      start += run >= SHORTEST_RUN ? run : TAPS;
    }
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
  let block = from;
  for (; block + run <= to && block + shift + 2 * run <= end + 1; block += run) {
    let head = 0;
    let tail = 0;
    let back = block + run - 1;
    for (let front = block; back > block; front++, back--) {
      head += source[front] as number;
      tail += source[back] as number;
      (out[front + shift] as number) += head * chance;
      (out[back + shift + run - 1] as number) += tail * chance;
    }
    (out[block + shift + run - 1] as number) += (head + (source[block + run - 1] as number)) * chance;
  }
  for (; block < to; block += run) {
    let head = 0;
    for (let front = block, stop = Math.min(block + run, end - shift); front < stop; front++) {
      if (front < to) head += source[front] as number;
      (out[front + shift] as number) += head * chance;
    }
    if (block + shift + run >= end) return;
    let tail = 0;
    for (let back = Math.min(block + run, to) - 1; back > block; back--) {
      tail += source[back] as number;
      if (back + shift + run <= end) (out[back + shift + run - 1] as number) += tail * chance;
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
  const left = chances.length - start;
  const first = chances[start] as number;
  const second = left > 1 ? (chances[start + 1] as number) : 0;
  const third = left > 2 ? (chances[start + 2] as number) : 0;
  const fourth = left > 3 ? (chances[start + 3] as number) : 0;
  let oneBack = 0;
  let twoBack = 0;
  let threeBack = 0;
  for (let index = from, stop = Math.min(to + TAPS - 1, end - shift); index < stop; index++) {
    const value = index < to ? (source[index] as number) : 0;
    (out[index + shift] as number) +=
      first * value + second * oneBack + (third * twoBack + fourth * threeBack);
    threeBack = twoBack;
    twoBack = oneBack;
    oneBack = value;
  }
}
