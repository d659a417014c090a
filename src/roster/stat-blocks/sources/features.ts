// The actions and traits of a monster in JSON, YAML or a sheet's row.
import { isObject } from "../../../input/checks.js";
import type { Feature, Section } from "../block.js";
import { type Fields, lookup, numberOf, recordsIn, textOf } from "./keys.js";
import { paragraphsOf, titleOf } from "./paragraphs.js";

const SECTION_KEYS: Record<Section, string> = {
  trait:
    "specialabilities specialabilitiesjson traits trait specialtraits additionalabilities abilities features",
  action: "actions action actionsjson",
  bonus: "bonusactions bonusactionsjson bonus",
  reaction: "reactions reaction reactionsjson",
  legendary: "legendaryactions legendaryactionsjson legendary",
  mythic: "mythicactions mythic",
  villain: "villainactions",
  lair: "lairactions",
};
const MOST_SPELL_LINES = 30;
/** Where one list holds every kind of action, as in the second version of Open5e. */
const ACTION_TYPES = new Map<unknown, Section>([
  ["BONUS_ACTION", "bonus"],
  ["REACTION", "reaction"],
  ["LEGENDARY_ACTION", "legendary"],
]);

/** A limit that the data keeps apart from the name, as the book prints it. */
function limitOf(get: ReturnType<typeof lookup>): string {
  const usage = get("usage usagelimits");
  const cost = numberOf(get("legendaryactioncost cost")) ?? 1;
  if (!isObject(usage)) return cost > 1 ? `Costs ${cost} Actions` : textOf(usage).replace(/^\(|\)$/g, "");
  const type = textOf(usage.type).toLowerCase();
  const figure = numberOf(usage.min_value ?? usage.times ?? usage.param);
  if (type.includes("rest")) return "Recharges after a Rest";
  if (figure === undefined) return "";
  return type.includes("recharge") ? `Recharge ${figure}` : `${figure}/Day`;
}

const optionsOf = (choice: unknown): Fields[] =>
  isObject(choice) && isObject(choice.from) ? recordsIn(choice.from.options) : [];

/** The 5e database's Multiattack. Its fixed `actions` and one of its `action_options` add up. */
function multiattackInWords(entry: Fields): string {
  const options = optionsOf(entry.action_options).map((option) =>
    option.items ? recordsIn(option.items) : [option],
  );
  const routines = (options.length > 0 ? options : [[]]).map((option) =>
    [...recordsIn(entry.actions), ...option]
      .map(({ count = 1, action_name }) => `${textOf(count)} ${textOf(action_name)} attacks`)
      .join(" and "),
  );
  return routines.some(Boolean) ? `It makes ${routines.join(" or ")}.` : "";
}

function attackInWords(entry: Fields): string {
  const bonus = numberOf(entry.attack_bonus);
  const parts = recordsIn(entry.damage)
    .filter((part) => part.dc === undefined)
    .map((part) => optionsOf(part)[0] ?? part)
    .map((part) => `0 (${textOf(part.damage_dice)}) ${textOf(lookup(part.damage_type)("name"))} damage`);
  if (typeof entry.damage_dice === "string")
    parts.push(`0 (${entry.damage_dice}+${numberOf(entry.damage_bonus) ?? 0}) damage`);
  // Open5e gives a bonus of 0 to everything that is no attack.
  const isAttack = bonus !== undefined && parts.length > 0 && (bonus !== 0 || !entry.desc);
  return isAttack
    ? `Melee Attack: +${bonus} to hit. Hit: ${parts.join(" plus ")}.`.replaceAll("+-", "-")
    : "";
}

/** The 2024 database lists the spells as data alone. */
function spellsInWords(entry: Fields): string {
  const lines = recordsIn(lookup(entry.spellcasting)("spells")).map(({ name, level, usage }) => {
    const times = numberOf(lookup(usage)("times"));
    return `\n${times === undefined ? "At will" : `${times}/day each`}: ${textOf(name)} (level ${numberOf(level) ?? 0} version)`;
  });
  return lines.join("");
}

function featureOf(entry: Fields, section: Section): Feature {
  const get = lookup(entry);
  const name = textOf(get("name title")).replace(/[.:]$/, "");
  const text = textOf(get("desc description content text entries"));
  // The 5e database may keep the limit of a trait's one spell with that spell.
  const [spell, ...others] = recordsIn(lookup(entry.spellcasting)("spells"));
  const limit = limitOf(get) || (others.length === 0 && !text.includes(":") ? limitOf(lookup(spell)) : "");
  return {
    section: ACTION_TYPES.get(get("actiontype")) ?? section,
    name: limit ? `${name} (${limit})` : name,
    text: text.endsWith(":") ? text + spellsInWords(entry) : text,
    fallback: multiattackInWords(entry) || attackInWords(entry),
  };
}

/** A `spellcasting` entry of 5etools, as the book prints it. */
function spellcastingOf(entry: Fields): Feature {
  const list = (spells: unknown): string =>
    [spells]
      .flat()
      .map((spell) => textOf(spell))
      .join(", ");
  // A list that `hidden` names is in the header's own words already.
  const shown = (key: string): unknown => ([entry.hidden].flat().includes(key) ? undefined : entry[key]);
  const groups = (value: unknown): [string, unknown][] => (isObject(value) ? Object.entries(value) : []);
  const lines = [
    textOf(entry.headerEntries),
    shown("will") ? `At will: ${list(entry.will)}` : "",
    ...["daily", "rest", "restLong"].flatMap((key) =>
      groups(shown(key)).map(
        ([times, spells]) =>
          `${numberOf(times)}/${key === "rest" ? "rest" : "day"}${times.endsWith("e") ? " each" : ""}: ${list(spells)}`,
      ),
    ),
    ...groups(shown("recharge")).map(([least, spells]) => `Recharge ${least}: ${list(spells)}`),
    ...groups(shown("spells")).map(([level, group]) => {
      const get = lookup(group);
      return `${level === "0" ? "At will" : `${level}th level (${numberOf(get("slots")) ?? 1} slots)`}: ${list(get("spells"))}`;
    }),
  ];
  const section = (["action", "bonus", "reaction", "legendary"] as const).find(
    (it) => it === entry.displayAs,
  );
  return { section: section ?? "trait", name: textOf(entry.name), text: lines.filter(Boolean).join("\n") };
}

/** The `spells` of Fantasy Statblocks: the book's lines, of which YAML takes `At will: light` for a key and a value. */
function spellLinesOf(spells: unknown): Feature[] {
  const lineOf = (item: unknown): unknown =>
    isObject(item) ? Object.entries(item).map(([label, list]) => `${label}: ${textOf(list)}`) : item;
  const text = Array.isArray(spells) ? textOf(spells.slice(0, MOST_SPELL_LINES).map(lineOf)) : "";
  return text ? [{ section: "trait", name: "Spellcasting", text }] : [];
}

/** `{ "Bite": "Melee Weapon Attack: …" }`. Ability scores can stand under the same key as traits. */
function keyedFeatures(record: Fields, section: Section): Feature[] {
  const entries = Object.entries(record).map(([name, value]) => ({
    name,
    ...(isObject(value) ? value : { desc: value }),
  }));
  return recordsIn(entries)
    .map((entry) => featureOf(entry, section))
    .filter(({ text }) => /[a-z] [a-z]/.test(text));
}

/** Some files take each paragraph of a feature for another feature, with its first sentence for a title. */
function rejoined(features: readonly Feature[]): Feature[] {
  const whole: Feature[] = [];
  for (const feature of features) {
    const { name, text } = feature;
    const last = whole.at(-1);
    const isSentence =
      name.split("(", 1).join().split(" ").length > 3 && !titleOf(`${name.split("(", 1).join().trim()}.`);
    const isSpellLine =
      /^(?:at will|cantrips|\d+\/day|\d\w\w level)/i.test(name) && /spell/i.test(last?.name ?? "");
    if (last && isSpellLine) whole.splice(-1, 1, { ...last, text: `${last.text}\n${name}: ${text}` });
    else if (
      !last ||
      !isSentence ||
      /legendary ?action|^(?:Melee|Ranged) /i.test(name) ||
      /^(?:Melee|Ranged) /.test(text)
    )
      whole.push(feature);
    else whole.splice(-1, 1, { ...last, text: `${last.text}\n${name}. ${text}`.trim() });
  }
  return whole;
}

/** A monster's features, whether its file keeps them as a list, as HTML, as JSON in a string or as plain text. */
export function featuresOf(get: ReturnType<typeof lookup>): Feature[] {
  const listed = Object.entries(SECTION_KEYS).flatMap(([key, keys]) => {
    const section = key as Section;
    // 5etools has the number of legendary actions under the key where others have the actions.
    const values = keys.split(" ").map(get);
    const value =
      values.find((each) => typeof each === "object") ?? values.find((each) => typeof each === "string");
    const entries = recordsIn(value);
    if (isObject(value)) return keyedFeatures(value, section);
    const added = recordsIn(get(keys.replace(/\w+/g, "$&added")));
    if (entries.length + added.length > 0)
      return rejoined([...entries, ...added].map((entry) => featureOf(entry, section)));
    const { opening, features } = paragraphsOf(textOf(value).split("\n"), section);
    const isTold = / .* /.test(opening);
    return isTold
      ? [{ section, name: section === "legendary" ? "" : "Text without a title", text: opening }, ...features]
      : features;
  });
  const features = [...listed, ...recordsIn(get("spellcasting")).map(spellcastingOf)];
  const hasSpells = features.some(({ name }) => /spellcasting/i.test(name));
  return hasSpells ? features : [...features, ...spellLinesOf(get("spells"))];
}
