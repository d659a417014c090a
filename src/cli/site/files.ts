import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** A whole site in memory, by path. `play` serves it and `export` writes it, so the preview is the export. */
export type SiteFiles = Map<string, Buffer>;

export const SERVICE_WORKER = "service-worker.js";

export function fingerprint(parts: Iterable<Uint8Array | string>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 10);
}

/** The app as it was built: `full`, or `runner`. */
export async function builtFiles(build: string): Promise<SiteFiles> {
  const folder = fileURLToPath(new URL(`../../site/${build}`, import.meta.url));
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const files: SiteFiles = new Map();
  for (const path of paths.sort())
    files.set(relative(folder, path).replaceAll(sep, "/"), await readFile(path));
  return files;
}

/** Names a file by its contents, so that no cache can serve an old one for it. */
export function addAsset(
  files: SiteFiles,
  stem: string,
  extension: string,
  data: Uint8Array | string,
): string {
  const path = `assets/${stem}-${fingerprint([data])}${extension}`;
  files.set(path, Buffer.from(data));
  return path;
}

/** Tells the service worker, on its first line, the site's version and all its other files. */
export function listFiles(files: SiteFiles, version: string): void {
  const listing = JSON.stringify({
    version,
    files: [...files.keys()].filter((path) => path !== SERVICE_WORKER),
  });
  files.set(SERVICE_WORKER, Buffer.from(`const SITE = ${listing};\n${files.get(SERVICE_WORKER)}`));
}

/** The assets that a site's service worker lists. */
export function filesListedIn(serviceWorker: string): string[] {
  return [...(serviceWorker.split("\n", 1)[0] ?? "").matchAll(/"(assets\/[\w.-]+)"/g)].map(
    ([, path = ""]) => path,
  );
}
