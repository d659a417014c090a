import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { SURFACES } from "../../colors.js";
import { blaming, InputError } from "../../core/errors.js";
import type { Runner } from "../../games/runner/rules.js";
import { type Brand, brandedRunner, type SiteConfig } from "../../site-config.js";
import { loadGames } from "../content.js";
import { rosterFighters } from "../fighters.js";
import { readBytes } from "../files.js";
import type { ContentOptions, RosterOptions } from "../options.js";
import { readModuleForSite } from "./content.js";

export interface SiteOptions extends RosterOptions, ContentOptions {
  readonly only?: "runner";
  readonly brand?: string;
  readonly saves?: string;
}

/** A whole site in memory, by path. `play` serves it and `export` writes it, so the preview is the export. */
export type SiteFiles = Map<string, Buffer>;

export const SERVICE_WORKER = "service-worker.js";
const LOGO_TYPES = [".svg", ".png", ".jpg", ".jpeg", ".webp"];

function fingerprint(parts: Iterable<Uint8Array | string>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 10);
}

async function builtFiles(build: string): Promise<SiteFiles> {
  const folder = fileURLToPath(new URL(`../../site/${build}`, import.meta.url));
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const files: SiteFiles = new Map();
  for (const path of paths.sort())
    files.set(relative(folder, path).replaceAll(sep, "/"), await readFile(path));
  return files;
}

/** Names a file by its contents, so that no cache can serve an old one for it. */
function addAsset(files: SiteFiles, stem: string, extension: string, data: Uint8Array | string): string {
  const path = `assets/${stem}-${fingerprint([data])}${extension}`;
  files.set(path, Buffer.from(data));
  return path;
}

async function withLogo(brand: Brand, brandPath: string, files: SiteFiles): Promise<Brand> {
  if (brand.logo === undefined) return brand;
  const extension = extname(brand.logo).toLowerCase();
  if (!LOGO_TYPES.includes(extension) || /^\w+:\/\//.test(brand.logo)) {
    throw new InputError(`${brandPath}: logo must be a local file that ends in ${LOGO_TYPES.join(", ")}.`);
  }
  const bytes = await readBytes(resolve(dirname(brandPath), brand.logo), 2_000_000).catch((error: unknown) =>
    blaming(`${brandPath}: logo`, () => {
      throw error;
    }),
  );
  return { ...brand, logo: addAsset(files, "logo", extension, bytes) };
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function manifest(title: string): string {
  const icons = [192, 512].map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
  }));
  const colors = { background_color: SURFACES.page, theme_color: SURFACES.page };
  return JSON.stringify({
    name: title,
    short_name: title,
    start_url: ".",
    display: "standalone",
    icons,
    ...colors,
  });
}

function page(template: string, title: string, config: SiteConfig): string {
  const json = JSON.stringify(config).replaceAll("<", "\\u003c");
  return template
    .replace(/<title>.*<\/title>/, () => `<title>${escapeHtml(title)}</title>`)
    .replace(/(?<=<link rel="icon" href=")[^"]*/, (stock) => config.brand?.logo ?? stock)
    .replace(/(?<=<script id="site" type="application\/json">)[^<]*/, () => json);
}

/** The built app with a roster, content and a brand put in, and the runner that it will play. */
export async function assembleSite(
  options: SiteOptions,
): Promise<{ files: SiteFiles; title: string; runner: Runner }> {
  if (options.only && options.roster)
    throw new InputError("The runner has no fighters: drop --roster or --only.");
  const files = await builtFiles(options.only ?? "full");
  let { runner } = await loadGames(options);
  let brand: Brand | undefined;
  if (options.brand !== undefined) {
    const { readBrand } = await import("./brand.js");
    brand = await withLogo(await readBrand(options.brand), options.brand, files);
    runner = blaming(options.brand, () => brandedRunner(runner, brand));
  }
  const modules: string[] = [];
  for (const path of options.content ?? []) {
    // Some hosts send .mjs with a type that browsers will not run.
    modules.push(
      addAsset(files, "content", ".js", await readModuleForSite(path, options.only !== undefined)),
    );
  }
  const fighters = await rosterFighters(options);
  const roster =
    fighters.length > 0 ? addAsset(files, "roster", ".json", JSON.stringify(fighters)) : undefined;

  const title = brand?.title ?? "Ogrefall";
  const settings = { brand, modules, roster, saves: options.saves };
  const version = fingerprint([...files.values(), JSON.stringify(settings)]);
  files.set(
    "index.html",
    Buffer.from(page(String(files.get("index.html")), title, { version, ...settings })),
  );
  files.set("manifest.webmanifest", Buffer.from(manifest(title)));
  const listing = JSON.stringify({
    version,
    files: [...files.keys()].filter((path) => path !== SERVICE_WORKER),
  });
  files.set(SERVICE_WORKER, Buffer.from(`const SITE = ${listing};\n${files.get(SERVICE_WORKER)}`));
  return { files, title, runner };
}

/** The files that a site's service worker lists: all the others. */
export function filesListedIn(serviceWorker: string): string[] {
  return [...(serviceWorker.split("\n", 1)[0] ?? "").matchAll(/"(assets\/[\w.-]+)"/g)].map(
    ([, path = ""]) => path,
  );
}
