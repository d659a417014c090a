import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { expect, test } from "vitest";
import { fightersOf, notesOf, problemsOf } from "./support.js";

const sheet = (names) => `name;damage\r\n${names.map((name) => `${name};1d6\r\n`).join("")}`;
const saved = (encoding, ...names) => createSinglebyteEncoder(encoding)(sheet(names));
const namesIn = async (data, options = {}) => (await fightersOf(data, options)).map(({ name }) => name);

test.each([
  ["windows-1252", ["Bête à cornes", "Œil"]],
  ["windows-1252", ["Großer Bär", "King’s “Ox” – Old"]],
  ["windows-1252", ["Señor Niño", "Guðrún"]],
  ["windows-1254", ["Savaşçı", "Kılıç Ustası", "Dağ Devi", "Okçu", "Ejderha"]],
])("%s is detected, and named in a note: %j", async (encoding, names) => {
  expect(await namesIn(saved(encoding, ...names))).toEqual(names);
  expect(await notesOf(saved(encoding, ...names))).toContain(`read as ${encoding}`);
});

test("the only accented letter may come at the end of a long file", async () => {
  const names = [...Array.from({ length: 3000 }, (_, index) => `${"x".repeat(90)}${index}`), "Zoë"];
  expect((await namesIn(Buffer.from(sheet(names)))).at(-1)).toBe("Zoë");
  expect((await namesIn(saved("windows-1252", ...names))).at(-1)).toBe("Zoë");
});

test("an encoding that is given overrules the detector", async () => {
  expect(await namesIn(saved("windows-1250", "Łowca"), { encoding: "windows-1250" })).toEqual(["Łowca"]);
  expect(await namesIn(saved("windows-1252", "Týr"), { encoding: "latin1" })).toEqual(["Týr"]);
  const japanese = Buffer.from("name,damage\n\x8b\x53,1", "latin1");
  expect(await namesIn(japanese, { encoding: "shift_jis" })).toEqual(["鬼"]);
});

test.each([
  ["klingon", /no encoding "klingon"/],
  ["utf-8", /not in UTF-8/],
])("the encoding %s is refused for a Windows file", async (encoding, message) => {
  expect((await problemsOf(saved("windows-1252", "Zoë"), { encoding }))[0].message).toMatch(message);
});
