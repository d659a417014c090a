import { FIGHTER_FIELDS } from "../../combat/fighter/fields.js";
import { mayDecide } from "../../combat/fighter/losses.js";
import { InputError } from "../../input/errors.js";
import { listed, quote } from "../../input/text.js";
import { cellOf } from "../formats/entries.js";
import { fieldsAmong, headingKey, type Recognizer } from "../headings.js";
import type { Notes } from "../notes.js";
import { Refusal } from "../problems.js";
import { type Row, type Sheet, shownCell, type Table } from "../sheet.js";
import type { ReadOptions } from "../types.js";
import type { StatBlock } from "./block.js";
import { readMonster } from "./monster.js";
import { blockOfRecord, isMonster } from "./sources/record.js";

/** The headings of the 5e database, where it has them, so that a map can name its columns. */
const HEADINGS: Partial<Record<string, string>> = {
  health: "hit_points",
  armorClass: "armor_class",
  attackBonus: "attack_bonus",
};
const FIELDS = FIGHTER_FIELDS.filter((field) => field !== "maxDamage" && field !== "accuracy");
const headings = FIELDS.map((field) => HEADINGS[field] ?? field);

/** A stat block with the number of its row, or of its place in a list. */
export type Numbered = readonly [number: number, block: StatBlock];

/** Dice that are right alone can pass a limit once they are added together. */
function monsterOrReason(
  block: StatBlock,
  areaTargets: number | undefined,
): ReturnType<typeof readMonster> | string {
  try {
    return readMonster(block, areaTargets);
  } catch (error) {
    if (error instanceof InputError) return error.message.split("\n", 1).join().replace(/\.$/, "");
    throw error;
  }
}

function bestiaryTable(blocks: Iterable<Numbered>, { areaTargets }: ReadOptions, notes: Notes): Table {
  const rows: Row[] = [];
  const harmless: string[] = [];
  const copies: string[] = [];
  for (const [number, block] of blocks) {
    const isWhole =
      block.original === undefined || (block.health !== undefined && block.armorClass !== undefined);
    const monster = isWhole ? monsterOrReason(block, areaTargets) : undefined;
    if (typeof monster === "string") {
      const odd = {
        shown: String(block.name),
        what: `a monster whose attacks pass a limit: ${monster}`,
        cure: "Give it fewer dice.",
      };
      rows.push({
        number,
        cells: FIELDS.map((field) =>
          field === "damage" ? odd : cellOf(field === "name" ? block.name : undefined, false),
        ),
      });
      continue;
    }
    if (!monster) {
      if (block.original === undefined) harmless.push(quote(block.name));
      else copies.push(`${quote(block.name)} (from ${quote(block.original)})`);
      continue;
    }
    const record = {
      ...monster,
      name: block.name,
      health: block.health,
      armorClass: block.armorClass,
    };
    rows.push({ number, cells: FIELDS.map((field) => cellOf(record[field], false)) });
    if (monster.losses?.some(mayDecide))
      notes.addAside(
        "These have lost something that may decide a fight, which their own notes name",
        quote(block.name),
      );
  }
  if (rows.length === 0 && copies.length > 0)
    throw new Refusal(
      `The file only says how a monster differs from another that it does not hold: ${listed(copies, 10)}.`,
      "Give the whole stat block.",
    );
  if (rows.length === 0 && harmless.length > 0)
    throw new Refusal(
      `No attack that deals damage was understood in ${listed(harmless, 10)}.`,
      'Word it as the books do: "Bite. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage."',
    );
  notes.add(
    areaTargets === undefined
      ? `Read as 5e monsters. An area catches a share of their enemies; to fix the number, use ${notes.spelling.areaTargets}`
      : `Read as 5e monsters. An area catches ${areaTargets} of their enemies, and a line or a small area half as many, rounded up`,
  );
  if (harmless.length > 0)
    notes.addAside(`Skipped, as they have no damaging attack: ${listed(harmless, 100)}`);
  if (copies.length > 0)
    notes.addAside(`Skipped, as they only say how they differ from another monster: ${listed(copies, 100)}`);
  return { headings, rows, hasMonsters: true };
}

/** The same for a sheet with a monster in each row and its actions as prose, HTML or JSON. Any other comes back as it is. */
export function asBestiary(table: Table, options: ReadOptions, recognize: Recognizer, notes: Notes): Table {
  const fields = fieldsAmong(table.headings, recognize);
  const hasActions = table.headings.some((heading) => headingKey(heading).startsWith("action"));
  if (fields.has("damage") || fields.has("maxDamage") || !hasActions) return table;
  const recordOf = ({ cells }: Row): object =>
    Object.fromEntries(table.headings.map((heading, place) => [heading, shownCell(cells[place])]));
  if (!table.rows.some((row) => isMonster(recordOf(row)))) return table;
  return bestiaryTable(
    table.rows.map((row): Numbered => [row.number, blockOfRecord(recordOf(row))]),
    options,
    notes,
  );
}

/** Monsters as a table of fighters. They are read only if the sheet is chosen. */
export function bestiarySheet(name: string, blocks: () => Iterable<Numbered>, options: ReadOptions): Sheet {
  return { name, headings: () => headings, table: (notes) => bestiaryTable(blocks(), options, notes) };
}
