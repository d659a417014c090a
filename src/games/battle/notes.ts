import { fightNotes } from "../../combat/notes.js";
import type { Fighter } from "../../combat/record.js";
import { type BattleSetup, sidesOf } from "./setup.js";

/** What looks like a slip in a checked set-up. */
export function battleNotes(setup: BattleSetup): string[] {
  const [party = [], ...enemies] = sidesOf(setup) as Fighter[][];
  return fightNotes(party, enemies.flat());
}
