import type { Fighter } from "../../combat/fighter/record.js";
import { ABILITIES, modifierOf, type StatBlock } from "./block.js";
import type { Ledger } from "./ledger.js";
import { CONDITION, DAMAGE_TYPES, WEAPON_TYPES } from "./prose/words.js";

const TYPE = new RegExp(`\\b(?:${DAMAGE_TYPES}|${CONDITION})\\b`, "g");
const WEAPONS = WEAPON_TYPES.split("|");
export const NONMAGICAL = /non ?-?magic|(?:n't|not) magical/;
/** What is said of the weapons that a resistance covers. Silver and adamantine count as magic here. */
const OF_WEAPONS =
  /(?:damage )?(?:from |that is |by )?non ?-?magical(?:(?:,? |\/)(?:and )?non ?-?\w+)?(?: (?:attacks?|weapons?|sources|damage))*|(?:that |which )?(?:is|are)(?:n'?t| not) (?:made (?:with|of) )?(?:magical|silver(?:ed)?|adamantine|cold iron)(?: weapons)?|not made with [a-z ]{1,30}weapons?|from (?:weapons|attacks)|\(from stoneskin\)/g;
/** Conditions that do nothing here, the words that join a list, and what files put for an empty one. */
const FILLER =
  /\b(?:and|or|damage|deafened|exhaust\w+|fatigue|strife|grappled|diseases?|none|false|null)\b|[^\p{L}]/gu;
const LONGEST_LIST = 1000;

/** A list as the book prints it. A magic weapon deals `magic slashing`, which only an unqualified "slashing" covers. */
export function typesIn(list: string, lose: (part: string) => void): string[] {
  const types = list
    .slice(0, LONGEST_LIST)
    .toLowerCase()
    .replace("paralysis", "paralyzed")
    .split(";")
    .flatMap((group) => {
      const isMundane = NONMAGICAL.test(group);
      const items = (isMundane ? group.replace(OF_WEAPONS, "") : group).split(/,(?![^()]*\))/);
      const isKnown = (item: string): boolean => item.replace(TYPE, "").replace(FILLER, "") === "";
      const unknown = items.filter((item) => !isKnown(item));
      // In "cold, bludgeoning, and piercing from good creatures", the remark is about every type of weapon before it.
      const narrowsWeapons = unknown.some((item) =>
        isMundane ? item.trim().includes(" ") : WEAPONS.some((type) => item.includes(type)),
      );
      if (unknown.length > 0) lose(narrowsWeapons ? group.trim() : unknown.join().trim());
      const named: string[] = items.filter(isKnown).join().match(TYPE) ?? [];
      if (narrowsWeapons) return named.filter((type) => !WEAPONS.includes(type));
      // "Nonmagical attacks" alone means the three types of weapon.
      if (isMundane) return named.some((type) => WEAPONS.includes(type)) ? named : [...named, ...WEAPONS];
      return named.flatMap((type) => (WEAPONS.includes(type) ? [type, `magic ${type}`] : type));
    });
  return [...new Set(types)].sort();
}

const LISTS = { resist: "Resistances", immune: "Immunities", vulnerable: "Vulnerabilities" } as const;

/** What a monster resists, how it saves, and how early it acts. */
export function defensesOf(block: StatBlock, ledger: Ledger): Fighter {
  const lists = (Object.keys(LISTS) as (keyof typeof LISTS)[]).map((field) => {
    const sentence = {
      written: block[field].replace(/^[\s;]+|[\s;]+$/g, "").slice(0, LONGEST_LIST),
      text: "",
    };
    // A word of another game is a type that no hero deals. A narrower weakness is one that a party may not have.
    const isSmall = (part: string): boolean =>
      !/\w \w/.test(part) ||
      field === "vulnerable" ||
      !new RegExp(`${DAMAGE_TYPES}|damage|spell|weapon|attack`).test(part);
    const types = typesIn(block[field], (part) =>
      ledger.lose(LISTS[field], isSmall(part) ? "minor" : "deciding", sentence, part),
    );
    ledger.keep(LISTS[field], () => ({ kept: types.join(", "), part: field }));
    return [field, types] as const;
  });
  const saves = ABILITIES.map(
    (ability) => [ability, block.saves[ability] ?? modifierOf(block.scores[ability] ?? 10)] as const,
  );
  const bonuses = saves.filter(([, bonus]) => bonus !== 0);
  const initiative = block.initiative ?? modifierOf(block.scores.dex ?? 10);
  return {
    ...Object.fromEntries(lists.filter(([, types]) => types.length > 0)),
    ...(bonuses.length > 0 && { saves: Object.fromEntries(bonuses) }),
    ...(initiative !== 0 && { initiative }),
  };
}
