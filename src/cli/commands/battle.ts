import { battleNotes } from "../../games/battle/notes.js";
import { sidesOf } from "../../games/battle/setup.js";
import { Session } from "../../recording/session.js";
import type { BattleFlags } from "../battle-options.js";
import { battleSetup } from "../battle-setup.js";
import { loadGames } from "../content.js";
import { finderOf } from "../fighters.js";
import type { RaidOptions } from "../options.js";
import { seedOf } from "../options.js";
import { note } from "../output.js";
import { printFight, type TranscriptOptions } from "../transcript.js";

/** `ogrefall battle` */
export async function run(options: TranscriptOptions & RaidOptions & BattleFlags): Promise<void> {
  const { battle } = await loadGames(options);
  const setup = await battleSetup(options, await finderOf(options), battle.content);
  for (const each of battleNotes(setup)) note(`note: ${each}`);
  const session = new Session(battle, setup, seedOf(options));
  await printFight(session, sidesOf(setup).flat(), (state) => battle.nextCommand(state), options);
}
