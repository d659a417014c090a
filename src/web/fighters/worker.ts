import { InputError } from "../../input/errors.js";
import { withCommas } from "../../input/text.js";
import type { OptionSpelling } from "../../roster/error.js";
import { MOST_FIGHT_BYTES, parseFightFile } from "../../roster/formats/fight-file.js";
import { ROSTER_LIMITS } from "../../roster/limits.js";
import { inspectRosters } from "../../roster/read.js";
import type { ReadOptions, RosterReport } from "../../roster/types.js";
import { serve } from "../jobs/serve.js";

const ON_SCREEN: OptionSpelling = {
  map: (field) => `the menu for ${field} under "Columns"`,
  sheet: () => "the menu of sheets",
  skipBadRows: '"Leave out the rows with errors"',
  encoding: '"Encoding"',
  areaTargets: '"Enemies in an area"',
};

async function read(files: readonly File[], options: ReadOptions): Promise<RosterReport> {
  // One byte past the limit is enough for the reader to refuse a file, however large it is.
  const opened = files.map(async (file) => ({
    name: file.name,
    data: await file.slice(0, ROSTER_LIMITS.bytes + 1).arrayBuffer(),
  }));
  return inspectRosters(await Promise.all(opened), options, ON_SCREEN);
}

/** What a `--fight` file holds, unchecked. */
async function readFight(file: File): Promise<unknown> {
  if (file.size > MOST_FIGHT_BYTES)
    throw new InputError(`${file.name} is too big: the limit is ${withCommas(MOST_FIGHT_BYTES)} bytes.`);
  return parseFightFile(file.name, new Uint8Array(await file.arrayBuffer()));
}

export const jobs = serve({ read, readFight });
