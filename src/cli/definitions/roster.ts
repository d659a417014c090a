import { type Command, Option } from "commander";
import { withExamples } from "../options.js";
import { withReadingOptions } from "../roster-options.js";

/** Defines `roster`. */
export function defineRosterCommand(program: Command): void {
  const roster = program
    .command("roster")
    .description("show how a file of fighters is read")
    .argument(
      "<files...>",
      "CSV, TSV, xlsx, JSON, YAML or 5e stat blocks; a later file's fighter replaces one of the same name",
    )
    .option("--json", "print the fighters and the notes as JSON")
    .addOption(new Option("--csv", "print the fighters as clean CSV").conflicts("json"))
    .action(async (files, options) => (await import("../commands/roster.js")).printRoster(files, options));
  withExamples(
    withReadingOptions(roster),
    [
      "roster fighters.csv",
      "roster monsters.csv --map damage=atk --map attacks=cnt",
      "roster campaign.xlsx --sheet Bosses --skip-bad-rows --csv > bosses.csv",
    ],
    "A file needs a name and a damage column. --map FIELD= leaves a field unread.",
  );
}
