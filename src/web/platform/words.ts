import type { ComponentChild } from "preact";
import type { WordKey } from "../../site/words/english.js";
import { Translator } from "../../site/words/wording.js";
import { site } from "./site.js";

const translator = new Translator(site.catalogue);

/** A text in the site's language. A bigint among the values is a score. */
export function say(key: WordKey, values?: Record<string, string | number | bigint>): string {
  return translator.pieces(key, values).join("");
}

/** A text that has elements, such as a link or a key, in it. */
export function sayWith(key: WordKey, values: Record<string, ComponentChild>): ComponentChild[] {
  return translator.pieces(key, values);
}

/** A score short enough for any screen, as the site's language writes it. */
export function scoreText(value: bigint): string {
  return translator.score(value);
}
