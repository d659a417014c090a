import { isObject } from "../../input/checks.js";
import { counted, listed, quote, suggestion } from "../../input/text.js";
import { fieldsWhere } from "../../input/values.js";
import { type Brand, type Remark, remark } from "../brand/brand.js";
import { ENGLISH, type WordKey } from "./english.js";
import { TURKISH } from "./turkish.js";
import { type Catalogue, splitAtPlaceholders, type Wording } from "./wording.js";

const SHIPPED: Readonly<Record<string, Readonly<Record<WordKey, Wording>>>> = { en: ENGLISH, tr: TURKISH };
const KEYS = Object.keys(ENGLISH) as WordKey[];

const isKey = (key: string): key is WordKey => Object.hasOwn(ENGLISH, key);

/** The texts that ship for a language such as "tr" or "tr-TR", if any do. */
function shippedWords(language = "en"): Readonly<Record<WordKey, Wording>> | undefined {
  return SHIPPED[new Intl.Locale(language).language];
}

/** Every text of a site: the brand's own, then those that ship for its language, then English. */
export function catalogueOf({
  language = "en",
  words,
}: Pick<Brand, "language" | "words"> = {}): Catalogue<WordKey> {
  return { language, words: { ...(shippedWords(language) ?? ENGLISH), ...words } };
}

/** A site without a brand never shows these texts, so its players need not fetch them. */
export function withoutCampaignWords({ language, words }: Catalogue<WordKey>): Catalogue<WordKey> {
  return { language, words: fieldsWhere(words, (key) => !/^(shop|reward|signUp|campaign)\./.test(key)) };
}

function formsOf(wording: unknown): string[] {
  return (isObject(wording) ? Object.values(wording) : [wording]).filter((form) => typeof form === "string");
}

/** The names of the placeholders in any form of a wording. */
export function placeholdersIn(wording: unknown): string[] {
  const names = formsOf(wording).flatMap((form) =>
    splitAtPlaceholders(form).filter((_, index) => index % 2 === 1),
  );
  return [...new Set(names)];
}

const braced = (names: readonly string[]): string => names.map((name) => `{${name}}`).join(", ");

function problemWith(key: string, wording: unknown): string | undefined {
  if (!isKey(key)) return `There is no text ${quote(key)}.${suggestion(key, KEYS)}`;
  const known = placeholdersIn(ENGLISH[key]);
  const unknown = placeholdersIn(wording).filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    return `There is no placeholder ${braced(unknown)} here. This text has ${braced(known) || "none"}.`;
  }
  const hasStrayBrace = formsOf(wording).some((form) => /[{}]/.test(splitAtPlaceholders(form).join("")));
  if (hasStrayBrace) return "A brace has no partner. A placeholder is written like {count}.";
  if (isObject(wording) && !known.includes("count"))
    return "This text counts nothing, so it has no plural forms.";
  return undefined;
}

/** The wrong keys and placeholders in a brand's `words`. */
export function wordProblems(words: unknown): Remark[] {
  return Object.entries(isObject(words) ? words : {}).flatMap(([key, wording]) => {
    const problem = problemWith(key, wording);
    return problem ? [remark(["words", key], problem)] : [];
  });
}

/** The placeholders that a brand's texts leave out, and the texts that would stay English. */
export function wordAdvice({ language, words = {} }: Brand): Remark[] {
  const advice = KEYS.filter((key) => key in words).flatMap((key) => {
    const used = placeholdersIn(words[key]);
    // What the Turkish leaves out, such as an error's English cause, any language may.
    const unused = placeholdersIn(TURKISH[key]).filter((name) => !used.includes(name));
    return unused.length > 0 ? [remark(["words", key], `This leaves out ${braced(unused)}.`)] : [];
  });
  const missing = shippedWords(language) ? [] : KEYS.filter((key) => !(key in words));
  if (missing.length === 0) return advice;
  const hint = `Only English and Turkish are built in, so ${counted(missing.length, "text")} will be in English until you reword them: ${listed(missing, 5)}`;
  return [...advice, remark(["language"], hint)];
}
