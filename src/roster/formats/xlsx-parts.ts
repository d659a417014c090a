import { strFromU8, Unzip, UnzipInflate } from "fflate";
import { checkLimit } from "../limits.js";
import { Refusal } from "../problems.js";
import { attribute, tagsOf, unescaped } from "./xml.js";

// Deflate packs at most about 1,000 to 1, so a step this small cannot overshoot the cap by much.
const STEP = 8192;
const WANTED = /^xl\/(?:[^/]+\.xml|_rels\/[^/]+\.rels|worksheets\/[^/]+\.xml)$/;
const UNWANTED = /calcchain/;
const LONGEST_SHARED_TEXT = 2000;

export function damagedWorkbook(): Refusal {
  return new Refusal(
    "The file is a zip archive, but not an xlsx workbook, or it is damaged.",
    "Open it in a spreadsheet, and save it as xlsx or CSV.",
  );
}

/** The XML parts, by lower-case path. It counts the bytes that come out, as the sizes in a zip can lie. */
export function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [size, unfinished] = [0, 0];
  const zip = new Unzip((file) => {
    const path = file.name.toLowerCase().replaceAll("\\", "/");
    if (!WANTED.test(path) || UNWANTED.test(path)) return;
    const decoder = new TextDecoder();
    let text = "";
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      checkLimit("unpackedBytes", size);
      text += decoder.decode(chunk, { stream: !isLast });
      if (!isLast) return;
      parts.set(path, text);
      unfinished--;
    };
    file.start();
  });
  zip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP)
      zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  } catch (error) {
    throw error instanceof Refusal ? error : damagedWorkbook();
  }
  // The directory ends a whole archive. Without it, parts may be missing.
  if (unfinished > 0 || !strFromU8(bytes.subarray(-70_000), true).includes("PK\x05\x06"))
    throw damagedWorkbook();
  return parts;
}

export function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let isPronunciation = false;
  for (const tag of tagsOf(xml)) {
    if (tag.name === "rPh") isPronunciation = !tag.closes;
    if (tag.closes) continue;
    if (tag.name === "si") strings.push("");
    else if (tag.name === "t" && !isPronunciation)
      strings.push(`${strings.pop() ?? ""}${unescaped(tag.text)}`);
  }
  // Every cell may point at one huge string. Cut, it is still too long for any field.
  return strings.map((text) => text.slice(0, LONGEST_SHARED_TEXT));
}

export type NumberStyle = "date" | "percent" | "plain";

function styleOf(id: number, code: string | undefined): NumberStyle {
  if (code === undefined) {
    if (id === 9 || id === 10) return "percent";
    const isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47);
    return isDate || (id >= 50 && id <= 58) ? "date" : "plain";
  }
  const symbols = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/[dmyhs]/i.test(symbols)) return "date";
  return symbols.includes("%") ? "percent" : "plain";
}

/** How each cell style shows a number. */
export function numberStyles(xml: string): NumberStyle[] {
  const custom = new Map<number, NumberStyle>();
  const styles: NumberStyle[] = [];
  let section = "";
  for (const tag of tagsOf(xml)) {
    if (tag.name === "cellXfs" || tag.name === "numFmts") section = tag.closes ? "" : tag.name;
    if (tag.closes) continue;
    const id = Number(attribute(tag, "numFmtId"));
    if (tag.name === "numFmt" && section === "numFmts")
      custom.set(id, styleOf(id, unescaped(attribute(tag, "formatCode")?.slice(0, 255) ?? "")));
    if (tag.name === "xf" && section === "cellXfs") styles.push(custom.get(id) ?? styleOf(id, undefined));
  }
  return styles;
}
