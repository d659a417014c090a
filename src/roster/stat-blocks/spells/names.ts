// The names of spells, as a list or a sentence gives them.
import { IDLE_SPELLS, SMALL_SPELLS } from "../../../srd/spell-list.js";
import { spellNamed } from "../../../srd/spells.js";
import { diceOf } from "../prose/sentences.js";

const MOST_LINES = 100;

export const titled = (spell: string): string =>
  spell.replace(/(?<![\w'])(?!(?:of|from|and) )\w/g, (letter) => letter.toUpperCase());
const keyOf = (spell: string): string => spell.toLowerCase().replaceAll("'", "");
const WITH_APOSTROPHES = ["hunter's mark", "heroes' feast"];

/** A spell's name as the table has it, without the name of its maker. */
export function tableName(written: string): string {
  const name = keyOf(written).replace(/^[^a-z]*(?:and |or |the )?|[^a-z]+$/g, "");
  const bare = name.replace(
    /^(?:melfs|tashas|evards|otilukes|mordenkainens|tensers|rarys|leomunds|bigbys|ottos) /,
    "",
  );
  return (
    WITH_APOSTROPHES.find((each) => keyOf(each) === bare) ??
    bare
      .replace(/^blindness(?:.deafness)?$/, "blindness/deafness")
      .replace(/^enlarge(?:.reduce)?$/, "enlarge/reduce")
  );
}

export const isKnown = (spell: string): boolean =>
  spellNamed(spell, 2014) !== undefined ||
  IDLE_SPELLS.has(spell) ||
  SMALL_SPELLS.has(spell) ||
  spell === "counterspell";

export function namesIn(list: string): { spell: string; level: number; dice?: string; remark: string }[] {
  // A line break parts two spells in some files, and falls in the middle of a name in a PDF.
  const parted = list.replace(/[^,()]+/g, (run) => {
    const [first = "", ...lines] = run.split("\n", MOST_LINES);
    return lines.reduce((text, line) => {
      const isOneName = line.trim() === "" || isKnown(tableName(`${text.split(",").at(-1)} ${line}`));
      return text + (isOneName ? " " : ",") + line;
    }, first);
  });
  return Array.from(parted.matchAll(/([^,()]+)(\([^()]*\))?/g)).flatMap(([, written = "", remark = ""]) => {
    const spell = tableName(written);
    const level = Number(/level (\d)|(\d)\w\w.level/i.exec(remark)?.slice(1).find(Boolean) ?? 0);
    return spell === ""
      ? []
      : { spell, level, remark, dice: /^\(\d+d\d[^a-z]*\)$/.test(remark) ? diceOf(remark) : undefined };
  });
}
