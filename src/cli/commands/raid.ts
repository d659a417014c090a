import { InputError } from "../../input/errors.js";
import { Session } from "../../recording/session.js";
import { loadGames } from "../content.js";
import { finderOf } from "../fighters.js";
import type { RaidOptions } from "../options.js";
import { seedOf } from "../options.js";
import { raidSetup } from "../setups.js";
import { printFight, type TranscriptOptions } from "../transcript.js";

/** `ogrefall raid` */
export async function run(options: TranscriptOptions & RaidOptions): Promise<void> {
  const { raid } = await loadGames(options);
  const setup = raidSetup(options, await finderOf(options), raid.content);
  const session = new Session(raid, setup, seedOf(options));
  if (raid.nextCommand(session.state).type === "stalemate") {
    throw new InputError("This raid would never end: nobody in it can be hurt.");
  }
  const fighters = [...setup.party, setup.boss].map(({ fighter }) => fighter);
  await printFight(session, fighters, (state) => raid.nextCommand(state), options);
}
