import { type Command, Option } from "commander";
import type { FirstTurn } from "../games/battle/setup.js";
import type { RaidSide } from "../games/raid/state.js";
import { wholeNumber } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { type RosterOptions, repeatable, withRosterOptions } from "./roster-options.js";

export { type RosterOptions, withRosterOptions };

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

/** A flag that takes one value would keep the last of several in silence, so a second one is refused. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (!option.required || option.variadic || option.description.includes("(repeatable)")) continue;
    let isGiven = false;
    command.on(`option:${option.name()}`, () => {
      if (isGiven) throw new InputError(`${option.long} is given twice, and takes one value: keep one.`);
      isGiven = true;
    });
  }
}

export const FIGHTER_HELP =
  "A fighter is a stock name, a name from --roster, or is written in place:\n  name=Knight,health=80,damage=1d10+8,accuracy=45%\nFields after a name change that fighter: Hulk,health=200";

/** Adds examples, and perhaps a remark before them, to a command's help. */
export function withExamples(command: Command, examples: readonly string[], remark?: string): Command {
  const lines = examples.map((example) => `  ogrefall ${example}`).join("\n");
  return command.addHelpText("after", `${remark ? `\n${remark}\n` : ""}\nExamples:\n${lines}`);
}
