import { base64urlnopad } from "@scure/base";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { EMPTY_HASH, extendHash, hashDigits } from "../dice/hash.js";
import { isObject } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { quote, withCommas } from "../input/text.js";
import { checkRecording, pastLimit, RECORDING_LIMITS, type Recording } from "./recording.js";

const LINK_VERSION = 1;
const LONGEST_LINK = 1_000_000;
const MOST_UNPACKED = 4_000_000;
const CHECK_DIGITS = 6;

const damaged = (): InputError => new InputError("The link is damaged: it was edited after it was made.");
const checkOf = (body: string): string => hashDigits(extendHash(EMPTY_HASH, body)).slice(0, CHECK_DIGITS);

/** JSON, then a zero byte and whole numbers of seven bits a byte, deflated, as `version.base64url.check`. */
function pack(value: unknown, numbers: readonly number[] = []): string {
  const bytes = [...strToU8(JSON.stringify(value)), 0];
  for (let number of numbers) {
    for (; number > 127; number >>= 7) bytes.push((number & 127) | 128);
    bytes.push(number);
  }
  const body = base64urlnopad.encode(deflateSync(Uint8Array.from(bytes), { level: 9 }));
  const code = `${LINK_VERSION}.${body}.${checkOf(body)}`;
  if (bytes.length > MOST_UNPACKED || code.length > LONGEST_LINK) {
    throw new InputError("This is too big for a link. Save it as a file instead.");
  }
  return code;
}

/** Inflates a little at a time, so that a short link cannot unpack into gigabytes. */
function inflate(packed: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(MOST_UNPACKED);
  let size = 0;
  const stream = new Inflate((chunk) => {
    if (size + chunk.length > MOST_UNPACKED) {
      throw new InputError(`The link is too big: it unpacks to over ${withCommas(MOST_UNPACKED)} bytes.`);
    }
    bytes.set(chunk, size);
    size += chunk.length;
  });
  for (let from = 0; from < packed.length; from += 1024) {
    stream.push(packed.subarray(from, from + 1024), from + 1024 >= packed.length);
  }
  return bytes.subarray(0, size);
}

function unpack(code: string): { value: unknown; numbers: number[] } {
  if (code.length > LONGEST_LINK) {
    throw new InputError(`The link is too big: the limit is ${withCommas(LONGEST_LINK)} characters.`);
  }
  const [version = "", body = "", check = ""] = code.trim().split(".");
  if (/^\d{1,6}$/.test(version) && Number(version) > LINK_VERSION) {
    throw new InputError(
      `The link has version ${version}, from a newer Ogrefall. Update Ogrefall to open it.`,
    );
  }
  if (check.length < CHECK_DIGITS) throw new InputError("The link is cut off: ask for the whole of it.");
  // Chat programs often take a bracket or a comma after a link for a part of it.
  if (version !== String(LINK_VERSION) || !check.startsWith(checkOf(body))) throw damaged();
  try {
    const bytes = inflate(base64urlnopad.decode(body));
    const end = bytes.indexOf(0);
    const numbers: number[] = [];
    let number = 0;
    let scale = 1;
    for (const byte of bytes.subarray(end + 1)) {
      number += (byte & 127) * scale;
      scale *= 128;
      if (byte > 127) continue;
      if (numbers.push(number) > RECORDING_LIMITS.commands) throw pastLimit("commands");
      number = 0;
      scale = 1;
    }
    return { value: JSON.parse(strFromU8(bytes.subarray(0, end))), numbers };
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}

/** Any JSON as text that is safe in a URL's fragment. */
export function packValue(value: unknown): string {
  return pack(value);
}

/** What `packValue` was given. The caller must check its shape. */
export function unpackValue(code: string): unknown {
  return unpack(code).value;
}

/** A recording as the code that follows `#/watch/` in a link. */
export function recordingCode(recording: Recording): string {
  // Each distinct command is written once and then named by its place; other numbers are ticks.
  const places = new Map<string, number>();
  for (const command of recording.commands) {
    const key = typeof command === "number" ? undefined : JSON.stringify(command);
    if (key !== undefined && !places.has(key)) places.set(key, places.size);
  }
  const numbers = recording.commands.map((command) =>
    typeof command === "number" ? places.size + command : (places.get(JSON.stringify(command)) ?? 0),
  );
  return pack({ ...recording, commands: [...places.keys()].map((key) => JSON.parse(key)) }, numbers);
}

/** A link that plays a recording in the app at the address `site`. Without one, it is the part from the `#` on. */
export function recordingToLink(recording: Recording, site = ""): string {
  return `${String(site).replace(/#.*/s, "")}#/watch/${recordingCode(recording)}`;
}

/** The recording in a link, given whole or as its code alone. */
export function recordingFromLink(link: string): Recording {
  if (typeof link !== "string") throw new InputError(`A link must be text, not ${quote(link)}.`);
  // Some programs end every address with a slash.
  const whole = link.trim().replace(/\/$/, "");
  const { value, numbers } = unpack(whole.slice(whole.lastIndexOf("/") + 1));
  const distinct = isObject(value) && Array.isArray(value.commands) ? value.commands : [];
  const commands = numbers.map((number) =>
    number < distinct.length ? distinct[number] : number - distinct.length,
  );
  const recording = { ...(value as object), commands };
  checkRecording(recording);
  return recording;
}
