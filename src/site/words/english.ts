import type { Wording } from "./wording.js";

/** Every text that a player of the runner sees or hears read out. Brands name these keys, so none may be renamed. */
export const ENGLISH = {
  "page.needsScript": "This game needs JavaScript.",
  "menu.start": "Start",
} as const satisfies Record<string, Wording>;

export type WordKey = keyof typeof ENGLISH;
