import { type Command, Option } from "commander";
import { repeatable, wholeNumberFlag } from "./options.js";

/** The flags that only a battle has. */
export interface BattleFlags {
  readonly enemies?: readonly string[];
  /** The enemies of each further battle. */
  readonly next?: readonly (readonly string[])[];
  readonly rest?: readonly string[];
  readonly surprised?: string;
  readonly spacing?: string;
  readonly noMagicItems?: boolean;
  readonly roundLimit?: number;
  readonly fight?: string;
}

export const BATTLE_FLAGS = [
  "enemies",
  "fight",
  "next",
  "rest",
  "surprised",
  "spacing",
  "noMagicItems",
  "roundLimit",
] as const;

export const BATTLE_HELP =
  'In a battle, "Goblin x3" stands for three. The monsters of the 5e SRD are built in, and so are its twelve classes,\neach with a level from 1 to 20, as in "Cleric 5".';

/** No argument can hold this character. */
const NEW_BATTLE = "\0";

/** The parser joins the values of a repeated flag, so a mark is put where each `--next` begins. */
export function withNextMarked(args: readonly string[]): string[] {
  return args.flatMap((arg) => {
    const [flag, value] = /^--next(?:=(.*))?$/s.exec(arg) ?? [];
    return flag === undefined ? [arg] : ["--next", NEW_BATTLE, ...(value === undefined ? [] : [value])];
  });
}

function intoBattles(value: string, battles: readonly string[][] = []): string[][] {
  return value === NEW_BATTLE
    ? [...battles, []]
    : [...battles.slice(0, -1), [...(battles.at(-1) ?? []), value]];
}

/** Adds the flags for a battle's situation. */
export function withSituationOptions(command: Command): Command {
  const noMagicItems = new Option(
    "--no-magic-items",
    "the heroes go without the magic weapons of their level",
  );
  // As a negation it would have a value even when it is not given, and mark every fight as a battle.
  noMagicItems.negate = false;
  return command
    .option("--surprised <side>", "who takes no turn in the first round: party or enemies")
    .option("--spacing <spacing>", "how much of a side an area catches: spread, normal or packed")
    .addOption(noMagicItems);
}

/** Adds the flags that set up a battle, besides `--party` and `--first`. */
export function withBattleOptions(command: Command): Command {
  command
    .option("--enemies <fighters...>", "whom the party faces in a battle")
    .option("--next <fighters...>", "the enemies of a further battle (repeatable)", intoBattles)
    .option(
      "--rest <rest>",
      "a rest, short, none or a share of full health such as 25%, before every further battle, or one for each (repeatable)",
      repeatable,
    )
    .option(
      "--round-limit <count>",
      "the rounds after which a battle is a stalemate",
      wholeNumberFlag("--round-limit", 1, 100_000),
    )
    .option("--fight <file>", "a battle's set-up in JSON or YAML; other flags replace its parts");
  return withSituationOptions(command);
}
