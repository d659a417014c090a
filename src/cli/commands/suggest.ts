import { lossesOf } from "../../combat/fighter/losses.js";
import { NO_BATTLE_CONTENT } from "../../games/battle/content.js";
import { formatChance } from "../../odds/report/format.js";
import { enemiesText, type Suggestion, suggestions } from "../../odds/suggest.js";
import { finished } from "../../odds/work.js";
import { lossField, lossHeadline } from "../answer.js";
import { battleSetup } from "../battle-setup.js";
import type { FightFlags } from "../fight.js";
import { finderOf } from "../fighters.js";
import { print, printJson } from "../output.js";
import { table } from "../table.js";

const row = (found: Suggestion): string[] => [
  enemiesText(found),
  formatChance(found.win, found),
  ...(found.rating ? [found.rating.xp, found.rating[2014], found.rating[2024]].map(String) : []),
];

/** `ogrefall suggest` */
export async function run(
  flags: FightFlags & { readonly target: string; readonly with?: string; readonly type?: string },
): Promise<void> {
  const { target, type, seed } = flags;
  const finder = await finderOf(flags);
  // The party is checked as that of a battle, which needs an enemy.
  const setup = await battleSetup({ ...flags, enemies: [flags.with ?? "Rat"] }, finder, NO_BATTLE_CONTENT);
  const lead = flags.with === undefined ? [] : setup.enemies;
  const found = finished(
    suggestions(setup, { target, type, seed, with: lead[0] as Suggestion["enemies"][0] }),
  );
  const losses = lossesOf([...setup.party, ...lead]);
  if (flags.json) {
    const brief = found.map((each) => ({
      ...each,
      enemies: each.enemies.map(({ name, count }) => ({ name, count })),
    }));
    return printJson({ suggestions: brief, ...lossField(losses) });
  }
  const headings = ["Enemies", "The party wins", ...(found[0]?.rating ? ["XP", "2014", "2024"] : [])];
  print([
    ...lossHeadline(losses),
    ...table([headings, ...found.map(row)], { hasFigures: (column) => column > 0 }),
    "",
    "The party is fresh, and spends all it has. For more on one, give its enemies to `ogrefall odds`.",
  ]);
}
