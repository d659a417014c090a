// The ways in which a block speaks of its own monster.
import { DAMAGE_TYPES } from "./words.js";

const VERB =
  "(?:makes|can|has|is|attacks|casts|uses|regains|magically|exhales|targets|moves|takes|dies|fails|hits|adds|must)\\b";
const NOT_THE_MONSTER = "target|creature|attack|area|ground|effect|sav|spell|damage|victim|first";
/** The subject that opens a feature: "The old hag", or a proper name. */
const SUBJECT = new RegExp(
  `^(?:The|If the|When the) ((?!${NOT_THE_MONSTER})[a-z-]{2,20}(?: [a-z-]{2,20}){0,2}?) ${VERB}`,
);
const PROPER_SUBJECT = new RegExp(
  `^(?:When |If )?(?!The\\b|If\\b|When\\b)([A-Z][a-z]{2,20}(?: [A-Z][a-z]{2,20})?)(?<!s) ${VERB}`,
);
/** A name may end with one of these by chance: a fiend is not "the end". */
const NO_NAME = new RegExp(`^(?:${DAMAGE_TYPES}|end|air|one|ice|line|cone|light|ground)$`);
const NOUN = /\bthe ([a-z-]{3,20})/g;

/** What may stand before a name and goes with it, and what must follow: for a common name, a proper one, and the whole. */
const AS_COMMON = [/\bthe |(?<=^|\b(?:if|when|of|hits|touches) )an? /g, /s?(?![\w-])/y] as const;
const AS_PROPER = [/^|(?<=, |if |when )/g, new RegExp(`s? ${VERB}`, "y")] as const;
const AS_WHOLE = [/(?<=\b(?:of|by) )/g, /s?\b/y] as const;

/** Puts `@` for some names. A pattern of their own for each monster would take longer to compile than to use. */
function marked(text: string, names: readonly string[], [before, after]: readonly [RegExp, RegExp]): string {
  if (!names.some((name) => text.includes(name))) return text;
  let done = "";
  let from = 0;
  for (const { 0: article, index } of text.matchAll(before)) {
    const start = index + article.length;
    const name = names.find((each) => {
      after.lastIndex = start + each.length;
      return text.startsWith(each, start) && after.test(text);
    });
    if (name === undefined || index < from) continue;
    done += `${text.slice(from, index)}@`;
    from = start + name.length;
  }
  return done + text.slice(from);
}

/** Turns a sentence in lower case into one that has `@` for the monster. */
export type SelfMarker = (sentence: string) => string;

/** Knows the monster by a part of its name, or as what opens one of its `texts`. */
export function selfMarker(name: string, texts: readonly string[]): SelfMarker {
  const words =
    name
      .slice(0, 100)
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[\p{L}-]{2,}/gu)
      ?.slice(0, 8) ?? [];
  const parts = words.filter((word) => !/^(?:the|of|creature|target)$/.test(word));
  const runs = words.flatMap((_, from) => words.map((_, to) => words.slice(from, to + 1).join(" ")));
  const subjects = texts.flatMap((text) => SUBJECT.exec(text)?.[1] ?? []);
  // A warhorse is "the horse".
  const short = Array.from(texts.join(" ").toLowerCase().matchAll(NOUN), ([, word = ""]) => word).filter(
    (word) => !NO_NAME.test(word) && parts.some((part) => part.endsWith(word)),
  );
  const longestFirst = (names: readonly string[]): string[] =>
    [...new Set(names)].filter(Boolean).sort((a, b) => b.length - a.length);
  const common = longestFirst([
    ...runs.filter((run) => run.includes(" ")),
    ...parts.slice(-1),
    ...subjects,
    ...short,
    "swarm",
    "monster",
  ]);
  const proper = longestFirst([
    words.join(" "),
    ...parts.slice(0, 1),
    ...texts.flatMap((text) => PROPER_SUBJECT.exec(text)?.[1]?.toLowerCase() ?? []),
  ]);
  const whole = longestFirst([words.join(" ")]);
  return (sentence) =>
    marked(marked(marked(sentence, common, AS_COMMON), proper, AS_PROPER), whole, AS_WHOLE);
}
