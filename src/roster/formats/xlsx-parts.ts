import { strFromU8, Unzip, UnzipInflate } from "fflate";
import { checkLimit } from "../limits.js";
import { Refusal } from "../problems.js";
import { damagedWorkbook, tagsOf, unescaped } from "./xml.js";

// Deflate packs at most about 1,000 to 1, so a step this small cannot overshoot the cap by much.
const STEP = 8192;
const WANTED = /\.(?:xml|rels)$/;
/** Parts that can be large, and hold no cells. */
const UNWANTED = /calcchain|(?:^|\/)(?:pivot\w+|drawings|charts|externallinks|customxml|revisions|theme)\//;
/** The most that Excel lets a cell hold. */
const LONGEST_SHARED_TEXT = 32_767;

/** The XML parts, by lower-case path. It counts the bytes that come out, as the sizes in a zip can lie. */
export function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  let unfinished = 0;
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

interface Relation {
  readonly id: string | undefined;
  /** The last word of its type, such as `worksheet`. */
  readonly kind: string | undefined;
  readonly path: string;
}

/** The parts that a part points to. The archive as a whole has the empty path. */
export function relationsOf(parts: ReadonlyMap<string, string>, path: string): Relation[] {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const xml = parts.get(`${folder}_rels/${path.slice(folder.length)}.rels`) ?? "";
  return Array.from(tagsOf(xml)).flatMap(({ attributes: { Id, Type, Target } }) => {
    if (Target === undefined) return [];
    const steps = Target.startsWith("/") ? [] : folder.split("/").filter(Boolean);
    for (const step of Target.toLowerCase().split("/")) {
      if (step === "..") steps.pop();
      else if (step !== "" && step !== ".") steps.push(step);
    }
    return { id: Id, kind: Type?.split("/").at(-1), path: steps.join("/") };
  });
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
  return strings.map((text) => text.slice(0, LONGEST_SHARED_TEXT));
}

export type NumberStyle = "date" | "percent" | "whole" | "plain";

function styleOf(id: number, code: string | undefined): NumberStyle {
  if (code === undefined) {
    if ([1, 3, 37, 38].includes(id)) return "whole";
    if (id === 9 || id === 10) return "percent";
    const isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47);
    return isDate || (id >= 50 && id <= 58) ? "date" : "plain";
  }
  const symbols = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/[dmyhs]/i.test(symbols)) return "date";
  if (symbols.includes("%")) return "percent";
  // A comma after the last digit shows thousands, and an E an exponent.
  return /[0#]/.test(symbols) && !/[./e]|,(?![0#])/i.test(symbols) ? "whole" : "plain";
}

/** How each cell style shows a number. */
export function numberStyles(xml: string): NumberStyle[] {
  const custom = new Map<number, NumberStyle>();
  const styles: NumberStyle[] = [];
  let section = "";
  for (const tag of tagsOf(xml)) {
    if (tag.name === "cellXfs" || tag.name === "numFmts") section = tag.closes ? "" : tag.name;
    if (tag.closes) continue;
    const id = Number(tag.attributes.numFmtId);
    if (tag.name === "numFmt" && section === "numFmts")
      custom.set(id, styleOf(id, unescaped(tag.attributes.formatCode?.slice(0, 255) ?? "")));
    if (tag.name === "xf" && section === "cellXfs") styles.push(custom.get(id) ?? styleOf(id, undefined));
  }
  return styles;
}
