import { withCommas } from "../input/text.js";
import { Refusal } from "./problems.js";

const MB = 1024 * 1024;

/** The most that the reader takes. Past any of these it refuses at once. */
export const ROSTER_LIMITS = {
  fighters: 10_000,
  bytes: 10 * MB,
  /** A workbook's XML, or YAML with its aliases written out. */
  unpackedBytes: 50 * MB,
  nesting: 32,
  /** Rows with anything in them, comments and ruled lines included. */
  rows: 50_000,
  /** The parser takes some hundred times the room of the text, and its time for aliases is quadratic. */
  yamlCharacters: 500_000,
  columns: 1000,
  sheets: 200,
} as const;

/** The least and the most enemies that an area may be said to catch. */
export const AREA_RANGE = [1, 1000] as const;

const REFUSALS: Record<keyof typeof ROSTER_LIMITS, readonly [message: string, cure: string]> = {
  fighters: [`There are more than ${withCommas(ROSTER_LIMITS.fighters)} fighters`, "Use fewer at a time."],
  bytes: [`The file is larger than ${ROSTER_LIMITS.bytes / MB} MB`, "Split it, or remove unused columns."],
  unpackedBytes: [
    `The file unpacks to more than ${ROSTER_LIMITS.unpackedBytes / MB} MB`,
    "Save the fighters alone, as CSV or JSON.",
  ],
  nesting: [`The file is nested more than ${ROSTER_LIMITS.nesting} deep`, "Make it a list of fighters."],
  rows: [`There are more than ${withCommas(ROSTER_LIMITS.rows)} rows`, "Remove those that are not fighters."],
  yamlCharacters: [
    `The YAML is longer than ${withCommas(ROSTER_LIMITS.yamlCharacters)} characters`,
    "Split it, or save it as JSON or CSV.",
  ],
  columns: [`There are more than ${withCommas(ROSTER_LIMITS.columns)} columns`, "Remove the unused ones."],
  sheets: [`There are more than ${ROSTER_LIMITS.sheets} sheets or lists`, "Save the fighters alone."],
};

/** Refuses an amount that is past its limit. */
export function checkLimit(limit: keyof typeof ROSTER_LIMITS, amount: number): void {
  if (amount <= ROSTER_LIMITS[limit]) return;
  const [message, cure] = REFUSALS[limit];
  throw new Refusal(`${message}, which is the limit.`, cure);
}

/** What looks like the name of a file that could be read. */
export const ROSTER_FILE_NAME = /^[^\n\r]{1,1000}\.(?:[ct]sv|xlsx|json[lc]?|ya?ml|txt|md)$/i;
