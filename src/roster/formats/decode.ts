import type { Notes } from "../notes.js";
import { Refusal } from "../problems.js";

// Bytes 0x80 to 0x9f. Some versions of Node decode them as Latin-1, which turns an en dash into a control code.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SAMPLE = 2000;

export function startsWith(bytes: Uint8Array, ...start: number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}

function utf16Kind(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE);
  const zeros = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zeros(1) > sample.length / 4) return "utf-16le";
  return zeros(0) > sample.length / 4 ? "utf-16be" : undefined;
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decoded(bytes: Uint8Array, notes: Notes): string | undefined {
  const utf16 = utf16Kind(bytes);
  const text = strictly(utf16 ?? "utf-8", bytes);
  if (text !== undefined || utf16 || startsWith(bytes, 0xef, 0xbb, 0xbf)) return text;
  notes.add("The file is not UTF-8, so it is read as Windows-1252. If names look wrong, save it as UTF-8");
  return new TextDecoder("windows-1252")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}

/** Bytes as text, from UTF-8, UTF-16 with or without its mark, or Windows-1252. */
export function decodeRoster(bytes: Uint8Array, notes: Notes): string {
  const text = decoded(bytes, notes);
  if (text === undefined || /^%PDF|^[^\n\r]*\0/.test(text.slice(0, SAMPLE))) {
    throw new Refusal(
      "The file is not text or a workbook, or its encoding is damaged.",
      "Save it as CSV (UTF-8), xlsx, JSON or YAML.",
    );
  }
  return text;
}
