import { type Entry, entryById, extendContent } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { seasonJumps, seasonPowerUps } from "./season.js";
import type { RunnerContent } from "./state.js";

const EXTRAS: readonly Entry[] = [...seasonJumps, ...seasonPowerUps];

/** The ids of the stock extras, which together are the Season. */
export const EXTRA_IDS: readonly string[] = EXTRAS.map(({ id }) => id);

/**
 * `content` with the extras of these ids after its own entries: any of `double`, `glide`, `shield` and `life`, or all
 * four. The order of the ids makes no difference, and an id that the content has already adds nothing.
 */
export function withExtras(content: RunnerContent, ids: readonly string[] = EXTRA_IDS): RunnerContent {
  if (!Array.isArray(ids)) throw new InputError(`extras must be a list of ids, not ${quote(ids)}.`);
  const own = new Set([...content.jumps, ...content.powerUps].map(({ id }) => id));
  const wanted = new Set(ids.filter((id) => !own.has(id)).map((id) => entryById(EXTRAS, id, "extra")));
  return extendContent(content, {
    jumps: seasonJumps.filter((jump) => wanted.has(jump)),
    powerUps: seasonPowerUps.filter((powerUp) => wanted.has(powerUp)),
  });
}
