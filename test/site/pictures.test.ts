import { readFileSync } from "node:fs";
import { strFromU8, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { openPicture } from "../../src/site/pictures/picture.js";
import { describeRaster } from "../../src/site/pictures/raster.js";

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const ROOT = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">';
const cleaned = (svg) => strFromU8(openPicture(strToU8(svg), "logo.svg").bytes);

test.each([
  ["src/web/public/icon-192.png", "PNG", 192, 192],
  ["examples/poyraz/picture.jpg", "JPEG", 1200, 630],
  ["examples/poyraz/nar.webp", "WebP", 600, 800],
])("%s is measured, and refused by name wherever it is cut off", (path, format, width, height) => {
  const bytes = file(path);
  expect(describeRaster(bytes)).toEqual({ format, width, height, isWhole: true });
  for (const length of [14, 30, 700, bytes.length - 40])
    expect(() => openPicture(bytes.subarray(0, length), "mine")).toThrow(
      `mine is not a whole ${format} file`,
    );
});

test("a picture is refused if it is empty, of another kind, or claims too many pixels", () => {
  const huge = file("src/web/public/icon-192.png");
  huge.writeUInt32BE(900_000, 16);
  expect(() => openPicture(huge, "a.png")).toThrow("a.png is too big: it is 900000 by 192");
  expect(() => openPicture(new Uint8Array(), "a.png")).toThrow("a.png is empty");
  expect(() => openPicture(strToU8("GIF89a"), "a.png")).toThrow("a.png is not a PNG, JPEG, WebP or SVG");
  expect(() => cleaned(`${ROOT}\n<g>`)).toThrow(/logo.svg is not a whole SVG file: line 2/);
  expect(() => cleaned("<html><body/></html>")).toThrow("it lacks <svg");
});

test.each([
  ["<script>go()</script>", ""],
  ['<s:script xmlns:s="http://www.w3.org/2000/svg">go()</s:script>', ""],
  ['<img xmlns="http://www.w3.org/1999/xhtml" src="x" onerror="go()"/>', ""],
  ['<foreignObject><iframe src="javascript:go()"/></foreignObject>', ""],
  ['<g onload="go()" OnClick="go()" id="a"/>', '<g id="a"></g>'],
  ['<a xlink:href="java&#9;script:go()"><path d="M0 0"/></a>', '<g><path d="M0 0"></path></g>'],
  ['<use href="data:image/svg+xml,x"/><use xlink:href="#a"/>', '<use></use><use xlink:href="#a"></use>'],
  ['<image href="https://other.example/a.png"/>', "<image></image>"],
  ['<set attributeName="href" to="javascript:go()"/><set attributeName="onclick" to="go()"/>', ""],
  ["<style><![CDATA[</style><script>]]></style>", "<style>&#60;/style&#62;&#60;script&#62;</style>"],
  ['<?xml-stylesheet href="a.xsl"?><!-- a -->', ""],
])("an SVG keeps only what draws: %s", (inner, kept) => {
  expect(cleaned(`${ROOT}${inner}</svg>`)).toBe(`${ROOT}${kept}</svg>`);
  expect(cleaned(`${ROOT}${kept}</svg>`)).toBe(`${ROOT}${kept}</svg>`);
});

test("what is taken out of an SVG is reported", () => {
  expect(openPicture(strToU8(`${ROOT}<script/></svg>`), "logo.svg").note).toBe(
    "Left out of logo.svg: script.",
  );
  expect(openPicture(file("examples/logo.svg"), "logo.svg").note).toBeUndefined();
});

test("an SVG as a drawing program saves it keeps its drawing, in any encoding", () => {
  const saved = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>
    <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:red">]>
    <svg xmlns="&ns_svg;" xmlns:i="urn:editor"><i:pgf>private</i:pgf><text i:layer="1" style="&st0;">Café</text></svg>`;
  const files = [
    Buffer.from(saved("iso-8859-1"), "latin1"),
    Buffer.from(`\ufeff${saved("utf-16")}`, "utf16le"),
  ];
  for (const bytes of files)
    expect(strFromU8(openPicture(bytes, "logo.svg").bytes)).toBe(
      `${ROOT}<text style="fill:red">Café</text></svg>`,
    );
});
