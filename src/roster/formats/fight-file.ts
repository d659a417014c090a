import { blaming } from "../../input/errors.js";
import { parseJson } from "./json.js";

export const MOST_FIGHT_BYTES = 2_000_000;

/** What a battle's file holds. It is YAML unless its name or its first character says JSON. */
export async function parseFightFile(name: string, text: string): Promise<unknown> {
  const isJson = !/\.ya?ml$/i.test(name) && (/\.jsonc?$/i.test(name) || text.trimStart().startsWith("{"));
  const parse = isJson ? parseJson : (await import("./yaml.js")).parseYaml;
  return blaming(name, () => parse(text));
}
