// A feature that lists spells. Slots of one level are a pool, which its spells share.
import { spellNamed } from "../../../srd/spells.js";
import { best, damageOf, type Limit, type Move } from "../moves.js";
import type { Passage } from "../passages.js";
import { sentencesOf } from "../prose/sentences.js";
import { isElsewhere, weigh } from "../prose/weight.js";
import { SUBORDINATOR } from "../prose/words.js";
import { namesIn } from "./names.js";
import type { Spells } from "./spells.js";

const LIST_LABEL =
  /((?:cantrips?\s?)?\(?at[\s-]will\)? ?:|cantrips?:|\d(?:st|nd|rd|th)(?:[\s-]level)?\s\(\d{1,2}\s[^()]{0,20}slots?\) ?:?|\d{1,2}e? ?\/ ?(?:day|rest|week)(?:\seach)?(?: \([^()]{1,60}\))? ?:|recharge \d(?:-6)?:)/i;

/** Whether a feature lists spells. One that casts a spell by name may have a list after it that only says the same. */
export function hasSpellList({ source }: Passage): boolean {
  const [opening = "", , ...lists] = source.text.split(LIST_LABEL);
  return (
    /[a-z]/i.test(lists.join()) &&
    (!/\bcasts\s(?:the\s)?[A-Z]/.test(opening) || /following|these|\bspells\b/.test(opening))
  );
}

function readList(spells: Spells, list: string, limit: Limit, passage: Passage, slot = 0): Move[] {
  // After a label that is not understood, no spell's limit is known.
  const [unread = ""] = /(?<=^|[,\n])[^,\n:]{1,60}:(?![^()]{0,60}\))[\s\S]*/.exec(list) ?? [];
  if (unread) spells.ledger.lose(passage.name, "deciding", { written: unread.trim(), text: "" });
  const moves = namesIn(list.slice(0, list.length - unread.length)).flatMap(
    ({ spell, level, dice, remark }) => {
      if (!spells.limits.has(spell)) spells.limits.set(spell, limit);
      if (
        spells.written.has(spell) ||
        (/self only/i.test(remark) && /^(?:polymorph|banishment)$/.test(spell))
      )
        return [];
      const move = spells.cast(spell, level || slot, passage, limit, dice);
      if (!move || remark === "" || level || dice || /^\(self(?: only)?\)$|included/i.test(remark))
        return move ?? [];
      const isLimit = SUBORDINATOR.test(remark.toLowerCase());
      spells.ledger.lose(
        `The spell ${move.name}`,
        isLimit ? "deciding" : "minor",
        { written: `${spell} ${remark}`, text: "" },
        isLimit ? "" : remark,
      );
      return isLimit ? [] : move;
    },
  );
  spells.moves.push(...moves);
  return moves;
}

export function readLists(passage: Passage, spells: Spells): void {
  const { ledger } = spells;
  const { name, section, source } = passage;
  const text = source.text.replace(/\s*\n\s*/g, "\n");
  const [opening = "", ...labelled] = text.split(LIST_LABEL);
  const sentences = sentencesOf(opening);
  ledger.idle.add(name);
  if (isElsewhere(sentences[0]?.text ?? "")) return;
  const proviso = sentences.find(({ text }) => /^(?:while|when|if)\b/.test(text));
  if (proviso || passage.unread) {
    ledger.lose(name, "deciding", proviso ?? { written: source.name, text: "" });
    return;
  }
  for (const sentence of sentences) {
    const weight = /spellcast|casting ability|following|these|prepared|components|\bdc\b/.test(sentence.text)
      ? "harmless"
      : weigh(sentence.text);
    if (weight !== "harmless") ledger.lose(name, weight === "deciding" ? weight : "minor", sentence);
  }
  const shared: Limit = {
    ...(section !== "trait" && section !== "action" && { slot: section }),
    ...passage.limit,
    ...((passage.limit.uses || passage.limit.recharge) && { pool: name }),
  };
  const [, atWill] = /\bcast ([a-z' ,/]{3,100}?) at will/i.exec(opening.replace(/\s/g, " ")) ?? [];
  if (atWill) readList(spells, atWill.replace(/ and /g, ","), shared, passage);
  const prepared: string[] = [];
  for (let at = 0; at < labelled.length; at += 2) {
    const label = labelled[at]?.toLowerCase().replace(/\s/g, " ") ?? "";
    const [list = "", ...after] = (labelled[at + 1] ?? "").split(/\.\s|(?=\s\*?The\s[\w\s]{1,30}\scasts\s)/);
    for (const sentence of sentencesOf(after.join(". "))) {
      const weight = /before combat/.test(sentence.text) ? "minor" : weigh(sentence.text);
      if (weight === "minor" || weight === "deciding") ledger.lose(name, weight, sentence);
    }
    spells.isCantripList = label.startsWith("cantrip");
    if (/^\d+e? ?\/.*\(/.test(label)) {
      ledger.lose(name, "minor", { written: `${label}${list}`, text: "" });
      continue;
    }
    const figure = Number(/\d+/.exec(label)?.[0]);
    const slots = /^\d\w\w(?:.level)? \((\d+)/.exec(label)?.[1];
    if (slots !== undefined) {
      const limit = { uses: Number(slots), pool: `level ${figure}` };
      spells.limits.set(figure, limit);
      const cast = readList(spells, list, { ...shared, ...limit }, passage, figure);
      // Slots that no spell of their own level can fight with go to the strongest lower one.
      const raised = cast.some(({ steps }) => damageOf(steps) > 0)
        ? []
        : prepared.flatMap((spell) => spells.cast(spell, figure, passage, { ...shared, ...limit }) ?? []);
      const strongest = best(raised, ({ steps }) => damageOf(steps));
      if (strongest) spells.moves.push(strongest);
      prepared.push(
        ...namesIn(list)
          .map(({ spell }) => spell)
          .filter(
            (spell) =>
              !spells.written.has(spell) &&
              /\}d\d/.test(
                spellNamed(spell, spells.edition)?.[1].replace(/^.*(?:heal|reaction).*/, "") ?? "",
              ),
          ),
      );
    } else if (label.startsWith("recharge"))
      readList(spells, list, { ...shared, recharge: figure, pool: `${name} ${label}` }, passage);
    else if (!figure) readList(spells, list, shared, passage);
    else {
      // Without "each", the spells of a list share its uses.
      const pool = /each|\de/.test(label) ? undefined : `${name} ${figure} a day`;
      readList(
        spells,
        list,
        { ...shared, uses: figure, pool, ...(label.includes("rest") && { per: "rest" }) },
        passage,
      );
    }
  }
}
