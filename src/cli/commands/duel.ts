import { duel } from "../../games/duel/rules.js";
import { Session } from "../../recording/session.js";
import { finderOf } from "../fighters.js";
import type { ContentOptions, RosterOptions } from "../options.js";
import { seedOf } from "../options.js";
import { duelSetup } from "../setups.js";
import { printFight, type TranscriptOptions } from "../transcript.js";

/** `ogrefall duel` */
export async function run(
  options: TranscriptOptions & RosterOptions & ContentOptions,
  duellists: readonly string[],
): Promise<void> {
  // No content changes a duel, but a module that is named and wrong should still say so.
  if (options.content) await (await import("../content.js")).loadGames(options);
  const setup = duelSetup(duellists, await finderOf(options));
  await printFight(
    new Session(duel, setup, seedOf(options)),
    Object.values(setup),
    () => "turn" as const,
    options,
  );
}
