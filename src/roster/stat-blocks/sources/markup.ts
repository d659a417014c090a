// HTML, Markdown and 5etools' tags as the plain text that they show. Every pattern is bounded, to stay linear.
import { tidied } from "../../cell-text.js";
import { plainText } from "../../cells/numbers.js";

const ABILITY_NAMES: Record<string, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};
const ENTITIES: Record<string, string> = {
  amp: "&",
  apos: "'",
  rsquo: "'",
  ndash: "-",
  minus: "-",
  mdash: "--",
};
const DEEPEST_TAG = 3;

const reachOf = (kinds: string): string =>
  [kinds.includes("m") && "Melee", kinds.includes("r") && "Ranged"].filter(Boolean).join(" or ");

const TAGS: Record<string, (value: string) => string> = {
  atk: (kinds) => `${reachOf(kinds)} ${kinds.includes("s") ? "Spell" : "Weapon"} Attack:`,
  atkr: (kinds) => `${reachOf(kinds)} Attack Roll:`,
  hit: (bonus) => (/^\d/.test(bonus) ? `+${bonus}` : bonus),
  h: () => "Hit: ",
  m: () => "Miss: ",
  hom: () => "Hit or Miss: ",
  dc: (dc) => `DC ${dc}`,
  recharge: (least) => `(Recharge ${least || 6})`,
  actSave: (ability) =>
    `${Object.hasOwn(ABILITY_NAMES, ability) ? ABILITY_NAMES[ability] : ability} Saving Throw:`,
  actSaveFail: (which) => `${{ 1: "First ", 2: "Second " }[Number(which)] ?? ""}Failure:`,
  actSaveFailBy: (margin) => `Failure by ${margin} or More:`,
  actSaveSuccess: () => "Success:",
  actSaveSuccessOrFail: () => "Failure or Success:",
  actTrigger: () => "Trigger:",
  actResponse: () => "Response:",
};

function withoutTags(text: string): string {
  let plain = text;
  for (let depth = 0; depth < DEEPEST_TAG && plain.includes("{@"); depth++) {
    plain = plain.replace(/\{@(\w{1,30})(?: ([^{}]{0,300}))?\}/g, (_, tag: string, inside: string = "") => {
      const [value = "", , shown] = inside.split("|");
      return Object.hasOwn(TAGS, tag) ? (TAGS[tag]?.(value) ?? "") : shown || value.replace(/ \[.*/, "");
    });
  }
  return plain;
}

function withoutHtml(text: string): string {
  return text
    .replace(/<\/?(?:p|br|div|li|tr|h\d)\b[^<>]{0,300}>/gi, "\n")
    .replace(/<\/?t[dh]\b[^<>]{0,300}>/gi, " ")
    .replace(/<\/?[a-z][^<>]{0,300}>/gi, "")
    .replace(/&(?:#(\d{1,5}|x[\da-f]{1,4})|([a-z]{2,8}));/gi, (_, code?: string, name = "") => {
      if (code !== undefined) return String.fromCharCode(Number(`0${code}`));
      return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? "") : " ";
    });
}

function plainLine(line: string): string {
  const bare = tidied(line)
    .replace(/\[([^[\]]{1,100})\]\([^()]{0,300}\)/g, "$1")
    .replace(/[*_\\]|\[\[|\]\]/g, "")
    .replace(/\||::/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .replaceAll("—", "--");
  return plainText(`${bare} `).replace(/^(?:[>•#:] ?|-+(?: |$)){1,10}/, "");
}

/** The lines of a text without their markup. Empty lines stay, as they part paragraphs. */
export function plainLines(text: string): string[] {
  return withoutHtml(withoutTags(text))
    .split(/\r\n?|\n/)
    .map(plainLine);
}
