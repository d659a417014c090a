import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isObject } from "../../input/checks.js";
import { blaming, InputError } from "../../input/errors.js";
import { firstLines, lineAt } from "../../input/text.js";
import { scrambler, unscramble } from "../scramble.js";
import type { Brand } from "./brand.js";
import { checkBrand } from "./check.js";
import { fieldsOf } from "./schema.js";

/** The name of the brand file that a site carries. */
export const BRAND_FILE = "brand.json";
export const MOST_BRAND_BYTES = 500_000;
const MOST_PROBLEMS = 20;

function whyNotJson(json: string, { error, offset, length }: ParseError): string {
  if (json.trim() === "") return "it is empty.";
  const line = lineAt(json, offset);
  if (/[“”]/.test(json.slice(offset, offset + length)))
    return `line ${line} has curly quotes. Type straight ones (").`;
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  return `${cause} on line ${line}.`;
}

/** Reads a brand file's text, which may have comments and trailing commas. `name` is what errors call the file. */
export function parseBrand(json: string, name: string): Brand {
  const undecoded = json.indexOf("\ufffd");
  if (undecoded >= 0) {
    throw new InputError(
      `${name}: line ${lineAt(json, undecoded)} has a letter that is not in UTF-8. Save the file with that encoding.`,
    );
  }
  const errors: ParseError[] = [];
  const value: unknown = blaming(`${name}: this is not a brand file`, () =>
    JSON.parse(JSON.stringify(parse(json, errors, { allowTrailingComma: true }) ?? null), unscramble),
  );
  if (errors[0]) throw new InputError(`${name}: this is not JSON: ${whyNotJson(json, errors[0])}`);
  const fields = isObject(value) ? Object.keys(value) : [];
  if (fields.length > 2 && !fields.some((field) => fieldsOf("").includes(field)))
    throw new InputError(`${name}: this is not a brand file: it has no title, and no other field of one.`);
  const { brand, problems } = checkBrand(value);
  if (brand) return brand;
  const lines = firstLines(
    problems.map(({ text }) => text),
    MOST_PROBLEMS,
  );
  throw new InputError(lines.map((line) => `${name}: ${line}`).join("\n"));
}

/** A brand file that spells out no code, and so can be hosted. */
export function brandText(brand: Brand): string {
  return `${JSON.stringify(brand, scrambler(brand), 2)}\n`;
}
