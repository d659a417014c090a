/** A new seed, short enough to read out. It lies outside the rules, which have no randomness of their own. */
export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}
