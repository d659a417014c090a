import { at } from "../../input/checks.js";
import { sumOver } from "../../input/values.js";
import type { FighterOdds } from "./battle-result.js";

/** The fighters of one entry, such as six goblins, with the figures of an average one. */
export interface GroupOdds extends FighterOdds {
  readonly count: number;
}

function averaged(fellows: readonly FighterOdds[]): GroupOdds {
  const first = at(fellows, 0);
  const mean = (value: (fighter: FighterOdds) => number): number => sumOver(fellows, value) / fellows.length;
  return {
    ...first,
    name: fellows.length > 1 ? `${first.group} x${fellows.length}` : first.name,
    count: fellows.length,
    falls: mean(({ falls }) => falls),
    dies: mean(({ dies }) => dies),
    actions: first.actions.map(({ name }, index) => ({
      name,
      used: mean(({ actions }) => actions[index]?.used ?? 0),
    })),
    healthLeft: first.healthLeft === null ? null : mean(({ healthLeft }) => healthLeft ?? 0),
    dealt: mean(({ dealt }) => dealt),
    taken: mean(({ taken }) => taken),
    healed: mean(({ healed }) => healed),
    uses: first.uses.map((use, index) => ({ ...use, left: mean(({ uses }) => at(uses, index).left) })),
  };
}

/** A battle's fighters with each run of fellows as one row. */
export function groupedOdds(fighters: readonly FighterOdds[]): GroupOdds[] {
  const keyOf = ({ group, side, battle, fullHealth, uses }: FighterOdds): string =>
    JSON.stringify([group, side, battle, fullHealth, uses.map(({ name, full }) => [name, full])]);
  const runs: FighterOdds[][] = [];
  for (const fighter of fighters) {
    const run = runs.at(-1);
    if (run && keyOf(at(run, 0)) === keyOf(fighter)) run.push(fighter);
    else runs.push([fighter]);
  }
  return runs.map(averaged);
}
