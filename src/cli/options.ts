import { type Command, Option } from "commander";
import { randomSeed } from "../dice/random-seed.js";
import type { FirstTurn } from "../games/battle/setup.js";
import type { RaidSide } from "../games/raid/state.js";
import { wholeNumber } from "../input/checks.js";
import { AREA_RANGE } from "../roster/limits.js";
import type { ReadOptions } from "../roster/types.js";
import { note } from "./output.js";

export interface RosterOptions extends Omit<ReadOptions, "map"> {
  readonly roster?: readonly string[];
  readonly map?: readonly string[];
}

export interface ContentOptions {
  readonly content?: readonly string[];
}

export interface RaidOptions extends RosterOptions, ContentOptions {
  readonly party?: readonly string[];
  readonly boss?: string;
  readonly first?: RaidSide | FirstTurn;
  readonly give?: readonly string[];
}

/** Parses a flag's value as a whole number in a range. */
export function wholeNumberFlag(flag: string, min: number, max: number): (text: string) => number {
  return (text) =>
    wholeNumber(/^\d[\d,_]*$/.test(text) ? Number(text.replace(/[,_]/g, "")) : text, flag, min, max);
}

export const repeatable = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** The flags that settle how a roster file is read. */
export function withReadingOptions(command: Command): Command {
  return command
    .option("--map <field=column>", "read a field from this column (repeatable)", repeatable)
    .option("--sheet <name>", "the sheet of a workbook to read")
    .option(
      "--encoding <name>",
      "the encoding of text files, such as windows-1254, if it is detected wrongly",
    )
    .option(
      "--area-targets <count>",
      "how many enemies a 5e monster's breath or other area catches (default: a share of them, by its size)",
      wholeNumberFlag("--area-targets", ...AREA_RANGE),
    )
    .option("--skip-bad-rows", "leave out rows with errors, and list them");
}

export function withRosterOptions(command: Command): Command {
  return withReadingOptions(
    command.option(
      "--roster <file>",
      "fighters from a CSV, TSV, xlsx, JSON or YAML file, or stat blocks as text (repeatable)",
      repeatable,
    ),
  );
}

export function withContentOption(command: Command): Command {
  return command.option(
    "--content <module>",
    "run a JavaScript module that adds content (repeatable)",
    repeatable,
  );
}

/** The flags that set up a raid, rosters and content included. `orders` are the values of `--first`. */
export function withRaidOptions(command: Command, orders: readonly string[] = ["party", "boss"]): Command {
  command
    .option("--party <fighters...>", "the members of the party; the first leads")
    .option("--boss <fighter>", "whom the party faces")
    .addOption(new Option("--first <side>", "who moves first").choices(orders))
    .option(
      "--give <unit=id>",
      "give a unit an attack, defense, upgrade, equipment or weapon (repeatable)",
      repeatable,
    );
  return withContentOption(withRosterOptions(command));
}

export function withDuellists(command: Command): Command {
  return command
    .argument("[first]", "the fighter who strikes first")
    .argument("[second]", "the other fighter");
}

export const FIGHTER_HELP =
  "A fighter is a stock name, a name from --roster, or is written in place:\n  name=Knight,health=80,damage=1d10+8,accuracy=45%\nFields after a name change that fighter: Hulk,health=200";

/** The seed of `--seed`, or a new one, which is reported so that the run can be repeated. */
export function seedOf(options: { readonly seed?: string }): string {
  if (options.seed !== undefined) return options.seed;
  const seed = randomSeed();
  note(`seed: ${seed}`);
  return seed;
}

export const hasRosterFlags = ({
  roster,
  map,
  sheet,
  skipBadRows,
  encoding,
  areaTargets,
}: RosterOptions): boolean =>
  (roster ?? map ?? sheet ?? skipBadRows ?? encoding ?? areaTargets) !== undefined;
