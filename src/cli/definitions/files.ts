import { type Command, Option } from "commander";
import { wholeNumberFlag, withContentOption, withReadingOptions, withRosterOptions } from "../options.js";
import { define } from "./define.js";

function withSiteOptions(command: Command): Command {
  command
    .addOption(new Option("--only <game>", "one game alone").choices(["runner"]))
    .option("--brand <file>", "a campaign: title, language, logo, outfits, scenery, rewards and more")
    .option("--saves <name>", "keep players' saves under this name, wherever the site moves");
  return withContentOption(withRosterOptions(command));
}

/** Defines `play` and `export`. */
export function defineSiteCommands(program: Command): void {
  const play = define(program, "play", {
    description: "serve the app and open it in a browser",
    load: () => import("../commands/play.js"),
    examples: ["play", "play --host 0.0.0.0", "play --only runner --brand brand.json"],
  })
    .option("--port <number>", "use this port and no other", wholeNumberFlag("--port", 0, 65_535))
    .option("--host <address>", "listen here instead of on loopback; 0.0.0.0 lets a phone join")
    .option("--no-open", "do not open a browser");
  withSiteOptions(play);

  const exporting = define(program, "export", {
    description: "write the app as a static site",
    load: () => import("../commands/export.js"),
    examples: [
      "export site --roster fighters.csv",
      "export runner.zip --only runner --brand brand.json --content season.mjs",
    ],
  })
    .argument("<out>", "a folder, or a name that ends in .zip")
    .option("--force", "replace an earlier export");
  withSiteOptions(exporting);
}

/** Defines `roster`. */
export function defineRosterCommand(program: Command): void {
  const roster = define(program, "roster", {
    description: "show how a file of fighters is read",
    load: () => import("../commands/roster.js"),
    examples: [
      "roster fighters.csv",
      "roster monsters.csv --map damage=atk --map attacks=cnt",
      "roster campaign.xlsx --sheet Bosses --skip-bad-rows --csv > bosses.csv",
    ],
    remark: "A file needs a name and a damage column. --map FIELD= leaves a field unread.",
  })
    .argument(
      "<files...>",
      "CSV, TSV, xlsx, JSON, YAML or 5e stat blocks; a later file's fighter replaces one of the same name",
    )
    .option("--json", "print the fighters and the notes as JSON")
    .addOption(new Option("--csv", "print the fighters as clean CSV").conflicts("json"));
  withReadingOptions(roster);
}
