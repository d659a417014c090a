import { blaming } from "../input/errors.js";
import { parseJson } from "../roster/formats/json.js";
import { readText } from "./files.js";

const MOST_BYTES = 2_000_000;

/** What a `--fight` file holds. It is YAML unless its name or its first character says JSON. */
export async function readFightFile(path: string): Promise<unknown> {
  const text = await readText(path, MOST_BYTES);
  const isJson = !/\.ya?ml$/i.test(path) && (/\.jsonc?$/i.test(path) || text.trimStart().startsWith("{"));
  const parse = isJson ? parseJson : (await import("../roster/formats/yaml.js")).parseYaml;
  return blaming(path, () => parse(text));
}
