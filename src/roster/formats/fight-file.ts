import { blaming } from "../../input/errors.js";
import { parseJson } from "./json.js";

/** Room for a thousand unlike fighters. */
export const MOST_FIGHT_BYTES = 1_000_000;

/** What a battle's file holds. It is YAML unless its name or its first character says JSON. */
export async function parseFightFile(name: string, text: string): Promise<unknown> {
  const isJson = !/\.ya?ml$/i.test(name) && (/\.jsonc?$/i.test(name) || text.trimStart().startsWith("{"));
  if (isJson) return blaming(name, () => parseJson(text));
  // The roster's reader keeps every value as text, which suits cells but not a set-up's numbers and flags.
  const { parse } = await import("yaml");
  return blaming(name, () => parse(text, { merge: true, logLevel: "error" }));
}
