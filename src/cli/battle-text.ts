// A battle's odds in words.

import type { BattleOdds, ExampleSeeds, Sensitivity } from "../odds/report/battle-result.js";
import { formatChance } from "../odds/report/format.js";
import { type GroupOdds, groupedOdds } from "../odds/report/groups.js";
import type { Estimate } from "../odds/report/result.js";
import { ratingText, verdictOf } from "../odds/report/verdict.js";
import { CHANGE_LABELS } from "../odds/what-if.js";
import { roundsSummary, warningLines } from "./odds-text.js";
import { section, table } from "./table.js";

/** A horde of unlike records is cut short here. `--json` has them all. */
const MOST_ROWS = 40;
/** A caster leaves most of its spells unused. The last are named, since those that were added come last. */
const MOST_IDLE = 4;

const HEADINGS = ["", "Falls", "Dies", "Health", "Deals", "Takes", "Heals"];

const EXAMPLES: Record<keyof ExampleSeeds, string> = {
  typicalWin: "A typical win",
  closeCall: "A close call",
  wipe: "A wipe",
};

/** The parts of a battle's answer that take further work. `sensitivity` is left out if that is too much. */
interface BattleParts {
  readonly sensitivity: Sensitivity | undefined;
  readonly seeds: ExampleSeeds;
  readonly disagreement: string | undefined;
}

const amount = (value: number): string =>
  value < 9.95 ? value.toFixed(1).replace(/\.0$/, "") : value.toFixed(0);

function fighterRow(group: GroupOdds, odds: BattleOdds): string[] {
  const { name, side, battle, falls, dies, healthLeft, fullHealth, dealt, taken, healed } = group;
  return [
    side === "enemies" && odds.lostIn.length > 1 ? `${name} (battle ${battle})` : name,
    ...[falls, dies].map((chance) => formatChance(chance, odds).replace("about ", "")),
    healthLeft === null ? "-" : `${amount(healthLeft)} of ${fullHealth}`,
    ...[dealt, taken, healed].map(amount),
  ];
}

function fighterLines(odds: BattleOdds): string[] {
  const groups = groupedOdds(odds.fighters());
  const shown = ["party", "enemies"].flatMap((side) =>
    groups.filter((group) => group.side === side).slice(0, MOST_ROWS),
  );
  const uses = shown.flatMap(({ name, uses: limited }): [string, string][] =>
    limited.length > 0
      ? [[name, limited.map((use) => `${use.name} ${amount(use.left)} of ${use.full}`).join(", ")]]
      : [],
  );
  const unused = shown.flatMap(({ name, actions }): [string, string][] => {
    const idle = actions.filter(({ used }) => used === 0).map((action) => action.name || "its plain attack");
    const more = idle.length > MOST_IDLE ? ` and ${idle.length - MOST_IDLE} more` : "";
    return idle.length > 0 ? [[name, `${idle.slice(-MOST_IDLE).join(", ")}${more}`]] : [];
  });
  return [
    "",
    "Each fighter, on average (health is what it has left if its side wins)",
    ...table([HEADINGS, ...shown.map((group) => fighterRow(group, odds))], {
      indent: "  ",
      hasFigures: (column) => column > 0,
    }),
    ...(shown.length < groups.length
      ? [`  ${groups.length - shown.length} more are left out here: --json lists them all.`]
      : []),
    ...section("Uses left, on average", uses),
    ...section("Never used in these fights", unused),
  ];
}

/** All of a battle's answer but its method. */
export function battleLines(
  odds: BattleOdds,
  { sensitivity, seeds, disagreement }: BattleParts,
  isWhole: boolean,
): string[] {
  const row = (label: string, chance: number): [string, string] => [label, formatChance(chance, odds)];
  const rounds = roundsSummary(odds.rounds());
  const isOther = ({ win, fights }: Estimate): boolean => win !== odds.win || fights !== odds.fights;
  // A change that the battle has already, or that nothing in it depends on, is left out.
  const changes = Object.entries(sensitivity ?? {})
    .filter(([, estimate]) => isOther(estimate))
    .map(([key, other]) => [CHANGE_LABELS[key as keyof Sensitivity], formatChance(other.win, other)]);
  const examples = Object.entries(seeds).flatMap(([key, seed]) =>
    seed === null ? [] : [[EXAMPLES[key as keyof ExampleSeeds], `--seed ${seed}`] as const],
  );
  return [
    ...warningLines(odds),
    ...table([
      row("The party wins", odds.win),
      row("At least one hero falls", odds.anyFalls),
      row("At least one hero dies", odds.anyDies),
      row("The party is wiped out", odds.wipe),
      ...(odds.lose > odds.wipe ? [row("It loses, and someone flees", odds.lose - odds.wipe)] : []),
      ...(odds.lostIn.length > 1
        ? odds.lostIn.map((chance, index) => row(`It loses battle ${index + 1}`, chance))
        : []),
      ...(odds.stalemate > 0 ? [row("Stalemate", odds.stalemate)] : []),
    ]),
    "",
    ...(isWhole ? [verdictOf(odds).join(". ")] : []),
    ...[odds.rating && ratingText(odds.rating), disagreement].filter((line) => line !== undefined),
    ...(rounds ? [`Rounds, as the median (and the middle 90%): ${rounds}`] : []),
    ...fighterLines(odds),
    ...section("The party's chance if", changes),
    ...section("To watch one, run `ogrefall battle` with the same fighters", examples),
  ];
}
