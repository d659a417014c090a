import { type Command, Option } from "commander";
import { MOST_FIGHTS, MOST_THREADS } from "../../odds/sampling/limits.js";
import { BATTLE_HELP, withBattleOptions, withSituationOptions } from "../battle-options.js";
import {
  FIGHTER_HELP,
  wholeNumberFlag,
  withDuellists,
  withRaidOptions,
  withRosterOptions,
} from "../options.js";
import { define } from "./define.js";

const FIGHT_HELP = `Name two fighters for a duel. Use --party with --boss for a raid, or with --enemies for a battle.\n${FIGHTER_HELP}\n${BATTLE_HELP}`;
const JSON_HELP = "print the result as JSON";

/** The arguments and flags of a command about one duel, raid or battle. */
function withFight(command: Command, fights: string): Command {
  withDuellists(command)
    .option("--fights <count>", fights, wholeNumberFlag("--fights", 1, MOST_FIGHTS))
    .option("--seed <text>", "the same seed gives the same sample")
    .option("--json", JSON_HELP);
  return withBattleOptions(withRaidOptions(command, ["party", "boss", "enemies", "rolled", "fastest"]));
}

/** Defines `odds`, `matrix`, `tune`, `suggest` and `simulate`. */
export function defineOddsCommands(program: Command): void {
  const ifSampled = "how many fights to play if the answer has to be sampled";
  const deaths = "give each fighter's chance of dying";

  const odds = define(program, "odds", {
    description: "the odds of a duel, a raid or a battle; exact wherever they can be",
    load: () => import("../commands/odds.js"),
    examples: [
      'odds "Iron Man" Hulk',
      "odds health=1,damage=1,accuracy=5/36 health=1,damage=1,accuracy=6/36 --fraction",
      'odds --party "Ink Fox" "Moth Queen" --boss name=Troll,health=200,damage=2d10 --deaths',
      'odds --party "Fighter 5" "Rogue 5" "Cleric 5" "Wizard 5" --enemies "Ember Drake" "Goblin x4"',
    ],
    remark: FIGHT_HELP,
  })
    .option("--fraction", "give the chance of winning as an exact fraction")
    .option("--deaths", deaths);
  withFight(odds, ifSampled);

  const matrix = define(program, "matrix", {
    description: "everyone in the roster against everyone, ranked; without one, the stock fighters",
    load: () => import("../commands/matrix.js"),
    examples: ["matrix", "matrix --csv"],
  })
    .addOption(
      new Option("--csv", "print each row's chance, striking first, against each column").conflicts("json"),
    )
    .option("--json", JSON_HELP)
    .option("--plain", "leave out regeneration and actions, so that every duel is exact");
  withRosterOptions(matrix);

  const tune = define(program, "tune", {
    description: "the value of a stat that brings the first side's chance nearest a target",
    load: () => import("../commands/tune.js"),
    examples: [
      'tune "Iron Man" Hulk --stat health --target 50%',
      'tune --party "Ink Fox" "Moth Queen" --boss name=Troll,damage=2d10 --stat health --target 70%',
      "tune --enemies Goblin --stat count --target 70%",
    ],
    remark: FIGHT_HELP,
  })
    .requiredOption(
      "--stat <field>",
      "a numeric field, such as health, armor or damageBonus, or an enemy's count",
    )
    .requiredOption("--target <chance>", "the wanted chance, such as 70%")
    .option("--who <name>", "whose stat; the default is the first fighter, the boss, or the first enemy")
    .option("--action <name>", "the action whose stat it is, such as its uses or its dc");
  withFight(tune, ifSampled);

  const suggest = define(program, "suggest", {
    description: "encounters from the SRD's monsters that give a party the chance you ask for",
    load: () => import("../commands/suggest.js"),
    examples: [
      'suggest --party "Paladin 6" "Bard 6" "Druid 6" --target 80%',
      'suggest --party "Fighter 3 x4" --with Wight --type undead',
    ],
    remark: BATTLE_HELP,
  })
    .requiredOption("--party <fighters...>", "the heroes")
    .option("--target <chance>", "the party's chance of winning", "90%")
    .option("--with <name>", "a monster to build around")
    .option("--type <word>", "a type of monster, such as undead")
    .option("--seed <text>", "another seed gives other encounters")
    .option("--json", JSON_HELP);
  withRosterOptions(withSituationOptions(suggest));

  const threads = wholeNumberFlag("--threads", 1, MOST_THREADS);
  const simulate = define(program, "simulate", {
    description: "play the real duel, raid or battle many times",
    load: () => import("../commands/simulate.js"),
    examples: [
      'simulate "Iron Man" Hulk --fights 1000000 --seed 7',
      'simulate --party Mage "Ink Fox" --boss Hulk --fights 5000',
    ],
    remark: FIGHT_HELP,
  })
    .option("--threads <count>", "the default is one for each core", threads)
    .option("--deaths", deaths);
  withFight(simulate, "how many fights to play; the default is 100,000");
}
