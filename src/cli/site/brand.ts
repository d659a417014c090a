import { z } from "zod";
import { InputError, messageOf } from "../../input/errors.js";
import { guess, lineAt, quote } from "../../input/text.js";
import { contrast, READABLE, SURFACES } from "../../site/colors.js";
import type { Brand } from "../../site/config.js";
import { readText } from "../files.js";
import { note } from "../output.js";
import { brandSchema } from "./brand-schema.js";

/** The fields that the object at `path` may have. */
function fieldsAt(path: readonly PropertyKey[]): string[] {
  const { outfits, link, powerUps } = brandSchema.shape;
  const inner = {
    outfits: outfits.unwrap().element,
    link: link.unwrap(),
    powerUps: powerUps.unwrap().element,
  };
  return Object.keys((inner[path[0] as keyof typeof inner] ?? brandSchema).shape).filter(
    (field) => field !== "$schema",
  );
}

function problemsIn(issue: z.core.$ZodIssue): string[] {
  const where = z.core.toDotPath(issue.path) || "the file";
  if (issue.code === "unrecognized_keys") {
    const fields = fieldsAt(issue.path);
    return issue.keys.map(
      (key) => `${where} has no field ${quote(key)}.${guess(key, fields)} It can have ${fields.join(", ")}.`,
    );
  }
  if (issue.input === undefined) return [`${where} is missing.`];
  const isFraction = issue.code === "invalid_type" && issue.expected === "int";
  const reason = isFraction ? "must be a whole number" : issue.message.replace(/^Invalid \w+: /, "");
  return [`${where} is ${quote(issue.input)}: ${reason}.`];
}

/** Names the two slips that a word processor or a hand makes most, which the parser's own words hide. */
function whyNotJson(json: string, error: unknown): string {
  const [curly, comma] = [json.search(/[{[,:]\s*[“”]/), json.search(/,\s*[}\]]/)];
  if (curly >= 0)
    return `line ${lineAt(json, json.search(/[“”]/))} has curly quotes. Type straight ones (").`;
  if (comma >= 0) return `line ${lineAt(json, comma)} has a comma with nothing after it. Take it out.`;
  return messageOf(error).replace(
    /at position (\d+).*/,
    (_, index) => `on line ${lineAt(json, Number(index))}`,
  );
}

/** Reads and checks a brand file, and reports an accent that is too faint. */
export async function readBrand(path: string): Promise<Brand> {
  const json = await readText(path, 100_000);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new InputError(`${path}: this is not JSON: ${whyNotJson(json, error)}`);
  }
  const result = brandSchema.safeParse(value, { reportInput: true });
  if (!result.success)
    throw new InputError(
      result.error.issues
        .flatMap(problemsIn)
        .map((problem) => `${path}: ${problem}`)
        .join("\n"),
    );
  const { $schema: _, ...brand } = result.data;
  const names = brand.outfits?.map(({ name }) => name) ?? [];
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new InputError(`${path}: two outfits are called ${quote(repeated)}.`);
  if (brand.outfits?.[0]?.unlockAt)
    note(`${path}: the first outfit is worn from the start, whatever its unlockAt.`);
  const ratio = brand.accent ? contrast(brand.accent, SURFACES.panel) : READABLE;
  if (ratio < READABLE) {
    note(
      `${path}: the accent ${brand.accent} is too faint to read on the dark page: its contrast is ${Math.floor(ratio * 10) / 10} to 1, and text needs ${READABLE}. Buttons keep it, but text in it is shown in white. Choose a lighter accent to use it throughout.`,
    );
  }
  return brand;
}
