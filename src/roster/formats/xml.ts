import { SaxesParser } from "saxes";
import { Refusal } from "../problems.js";

/** A tag, without its namespace, and the text that follows it. */
export interface Tag {
  readonly name: string;
  readonly closes: boolean;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  text: string;
}

const STEP = 65_536;
const DEEPEST = 100;
/** Some programs write a bare `&` or a control character. The parser gets over those, but not over rubbish. */
const MOST_MISTAKES = 20_000;

export function damagedWorkbook(): Refusal {
  return new Refusal(
    "The file is a zip archive, but not an xlsx workbook, or it is damaged.",
    "Open it in a spreadsheet, and save it as xlsx or CSV.",
  );
}

/** A workbook writes a control character in its text as `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number(`0x${code}`)));
}

/** The tags of a workbook's part, one at a time, so that no tree is built and reading can stop early. */
export function* tagsOf(xml: string): Generator<Tag> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const tags: Tag[] = [];
  let depth = 0;
  let mistakes = 0;
  const add = (name: string, closes: boolean, attributes: Tag["attributes"]): void => {
    depth += closes ? -1 : 1;
    if (depth > DEEPEST) throw damagedWorkbook();
    tags.push({ name: name.slice(name.indexOf(":") + 1), closes, attributes, text: "" });
  };
  const addText = (text: string): void => {
    const last = tags.at(-1);
    if (last) last.text += text;
  };
  parser.on("opentag", ({ name, attributes }) => add(name, false, attributes));
  parser.on("closetag", ({ name }) => add(name, true, {}));
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", () => {
    if (++mistakes > MOST_MISTAKES) throw damagedWorkbook();
  });
  for (let at = 0; at < xml.length; at += STEP) {
    parser.write(xml.slice(at, at + STEP));
    // The last tag's text may go on in the next piece.
    yield* tags.splice(0, tags.length - 1);
  }
  yield* tags;
}
