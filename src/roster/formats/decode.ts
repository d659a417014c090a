import { getBOMEncoding, labelToName, TextDecoder } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";
import { quote } from "../../input/text.js";
import { ROSTER_LIMITS } from "../limits.js";
import { Refusal } from "../problems.js";

/** With more to choose from, the detector takes a short French sheet for a Baltic or a Cyrillic one. */
const CANDIDATES = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 cp1254".split(" ");

function notText(): Refusal {
  return new Refusal(
    "The file is not text or a workbook, or its encoding is damaged.",
    "Save it as CSV (UTF-8), xlsx, JSON or YAML.",
  );
}

function detected(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: CANDIDATES, maxBytes: ROSTER_LIMITS.bytes });
  if (encoding === null) throw notText();
  // The detector and the decoder spell some names differently.
  return getBOMEncoding(bytes) ?? encoding.replace("ascii", "utf-8").replace("16-", "16");
}

/** Bytes as text, and the standard name of the encoding: the one that is `given`, or else the likeliest. */
export function decodeRoster(bytes: Uint8Array, given?: string): { text: string; encoding: string } {
  const encoding = labelToName(given ?? detected(bytes));
  if (encoding === null || encoding === "replacement") {
    const cure = "Use a name such as utf-8, utf-16le, windows-1252 or shift_jis.";
    throw new Refusal(`There is no encoding ${quote(given)}.`, cure);
  }
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
  } catch {
    if (given === undefined) throw notText();
    throw new Refusal(`The file is not in ${encoding}.`, "Choose another encoding, or none.");
  }
}
