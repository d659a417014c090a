import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { InputError } from "../../input/errors.js";
import { BRAND_FILE } from "../../site/brand/file.js";
import { STEPS_FILE } from "../../site/embed.js";
import { fingerprint, listingIn, PAGE, SERVICE_WORKER, type SiteFiles } from "../../site/files.js";
import { zipSite } from "../../site/zip.js";
import { fileError, writeAtomically } from "../files.js";

const STAGING = ".export-";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const isZip = (out: string): boolean => /\.zip$/i.test(out);
const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
/** An export that was killed outright leaves its staging folder behind. */
const isStaging = (name: string): boolean => name.startsWith(STAGING) && name.length === STAGING.length + 6;

/** Refuses a target that holds anything, unless `force` allows it, and one that is of the wrong kind. */
export function checkTarget(out: string, force: boolean): void {
  if (out.trim() === "") throw new InputError("Name a folder or a .zip to export to.");
  if (!existsSync(out)) return;
  const isFolder = statSync(out).isDirectory();
  if (isFolder === isZip(out)) {
    throw new InputError(
      `${out} is a ${isFolder ? "folder, not a zip" : "file, not a folder"}. Choose another name.`,
    );
  }
  if (!force && !(isFolder && readdirSync(out).every(isStaging))) {
    throw new InputError(`${out} already exists. Add --force to overwrite it, or choose another name.`);
  }
}

function earlierExport(out: string): ReturnType<typeof listingIn> {
  const worker = join(out, SERVICE_WORKER);
  return listingIn(isFile(worker) ? readFileSync(worker, "utf8") : "");
}

/** Whether a folder has a brand file that somebody wrote or edited, which an export must not replace. */
export function hasOwnBrandFile(out: string): boolean {
  const path = join(out, BRAND_FILE);
  return isFile(path) && fingerprint([readFileSync(path)]) !== earlierExport(out).brandFile;
}

/**
 * Moves the staged files in, each over its predecessor and the page last, so that the folder is a working site at
 * every moment. A failure puts all back.
 */
function moveIn(out: string, staging: string, paths: readonly string[]): void {
  const last = [SERVICE_WORKER, PAGE];
  const undo: (() => void)[] = [];
  try {
    for (const path of paths.toSorted((a, b) => last.indexOf(a) - last.indexOf(b))) {
      const target = join(out, path);
      const staged = join(staging, path);
      const created = mkdirSync(dirname(target), { recursive: true });
      if (created) undo.push(() => rmSync(created, { recursive: true, force: true }));
      const backup = isFile(target) ? `${staged}.old` : undefined;
      if (backup) copyFileSync(target, backup);
      renameSync(staged, target);
      undo.push(() => (backup ? renameSync(backup, target) : rmSync(target)));
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
}

/** Takes out a file, and the folders that this leaves empty. */
function removeFile(out: string, path: string): void {
  if (!isFile(join(out, path))) return;
  rmSync(join(out, path));
  for (let folder = dirname(path); readdirSync(join(out, folder)).length === 0; folder = dirname(folder))
    rmdirSync(join(out, folder));
}

function writeFolder(out: string, files: SiteFiles): void {
  for (const name of readdirSync(out).filter(isStaging)) rmSync(join(out, name), { recursive: true });
  const earlier = [...earlierExport(out).assets, STEPS_FILE, ...(hasOwnBrandFile(out) ? [] : [BRAND_FILE])];
  const staging = mkdtempSync(join(out, STAGING));
  try {
    for (const [path, data] of files) {
      mkdirSync(dirname(join(staging, path)), { recursive: true });
      writeFileSync(join(staging, path), data);
    }
    moveIn(out, staging, [...files.keys()]);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  for (const path of earlier) if (!files.has(path)) removeFile(out, path);
}

/** Holds Ctrl+C and the like back until `work` is done, which takes a moment, and then obeys. */
async function uninterrupted(work: () => Promise<void>): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    await work();
  } finally {
    // A signal reaches its listener when the event loop next polls, which can be after the first immediate.
    await setImmediate();
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

/** Writes a site as a zip or into a folder: all of it, or nothing. */
export function writeSite(out: string, files: SiteFiles): Promise<void> {
  return uninterrupted(async () => {
    let created: string | undefined;
    try {
      created = mkdirSync(isZip(out) ? dirname(out) : out, { recursive: true });
      if (isZip(out)) await writeAtomically(out, zipSite(files));
      else writeFolder(out, files);
    } catch (error) {
      if (created) rmSync(created, { recursive: true, force: true });
      throw fileError(error, "write", out);
    }
  });
}
