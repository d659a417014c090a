import { FIGHTER_FIELDS } from "../combat/fighter.js";
import type { ColumnField, ReadOptions } from "./types.js";

/** Every field that a column can be mapped to. */
export const COLUMN_FIELDS: readonly ColumnField[] = [...FIGHTER_FIELDS, "minDamage"];

type Synonyms = { readonly [Field in ColumnField]?: string };

const USUAL: Synonyms = {
  name: "unitname fightername monstername charactername creaturename heroname enemyname npcname fullname displayname nom nombre nome",
  tagLine: "quote catchphrase battlecry warcry motto slogan taunt victoryline victoryquote",
  health:
    "hp hitpoints hitpoint healthpoints maxhp hpmax maxhealth healthmax maxhitpoints basehp basehealth life lifepoints lebenspunkte",
  damage: "dmg dam damagedice dmgdice damageroll attackdamage basedamage basedmg weapondamage schaden degats",
  maxDamage: "maxdmg dmgmax damagemax maximumdamage damagemaximum maxdam damagehigh highdamage maxhit",
  minDamage: "mindmg dmgmin damagemin minimumdamage damageminimum mindam damagelow lowdamage minhit",
  damageBonus: "dmgbonus bonusdamage bonusdmg damagemodifier damagemod dmgmod",
  armor: "armour armorpoints armourpoints armorvalue rustung",
  attacks:
    "numattacks numberofattacks noofattacks noattacks ofattacks attackcount attacksperturn attacksperround attacksturn attacksround atks",
  accuracy: "acc hitchance chancetohit tohitchance hitrate hitprobability hitpercent hitpct trefferchance",
  attackBonus: "tohit tohitbonus hitbonus atkbonus attackmodifier attackmod atkmod",
  armorClass: "ac armourclass",
  targets: "targeting",
};

/** Used, with a note, only when no usual heading is there. */
const LOOSE: Synonyms = {
  name: "title",
  health: "hits vitality hitdice hitpointsroll",
  maxDamage: "max",
  minDamage: "min",
  armor: "defense defence def",
  targets: "target",
};

/** What the rows are: the names, unless a column says "name". */
const KINDS: Synonyms = { name: "monster unit fighter character creature hero enemy npc combatant" };

/** These mean different things in different files, so they are suggested and never used unasked. */
const DOUBTFUL: Synonyms = {
  damage: "atk attack att power attackpower dice weapon",
  attacks: "cnt count strikes",
  accuracy: "hit",
};

const RANKS = ["usual", "kind", "loose", "doubtful"] as const;

export interface Meaning {
  readonly field: ColumnField;
  readonly rank: (typeof RANKS)[number];
}

/** Two headings are the same heading when their keys are equal. */
export function headingKey(heading: string): string {
  return heading
    .slice(0, 200)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const MEANINGS = new Map<string, Meaning>();
for (const field of COLUMN_FIELDS) {
  MEANINGS.set(headingKey(field), { field, rank: "usual" });
  RANKS.forEach((rank, index) => {
    for (const key of [USUAL, KINDS, LOOSE, DOUBTFUL][index]?.[field]?.split(" ") ?? [])
      MEANINGS.set(key, { field, rank });
  });
}

/** Keys under which a JSON or YAML fighter keeps its own figures. */
export const STAT_GROUP = /^(?:(?:base_?)?stats|attributes|combat)$/i;

/** The field that a heading stands for, and how surely. */
export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > 60) return undefined;
  const key = headingKey(heading);
  if (heading.includes("%") && (key === "hit" || key === "tohit"))
    return { field: "accuracy", rank: "usual" };
  const meaning = MEANINGS.get(key);
  if (meaning) return meaning;
  const [group = "", ...rest] = heading.split(".");
  if (rest.length > 0 && STAT_GROUP.test(group)) return meaningOf(rest.join("."));
  // "Hit Points (HP)" is health, but "Damage (per second)" only may be damage.
  const [, main, remark = ""] = /^([^([]+)[([]([^()[\]]*)[)\]]$/.exec(heading) ?? [];
  const outer = main === undefined ? hintedBy(heading) : meaningOf(main);
  if (!outer || outer.rank === "doubtful" || meaningOf(remark)?.field === outer.field) return outer;
  return { field: outer.field, rank: "loose" };
}

/** "HP at level 5" and "Attacks/Rd" have a field's name in them, which is reason to ask but not to guess. */
function hintedBy(heading: string): Meaning | undefined {
  const meanings = heading.split(/[^\p{L}]+/u).map((word) => MEANINGS.get(headingKey(word)));
  const field = meanings.find((meaning) => meaning?.rank === "usual")?.field;
  return field && { field, rank: "doubtful" };
}

/** The columns that the options name for a field. */
export function mappedColumns(map: ReadOptions["map"], field: ColumnField): readonly string[] {
  return [map?.[field] ?? []].flat();
}

/** Tells which field a heading would be read as. It finds the headings among rows, and the roster among sheets. */
export type Recognizer = (heading: string) => ColumnField | undefined;

export function recognizer(map: ReadOptions["map"]): Recognizer {
  const mapped = new Map<string, ColumnField>(
    COLUMN_FIELDS.flatMap((field) =>
      mappedColumns(map, field).map((column) => [headingKey(column), field] as const),
    ),
  );
  mapped.delete("");
  const known = new Map<string, ColumnField | undefined>();
  return (heading) => {
    if (heading.length > 200) return undefined;
    if (!known.has(heading)) {
      const meaning = meaningOf(heading);
      const guess = meaning?.rank === "doubtful" ? undefined : meaning?.field;
      known.set(heading, mapped.get(headingKey(heading)) ?? guess);
    }
    return known.get(heading);
  };
}

/** The different fields that some headings stand for. */
export function fieldsAmong(headings: readonly string[], recognize: Recognizer): Set<ColumnField> {
  return new Set(headings.flatMap((heading) => recognize(heading) ?? []));
}

/** The field that someone means by a word: its name or a usual heading for it, such as "hp". */
export function fieldNamed(word: string): ColumnField | undefined {
  const meaning = meaningOf(word);
  return meaning?.rank === "usual" ? meaning.field : undefined;
}
