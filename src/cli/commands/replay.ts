import { duel } from "../../games/duel/rules.js";
import { withExtras } from "../../games/runner/extras.js";
import { Runner } from "../../games/runner/rules.js";
import { blaming } from "../../input/errors.js";
import { Quest } from "../../quest/rules.js";
import type { AnyGame } from "../../recording/game.js";
import { recordingFromLink } from "../../recording/link.js";
import { parseRecording, RECORDING_LIMITS } from "../../recording/recording.js";
import { gameOf, replay } from "../../recording/replay.js";
import { brandedRunner } from "../../site/config.js";
import { loadGames } from "../content.js";
import { readText } from "../files.js";
import type { ContentOptions } from "../options.js";
import { print } from "../output.js";

/** `ogrefall replay` */
export async function printReplay(
  source: string,
  options: ContentOptions & { readonly brand?: string },
): Promise<void> {
  const { raid, battle, runner } = await loadGames(options);
  const brand =
    options.brand === undefined
      ? undefined
      : await (await import("../site/brand.js")).readBrand(options.brand);
  const games: AnyGame[] = [
    duel,
    raid,
    battle,
    new Quest(),
    blaming(options.brand ?? "", () => new Runner(withExtras(brandedRunner(runner, brand).content))),
  ];
  const text = /#\/watch\/|^\d+\.[\w-]{40,}\.[\da-f]{6}$/.test(source)
    ? undefined
    : await readText(source, RECORDING_LIMITS.characters);
  const lines = blaming(text === undefined ? "link" : source, () => {
    const recording = text === undefined ? recordingFromLink(source) : parseRecording(text);
    const game = gameOf(recording, games);
    return replay(recording, game).events.flatMap((event) => game.lines(event));
  });
  print(lines);
}
