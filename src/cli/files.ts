import { open, rename, rm, writeFile } from "node:fs/promises";
import { decodeText } from "../host/decode-text.js";
import { InputError } from "../input/errors.js";
import { withCommas } from "../input/text.js";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "the name is too long",
};

/** A file system error that the user can mend becomes an `InputError`. Any other stays as it is. */
export function fileError(error: unknown, verb: "read" | "write", path: string): unknown {
  const reason = REASONS[(error as NodeJS.ErrnoException)?.code ?? ""];
  return reason ? new InputError(`Cannot ${verb} ${path}: ${reason}.`) : error;
}

/** Reads a file or a pipe, and stops as soon as it passes `mostBytes`. */
export async function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (await open(path)).createReadStream({ highWaterMark: 1 << 20 })) {
      size += chunk.length;
      if (size > mostBytes)
        throw new InputError(`${path} is too big: the limit is ${withCommas(mostBytes)} bytes.`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(error, "read", path);
  }
  return Buffer.concat(chunks);
}

/** Writes beside the target and renames, so that a reader sees the old file or the new one, never a part. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, data, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileError(error, "write", path);
  }
}

/** Reads a text file, however an editor saved it. */
export async function readText(path: string, mostBytes: number): Promise<string> {
  return decodeText(await readBytes(path, mostBytes));
}
