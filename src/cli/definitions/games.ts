import { type Command, Option } from "commander";
import { BATTLE_HELP, withBattleOptions } from "../battle-options.js";
import {
  FIGHTER_HELP,
  withContentOption,
  withExamples,
  withRaidOptions,
  withRosterOptions,
} from "../options.js";

function withFightOptions(command: Command): Command {
  return command
    .option("--seed <text>", "the same seed gives the same fight")
    .option("--record <file>", "save the fight, for `ogrefall replay` or the app");
}

/** Defines `duel`, `raid` and `battle`. */
export function defineGameCommands(program: Command): void {
  const duel = program
    .command("duel")
    .description("print a duel; the default is Iron Man against Hulk")
    .argument("[first]", "the fighter who strikes first")
    .argument("[second]", "the other fighter")
    .action(async (first, second, options) =>
      (await import("../commands/duel.js")).printDuel(first, second, options),
    );
  withExamples(
    withContentOption(withRosterOptions(withFightOptions(duel))),
    ["duel", 'duel "Old Bell" hulk --seed 7', "duel name=Knight,health=80,damage=1d10+8 Hulk"],
    FIGHTER_HELP,
  );

  const raid = program
    .command("raid")
    .description("print a raid that plays itself; the default is the four heroes against the Ogre")
    .action(async (options) => (await import("../commands/raid.js")).printRaid(options));
  withExamples(
    withRaidOptions(withFightOptions(raid)),
    ["raid", "raid --give Warrior=excalibur", 'raid --party Mage "Ink Fox" --boss "Thunder Ox" --first boss'],
    FIGHTER_HELP,
  );

  const battle = program
    .command("battle")
    .description("print a battle of side against side, with initiative, spells and healing")
    .option("--party <fighters...>", "the party; the default is four heroes of level 3")
    .addOption(
      new Option("--first <order>", "the order of turns; the default is rolled").choices([
        "rolled",
        "fastest",
        "party",
        "enemies",
      ]),
    )
    .action(async (options) => (await import("../commands/battle.js")).printBattle(options));
  withExamples(
    withContentOption(withRosterOptions(withFightOptions(withBattleOptions(battle)))),
    [
      "battle",
      'battle --party "Fighter 5" "Cleric 5" --enemies "Moss Troll" "Goblin x3" --seed 7',
      'battle --enemies "Goblin x6" --next "Dusk Wolf x4" --rest 25%',
    ],
    `${FIGHTER_HELP}\n${BATTLE_HELP}`,
  );
}
