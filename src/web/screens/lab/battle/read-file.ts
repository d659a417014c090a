import type { NamedFighter } from "../../../../combat/fighter/fields.js";
import { findStock, stockRoster } from "../../../../content/stock-roster.js";
import { battleStockNames } from "../../../../games/battle/stock.js";
import { blaming, InputError } from "../../../../input/errors.js";
import { findNamed, quote, suggestion } from "../../../../input/text.js";
import { withRecords } from "../../../../roster/battle-entries.js";
import type { Names } from "../../../../roster/in-place.js";
import { readerWorker } from "../../../fighters/reader.js";
import { runJob } from "../../../jobs/client.js";
import { type Encounter, encounterOf } from "./encounter.js";

function namesOf(roster: readonly NamedFighter[]): Names {
  const own = roster.filter((fighter) => !stockRoster.includes(fighter));
  const lookUp = (name: string): NamedFighter | undefined => findNamed(own, name) ?? findStock(name, true);
  return {
    has: (name) => lookUp(name) !== undefined,
    find(name) {
      const found = lookUp(name);
      if (found) return found;
      const known = [...roster.map((fighter) => fighter.name), ...battleStockNames()];
      throw new InputError(`nobody on your roster is called ${quote(name)}.${suggestion(name, known)}`);
    },
  };
}

/** The encounter in a `--fight` file, whose entries are records, or names from the roster and the stock. */
export async function readEncounter(file: File, roster: readonly NamedFighter[]): Promise<Encounter> {
  const { name } = file;
  const data = await runJob(readerWorker, "readFight", file);
  return {
    title: name.replace(/\.\w+$/, ""),
    ...blaming(name, () => encounterOf(withRecords(data, namesOf(roster)))),
  };
}
