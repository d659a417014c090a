import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { strFromU8 } from "fflate";
import { type SaxesAttributeNS, SaxesParser, type SaxesTagNS } from "saxes";
import { InputError, messageOf } from "../../input/errors.js";
import { escapeHtml } from "../html.js";

const SVG = "http://www.w3.org/2000/svg";
const XLINK = "http://www.w3.org/1999/xlink";
const MOST_DEPTH = 200;

/** The elements that only draw. */
const DRAWING =
  /^(svg|g|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|marker|pattern|clipPath|mask|linearGradient|radialGradient|stop|filter|fe[A-Z]\w+|animate|animateTransform|animateMotion|mpath|set)$/;
const INNER_TARGET = /^(#|data:image\/(png|jpe?g|gif|webp)[;,])/;

function isHarmless({ local, value }: SaxesAttributeNS): boolean {
  return local === "href" ? INNER_TARGET.test(value) : !/^on/i.test(local);
}

function openingOf(name: string, tag: SaxesTagNS, leftOut: Set<string>): string {
  const attributes = Object.values(tag.attributes).flatMap((attribute) => {
    const { uri, local, value } = attribute;
    const prefix = uri === XLINK ? "xlink:" : attribute.name === "xml:space" ? "xml:" : "";
    if (uri !== "" && prefix === "") return [];
    if (isHarmless(attribute)) return [` ${prefix}${local}="${escapeHtml(value)}"`];
    leftOut.add(local === "href" ? "a link to another file" : "script");
    return [];
  });
  return `<${name}${attributes.join("")}>`;
}

/** The name that an element is written under, or nothing if it is left out with all that it holds. */
function keptName(tag: SaxesTagNS, leftOut: Set<string>): string | undefined {
  if (tag.local === "script") leftOut.add("script");
  if (tag.uri !== SVG) return undefined;
  if (tag.local === "foreignObject") leftOut.add("a foreignObject");
  // An animation could set the very attributes that are kept out.
  if (/^\s*on|href/i.test(tag.attributes.attributeName?.value ?? "")) return undefined;
  if (tag.local === "a") return "g";
  return DRAWING.test(tag.local) ? tag.local : undefined;
}

function textOf(bytes: Uint8Array): string {
  const declared = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(
    strFromU8(bytes.subarray(0, 200), true),
  )?.[1];
  return legacyHookDecode(bytes, normalizeEncoding(declared ?? "") ?? "utf-8");
}

/**
 * Writes an SVG afresh from only the parts that draw. An `<img>` runs no script, but the same file opened by its own
 * address would, with the rights of the shop that hosts it. Cleaning a clean file changes nothing.
 */
export function cleanSvg(bytes: Uint8Array, fileName: string): { svg: string; leftOut: string[] } {
  const parser = new SaxesParser({ xmlns: true });
  const leftOut = new Set<string>();
  const open: (string | undefined)[] = [];
  let svg = "";
  const addText = (text: string): void => {
    if (open.at(-1) !== undefined) svg += escapeHtml(text);
  };
  parser.on("doctype", (doctype) => {
    // Illustrator names its namespaces and styles with entities. Each is put in once, never expanded further.
    for (const [, name = "", value = ""] of doctype.matchAll(/<!ENTITY\s+(\w+)\s+"([^"]{0,300})"/g))
      parser.ENTITIES[name] = value;
  });
  parser.on("opentag", (tag) => {
    const isRoot = open.length === 0;
    if (isRoot && (tag.local !== "svg" || tag.uri !== SVG)) throw new Error(`it lacks <svg xmlns="${SVG}">.`);
    if (open.length > MOST_DEPTH) throw new Error(`its groups lie over ${MOST_DEPTH} deep.`);
    const name = isRoot || open.at(-1) !== undefined ? keptName(tag, leftOut) : undefined;
    open.push(name);
    if (name) svg += openingOf(isRoot ? `svg xmlns="${SVG}" xmlns:xlink="${XLINK}"` : name, tag, leftOut);
  });
  parser.on("closetag", () => {
    const name = open.pop();
    if (name) svg += `</${name}>`;
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  try {
    parser.write(textOf(bytes).trimStart()).close();
  } catch (error) {
    throw new InputError(
      `${fileName} is not a whole SVG file: ${messageOf(error).replace(/^(\d+):\d+/, "line $1")}`,
    );
  }
  return { svg, leftOut: [...leftOut] };
}
