const BYTE_ORDER_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** The text of a JSON or JavaScript file: UTF-8, or UTF-16 with a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
}
