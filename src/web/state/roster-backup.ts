import { isObject } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { withNotesByName } from "../../roster/migrations.js";
import type { LargeData } from "./backup.js";
import { openFighter } from "./roster-migrations.js";
import { changeRoster, refreshRoster, savedRoster } from "./saved-roster.js";

/** The roster's part of a backup. What could be undone stays behind. */
export const rosterData: LargeData = {
  name: "roster",
  async read() {
    await refreshRoster();
    return { fighters: savedRoster.peek().fighters };
  },
  prepare(data) {
    if (!isObject(data) || !Array.isArray(data.fighters)) throw new InputError("Its roster is damaged.");

    const roster = { fighters: withNotesByName(data.fighters.map(openFighter), data.notes), changes: [] };
    return () => changeRoster((saved) => ({ ...saved, ...roster }));
  },
};
