import { BASIC_FIELDS } from "../combat/fighter/field-table.js";
import { FIELDS, FIGHTER_FIELDS, isField } from "../combat/fighter/fields.js";
import { SYNONYMS } from "./synonyms.js";
import type { ColumnField, ReadOptions } from "./types.js";

/** Every field that a column can be mapped to. */
export const COLUMN_FIELDS: readonly ColumnField[] = [...FIGHTER_FIELDS, "minDamage"];

/** Only the basic fields tell headings from other rows, and fighters from other objects. */
const isBasicField = (field: ColumnField): boolean => field === "minDamage" || BASIC_FIELDS.includes(field);

export interface Meaning {
  readonly field: ColumnField;
  readonly rank: keyof typeof SYNONYMS;
}

/** Two headings are the same heading when their keys are equal. */
export function headingKey(heading: string): string {
  return heading
    .slice(0, 200)
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ı", "i")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const MEANINGS = new Map<string, Meaning>();
for (const field of COLUMN_FIELDS) {
  const { label = "", headings = "" } = isField(field) ? FIELDS[field] : {};
  for (const heading of [field, label, ...headings.split(" ")].filter(Boolean))
    MEANINGS.set(headingKey(heading), { field, rank: isBasicField(field) ? "usual" : "further" });
  for (const rank of Object.keys(SYNONYMS) as Meaning["rank"][])
    for (const key of SYNONYMS[rank][field]?.split(" ") ?? []) MEANINGS.set(key, { field, rank });
}

/** A column that is named by its place, as in `#5`. */
export const BY_NUMBER = /^#\d+$/;

/** Keys under which a JSON or YAML fighter keeps its own figures. */
export const STAT_GROUP = /^(?:(?:base_?)?stats|attributes|combat)$/i;

/** The field that a heading stands for, and how surely. */
export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > 60) return undefined;
  const key = headingKey(heading);
  if (heading.includes("%") && (key === "hit" || key === "tohit"))
    return { field: "accuracy", rank: "usual" };
  if (heading.includes("%") && (key === "crit" || key === "critical"))
    return { field: "critChance", rank: "further" };
  const meaning = MEANINGS.get(key);
  if (meaning) return meaning;
  const [group = "", ...rest] = heading.split(".");
  if (rest.length > 0 && STAT_GROUP.test(group)) return meaningOf(rest.join("."));
  // "Hit Points (HP)" is health, but "Damage (per second)" only may be damage.
  const [, main, remark = ""] = /^([^([]+)[([]([^()[\]]*)[)\]]$/.exec(heading) ?? [];
  const outer = main === undefined ? hintedBy(heading) : meaningOf(main);
  if (!outer || outer.rank === "doubtful" || meaningOf(remark)?.field === outer.field) return outer;
  return outer.rank === "further" ? outer : { field: outer.field, rank: "loose" };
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
      mappedColumns(map, field)
        .filter((column) => !BY_NUMBER.test(column))
        .map((column) => [headingKey(column), field] as const),
    ),
  );
  mapped.delete("");
  const known = new Map<string, ColumnField | undefined>();
  return (heading) => {
    if (heading.length > 200) return undefined;
    if (!known.has(heading)) {
      const meaning = meaningOf(heading);
      const guess =
        meaning && meaning.rank !== "doubtful" && isBasicField(meaning.field) ? meaning.field : undefined;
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
  return meaning?.rank === "usual" || meaning?.rank === "further" ? meaning.field : undefined;
}
