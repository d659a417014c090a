/** Two 32-bit lanes. Recordings depend on every bit of this file. */
export type Hash = readonly [number, number];

export const EMPTY_HASH: Hash = [0x243f6a88, 0x13198a2e];

/** The finaliser of MurmurHash3: each bit of the input flips half of the output. */
function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Continues a hash with more text. It catches accidents and edits; it is no defense against forgery. */
export function extendHash(hash: Hash, text: string): Hash {
  let [low, high] = hash;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca77);
    high ^= high >>> 13;
  }
  const mixed = avalanche(high ^ text.length);
  return [avalanche(low + mixed), mixed];
}

/** A hash as 16 hexadecimal digits. */
export function hashDigits(hash: Hash): string {
  return hash.map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}
