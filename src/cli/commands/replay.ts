import { duel } from "../../games/duel/rules.js";
import { withExtras } from "../../games/runner/extras.js";
import { Runner } from "../../games/runner/rules.js";
import { type RunSetup, type RunState, TICKS_PER_SECOND } from "../../games/runner/state.js";
import { blaming, InputError } from "../../input/errors.js";
import { counted, quote, withCommas } from "../../input/text.js";
import { Quest } from "../../quest/rules.js";
import type { AnyGame } from "../../recording/game.js";
import { recordingFromLink } from "../../recording/link.js";
import { parseRecording, RECORDING_LIMITS, type Recording } from "../../recording/recording.js";
import { gameOf, replay } from "../../recording/replay.js";
import { brandedRunner } from "../../site/config.js";
import { loadGames } from "../content.js";
import { readText } from "../files.js";
import type { ContentOptions } from "../options.js";
import { print, printJson } from "../output.js";
import { checkPlayedWith } from "../verify.js";

interface ReplayOptions extends ContentOptions {
  readonly brand?: string;
  readonly verify?: boolean;
  readonly json?: boolean;
}

/** A replay's link, a challenge's link, or the code from either. */
const LINK = /#\/watch\/|#\/runner\?race=|^\d+\.[\w-]{40,}\.[\da-f]{6}\/?$/;

async function gamesOf(options: ReplayOptions): Promise<AnyGame[]> {
  const { raid, battle, runner } = await loadGames(options);
  const brand =
    options.brand === undefined
      ? undefined
      : await (await import("../site/brand.js")).readBrand(options.brand);
  return [duel, raid, battle, new Quest(), blaming(options.brand ?? "", () => brandedRunner(runner, brand))];
}

/** A file may hold a link too, because a long run's link can pass what a command line takes. */
function recordingIn(text: string): Recording {
  const isLink = !text.trimStart().startsWith("{") && LINK.test(text.trim());
  return isLink ? recordingFromLink(text.trim().replace(/^.*\?race=/s, "")) : parseRecording(text);
}

function printVerified({ game, seed, setup }: Recording, state: unknown, asJson: boolean): void {
  const verified = `Verified: a run with the seed ${quote(seed)}.`;
  const { score, cleared, tick } = state as RunState;
  const seconds = Math.round((100 * tick) / TICKS_PER_SECOND) / 100;
  const slow = (setup as RunSetup).slow === true;
  const figures = `${withCommas(score)} points, ${counted(cleared, "obstacle")} cleared, ${seconds} seconds`;
  if (asJson) printJson({ game, seed, score: String(score), cleared, seconds, slow });
  else print([verified, `${figures}${slow ? ", at the slower pace" : ""}.`]);
}

/** `ogrefall replay` */
export async function run(options: ReplayOptions, [source = ""]: readonly string[]): Promise<void> {
  if (options.json && !options.verify)
    throw new InputError("--json prints what --verify finds: add --verify.");
  const games = await gamesOf(options);
  const isLink = LINK.test(source);
  const text = isLink ? source : await readText(source, RECORDING_LIMITS.characters);
  blaming(isLink ? "link" : source, () => {
    const recording = recordingIn(text);
    const game = gameOf(recording, games);
    if (options.verify && !(game instanceof Runner)) {
      throw new InputError(
        `--verify vouches only for the score of a run. This is a ${game.id}, whose set-up its player chose: replay it without --verify.`,
      );
    }
    // Any run may have the stock extras, which only --verify holds against it.
    const complete: AnyGame = game instanceof Runner ? new Runner(withExtras(game.content)) : game;
    const { events, session } = replay(recording, complete);
    if (!options.verify) return print(events.flatMap((event) => game.lines(event)));
    const files = [options.brand ?? [], options.content ?? []].flat();
    const expected = files.length > 0 ? `the content of ${files.join(" and ")}` : "the stock content";
    checkPlayedWith(session.game.content, game.content, expected);
    printVerified(recording, session.state, options.json ?? false);
  });
}
