import { MOST_FIGHT_BYTES, parseFightFile } from "../roster/formats/fight-file.js";
import { readText } from "./files.js";

/** What a `--fight` file holds. */
export async function readFightFile(path: string): Promise<unknown> {
  return parseFightFile(path, await readText(path, MOST_FIGHT_BYTES));
}
