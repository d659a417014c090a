import type { BattleContent } from "../games/battle/content.js";
import type { RaidContent } from "../games/raid/items.js";
import { oddsOfBattle } from "./battle-odds.js";
import { oddsOfDuel } from "./duel-odds.js";
import { type AnyContent, type AnyFight, isBattle, isRaid } from "./fights.js";
import { oddsOfRaid } from "./raid-odds.js";
import type { Odds } from "./report/result.js";
import { checkSampleOptions, type QuickOptions } from "./sampling/sample.js";

/** The odds of a duel, a raid or a battle. The content is that of the fight's own game. */
export function oddsOf(
  fight: AnyFight,
  options: QuickOptions & { readonly content?: AnyContent } = {},
): Odds {
  const { content, ...sample } = options;
  checkSampleOptions(sample);
  if (isBattle(fight))
    return oddsOfBattle(fight, { ...sample, content: content as Partial<BattleContent> | undefined });
  if (isRaid(fight)) return oddsOfRaid(fight, { ...sample, content: content as RaidContent | undefined });
  return oddsOfDuel(fight.first, fight.second, sample);
}
