import { isObject } from "../../input/checks.js";
import { quote } from "../../input/text.js";
import type { Recognizer } from "../headings.js";
import type { Notes } from "../notes.js";
import { listed } from "../problems.js";
import { type Cell, type Row, type Sheet, type Table, tidyCell } from "../sheet.js";
import type { FighterNote } from "../types.js";
import { type Fields, type MonsterAttack, recordsIn, textIn } from "./attack.js";
import { bestTurn, isMultiattack, type MonsterTurn } from "./turn.js";

const HEADINGS = ["name", "hit_points", "armor_class", "attack_bonus", "damage", "attacks", "targets"];

/** What matters most to a fight, by the names that `leftOut` gives it. */
const KINDS = {
  Spells: /spellcasting/i,
  "Breath weapons": /(?<!hold |water )breath\b/i,
  Regeneration: /regeneration/i,
  "Legendary actions": /^legendary actions$/,
  "Resistances and immunities": /^damage (?:resistances|immunities)$/,
  "Saving throws that follow a hit": /saving throw$/,
};

/** Whether a list is of 5e monsters, whose damage is in their actions. */
export function isBestiary(entries: readonly unknown[], recognize: Recognizer): boolean {
  const monsters = entries.filter(isObject);
  const isDamage = (key: string): boolean => recognize(key) === "damage" || recognize(key) === "maxDamage";
  return (
    monsters.some(
      (it) => "hit_points" in it && (Array.isArray(it.actions) || Array.isArray(it.armor_class)),
    ) && !monsters.some((monster) => Object.keys(monster).some(isDamage))
  );
}

function cellOf(value: unknown): Cell | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === "object") return { shown: "…", what: quote(value) };
  return typeof value === "number" ? value : tidyCell(String(value));
}

/** With its shield and armor, but without spells or conditions. */
function armorClassOf(monster: Fields, assumed: string[]): unknown {
  const classes = recordsIn(monster.armor_class);
  const worn = classes.find(({ type }) => type === "armor") ?? classes[0];
  if (!worn) return monster.armor_class;
  const others = classes.filter((other) => other !== worn).map(({ value }) => quote(value));
  if (others.length > 0) assumed.push(`armor class is ${quote(worn.value)}, not ${others.join(" or ")}`);
  return worn.value;
}

/** A record has one bonus, so unlike ones are averaged, each weighed by its damage. */
function attackBonusOf(attacks: readonly MonsterAttack[], assumed: string[]): number {
  const weight = (attack: MonsterAttack): number => Math.max(attack.average, 1);
  const total = attacks.reduce((sum, attack) => sum + weight(attack), 0);
  const bonus = Math.round(attacks.reduce((sum, attack) => sum + attack.bonus * weight(attack), 0) / total);
  const bonuses = new Set(attacks.map((attack) => attack.bonus));
  if (bonuses.size > 1) assumed.push(`attack bonuses of ${[...bonuses].join(" and ")} are taken as ${bonus}`);
  return bonus;
}

function leftOut(monster: Fields, turn: MonsterTurn): string[] {
  const used = new Set(turn.attacks.map(({ name }) => name));
  const actions = recordsIn(monster.actions).filter((it) => !(turn.isMultiattack && isMultiattack(it)));
  const named = [...actions, ...recordsIn(monster.special_abilities), ...recordsIn(monster.reactions)];
  const lists = ["legendary_actions", "damage_resistances", "damage_immunities", "damage_vulnerabilities"];
  const isFilled = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return [
    ...new Set(turn.attacks.flatMap(({ name, extra }) => (extra ? `${name}'s ${extra}` : []))),
    ...named.map(({ name }) => textIn(name)).filter((name) => name && !used.has(name)),
    ...lists.filter((key) => isFilled(monster[key])).map((key) => key.replace("_", " ")),
  ];
}

function usesText(attacks: readonly MonsterAttack[]): string {
  return Array.from(new Set(attacks), (attack) => {
    const count = attacks.filter((other) => other === attack).length;
    return count > 1 ? `${attack.name} x${count}` : attack.name;
  }).join(", ");
}

function readMonster(
  monster: Fields,
  turn: MonsterTurn,
  notes: Notes,
): { cells: Row["cells"]; note: string } {
  const { attacks } = turn;
  const subject = quote(monster.name);
  const assumed = [...turn.assumed, ...new Set(attacks.flatMap(({ correction }) => correction ?? []))];
  const isAlike = new Set(attacks.map(({ damage }) => damage)).size === 1;
  const cells = [
    cellOf(monster.name),
    cellOf(monster.hit_points),
    cellOf(armorClassOf(monster, assumed)),
    attackBonusOf(attacks, assumed),
    (isAlike ? attacks.slice(0, 1) : attacks).map(({ damage }) => damage).join(" / "),
    isAlike && attacks.length > 1 ? attacks.length : undefined,
    "random",
  ];
  const missing = leftOut(monster, turn);
  for (const [kind, pattern] of Object.entries(KINDS))
    if (missing.some((name) => pattern.test(name))) notes.add(`Left out, ${kind.toLowerCase()}`, subject);
  if (assumed.length > 0) notes.add("A figure had to be chosen, as the monster's own note explains", subject);
  const sentences = [
    `Uses ${usesText(attacks)}.`,
    assumed.length > 0 && `Assumed: ${listed(assumed, 10)}.`,
    missing.length > 0 && `Left out: ${listed(missing, 30)}.`,
  ];
  return { cells, note: sentences.filter(Boolean).join(" ") };
}

function tableOf(monsters: readonly unknown[], notes: Notes): Table {
  notes.add(
    "Read as 5e monsters. Each makes its Multiattack or its best attack, in melee if it can, at a random target. " +
      "Its other actions and traits are left out, and named in its own note",
  );
  const rows: Row[] = [];
  const fighterNotes: FighterNote[] = [];
  const harmless: string[] = [];
  for (const [index, monster] of monsters.entries()) {
    const turn = isObject(monster) ? bestTurn(monster) : undefined;
    if (!isObject(monster) || !turn) {
      harmless.push(quote(isObject(monster) ? monster.name : monster));
      continue;
    }
    const { cells, note } = readMonster(monster, turn, notes);
    rows.push({ number: index + 1, cells });
    fighterNotes.push({ name: String(cells[0]), note });
  }
  if (harmless.length > 0) notes.add(`Skipped, as they have no damaging attack: ${listed(harmless, 100)}`);
  return { headings: HEADINGS, rows, fighterNotes };
}

/** Monsters in the form of the 5e SRD database, as a table of fighters. */
export function bestiarySheet(name: string, monsters: readonly unknown[]): Sheet {
  return { name, headings: () => HEADINGS, table: (notes) => tableOf(monsters, notes) };
}
