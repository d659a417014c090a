import type { WordKey } from "./english.js";
import type { Wording } from "./wording.js";

/** Model-translated. A Turkish noun stays singular after a number, so no text needs plural forms. */
export const TURKISH: Readonly<Record<WordKey, Wording>> = {
  "page.needsScript": "Bu oyun için JavaScript gerekir.",
  "menu.start": "Başla",
};
