import { isObject, wholeNumber } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { quote, withCommas } from "../input/text.js";

export const RECORDING_FORMAT = "ogrefall-recording";
export const RECORDING_VERSION = 1;

/** Caps that keep a hostile file or link from hanging its reader. */
export const RECORDING_LIMITS = {
  characters: 16_000_000,
  commands: 500_000,
  "characters of commands": 4_000_000,
  "characters of lines": 20_000_000,
  /** Twelve hours of the runner. */
  ticks: 2_592_000,
  events: 1_000_000,
  rolls: 10_000_000,
} as const;

/** A whole game as plain JSON: enough to play it again, and a digest to tell that it came out the same. */
export interface Recording {
  readonly format: "ogrefall-recording";
  /** The version of this format. */
  readonly version: number;
  readonly game: string;
  /** The version of the game's rules. */
  readonly rules: number;
  readonly seed: string;
  readonly setup: unknown;
  /** For each kind of content, its entries in order: each one's id and tuning, without its code. */
  readonly content: Record<string, Record<string, string | number | boolean>[]>;
  readonly commands: readonly unknown[];
  readonly digest: string;
}

const isText = (value: unknown): boolean => typeof value === "string";
const isVersion = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 1;
const FIELDS = {
  version: isVersion,
  game: isText,
  rules: isVersion,
  seed: isText,
  setup: isObject,
  content: isObject,
  commands: Array.isArray,
  digest: isText,
};

/** The refusal of a recording that passes one of `RECORDING_LIMITS`. */
export function pastLimit(limit: keyof typeof RECORDING_LIMITS): InputError {
  return new InputError(
    `The recording is too big: the limit is ${withCommas(RECORDING_LIMITS[limit])} ${limit}.`,
  );
}

/** About a command's length as JSON. Commands are flat: the game refuses what is nested. */
function sizeOf(command: unknown): number {
  const parts = isObject(command) ? Object.entries(command).flat() : [command];
  return parts.reduce<number>((sum, part) => sum + (typeof part === "string" ? part.length : 0) + 3, 0);
}

/** Refuses what is no recording, is from a newer release, or is too big. The game checks the rest as it replays. */
export function checkRecording(value: unknown): asserts value is Recording {
  if (!isObject(value) || value.format !== RECORDING_FORMAT) {
    throw new InputError(`This is not an Ogrefall recording: it lacks "format": "${RECORDING_FORMAT}".`);
  }
  if (isVersion(value.version) && Number(value.version) > RECORDING_VERSION) {
    throw new InputError(
      `The recording has format version ${value.version}, and this Ogrefall reads up to ${RECORDING_VERSION}. Update Ogrefall to open it.`,
    );
  }
  for (const [field, isRight] of Object.entries(FIELDS)) {
    if (isRight(value[field])) continue;
    const found = value[field] === undefined ? "missing" : quote(value[field]);
    throw new InputError(`The recording is damaged: its "${field}" is ${found}.`);
  }
  const commands = value.commands as unknown[];
  if (commands.length > RECORDING_LIMITS.commands) throw pastLimit("commands");
  let ticks = 0;
  let size = 0;
  for (const command of commands) {
    // A link names a command in one byte however long it is, so it is their whole size that counts.
    if (typeof command === "number") ticks += Math.abs(command);
    else size += sizeOf(command);
    if (size > RECORDING_LIMITS["characters of commands"]) throw pastLimit("characters of commands");
  }
  if (ticks > RECORDING_LIMITS.ticks) throw pastLimit("ticks");
}

/** Reads the text of a recording file. */
export function parseRecording(text: string): Recording {
  if (typeof text !== "string")
    throw new InputError(`parseRecording takes a file's text, not ${quote(text)}.`);
  if (text.length > RECORDING_LIMITS.characters) throw pastLimit("characters");
  const json = text.trim();
  if (json === "") throw new InputError("The recording is empty.");
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    if (!json.includes(RECORDING_FORMAT))
      throw new InputError("This is not an Ogrefall recording: it is not JSON.");
    throw new InputError("The recording is cut off or damaged: it is not complete JSON.");
  }
  checkRecording(value);
  return value;
}

/** The text of a recording file: JSON, one field to a line. */
export function recordingText(recording: Recording): string {
  const fields = Object.entries(recording).map(([field, value]) => `  "${field}": ${JSON.stringify(value)}`);
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** Refuses a command that lets no time pass, or more than a recording can hold. */
export function checkTicks(ticks: number): number {
  return wholeNumber(ticks, "Ticks", 1, RECORDING_LIMITS.ticks);
}
