// The table of ability scores in a stat block's text, once its markup is gone.
import { ABILITIES, type StatBlock } from "../block.js";

const NAME = `(${ABILITIES.join("|")})[a-z]{0,9}[.:]?`;
const HEADINGS = ABILITIES.map((name) => `${name}[a-z]{0,9}\\.?`).join(" ");
const SCORE_ROW = new RegExp(`^${HEADINGS} (?:scores? )?((?:\\d{1,2}(?: |$)){6})`, "i");
const SAVE_ROW = /\bSav(?:e|ing Throw)s? ((?:[+-]?\d{1,2}(?: |$)){6})/i;
const NAMED_SCORE = new RegExp(`\\b${NAME} (\\d{1,2})\\b`, "gi");

const inOrder = (figures: readonly (string | undefined)[]): StatBlock["scores"] =>
  figures.length >= ABILITIES.length
    ? Object.fromEntries(ABILITIES.map((name, at) => [name, Number(figures[at])]))
    : {};

/** The scores, and the saves if the table has them. Undefined if there is a table that is not understood. */
export function abilitiesIn(header: string): Pick<StatBlock, "scores" | "saves"> | undefined {
  const table = header.slice(Math.max(0, header.search(/\bS ?tr(?:ength)?\b/i)));
  const rows = [...table.matchAll(/\b([a-z]) ?([a-z]{2}) (\d{1,2}) [+-]?\d{1,2} ([+-]?\d{1,2})\b/gi)];
  if (rows.length === ABILITIES.length) {
    const column = (place: number): StatBlock["scores"] =>
      Object.fromEntries(rows.map((row) => [`${row[1]}${row[2]}`.toLowerCase(), Number(row[place])]));
    return { scores: column(3), saves: column(4) };
  }
  const row = (pattern: RegExp): string[] => pattern.exec(table)?.[1]?.trim().split(" ") ?? [];
  const named = [...table.matchAll(NAMED_SCORE)];
  const scores = [
    Array.from(table.matchAll(/\b(\d{1,2}) ?\([+-]? ?\d{1,2}\)/g), ([, score]) => score),
    row(SCORE_ROW),
    ABILITIES.flatMap((ability) => named.find(([, name]) => name?.toLowerCase() === ability)?.[2] ?? []),
  ].find(({ length }) => length >= ABILITIES.length);
  if (!scores && /\bSTR\b.{0,40}\bDEX\b.{0,40}\bCON\b.{0,40}\bINT\b/i.test(table)) return undefined;
  return { scores: inOrder(scores ?? []), saves: inOrder(row(SAVE_ROW)) };
}
