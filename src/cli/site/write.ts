import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { InputError } from "../../input/errors.js";
import { fileError, writeAtomically } from "../files.js";
import { filesListedIn, SERVICE_WORKER, type SiteFiles } from "./files.js";

const isZip = (out: string): boolean => /\.zip$/i.test(out);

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
  if (!force && !(isFolder && readdirSync(out).length === 0)) {
    throw new InputError(`${out} already exists. Add --force to overwrite it, or choose another name.`);
  }
}

/** Swaps in the new files and takes out an earlier export's. Other files stay, and a failure puts all back. */
function replaceFiles(out: string, staging: string, files: SiteFiles): void {
  const worker = join(out, SERVICE_WORKER);
  const outdated = existsSync(worker) ? filesListedIn(readFileSync(worker, "utf8")) : [];
  const undo: (() => void)[] = [];
  const move = (from: string, to: string): void => {
    const created = mkdirSync(dirname(to), { recursive: true });
    if (created) undo.push(() => rmSync(created, { recursive: true, force: true }));
    renameSync(from, to);
    undo.push(() => renameSync(to, from));
  };
  try {
    for (const path of new Set([...outdated, ...files.keys()])) {
      const target = join(out, path);
      if (existsSync(target) && statSync(target).isFile()) move(target, join(staging, "old", path));
      if (files.has(path)) move(join(staging, "new", path), target);
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
}

function writeFolder(out: string, files: SiteFiles): void {
  const staging = mkdtempSync(join(out, ".export-"));
  try {
    for (const [path, data] of files) {
      mkdirSync(dirname(join(staging, "new", path)), { recursive: true });
      writeFileSync(join(staging, "new", path), data);
    }
    replaceFiles(out, staging, files);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Writes a site as a zip or into a folder: all of it, or nothing. */
export async function writeSite(out: string, files: SiteFiles): Promise<void> {
  let created: string | undefined;
  try {
    created = mkdirSync(isZip(out) ? dirname(out) : out, { recursive: true });
    if (isZip(out)) await writeAtomically(out, zipSync(Object.fromEntries(files)));
    else writeFolder(out, files);
  } catch (error) {
    if (created) rmSync(created, { recursive: true, force: true });
    throw fileError(error, "write", out);
  }
}
