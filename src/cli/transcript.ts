import { playOut } from "../recording/play-out.js";
import type { Session } from "../recording/session.js";
import { print } from "./output.js";

export interface TranscriptOptions {
  readonly seed?: string;
  readonly record?: string;
}

/** Plays a fight to its end, saves it if `--record` says so, and only then prints it. */
export async function printFight<Setup, State, Command, Event>(
  session: Session<Setup, State, Command, Event>,
  nextCommand: (state: State) => Command,
  options: TranscriptOptions,
): Promise<void> {
  const events = playOut(session, nextCommand);
  if (options.record !== undefined) {
    const { saveRecording } = await import("./save-recording.js");
    await saveRecording(options.record, session.recording());
  }
  print(events.flatMap((event) => session.game.lines(event)));
}
