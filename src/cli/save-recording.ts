import { stat } from "node:fs/promises";
import { InputError } from "../input/errors.js";
import { parseRecording, RECORDING_LIMITS, type Recording, recordingText } from "../recording/recording.js";
import { readText, writeAtomically } from "./files.js";

/** Whether writing to a path would lose something. A pipe, an empty file and an earlier recording hold nothing to lose. */
async function holdsOtherData(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile() || found.size === 0) return false;
  try {
    parseRecording(await readText(path, RECORDING_LIMITS.characters));
    return false;
  } catch {
    return true;
  }
}

/** What `--record` does. */
export async function saveRecording(path: string, recording: Recording): Promise<void> {
  if (await holdsOtherData(path)) {
    throw new InputError(`${path} is not a recording, so --record will not replace it. Choose another name.`);
  }
  await writeAtomically(path, recordingText(recording));
}
