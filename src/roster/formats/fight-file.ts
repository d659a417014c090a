import { FIELD_DEFAULTS } from "../../combat/fighter/fields.js";
import { migratedFighter } from "../../combat/fighter/word-migration.js";
import { isObject } from "../../input/checks.js";
import { InputError, messageOf } from "../../input/errors.js";
import { hasAttack, withEachEntry, withPlainKeys } from "../battle-entries.js";
import { Refusal } from "../problems.js";
import { withoutFence } from "./fences.js";
import { parseJson } from "./json.js";

/** Room for a thousand unlike fighters. */
export const MOST_FIGHT_BYTES = 1_000_000;

const isWhole = (entry: unknown): boolean =>
  isObject(entry) && hasAttack(entry) && ![entry.actions].flat().some((action) => typeof action === "string");

/** An encounter that the Lab downloaded is stored data. It has no mark but its layout and its whole records. */
function openedIfDownload(data: unknown, text: string): unknown {
  let isDownload = text === `${JSON.stringify(data, undefined, 2)}\n`;
  const opened = withEachEntry(data, (entry) => {
    isDownload &&= isWhole(entry);
    if (!isDownload || !isObject(entry)) return entry;
    // With its health written out, a record takes nothing from a namesake.
    return migratedFighter({ ...entry, health: entry.health ?? FIELD_DEFAULTS.health });
  });
  return isDownload ? opened : data;
}

/** What a battle's file holds. It is YAML unless its name or its first character says JSON. */
export async function parseFightFile(name: string, bytes: Uint8Array): Promise<unknown> {
  try {
    const { text: written } = (await import("./decode.js")).decodeRoster(bytes);
    const text = withoutFence(written.replace(/^\ufeff+/, ""));
    if (text.trim() === "") throw new InputError("The file is empty.");
    const isJson = !/\.ya?ml$/i.test(name) && (/\.jsonc?$/i.test(name) || text.trimStart().startsWith("{"));
    const parse = isJson ? parseJson : (await import("./yaml.js")).parseYaml;
    return openedIfDownload(withPlainKeys(parse(text)), text);
  } catch (error) {
    const cure = error instanceof Refusal ? ` ${error.problem.cure}` : "";
    throw new InputError(`${name}: ${messageOf(error)}${cure}`, { cause: error });
  }
}
