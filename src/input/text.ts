import { distance as editDistance } from "fastest-levenshtein";

// Line and paragraph separators and the bidirectional overrides can forge or reorder a terminal's lines too.
const CONTROL_CHARACTERS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 60;
const MOST_CHOICES = 50;

/** Text on one line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(CONTROL_CHARACTERS, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

/** A value as an error message shows it: quoted if it is text, and never long. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  const text = String(value);
  const shown = printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  return typeof value === "string" ? `"${shown}"` : shown;
}

/** 1234567 as "1,234,567", in any locale. */
export function withCommas(whole: number | bigint): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 life", "2 lives". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** "fire", "fire and cold", "acid, fire and cold". */
export function nameList(names: readonly string[], last = "and"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${last} ${names.at(-1)}`;
}

/** "a, b, c and 4 more". */
export function listed(items: readonly string[], most: number): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** The first of some lines, and then one that counts the rest. */
export function firstLines(lines: readonly string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more.`] : [...lines];
}

/** "+2", "-1". */
export const signed = (number: number): string => (number < 0 ? `${number}` : `+${number}`);

/** The number of the line, from 1, that holds a position of a text. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Two names are the same name when their keys are equal. */
export function nameKey(name: string): string {
  return name.trim().replaceAll("\u00a0", " ").normalize("NFC").toLowerCase();
}

/** The first of a list that has this name, in any letter case. */
export function findNamed<Item extends { readonly name: string }>(
  list: readonly Item[],
  name: string,
): Item | undefined {
  const key = nameKey(name);
  return list.find((item) => nameKey(item.name) === key);
}

function sortKey(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

/** Sorts by one collation everywhere: letter case and accents only break ties. */
export function alphabetical(lines: readonly string[], sortedAs = (line: string): string => line): string[] {
  const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
  return lines
    .map((line) => ({ line, key: sortKey(sortedAs(line)) }))
    .sort((a, b) => compare(a.key, b.key) || compare(a.line, b.line))
    .map(({ line }) => line);
}

/** Whether a word is another with one letter added, dropped or changed, two for a long word, or two swapped. */
export function isSlipFor(written: string, word: string): boolean {
  if (Math.abs(written.length - word.length) > 2) return false;
  const isShuffled = [...written].sort().join() === [...word].sort().join();
  return editDistance(written, word) <= (word.length > 7 ? 2 : 1) + Number(isShuffled);
}

/** ` Did you mean "Hulk"?` if `typed` looks like a slip for one of the candidates, and otherwise nothing. */
export function guess(typed: string, candidates: readonly string[]): string {
  const wanted = sortKey(typed.slice(0, LONGEST_QUOTE));
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of candidates) {
    const key = sortKey(candidate.slice(0, LONGEST_QUOTE));
    const distance = editDistance(wanted, key);
    // "red dragon" is nearer to "Adult Red Dragon" than its spelling says.
    const score = wanted.length > 2 && key.includes(wanted) ? distance / key.length : distance;
    if (score < least) {
      nearest = candidate;
      least = score;
    }
  }
  return least <= wanted.length / 2 ? ` Did you mean ${quote(nearest)}?` : "";
}

/** A `guess`. Failing that, all the candidates if they are few. */
export function suggestion(typed: string, candidates: readonly string[]): string {
  const areFew = candidates.length > 0 && candidates.length <= MOST_CHOICES;
  return guess(typed, candidates) || (areFew ? ` Choose from ${candidates.map(quote).join(", ")}.` : "");
}

/** The ends of English plurals, and what they may stand for. */
const PLURALS = [
  [/s$/i, ""],
  [/es$/i, ""],
  [/ies$/i, "y"],
  [/ves$/i, "f"],
  [/ves$/i, "fe"],
  [/men$/i, "man"],
] as const;

/** A name, and each that it may be the plural of. */
export function singularsOf(name: string): string[] {
  return [name, ...PLURALS.filter(([end]) => end.test(name)).map(([end, stem]) => name.replace(end, stem))];
}
