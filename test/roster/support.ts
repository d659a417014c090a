import { strToU8, zipSync } from "fflate";
import { readRoster } from "../../src/roster/index.js";
import { inspectRosters } from "../../src/roster/read.js";

export const fightersOf = async (data, options = {}) => (await readRoster(data, options)).fighters;
export const notesOf = async (data, options = {}) => (await readRoster(data, options)).notes.join("\n");
export const problemsOf = async (data, options = {}) =>
  (await inspectRosters([{ data, name: options.name }], options)).problems;

/** Cell styles of `workbook`. */
export const STYLE = { date: 1, percent: 2, customDate: 3, unit: 4 };

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\\-mmm"/><numFmt numFmtId="165" formatCode="[Red]0&quot; dmg&quot;"/></numFmts>
<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
<cellXfs>${[0, 16, 10, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;

/** An xlsx file. A sheet is rows, or its XML. A cell is text, a number, or `[attributes, inner XML]`. */
export function workbook(sheets, hidden = []) {
  const strings = [];
  const cellXml = (cell, place) => {
    if (Array.isArray(cell)) return `<c r="${place}" ${cell[0]}>${cell[1]}</c>`;
    if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
    return cell ? `<c r="${place}" t="s"><v>${strings.push(cell) - 1}</v></c>` : `<c r="${place}" s="1"/>`;
  };
  const rowXml = (row, index) =>
    `<row r="${index + 1}">${row.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (index + 1))).join("")}</row>`;
  const names = Object.keys(sheets);
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, id) => `<sheet name="${name}" r:id="r${id}" state="${hidden.includes(name) ? "hidden" : "visible"}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, id) => `<Relationship Id="r${id}" Target="worksheets/sheet${id}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml": STYLES,
  };
  for (const [id, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    parts[`xl/worksheets/sheet${id}.xml`] =
      `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${data}</sheetData></worksheet>`;
  }
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  parts["xl/sharedStrings.xml"] =
    `<sst>${strings.map((it) => `<si><t>${escaped(it)}</t></si>`).join("")}</sst>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
    level: 1,
  });
}
