import { blaming } from "../input/errors.js";
import { parseJson } from "../roster/formats/json.js";
import { readText } from "./files.js";

/** Room for a thousand unlike fighters. */
const MOST_BYTES = 1_000_000;

/** What a `--fight` file holds. It is YAML unless its name or its first character says JSON. */
export async function readFightFile(path: string): Promise<unknown> {
  const text = await readText(path, MOST_BYTES);
  const isJson = !/\.ya?ml$/i.test(path) && (/\.jsonc?$/i.test(path) || text.trimStart().startsWith("{"));
  if (isJson) return blaming(path, () => parseJson(text));
  // The roster's reader keeps every value as text, which suits cells but not a set-up's numbers and flags.
  const { parse } = await import("yaml");
  return blaming(path, () => parse(text, { merge: true, logLevel: "error" }));
}
