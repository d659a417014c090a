import { proficiencyOf } from "../../../srd/challenge.js";
import type { Caster } from "../../../srd/spells.js";
import { ABILITIES, modifierOf, type StatBlock } from "../block.js";
import type { Ledger } from "../ledger.js";
import type { Passage } from "../passages.js";

/** A feature's own figures, or else those of the monster's Spellcasting. */
export function casterOf(
  passage: Passage,
  passages: readonly Passage[],
  { scores, challenge = 1 }: StatBlock,
  ledger: Ledger,
): Omit<Caster, "edition"> {
  const main = passages.find(({ source }) =>
    /spellcasting\sability\sis|as\s(?:the|its)\sspellcasting/i.test(source.text),
  );
  const text = `${passage.source.text} ${main?.source.text ?? ""}`.toLowerCase().replace(/\s+/g, " ");
  const figure = (pattern: RegExp): number | undefined => Number(pattern.exec(text)?.[1]) || undefined;
  const named = /\b(int)elligence|\b(wis)dom|\b(cha)risma|\b(con)stitution/.exec(text) ?? [];
  const modifier = modifierOf(
    scores[ABILITIES.find((each) => named.some((word) => word === each)) ?? "cha"] ?? 10,
  );
  const dc = figure(/save dc (\d{1,2})/) ?? 8 + modifier + proficiencyOf(challenge);
  if (!/save dc \d/.test(text)) ledger.assumed.add(`its spells have DC ${dc}, by its scores and rating`);
  const level = figure(/(\d{1,2})(?:st|nd|rd|th)-? ?level spellcaster/) ?? challenge;
  return { dc, attackBonus: figure(/\+(\d{1,2}) to hit/) ?? dc - 8, modifier, level };
}
