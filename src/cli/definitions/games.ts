import { type Command, Option } from "commander";
import { BATTLE_HELP, withBattleOptions } from "../battle-options.js";
import {
  FIGHTER_HELP,
  withContentOption,
  withDuellists,
  withRaidOptions,
  withRosterOptions,
} from "../options.js";
import { define } from "./define.js";

function withFightOptions(command: Command): Command {
  return command
    .option("--seed <text>", "the same seed gives the same fight")
    .option("--record <file>", "save the fight, for `ogrefall replay` or the app");
}

/** Defines `duel`, `raid`, `battle` and `replay`. */
export function defineGameCommands(program: Command): void {
  const duel = define(program, "duel", {
    description: "print a duel; the default is Iron Man against Hulk",
    load: () => import("../commands/duel.js"),
    examples: ["duel", 'duel "Old Bell" hulk --seed 7', "duel name=Knight,health=80,damage=1d10+8 Hulk"],
    remark: FIGHTER_HELP,
  });
  withContentOption(withRosterOptions(withFightOptions(withDuellists(duel))));

  const raid = define(program, "raid", {
    description: "print a raid that plays itself; the default is the four heroes against the Ogre",
    load: () => import("../commands/raid.js"),
    examples: [
      "raid",
      "raid --give Warrior=excalibur",
      'raid --party Mage "Ink Fox" --boss "Thunder Ox" --first boss',
    ],
    remark: FIGHTER_HELP,
  });
  withRaidOptions(withFightOptions(raid));

  const orders = ["rolled", "fastest", "party", "enemies"];
  const battle = define(program, "battle", {
    description: "print a battle of side against side, with initiative, spells and healing",
    load: () => import("../commands/battle.js"),
    examples: [
      "battle",
      'battle --party "Fighter 5" "Cleric 5" --enemies "Moss Troll" "Goblin x3" --seed 7',
      'battle --enemies "Goblin x6" --next "Dusk Wolf x4" --rest 25%',
    ],
    remark: `${FIGHTER_HELP}\n${BATTLE_HELP}`,
  })
    .option("--party <fighters...>", "the party; the default is four heroes of level 3")
    .addOption(new Option("--first <order>", "the order of turns; the default is rolled").choices(orders));
  withContentOption(withRosterOptions(withFightOptions(withBattleOptions(battle))));

  const replay = define(program, "replay", {
    description: "print a recording's lines again, or verify a score",
    load: () => import("../commands/replay.js"),
    examples: [
      "replay fight.json",
      "replay run.json --content season.mjs",
      "replay run.json --brand brand.json --verify --json",
    ],
  })
    .argument("<file>", "a recording, or a link that the app made")
    .option("--brand <file>", "the brand whose extras and power-ups the recording uses")
    .option("--verify", "print the result, and fail unless it was played with exactly this content")
    .option("--json", "with --verify, print the result as JSON");
  withContentOption(replay);
}
