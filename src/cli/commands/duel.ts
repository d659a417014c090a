import { stockFighters } from "../../games/duel/content.js";
import { duel } from "../../games/duel/rules.js";
import type { DuelSetup } from "../../games/duel/state.js";
import { Session } from "../../recording/session.js";
import type { ContentOptions, RosterOptions } from "../options.js";
import { hasRosterFlags, seedOf } from "../options.js";
import { printFight, type TranscriptOptions } from "../transcript.js";

/** Finding a name loads every class and monster, which takes longer than the classic duel does. */
async function setupOf(duellists: readonly string[], options: RosterOptions): Promise<DuelSetup> {
  const [first, second] = stockFighters;
  if (duellists.length === 0 && !hasRosterFlags(options)) return { first, second };
  const [{ duelSetup }, { finderOf }] = await Promise.all([import("../setups.js"), import("../fighters.js")]);
  return duelSetup(duellists, await finderOf(options));
}

/** `ogrefall duel` */
export async function run(
  options: TranscriptOptions & RosterOptions & ContentOptions,
  duellists: readonly string[],
): Promise<void> {
  // No content changes a duel, but a module that is named and wrong should still say so.
  if (options.content) await (await import("../content.js")).loadGames(options);
  const setup = await setupOf(duellists, options);
  await printFight(
    new Session(duel, setup, seedOf(options)),
    Object.values(setup),
    () => "turn" as const,
    options,
  );
}
