import { importPack } from "../../../content/import-pack.js";
import { type BattleContent, NO_BATTLE_CONTENT } from "../../../games/battle/content.js";
import { Battle } from "../../../games/battle/rules.js";
import type { BattleSetup } from "../../../games/battle/setup.js";
import type { BattleCommand, BattleState } from "../../../games/battle/state.js";
import { extendContent } from "../../../input/entries.js";
import { BattleReviewer, type BattleVerdicts } from "../../../odds/sampling/battle-review.js";
import { type ChoiceOdds, FULL_SAMPLE, sampleChoices } from "../../../odds/sampling/choice-odds.js";
import { PositionPlayer } from "../../../odds/sampling/position-player.js";
import { type BattleCourse, courseOf, type PlayedBattle } from "../../../odds/sampling/turning-point.js";
import { restoreContent } from "../../../recording/content.js";
import type { Recording } from "../../../recording/recording.js";
import { serve } from "../../jobs/serve.js";

/** A sample smaller than this is not shown unless it is all that there will be. */
const FEWEST_SHOWN = 100;
/** The figures change only when the sample has grown this many times, so that they can be read. */
const GROWTH_SHOWN = 4;

/** Code cannot be sent to a worker, so it runs the site's modules itself, and tunes them as the battle's were. */
async function gameOf(urls: readonly string[], recording: Recording): Promise<Battle> {
  let content = NO_BATTLE_CONTENT;
  for (const url of urls) {
    const { library } = await import("../../../content/library.js");
    content = extendContent(content, await importPack(url, library, "The site's content"));
  }
  return new Battle(restoreContent(content, recording.content) as BattleContent, recording.rules);
}

interface Compiled {
  readonly key: string;
  readonly game: Battle;
  readonly player: PositionPlayer;
  readonly reviewer: BattleReviewer;
}

/** The battle that the last question was about, since a large one takes long to compile. */
let compiled: Compiled | undefined;

async function compile(urls: readonly string[], recording: Recording): Promise<Compiled> {
  const key = JSON.stringify([recording.setup, recording.content, recording.rules]);
  if (compiled?.key === key) return compiled;
  const game = await gameOf(urls, recording);
  const setup = recording.setup as BattleSetup;
  const player = new PositionPlayer(game.inTodaysTerms(setup), game.content);
  compiled = { key, game, player, reviewer: new BattleReviewer(game, setup) };
  return compiled;
}

export const jobs = serve({
  /** Only this job needs the bestiary. */
  async daily(date: string): Promise<BattleSetup> {
    return (await import("../../../odds/daily-battle.js")).dailyBattle(date);
  },

  /** The chances that each command leaves, from an ever larger sample. */
  async *choices(
    urls: readonly string[],
    recording: Recording,
    state: BattleState,
    commands: readonly BattleCommand[],
    fights: number | undefined,
  ): AsyncGenerator<ChoiceOdds | undefined> {
    const { player } = await compile(urls, recording);
    let due = FEWEST_SHOWN;
    for (const odds of sampleChoices(player, state, commands, {
      ...FULL_SAMPLE,
      ...(fights && { fights }),
    })) {
      const isShown = odds.fights >= due || odds.isComplete;
      if (isShown) due = odds.fights * GROWTH_SHOWN;
      yield isShown ? odds : undefined;
      if (odds.isComplete) return;
    }
  },

  /** The verdicts on the choices so far. A finished battle's course follows its review. */
  async *review(
    urls: readonly string[],
    recording: Recording,
    isOver: boolean,
  ): AsyncGenerator<(BattleVerdicts & { readonly course?: BattleCourse }) | undefined> {
    const { game, reviewer } = await compile(urls, recording);
    const played = recording as unknown as PlayedBattle;
    const verdicts = yield* reviewer.review(played);
    yield verdicts;
    if (isOver) yield { ...verdicts, course: courseOf(game, played) };
  },
});
