import { lossesOf, lossText, mayDecide } from "../combat/fighter/losses.js";
import { playOut } from "../recording/play-out.js";
import type { Session } from "../recording/session.js";
import { note, print } from "./output.js";

export interface TranscriptOptions {
  readonly seed?: string;
  readonly record?: string;
}

/** Plays a fight to its end, saves it if `--record` says so, and only then prints it. */
export async function printFight<Setup, State, Command, Event>(
  session: Session<Setup, State, Command, Event>,
  fighters: Parameters<typeof lossesOf>[0],
  nextCommand: (state: State) => Command,
  options: TranscriptOptions,
): Promise<void> {
  // As notes, since the lines must stay those of the recording.
  for (const loss of lossesOf(fighters).filter(mayDecide))
    note(`note: Left out of ${loss.name}: ${lossText(loss)}`);
  const events = playOut(session, nextCommand);
  if (options.record !== undefined) {
    const { saveRecording } = await import("./save-recording.js");
    await saveRecording(options.record, session.recording());
  }
  print(events.flatMap((event) => session.game.lines(event)));
}
